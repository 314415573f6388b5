package d10

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// damage is dice, and what is added to them.
type damage struct {
	dice  []rules.DiceTerm
	bonus model.Total
}

var (
	keptMain, keptMelee       = book.Keep[*weapon](), book.Keep[*weapon]()
	keptGrip                  = book.Keep[string]()
	keptAttack, keptThreshold = book.KeepBy[outline, model.Total](), book.KeepBy[outline, model.Total]()
	keptDamage                = book.KeepBy[outline, damage]()
)

// arsenal is every weapon that the character carries, stowed or not, and then their own.
func (p profile) arsenal() (all []*weapon) {
	for _, item := range p.c.Gear {
		if w := p.weapons[item.Name]; w != nil && !w.Natural {
			all = append(all, w)
		}
	}
	if p.has(claws) || p.c.Item("Claws") != nil {
		all = append(all, p.weapons["Claws"])
	}
	return append(all, p.weapons[unarmed])
}

func (p profile) wields(w *weapon) bool {
	item := p.c.Item(w.Name)
	return w.Natural || (item != nil && !item.Stowed)
}

// inHand returns the first wielded weapon that is wanted, or nil.
func (p profile) inHand(wanted func(*weapon) bool) *weapon {
	for _, item := range p.c.Gear {
		if w := p.weapons[item.Name]; w != nil && !item.Stowed && wanted(w) {
			return w
		}
	}
	return nil
}

// mainWeapon is a lightsaber if there is one, or else the first weapon in hand.
func (p profile) mainWeapon() *weapon { return keptMain.Of(p.kept(), p.deriveMainWeapon) }

func (p profile) deriveMainWeapon() *weapon {
	if saber := p.inHand(func(w *weapon) bool { return w.Saber }); saber != nil {
		return saber
	}
	return cmp.Or(p.inHand(func(*weapon) bool { return true }), p.weapons[unarmed])
}

// meleeWeapon is what the character parries and strikes back with.
func (p profile) meleeWeapon() *weapon { return keptMelee.Of(p.kept(), p.deriveMeleeWeapon) }

func (p profile) deriveMeleeWeapon() *weapon {
	if main := p.mainWeapon(); main.melee() && !main.Natural {
		return main
	}
	if w := p.inHand((*weapon).melee); w != nil {
		return w
	}
	if p.has(claws) {
		return p.weapons["Claws"]
	}
	return p.weapons[unarmed]
}

// spare is the weapon that could go in the off hand, or nil.
func (p profile) spare() *weapon {
	main, chosen := p.mainWeapon(), p.c.Choices.Text(keyOffHand)
	return p.inHand(func(w *weapon) bool {
		second := w != main || p.c.Item(w.Name).Quantity > 1
		return second && !w.TwoHands && !main.TwoHands && (chosen == "" || chosen == w.Name)
	})
}

func (p profile) grip() string { return keptGrip.Of(p.kept(), p.deriveGrip) }

func (p profile) deriveGrip() string {
	if grip := p.c.Choices.Text(keyGrip); (grip == twoHands && !p.mainWeapon().Natural) || (grip == twoWeapons && p.spare() != nil) {
		return grip
	}
	return oneHand
}

func (p profile) offHandSaber() bool { return p.grip() == twoWeapons && p.spare().Saber }

// partner is what the other hand holds while w strikes, or nil.
func (p profile) partner(w *weapon) *weapon {
	switch {
	case p.grip() != twoWeapons:
		return nil
	case w == p.mainWeapon():
		return p.spare()
	case w == p.spare():
		return p.mainWeapon()
	default:
		return nil
	}
}

// key names one of the weapon's own values, for the GM's modifiers.
func (w *weapon) key(of string) string {
	return strings.ToLower(strings.ReplaceAll(w.Name, " ", "_")) + "_" + of
}

// own adds the GM's modifiers on one of the weapon's own values.
func (p profile) own(total model.Total, w *weapon, of string) model.Total {
	if len(p.c.Modifiers) == 0 {
		return total
	}
	return rules.Adjusted(p.c, total, w.key(of))
}

func (w *weapon) reach() string {
	if w.melee() {
		return "melee"
	}
	return fmt.Sprintf("%d paces", w.Paces)
}

func (p profile) skilledWith(w *weapon) bool {
	return p.quick || w.Saber || w.Natural || p.perkIn(proficient, situation{weapon: w}) > 0
}

