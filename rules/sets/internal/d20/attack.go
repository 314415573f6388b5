package d20

import (
	"cmp"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/rules/sets/internal/book"
)

const inputPowerStrike = "power_strike"

// attack is the use of a weapon.
type attack struct {
	*weapon
	// mighty makes it a Power Strike.
	mighty bool
}

func (w attack) name() string { return cmp.Or(book.If(w.mighty, powerStrike), w.Name) }

// as returns the attack as this attempt's inputs set it.
func (w attack) as(a rules.Attempt) attack {
	w.mighty = w.mighty || a.Inputs.On(inputPowerStrike)
	return w
}

func (w attack) toHit(p profile) model.Total {
	total := p.attackBonus(w.weapon)
	if w.mighty {
		total = append(total, model.Term{Source: powerStrike, Amount: -p.powers[powerStrike].Amount, House: true})
	}
	return total
}

// harm rolls a Power Strike's dice together with the weapon's, so that one typed sum covers both.
func (w attack) harm(p profile) (dice.Expr, model.Total) {
	rolled, bonus := p.damage(w.weapon)
	if !w.mighty {
		return rolled, bonus
	}
	extra, fixed := split("Extra damage", p.powers[powerStrike].Dice, true)
	if both, err := dice.Parse(rolled.String() + "+" + extra.String()); err == nil && !rolled.IsZero() && !extra.IsZero() {
		rolled = both
	}
	return cmp.Or(rolled, extra), append(bonus, fixed...)
}

func (w attack) describe(p profile) rules.Action {
	rolled, bonus := w.harm(p)
	description := rules.Action{
		Group: groupAttacks, Hint: book.Signed(w.toHit(p).Value()), Facts: []string{p.weaponNote(w.weapon)}, MinTargets: 1, MaxTargets: 1,
		Summary: fmt.Sprintf("Meet the Defense for %s damage%s.", rolled.Plus(bonus.Value()), book.If(!w.Pierces, ", less DR")),
	}
	if w.mighty {
		description.Facts, description.Barred, description.Unknown = []string{w.Name}, p.unlearned(powerStrike), !p.c.Knows(powerStrike)
		return description
	}
	mighty := book.Switch(inputPowerStrike, powerStrike)
	mighty.Hidden = w.Ranged || !p.c.Knows(powerStrike)
	description.Aliases, description.Inputs = w.Aliases, []rules.Field{mighty}
	description.Barred = book.If(p.stowed(w.weapon), "the "+w.Name+" is stowed")
	if w.Ranged {
		description.Inputs = append(description.Inputs, distanceField())
	}
	return description
}

func (w attack) plan(_ *rules.Scene, p profile, a rules.Attempt) rules.Plan {
	w = w.as(a)
	rolled, _ := w.harm(p)
	plan := rules.Plan{Time: 1, Dice: withDice([]rules.DiceSlot{{Role: model.Check, Label: "Attack d20"}}, "Damage", rolled)}
	if w.mighty {
		plan.Barred = cmp.Or(p.unlearned(powerStrike), book.If(w.Ranged, powerStrike+" takes a melee weapon"))
	}
	for _, target := range a.Targets {
		them := p.of(target.Character)
		dr := them.dr().Value()
		plan.Defenses = append(plan.Defenses, fmt.Sprintf("Defense %d", them.defense(w.Ranged).Value())+book.If(dr > 0, fmt.Sprintf(", DR %d", dr)))
		if target.Has(concentrating) {
			plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Resist, Label: "Concentration d20"})
		}
	}
	return plan
}

func (w attack) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	w = w.as(a)
	target := a.Targets[0]
	r.Strike(0, target, func() {
		defense := p.cited(r, p.of(target.Character).defense(w.Ranged)).Value()
		if !p.meets(r, actorRoll(a, "Attack", w.toHit(p)), "Defense", defense) {
			r.Verdict(model.Failed, "Miss")
			return
		}
		r.Verdict(model.Full, "Hit")
		p.cite(r, w.House, book.If(w.mighty, p.powers[powerStrike].House.Dice))
		damage := rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Damage"}
		damage.Dice, damage.Bonus = w.harm(p)
		p.wound(r, target, r.Roll(damage).Total, w.Pierces)
	})
}

// wound deals the current strike's damage, less the target's DR unless it pierces.
func (s *set) wound(r *rules.Resolution, target *rules.Figure, amount int, pierces bool) {
	if !pierces {
		if stopped := min(amount, s.cited(r, s.of(target.Character).dr()).Value()); stopped > 0 {
			amount -= stopped
			r.Remark(target, fmt.Sprintf("DR stops %d", stopped))
		}
	}
	r.Deal(amount, func(amount int) { s.Hurt(r, target, amount) })
}
