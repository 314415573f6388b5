package d10

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/book"
)

// The kinds of thing that the GM can add.
const (
	kindSpecies   = "species"
	kindWeapon    = "weapon"
	kindArmor     = "armour"
	kindUpgrade   = "upgrade"
	kindCondition = "condition"
	kindPower     = "power"
)

// The keys of their forms, besides those of values and perks.
const (
	customDice       = "dice"
	customPaces      = "paces"
	customTwoHands   = "two_hands"
	customEnergy     = "energy"
	customSaber      = "lightsaber"
	customStuns      = "stuns"
	customProtection = "protection"
	customExposed    = "no_agility"
	customHelpless   = "no_actions"
	customCure       = "cure_tn"
	customTime       = "time"
	customAim        = "aim"
	customTN         = "tn"
	customResist     = "resist"
	customHalf       = "half"
	customCondition  = "condition"
	customModifies   = "modifies"
	customAmount     = "amount"
	customRounds     = "rounds"
	customHeld       = "held"
	customSide       = "side"
)

// The numbers of each form that go straight into what a trait gives.
var (
	speciesKeys = []string{
		might.key, agility.key, toughness.key, intellect.key, spirit.key, dexterity.key, initiative.key, speed.key,
		string(freeAttributes), string(talentRanks), string(claws), string(keenEyes),
	}
	weaponKeys    = []string{keyAttack, keyThreshold}
	armorKeys     = []string{defense.key, speed.key}
	upgradeKeys   = []string{keyAttack, keyDamage, keyThreshold}
	conditionKeys = []string{keyAttack, keyDamage, defense.key, keyRolls, speed.key}
)

func customTrait(c model.Custom, keys []string) trait {
	t := trait{Entry: book.Entry{Name: c.Name}, Gives: map[string]int{}}
	for _, key := range keys {
		if amount := c.Values.Int(key); amount != 0 {
			t.Gives[key] = amount
		}
	}
	return t
}

// with appends to a copy, since the loaded rows are shared between campaigns.
func with[T any](rows []T, row T) []T { return append(slices.Clip(rows), row) }

func (s *set) addCustoms(customs []model.Custom) {
	for _, c := range customs {
		switch v := c.Values; c.Kind {
		case kindSpecies:
			s.Species = with(s.Species, customSpecies(c))
		case kindWeapon:
			s.Weapon = with(s.Weapon, weapon{
				trait: customTrait(c, weaponKeys), Damage: book.Dice(v[customDice]), Paces: v.Int(customPaces),
				Saber: v.On(customSaber), Energy: v.On(customEnergy), Stuns: v.On(customStuns), TwoHands: v.On(customTwoHands),
			})
		case kindArmor:
			s.Armor = with(s.Armor, armor{trait: customTrait(c, armorKeys), Protection: v.Int(customProtection)})
		case kindUpgrade:
			s.Upgrade = with(s.Upgrade, customTrait(c, upgradeKeys))
		case kindCondition:
			s.Condition = with(s.Condition, customAilment(c))
		case kindPower:
			s.Power = with(s.Power, customPower(c))
		}
	}
}

func customSpecies(c model.Custom) species {
	t, v := customTrait(c, speciesKeys), c.Values
	shown := customTrait(c, keep(speciesKeys, func(key string) bool { return key != speed.key }))
	t.Summary = book.JoinGiven(", ", fmt.Sprintf("Base Speed %d", v.Int(speed.key)), spellOut(shown.Gives),
		book.If(v.On(string(freeAttributes)), fmt.Sprintf("+1 to %d of your choice", v.Int(string(freeAttributes)))),
		book.If(v.On(string(claws)), "claws"), book.If(v.On(string(keenEyes)), "keen eyes")) + "."
	return t
}

func customAilment(c model.Custom) condition {
	v := c.Values
	made := condition{
		trait: customTrait(c, conditionKeys), Exposed: v.On(customExposed), Helpless: v.On(customHelpless),
		Harm: book.Dice(v[customDice]), Cure: v.Int(customCure),
	}
	made.Good = len(made.Gives) > 0 && !made.Exposed && !made.Helpless && made.Harm.IsZero()
	for _, amount := range made.Gives {
		made.Good = made.Good && amount > 0
	}
	made.Summary = book.JoinGiven(", ", spellOut(made.Gives), book.If(made.Exposed, "no Agility in Defense"), book.If(made.Helpless, "no actions"),
		book.If(!made.Harm.IsZero(), made.Harm.String()+" each turn"), book.If(made.Cure > 0, fmt.Sprintf("TN %d to cure", made.Cure)))
	return made
}

// modifiable are the values that a custom power can change, by the names that its form gives them.
var modifiable = func() map[string]string {
	keys := map[string]string{"Attack": keyAttack, "Damage": keyDamage, "Every roll": keyRolls, "Speed multiplier": keySpeedTimes}
	for _, v := range slices.Concat(attributes, derived, skills) {
		keys[v.label] = v.key
	}
	return keys
}()

func customPower(c model.Custom) power {
	v := c.Values
	pw := power{
		trait: customTrait(c, nil), Time: max(eighth, v.Int(customTime)), Aim: cmp.Or(aim(v.Text(customAim)), atOne), Paces: v.Int(customPaces),
		TN: v.Int(customTN), Resist: v.Text(customResist), Damage: book.Dice(v[customDice]), Half: v.On(customHalf), Energy: v.On(customEnergy),
		Condition: v.Text(customCondition), Rounds: v.Int(customRounds), Side: side(v.Text(customSide)),
	}
	pw.Held = v.On(customHeld) && (pw.Aim == atOne || pw.Aim == atArc || pw.Aim == atArea)
	if key := modifiable[v.Text(customModifies)]; key != "" && v.Int(customAmount) != 0 {
		pw.Effect = map[string]int{key: v.Int(customAmount)}
	}
	harm := pw.Damage.String() + " damage" + book.If(pw.Half, " (half if resisted)")
	if pw.Aim == atSelf || pw.Aim == atAlly || pw.Aim == atAllies {
		harm, pw.Resist = "Heals "+pw.Damage.String(), ""
	}
	lasting := book.JoinGiven(", ", pw.Condition, spellOut(pw.Effect))
	lasting += book.If(lasting != "" && pw.Rounds > 0, fmt.Sprintf(" for %d round%s", pw.Rounds, book.If(pw.Rounds > 1, "s")))
	pw.Summary = cmp.Or(book.JoinGiven("; ", book.If(!pw.Damage.IsZero(), harm), lasting), "A Force check") + "."
	return pw
}
