package m20

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

const (
	lightsaber = "Lightsaber"
	unarmed    = "Unarmed"
)

func (p profile) deriveOwnWeapon() *weapon {
	name := p.c.Choices.Text(keyWeapon)
	if name == "" && !p.c.Choices.Has(keyAttack) && !p.c.Choices.Has(keyDamage) {
		return nil
	}
	if known := p.weapons[name]; known != nil {
		return known
	}
	return &weapon{Entry: book.Entry{Name: cmp.Or(name, "Attack")}, Damage: dice.D(1, 6), Reach: gun, Harm: kinetic}
}

func (p profile) isOwn(name string) bool { return p.ownWeapon != nil && p.ownWeapon.Name == name }

// ownedWeapons lists the weapons that the character has, stowed ones too.
func (p profile) ownedWeapons() (weapons []*weapon) {
	add := func(w *weapon) {
		if w != nil && !slices.ContainsFunc(weapons, func(other *weapon) bool { return other.Name == w.Name }) {
			weapons = append(weapons, w)
		}
	}
	add(p.ownWeapon)
	for _, item := range p.c.Gear {
		add(p.weapons[item.Name])
	}
	add(p.weapons[unarmed])
	return weapons
}

func (p profile) wields(name string) bool {
	if item := p.c.Item(name); item != nil {
		return !item.Stowed
	}
	return name == unarmed || (p.isOwn(name) && !p.c.Lacks(name))
}

func (p profile) holdsSaber() bool {
	return slices.ContainsFunc(p.ownedWeapons(), func(w *weapon) bool { return w.Saber && p.wields(w.Name) })
}

// withCombatBonus adds what a soldier has with any weapon, and a Jedi with a lightsaber.
func (p profile) withCombatBonus(total model.Total, weaponName string) model.Total {
	amount := 1 + p.level()/5
	switch {
	case p.has(combatBonus):
		return total.PlusUnless(combatBonus, amount, p.armorBlocks(combatBonus))
	case p.weapons[weaponName] != nil && p.weapons[weaponName].Saber && p.has(lightsaberTraining):
		return total.PlusUnless(lightsaberTraining, amount, p.armorBlocks(lightsaberTraining))
	default:
		return total
	}
}

func reachKey(r reach) string {
	if r == melee {
		return "melee"
	}
	return "ranged"
}

// baseAttack is the attack bonus by the formula, before effects and the GM's modifiers.
func (p profile) baseAttack(r reach, weaponName string) model.Total {
	with := dexterity
	if r == melee {
		with = strength
	}
	return p.withCombatBonus(p.withBonus(p.levelTerm(), with), weaponName)
}

func bonusKey(w *weapon) string  { return w.Name + ".bonus" }
func damageKey(w *weapon) string { return w.Name + ".damage" }

func (p profile) attackBonus(w *weapon) model.Total {
	total, final := p.fromStatLine(keyAttack)
	if !final || !p.isOwn(w.Name) {
		total = p.baseAttack(w.Reach, w.Name)
	}
	return p.adjusted(total, keyAttack, reachKey(w.Reach), bonusKey(w))
}

// damage returns a weapon's dice and what is added to them. For ion and stun that is the DC of the save.
func (p profile) damage(w *weapon) (dice.Expr, model.Total) {
	expr, source, final := w.Damage, w.Name, false
	if text := p.c.Choices.Text(keyDamage); text != "" && p.isOwn(w.Name) {
		if given, err := dice.Parse(text); err == nil {
			expr, source, final = given, statLine, true
		}
	}
	if w.House && !final {
		expr = dice.D(1, p.house.Int(houseUnarmedDie))
	}
	rolled, fixed := expr.Split()
	total := model.Total{}.Plus(source, fixed)
	if w.Harm.setsDC() {
		return rolled, p.adjusted(total, damageKey(w))
	}
	if !final && w.Reach == melee {
		total = p.withBonus(total, strength)
	}
	if !final {
		total = p.withCombatBonus(total, w.Name)
	}
	return rolled, p.adjusted(total, keyDamage, damageKey(w))
}

// secondMount is the other gun that an Extra Mount fires along with w.
func (p profile) secondMount(w *weapon) *weapon {
	isGun := func(w *weapon) bool { return w != nil && (w.Reach == pistol || w.Reach == gun) }
	if !isGun(w) || !p.has(extraMount) {
		return nil
	}
	if item := p.c.Item(w.Name); item != nil && item.Quantity > 1 {
		return w
	}
	for _, item := range p.c.Gear {
		if other := p.weapons[item.Name]; isGun(other) && other != w && !item.Stowed {
			return other
		}
	}
	return nil
}

// rangeOf is 0 for a melee weapon.
func (s *set) rangeOf(w *weapon) int {
	switch w.Reach {
	case melee:
		return 0
	case gun:
		return s.house.Int(houseGunRange)
	default:
		return s.house.Int(housePistolRange)
	}
}

func (s *set) weaponFacts(w *weapon) []string {
	facts := []string{"melee"}
	if w.Reach != melee {
		facts[0] = fmt.Sprintf("%d ft", s.rangeOf(w))
	}
	if w.Reach == grenade {
		facts = append(facts, fmt.Sprintf("%d ft burst", s.house.Int(houseGrenadeBurst)))
	}
	if w.Harm != kinetic {
		facts = append(facts, string(w.Harm))
	}
	return facts
}

func (s *set) weaponNote(w *weapon) string { return strings.Join(s.weaponFacts(w), ", ") }
