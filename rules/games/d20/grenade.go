package d20

import (
	"cmp"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	houseGrenadeBurst = "grenade_burst"
	houseGrenadeHalf  = "grenade_half"
)

// grenade is an attack with a weapon that bursts. The rulebook has none, so all of it is house rules.
type grenade struct{ *attack }

func (w grenade) action() *action {
	return &action{Name: w.Name, Describe: w.describe, Unready: w.unready, Demand: takesTheTurn, Reach: w.reach, Preview: w.preview, Resolve: w.resolve}
}

func (w grenade) describe(a attempt) rules.Action {
	listed := w.attack.describe(a)
	listed.MaxTargets, listed.Inputs = rules.AnyNumber, []rules.Field{distanceField()}
	listed.Summary = "One throw is set against the Defense of each in the burst, without Deflect. " + listed.Summary + book.If(a.house.On(houseGrenadeHalf), " A miss does half.")
	return listed
}

func (w grenade) unready(a attempt) string {
	return cmp.Or(w.attack.unready(a), book.NoneLeft(a.c, w.Name, book.Grenades(a.c, w.Name)))
}

func (w grenade) reach(a attempt) book.Reach {
	reach := book.Burst(a.house.Int(houseRange), a.house.Int(houseGrenadeBurst))
	reach.Unmeasured = a.Inputs.Has(inputDistance)
	return reach
}

func (w grenade) preview(a attempt, _ demand, plan *rules.Plan) {
	w.attack.preview(a, plan)
	plan.Costs = append(plan.Costs, book.OneOf(book.Grenades(a.c, w.Name)))
}

func (w grenade) resolve(r *rules.Resolution, a attempt, _ demand) {
	a.house.Cite(r, w.House, houseGrenadeBurst)
	throw := a.actorRoll("Attack", w.toHit)
	throw.Shared = true
	for step, target := range a.Targets {
		r.Strike(step, target, func() {
			share := 1
			switch {
			case a.meets(r, throw, "Defense", a.cited(r, w.defense(a, target)).Value()):
				r.Verdict(model.Full, "Hit")
			case a.house.Decides(r, houseGrenadeHalf):
				share = 2
				r.Verdict(model.Partial, "Half damage")
			default:
				r.Verdict(model.Failed, "Miss")
				return
			}
			damage := r.Roll(rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Damage", Dice: w.dice, Bonus: w.bonus, Shared: true})
			a.dealDamage(r, target, damage.Total/share, w.Pierces)
		})
	}
	book.UseUp(r, a.Actor, w.Name)
}

func (s *set) burstText() string { return fmt.Sprintf(", %d ft burst", s.house.Int(houseGrenadeBurst)) }
