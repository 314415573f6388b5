package d20

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// statLineWeaponName names the weapon that a stat line's attack and damage are for, or is empty.
func (p profile) statLineWeaponName() string {
	choices := p.c.Choices
	return cmp.Or(choices.Text(keyWeapon), book.If(choices.Has(keyAttack) || choices.Has(keyDamage), "Attack"))
}

// statLineWeapon counts as a pistol if the rules do not know its name.
func (p profile) statLineWeapon() *weapon {
	own := weapon{Entry: book.Entry{Name: p.statLineWeaponName()}, Damage: dice.D(1, 6), Ranged: true}
	if known := p.weapons[own.Name]; known != nil {
		own = *known
	}
	if p.c.Choices.Has(keyReach) {
		own.Ranged = p.c.Choices.Text(keyReach) == reachRanged
	}
	if p.c.Choices.Has(keyDamage) {
		own.Damage, own.House = book.Dice(p.c.Choices[keyDamage]), ""
	}
	return &own
}

// inStatLine reports whether the stat line gives this weapon's attack or damage.
func (p profile) inStatLine(w *weapon, key string) bool {
	return p.c.Choices.Has(key) && w.Name == p.statLineWeaponName()
}

// allWeapons lists the weapons that the character has, stowed ones too. It is never empty.
func (p profile) allWeapons() (weapons []*weapon) {
	add := func(w *weapon) {
		if w != nil && !slices.ContainsFunc(weapons, func(other *weapon) bool { return other.Name == w.Name }) {
			weapons = append(weapons, w)
		}
	}
	if p.statLineWeaponName() != "" {
		add(p.statLineWeapon())
	}
	for _, item := range p.c.Gear {
		add(p.weapons[item.Name])
	}
	add(p.weapons[unarmed])
	return weapons
}

func (p profile) stowed(w *weapon) bool {
	item := p.c.Item(w.Name)
	return (item != nil && item.Stowed) || p.c.Lacks(w.Name)
}

func (p profile) holdsSaber() bool {
	return slices.ContainsFunc(p.allWeapons(), func(w *weapon) bool { return w.Saber && !p.stowed(w) })
}

// firstMelee is the weapon of a Power Strike that names none.
func (p profile) firstMelee() *weapon {
	for _, w := range p.allWeapons() {
		if !w.Ranged && !p.stowed(w) {
			return w
		}
	}
	return p.weapons[unarmed]
}

func bonusKey(w *weapon) string  { return w.Name + ".bonus" }
func damageKey(w *weapon) string { return w.Name + ".damage" }

func (p profile) attackBonus(w *weapon) model.Total {
	with := strength
	if w.Ranged {
		with = agility
	}
	total := p.statTerm(with).Plus(w.Name, w.Attack)
	if p.inStatLine(w, keyAttack) {
		total = book.Term(statLine, p.c.Choices.Int(keyAttack))
	}
	return p.adjusted(total, keyAttack, bonusKey(w))
}

// splitDice parts dice from the number that is added to them, which becomes a term.
func splitDice(source string, expr dice.Expr, house bool) (dice.Expr, model.Total) {
	rolled, fixed := expr.Split()
	if fixed == 0 {
		return rolled, nil
	}
	return rolled, model.Total{{Source: source, Amount: fixed, House: house}}
}

func (p profile) damageSource(w *weapon) string {
	if p.inStatLine(w, keyDamage) {
		return statLine
	}
	return w.Name
}

func (p profile) damage(w *weapon) (dice.Expr, model.Total) {
	rolled, total := splitDice(p.damageSource(w), w.Damage, w.House != "")
	if !p.inStatLine(w, keyDamage) && !w.Ranged {
		total = append(total, p.statTerm(strength)...)
	}
	return rolled, p.adjusted(total, keyDamage, damageKey(w))
}

func (s *set) rangeText() string { return fmt.Sprintf("%d ft", s.house.Int(houseRange)) }

func (s *set) weaponNote(w *weapon) string {
	note := "melee"
	if w.Ranged {
		note = s.rangeText()
	}
	return note + book.If(w.Grenade, s.burstText()) + book.If(w.Pierces, ", ignores DR")
}