// attackBonus is for the situation's weapon.
func (p profile) attackBonus(in situation) model.Total {
	return p.rolled("Attack", keptAttack.Of(p.kept(), p.outline(in), func() model.Total { return p.deriveAttack(in) }))
}

func (p profile) deriveAttack(in situation) model.Total {
	w, with := in.weapon, ranged
	if w.melee() {
		with = melee
	}
	total := nested(with.label, p.base(with, in)).Plus(w.Name, w.Gives[keyAttack])
	if !p.skilledWith(w) {
		total = p.houseTerm(total, "No proficiency", houseUnskilled)
	}
	if w.melee() {
		total = rules.Adjusted(p.c, total, keyMeleeAttack)
	}
	if !in.parrying {
		total = rules.Adjusted(p.c, total, keyNextAttack)
	}
	return p.own(p.withProne(p.adjusted(total, in, keyAttack)), w, keyAttack)
}

func (p profile) withProne(total model.Total) model.Total {
	if !p.c.Has(prone) {
		return total
	}
	if eased := p.perk(pronePenalty); eased != 0 && eased > p.house.Int(houseProneAttack) {
		return total.Plus("Prone Fighter", eased)
	}
	return p.houseTerm(total, prone, houseProneAttack)
}

// martialArts are the dice of a trained fist, if the character has any.
func (p profile) martialArts() []rules.DiceTerm { return p.withDice(nil, situation{}, keyMartialArts) }

// damage is for the situation's weapon, whose own dice come first.
func (p profile) damage(in situation) ([]rules.DiceTerm, model.Total) {
	kept := keptDamage.Of(p.kept(), p.outline(in), func() damage { return p.deriveDamage(in) })
	return kept.dice, kept.bonus
}

func (p profile) deriveDamage(in situation) damage {
	w := in.weapon
	own, bonus := w.Damage.Split()
	rolled := []rules.DiceTerm{{Source: w.Name, Dice: own, House: w.House.Damage != ""}}
	if w.Name == unarmed && p.martialArts() != nil {
		rolled, bonus = p.martialArts(), 0
	}
	if e := p.effectOn(forceWeapon, ""); e != nil && e.Detail == w.Name {
		rolled[0].Source, rolled[0].Dice = rolled[0].Source+" and "+forceWeapon, rolled[0].Dice.MoreDice(1)
	}
	if e := p.effectOn(battleStrike, ""); e != nil {
		rolled = append(rolled, rules.DiceTerm{Source: battleStrike, Dice: book.Dice(model.Text(e.Detail)), House: true})
	}
	total := make(model.Total, 0, roomForTerms).Plus(w.Name, bonus)
	if w.melee() {
		if w.Saber && p.has(agileBlade) {
			total = total.Plus(agility.label, p.attribute(agility).Value())
		} else if p.house.On(houseMeleePower) {
			total = append(total, model.Term{Source: might.label, Amount: p.attribute(might).Value(), House: true})
		}
		total = rules.Adjusted(p.c, total, keyMeleeDamage)
	}
	return damage{p.withDice(rolled, in, keyDamage), slices.Clip(p.own(p.adjusted(total, in, keyDamage), w, keyDamage))}
}

// threshold is how many faces below the usual one are critical as well.
func (p profile) threshold(in situation) model.Total {
	return keptThreshold.Of(p.kept(), p.outline(in), func() model.Total {
		w := in.weapon
		return p.own(p.adjusted(model.Total{}.Plus(w.Name, w.Gives[keyThreshold]), in, keyThreshold), w, keyThreshold)
	})
}

func (p profile) criticalNote(w *weapon) string {
	switch from := max(1, p.house.Int(houseCriticalFace)-p.threshold(situation{weapon: w}).Value()); {
	case from > 10:
		return "no criticals"
	case from == 10:
		return "critical on 10"
	default:
		return fmt.Sprintf("critical on %d–10", from)
	}
}

func (p profile) attackDice() dice.Expr {
	if p.has(attackTwice) {
		return d10.BestOfTwo()
	}
	return d10
}

// worn is the character's armour, or nil.
func (p profile) worn() *armor {
	for _, item := range p.c.Gear {
		if suit := p.armors[item.Name]; suit != nil && !item.Stowed {
			return suit
		}
	}
	return nil
}
