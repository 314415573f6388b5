package d10

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	houseGrenadeRange = "grenade_range"
	houseGrenadeBurst = "grenade_burst"
	houseGrenadeHalf  = "grenade_half"
)

// grenade is a weapon that bursts. The book has none, so all of it is house rules.
type grenade struct{ *weapon }

func (w grenade) action() *action {
	return &action{
		Name: w.Name, Describe: w.describe, Unready: w.unready, Preview: w.preview, Reach: w.onMap, Resolve: w.resolve,
		Demand: func(a attempt) demand { return takes(a.house.Int(houseAttackTime), a.outOfRange(w.Paces)) },
	}
}

func (w grenade) describe(a attempt) rules.Action {
	in := occasion{weapon: w.weapon}
	values := a.attack(in)
	return rules.Action{
		Aliases: w.Aliases, Group: book.GroupAttacks, Hint: book.Signed(a.attackBonus(in).Value()), Facts: []string{w.reach(), a.burstNote()},
		Summary: fmt.Sprintf("One throw is set against the Defense of each in the burst, for %s damage.%s Nothing deflects it.",
			sumDice(values.dice).Plus(values.damage.Value()), book.If(a.house.On(houseGrenadeHalf), " A miss does half.")),
		MinTargets: 1, MaxTargets: rules.AnyNumber, Inputs: []rules.Field{distanceField()},
	}
}

func (s *set) burstNote() string {
	return fmt.Sprintf("bursts over %d paces", s.house.Int(houseGrenadeBurst))
}

func (w grenade) onMap(a attempt) book.Reach {
	reach := book.Burst(w.Paces, a.house.Int(houseGrenadeBurst))
	reach.Unmeasured = a.Inputs.Has(inputDistance)
	return reach
}

func (w grenade) preview(a attempt, _ demand, plan *rules.Plan) {
	plan.Dice = []rules.DiceSlot{book.Slot(model.Check, "Attack d10"), book.Slot(model.Damage, "Damage "+sumDice(a.attack(occasion{weapon: w.weapon}).dice).String())}
	plan.Defenses = a.describeTargets(func(target profile) string {
		return fmt.Sprintf("Defense %d", target.defenseAgainst(a.Actor, false).Value())
	})
	plan.Costs = append(plan.Costs, book.OneOf(a.c.Quantity(w.Name)))
}

func (w grenade) resolve(r *rules.Resolution, a attempt, _ demand) {
	in := occasion{weapon: w.weapon}
	values, throw := a.attack(in), a.ask("Attack", a.attackBonus(in))
	throw.Shared = true
	a.house.Cite(r, w.House.Damage, houseGrenadeBurst)
	for step, victim := range a.Targets {
		r.Strike(step, victim, func() {
			target, share := a.Of(victim), 1
			switch {
			case target.hits(r, r.Roll(throw).Total, target.defenseAgainst(a.Actor, false).Value()):
				r.Verdict(model.Full, "Hit")
			case a.house.Decides(r, houseGrenadeHalf):
				share = 2
				r.Verdict(model.Partial, "Half damage")
			default:
				return
			}
			damage := r.Roll(rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Damage", Dice: sumDice(values.dice), Bonus: values.damage, Shared: true})
			amount := damage.Total/share - target.armorStops(r, victim, w.weapon)
			r.Deal(amount, func(amount int) { r.ChangeHealth(a.set, victim, model.Hurt, amount) })
		})
	}
	r.Lift(a.Actor, func(e model.Effect) bool { return e.Name == battleStrike || e.Name == feinted })
	book.UseUp(r, a.Actor, w.Name)
}
