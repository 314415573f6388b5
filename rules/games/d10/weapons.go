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

// attackValues are a character's numbers with one weapon, in one occasion.
type attackValues struct {
	// toHit is before wounds. threshold is how many faces below the usual one are critical as well.
	toHit, threshold model.Total
	// dice begin with the weapon's own, and damage is added to them.
	dice    []rules.DiceTerm
	damage  model.Total
	skilled bool
}

// carriedWeapons is every weapon that the character carries, stowed or not, and then their own.
func (p profile) carriedWeapons() (all []*weapon) {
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

// inHand returns the first wielded weapon that is wanted, or nil. A grenade stays on the belt.
func (p profile) inHand(wanted func(*weapon) bool) *weapon {
	for _, item := range p.c.Gear {
		if w := p.weapons[item.Name]; w != nil && !item.Stowed && !w.Grenade && wanted(w) {
			return w
		}
	}
	return nil
}

func (p profile) deriveMainWeapon() *weapon {
	if saber := p.inHand(func(w *weapon) bool { return w.Saber }); saber != nil {
		return saber
	}
	return cmp.Or(p.inHand(func(*weapon) bool { return true }), p.weapons[unarmed])
}

func (p profile) deriveMeleeWeapon() *weapon {
	if main := p.mainWeapon; main.melee() && !main.Natural {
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

func (p profile) deriveSpare() *weapon {
	main, chosen := p.mainWeapon, p.c.Choices.Text(keyOffHand)
	if p.mainHilt().Double {
		return main
	}
	return p.inHand(func(w *weapon) bool {
		second := w != main || p.c.Item(w.Name).Quantity > 1
		if b := p.blade(occasion{weapon: w, offHand: true}); b != nil && b.hilt.Double {
			return false
		}
		return second && !w.TwoHands && !main.TwoHands && (chosen == "" || chosen == w.Name)
	})
}

func (p profile) deriveGrip() string {
	switch grip, hilt := p.c.Choices.Text(keyGrip), p.mainHilt(); {
	case grip == twoHands && !p.mainWeapon.Natural && !hilt.Short, grip == twoWeapons && p.spare != nil:
		return grip
	case hilt.Double:
		return twoWeapons
	default:
		return oneHand
	}
}

func (p profile) offHandSaber() bool { return p.grip == twoWeapons && p.spare.Saber }

// partner is what the other hand holds while w strikes, or nil.
func (p profile) partner(w *weapon) *weapon {
	switch {
	case p.grip != twoWeapons:
		return nil
	case w == p.mainWeapon:
		return p.spare
	case w == p.spare:
		return p.mainWeapon
	default:
		return nil
	}
}

// key names one of the weapon's own values, for the GM's modifiers.
func (w *weapon) key(of string) string {
	return strings.ToLower(strings.ReplaceAll(w.Name, " ", "_")) + "_" + of
}

// withWeaponModifiers adds the GM's modifiers on one of the weapon's own values.
func (p profile) withWeaponModifiers(total model.Total, w *weapon, of string) model.Total {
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

// attackBonus is for the occasion's weapon.
func (p profile) attackBonus(in occasion) model.Total {
	return p.withRollModifiers("Attack", p.attack(in).toHit)
}

func (p profile) deriveAttack(in occasion) *attackValues {
	w := in.weapon
	skilled := p.statLine || w.Saber || w.Natural || w.Grenade || p.perkIn(proficient, in) > 0
	rolled, damage := p.deriveDamage(in)
	return &attackValues{
		skilled: skilled, toHit: slices.Clip(p.deriveToHit(in, skilled)), dice: rolled, damage: slices.Clip(damage),
		threshold: p.withWeaponModifiers(p.adjusted(model.Total{}.Plus(w.Name, w.Bonus.Sum(keyThreshold)), in, keyThreshold), w, keyThreshold),
	}
}

func (p profile) deriveToHit(in occasion, skilled bool) model.Total {
	w, with := in.weapon, ranged
	if w.melee() {
		with = melee
	}
	total := extendable(with.label, p.base(with, in)).Plus(w.Name, w.Bonus.Sum(keyAttack))
	if !skilled {
		total = p.houseTerm(total, "No proficiency", houseUnskilled)
	}
	if w.melee() {
		total = rules.Adjusted(p.c, total, keyMeleeAttack)
	}
	if !in.parrying {
		total = rules.Adjusted(p.c, total, keyNextAttack)
	}
	return p.withWeaponModifiers(p.withProne(p.adjusted(total, in, keyAttack)), w, keyAttack)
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
func (p profile) martialArts() []rules.DiceTerm { return p.withDice(nil, occasion{}, keyMartialArts) }

func (p profile) deriveDamage(in occasion) ([]rules.DiceTerm, model.Total) {
	w := in.weapon
	own, bonus := w.Damage.Split()
	rolled := []rules.DiceTerm{{Source: w.Name, Dice: own, House: w.House.Damage != ""}}
	if w.Name == unarmed && p.martialArts() != nil {
		rolled, bonus = p.martialArts(), 0
	}
	if e := book.EffectAbout(p.c, forceWeapon, ""); e != nil && e.Detail == w.Name {
		rolled[0].Source, rolled[0].Dice = rolled[0].Source+" and "+forceWeapon, rolled[0].Dice.MoreDice(1)
	}
	if e := book.EffectAbout(p.c, battleStrike, ""); e != nil {
		rolled = append(rolled, rules.DiceTerm{Source: battleStrike, Dice: book.Dice(model.Text(e.Detail)), House: true})
	}
	total := model.Total{}.Plus(w.Name, bonus)
	if w.melee() {
		if w.Saber && p.has(agileBlade) {
			total = total.Plus(agility.label, p.attribute(agility).Value())
		} else if p.house.On(houseMeleePower) {
			total = append(total, model.Term{Source: might.label, Amount: p.attribute(might).Value(), House: true})
		}
		total = rules.Adjusted(p.c, total, keyMeleeDamage)
	}
	return p.withDice(rolled, in, keyDamage), p.withWeaponModifiers(p.adjusted(total, in, keyDamage), w, keyDamage)
}

func (p profile) criticalNote(w *weapon) string {
	switch from := max(1, p.house.Int(houseCriticalFace)-p.attack(occasion{weapon: w}).threshold.Value()); {
	case w.Grenade:
		return p.burstNote()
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
