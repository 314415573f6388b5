package gurps

import (
	"fmt"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The keys of what Combat Focus and Rage give besides sheet values. They are modifiers of the effect.
const (
	keyKnockback    = "knockback"
	keyEasyParries  = "easy_parries"
	keyEasyAttacks  = "easy_attacks"
	keyFreeFatigue  = "free_fatigue"
	keyShield       = "kinetic_shield"
	keyFreeAttacks  = "free_attacks"
	keyIgnoredDR    = "ignored_dr"
	keyFoeDefense   = "foe_defense"
	keyFoeAttack    = "foe_attack"
	keySureDefenses = "sure_defenses"
	keyFirmHold     = "firm_hold"
	keySureAllOut   = "sure_all_out"
	keyFrenzy       = "frenzy"
)

// focusOption is something that the points of Combat Focus or Rage can buy.
type focusOption struct {
	Key, Label, Modifies string
	Cost, Amount         int
	// Weapon keeps the bonus to the one weapon that is chosen.
	Weapon bool
	// Once is for what cannot be bought twice.
	Once bool
}

// effectAmount is how much of something all the character's effects give.
func (p profile) effectAmount(key string) (total int) {
	for i := range p.c.Effects {
		total += book.ModifierOf(&p.c.Effects[i], key)
	}
	return total
}

// allocation returns a number input that takes so many of an action's points for each step.
func allocation(key, label string, cost, most int) rules.Field {
	field := book.Number(key, label, 0, most, 0)
	field.Cost = cost
	return field
}

func (p profile) pickInputs(picks []focusOption, path string) []rules.Field {
	fields := []rules.Field{p.weaponInput(anyWeapon)}
	for _, pk := range picks {
		field := allocation(pk.Key, pk.Label, pk.Cost, maxPathLevel/pk.Cost)
		if pk.Once {
			field.Max = 1
		}
		fields = append(fields, book.ShownIf(pk.Cost <= p.rank(path), field))
	}
	return fields
}

// sharePicks returns the points that the inputs spend.
func (a attempt) sharePicks(d *demand, picks []focusOption, path string) (spent int) {
	for _, pk := range picks {
		spent += pk.Cost * a.Inputs.Int(pk.Key)
	}
	share(d, "Points", spent, a.rank(path))
	d.Bar(book.If(spent == 0, "no points are shared out"))
	return spent
}

// takePicks starts the effect that holds them, in place of an earlier one.
func (u use) takePicks(name string, picks []focusOption) {
	effect, w := model.Effect{Name: name, Ends: model.WithFight}, u.chosenWeapon()
	var taken []string
	for _, pk := range picks {
		steps, key := u.Inputs.Int(pk.Key), pk.Modifies
		if steps == 0 {
			continue
		}
		if pk.Weapon {
			key = slug(w.Name) + "_" + key
		}
		effect.Modifiers = append(effect.Modifiers, model.Modifier{Key: key, Amount: steps * pk.Amount})
		taken = append(taken, pk.Label+book.If(steps > 1, fmt.Sprintf(" ×%d", steps))+book.If(pk.Weapon, " ("+w.Name+")"))
	}
	u.r.Put(u.Actor, effect)
	if len(taken) > 0 {
		u.remark("%s", strings.Join(taken, ", "))
	}
}

var focusing = script{
	inputs: func(p profile) []rules.Field { return p.pickInputs(p.Focus, pathOfCombat) },
	facts:  func(p profile) string { return book.Plural(p.rank(pathOfCombat), "point") },
	demand: func(a attempt, d *demand) { a.sharePicks(d, a.Focus, pathOfCombat) },
	effect: func(u use) { u.takePicks(combatFocus, u.Focus) },
}

var raging = script{
	inputs: func(p profile) []rules.Field { return p.pickInputs(p.Rage, pathOfRage) },
	facts:  func(p profile) string { return book.Plural(p.rank(pathOfRage), "point") },
	demand: func(a attempt, d *demand) { d.Cost.dark += a.darkPointsFor(a.sharePicks(d, a.Rage, pathOfRage)) },
	effect: func(u use) { u.takePicks(rage, u.Rage) },
}
