package gurps

import (
	"cmp"
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	houseGrenadeBurst = "grenade_burst"
	houseGrenadeThrow = "grenade_throw"
	houseGrenadeBonus = "grenade_bonus"

	// throwing is not in the list of skills, but has a default of its own.
	throwing          = "Throwing"
	untrainedThrowing = -3
)

// grenade is an attack with a weapon that bursts. The supplement has none, so all of it is house rules.
type grenade struct{ *attack }

func (w grenade) action(name string) *action {
	return &action{
		Name: name, Describe: w.describe, Demand: w.demand, Preview: w.preview, Reach: w.reach, Survey: w.survey, Resolve: w.resolve,
		Unready: func(a attempt) string {
			return cmp.Or(a.helpless(), w.unready, book.NoneLeft(a.c, w.Name, book.Grenades(a.c, w.Name)))
		},
	}
}

func (w grenade) describe(a attempt) rules.Action {
	listed := w.attack.describe(a)
	listed.MaxTargets, listed.Inputs = rules.AnyNumber, append([]rules.Field{allOutShotInput(), distanceInput()}, a.boostInputs()...)
	listed.Facts = append(listed.Facts, "bursts over "+book.Plural(a.house.Int(houseGrenadeBurst), "yard"))
	listed.Summary = book.AsSentences(w.Summary, "One roll lands it. Each in the burst who does not dodge takes "+w.dice.Plus(w.bonus.Value()).String()+", less DR")
	return listed
}

// furthestThrow is in yards.
func (p profile) furthestThrow() int {
	return max(1, p.from(st).Value()*p.house.Int(houseGrenadeThrow))
}

func (w grenade) demand(a attempt) demand {
	d := demand{Cost: cost{timing: attacking, roll: ownRoll, shot: true}}
	d.Cost.modifiers = append(d.Cost.modifiers, model.Term{Source: "At the ground", Amount: a.house.Int(houseGrenadeBonus), House: true})
	d.Cost.cite(houseGrenadeBonus)
	if a.Inputs.Int(inputDistance) > a.furthestThrow() {
		d.Bar(a.c.Name + " can throw it only " + book.Plural(a.furthestThrow(), "yard") + " (a house rule)")
	}
	a.barIfFled(&d, func(attempt) book.Reach { return byTouch })
	a.Attempt = a.Untargeted() // it is the ground that is aimed at
	a.addAttackModifiers(&d)
	return d
}

func (w grenade) reach(a attempt) book.Reach {
	reach := book.Burst(a.furthestThrow(), a.house.Int(houseGrenadeBurst))
	nearer, _ := slices.BinarySearch(rangeBands, reach.Range)
	reach.Bands = rangeBands[:nearer:nearer]
	reach.Unmeasured = a.Inputs.Has(inputDistance)
	return reach
}

func (w grenade) survey(a attempt, site *book.Site) {
	distance, known := site.Throw(w.reach(a).Aim)
	if !known || a.Inputs.Has(inputDistance) {
		return
	}
	yards := min(int(math.Round(distance)), a.furthestThrow())
	site.Fill(inputDistance, model.Number(yards))
	site.Note("Thrown %s: %s", site.Length(yards), book.TrueSigned(rangePenalty(yards)))
}

func (w grenade) preview(a attempt, _ demand, plan *rules.Plan) {
	plan.Dice = book.WithDice([]rules.DiceSlot{book.Slot(model.Check, "Throw 3d6"), book.Slot(model.Resist, "Dodge 3d6")}, "Damage", w.dice)
	plan.Costs = append(plan.Costs, book.OneOf(book.Grenades(a.c, w.Name)))
	incomingAttack{attempt: a, ranged: true, blast: true}.preview(plan)
}

func (w grenade) resolve(r *rules.Resolution, a attempt, d demand) {
	a.beginAllOut(r)
	a.house.Cite(r, w.House.Damage, houseGrenadeBurst)
	b := incomingAttack{attempt: a, ranged: true, blast: true}
	b.hit = a.rollToHit(r, byDegree(successRoll(a.Actor, model.Check, "Throw", append(w.toHit, d.Cost.modifiers...))))
	for step, target := range a.Targets {
		r.Strike(step, target, func() {
			if met := b.resolveDefense(r, target); met.lands {
				a.injure(r, target, hitDamage{
					dice: w.dice, bonus: w.bonus, kind: w.Type, wounding: w.Type.wounding(), divisor: w.Divisor, multiplier: w.DRMultiplier, absorbed: met.absorbed,
					followUp: w.FollowUp, followUpKind: cmp.Or(w.FollowUpType, w.Type),
				})
			}
		})
	}
	book.UseUp(r, a.Actor, w.Name)
}
