package d10

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

var (
	attackField    = book.BonusField(keyAttack, "Attack")
	thresholdField = book.BonusField(keyThreshold, "Threshold")

	speciesBonuses = append(bonusFields(might, agility, toughness, intellect, spirit, dexterity, initiative),
		book.Number(speed.key, "Base Speed", 0, maxScore, quickSpeed),
		book.Number(string(freeAttributes), "Chosen +1s", 0, 2, 0), book.Number(string(talentRanks), "Extra talents", 0, maxScore, 0),
		book.Switch(string(claws), "Claws"), book.Switch(string(keenEyes), "Keen eyes"))
	upgradeBonuses   = book.BonusForm{attackField, book.BonusField(keyDamage, "Damage"), thresholdField, book.Optional(book.BonusField(keyDeflect, "Deflection"), "none")}
	conditionBonuses = append(book.BonusForm{attackField, book.BonusField(keyDamage, "Damage dealt"), book.BonusField(keyRolls, "Every roll")},
		bonusFields(defense, speed)...)
)

func bonusFields(values ...*value) book.BonusForm {
	return book.Map(values, func(v *value) rules.Field { return book.BonusField(v.key, v.label) })
}

// modifiables are the values that a power can change, by the names that its form gives them.
var modifiables = func() map[string]string {
	keys := map[string]string{"Attack": keyAttack, "Damage": keyDamage, "Every roll": keyRolls, "Speed multiplier": keySpeedTimes}
	for _, v := range slices.Concat(attributes, derived, skills) {
		keys[v.label] = v.key
	}
	return keys
}()

func (s *set) addCustoms(customs []model.Custom) {
	s.Weapon, s.Armor, s.Upgrade = givingWay(s.Weapon, customs), givingWay(s.Armor, customs), givingWay(s.Upgrade, customs)
	s.Species = book.Kind[species]{Name: "species", Bonuses: speciesBonuses, Finish: finishSpecies, Copy: copySpecies}.Merge(s.Species, customs, &s.Templates)
	s.Weapon = book.Kind[weapon]{
		Name: "weapon", Priced: true, Bonuses: book.BonusForm{attackField, thresholdField}, Copy: func(w *weapon) bool { return !w.Natural },
		Finish: func(w *weapon) {
			if w.Grenade && w.melee() {
				w.Paces = s.house.Int(houseGrenadeRange)
			}
		},
	}.Merge(s.Weapon, customs, &s.Templates)
	s.Armor = book.Kind[armor]{Name: "armour", Priced: true, Bonuses: bonusFields(defense, speed)}.Merge(s.Armor, customs, &s.Templates)
	s.Upgrade = book.Kind[part]{
		Name: "upgrade", Priced: true, Bonuses: upgradeBonuses, Options: map[string][]rules.Option{"slot": book.Named(names(s.Slot)...)},
		Finish: s.finishPart, Copy: (*part).fitsForm,
	}.Merge(s.Upgrade, customs, &s.Templates)
	s.Condition = book.Kind[condition]{
		Name: "condition", Bonuses: conditionBonuses, Finish: finishCondition, Copy: s.copyCondition,
	}.Merge(s.Condition, customs, &s.Templates)
	s.Power = book.Kind[power]{
		Name: "power", Finish: finishPower, Copy: func(pw *power) bool { return pw.Rule == simple },
		Options: map[string][]rules.Option{
			"resist":    book.Named(labels(slices.Concat(attributes, skills, []*value{force})...)...),
			"condition": book.Named(names(s.Condition)...), "modifies": book.Named(sortedKeys(modifiables)...),
		},
	}.Merge(s.Power, customs, &s.Templates)
	s.CustomGear = book.CustomGear(customs, &s.Templates)
}

// givingWay leaves out the house content whose name the GM has taken.
func givingWay[T book.Row](rows []T, customs []model.Custom) []T {
	return filter(rows, func(row T) bool {
		option := row.Option("")
		return !option.House || !slices.ContainsFunc(customs, func(c model.Custom) bool { return match.Same(c.Name, option.Name) })
	})
}

func finishSpecies(race *species) {
	others := filter(race.Bonus, func(b book.Bonus) bool { return b.To[0] != speed.key })
	chosen := race.Bonus.Sum(string(freeAttributes))
	race.Summary = book.AsSentences(race.Summary, book.JoinGiven(", ",
		fmt.Sprintf("Base Speed %d", race.Bonus.Sum(speed.key)), describeBonuses(others), book.If(chosen > 0, fmt.Sprintf("+1 to %d of your choice", chosen)),
		book.If(race.Bonus.Sum(string(claws)) > 0, "claws"), book.If(race.Bonus.Sum(string(keenEyes)) > 0, "keen eyes")))
}

// copySpecies leaves out one with a gift that the form has no field for.
func copySpecies(race *species) bool {
	for _, b := range race.Bonus {
		for _, key := range b.To {
			if !slices.ContainsFunc(speciesBonuses, func(field rules.Field) bool { return field.Key == key }) {
				return false
			}
		}
	}
	return true
}

func finishCondition(c *condition) {
	penalizes := slices.ContainsFunc(c.Bonus, func(b book.Bonus) bool { return b.Add < 0 })
	c.Good = len(c.Bonus) > 0 && !penalizes && !c.Exposed && !c.Helpless && c.Harm.IsZero()
	c.Summary = book.AsSentences(c.Summary, book.JoinGiven(", ",
		describeBonuses(c.Bonus), book.If(c.Exposed, "no Agility in Defense"), book.If(c.Helpless, "no actions"),
		book.If(!c.Harm.IsZero(), c.Harm.String()+" each turn"), book.If(c.Cure > 0, fmt.Sprintf("TN %d to cure", c.Cure))))
}

// copyCondition spells out the penalty of Prone, and leaves out the conditions that work only by their names.
func (s *set) copyCondition(c *condition) bool {
	if c.Name == prone {
		c.Bonus = book.Bonuses{{To: []string{keyAttack}, Add: s.house.Int(houseProneAttack)}}
	}
	return c.Name != cutOff && c.Name != tended
}

// finishPower drops what does not apply to the power's targets, and says what it does.
func finishPower(pw *power) {
	amount := pw.Damage.String() + " damage" + book.If(pw.Half, " (half if resisted)")
	if !pw.Aim.hostile() {
		amount, pw.Resist, pw.Held = "Heals "+pw.Damage.String(), "", false
	}
	lasting := book.JoinGiven(", ", pw.Condition, describeBonuses(book.Bonuses{{To: []string{modifiables[pw.Modifies]}, Add: pw.Amount}}))
	if lasting != "" && pw.Rounds > 0 {
		lasting += " for " + book.Plural(pw.Rounds, "round")
	}
	pw.Summary = cmp.Or(book.AsSentences(pw.Summary, book.JoinGiven("; ", book.If(!pw.Damage.IsZero(), amount), lasting)), "A Force check.")
}
