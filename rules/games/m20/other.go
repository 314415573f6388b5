package m20

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

var move = action{
	Name: "Move", Demand: takesTheTurn,
	Describe: func(a attempt) rules.Action {
		return rules.Action{Group: book.GroupOther, Hint: fmt.Sprintf("%d ft", a.speed().Value()), Summary: "Spend the turn moving."}
	},
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		a.house.Decides(r, houseMove)
		r.Remarkf(a.Actor, "moves up to %d feet", a.speed().Value())
		r.PayFor(a.Actor, a.Actor.Seat.Stride.Further(float64(a.speed().Value())))
	},
}

var standUp = action{
	Name: "Stand Up", Demand: takesTheTurn,
	Describe: func(attempt) rules.Action {
		return rules.Action{Group: book.GroupOther, Summary: "Spend the turn getting up, which ends the −4 to AC."}
	},
	Unready: func(a attempt) string { return book.If(!a.c.Has(prone), a.c.Name+" is not prone") },
	Resolve: func(r *rules.Resolution, a attempt, _ demand) { r.Clear(a.Actor, prone) },
}

func (p profile) secondWindHP() int { return p.missingHP() / 2 }

var secondWind = action{
	Name: "Second Wind", Demand: takesTheTurn,
	Describe: func(a attempt) rules.Action {
		return rules.Action{
			Group: book.GroupOther, Hint: fmt.Sprintf("%d HP", a.secondWindHP()), Facts: []string{"once an adventure"},
			Summary: "Regain half of the missing hit points.", Unknown: a.antagonist(),
		}
	},
	Unready: func(a attempt) string {
		switch {
		case a.antagonist():
			return "antagonists have no Second Wind"
		case a.c.Count(tallySecondWind) > 0:
			return a.c.Name + " has used Second Wind in this adventure"
		case a.has(droid) && !a.carries(repair):
			return "a droid does not heal without a tool kit"
		}
		return book.If(a.secondWindHP() == 0, a.c.Name+" has too little to heal")
	},
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		r.Strike(0, a.Actor, func() {
			r.Verdict(model.Full, "Recovers")
			r.Heal(a.secondWindHP(), func(amount int) { r.ChangeHealth(a.set, a.Actor, model.Heal, amount) })
			r.Expend(a.Actor, a.Action, 1)
			r.SetCount(a.Actor, tallySecondWind, 1, model.Adventure)
		})
	},
}

var medicalCare = action{
	Name: "Medical Care", Reach: byTouch,
	Describe: func(attempt) rules.Action {
		return rules.Action{
			Aliases: []string{"Repair"}, Group: book.GroupOther, MinTargets: 1, MaxTargets: rules.AnyNumber, Friendly: true,
			Summary: "The patients heal twice as fast until they are well. Droids need a tool kit.",
		}
	},
	Unready: func(a attempt) string {
		return book.If(!a.carries(care) && !a.carries(repair), a.c.Name+" has no medical gear and no tool kit")
	},
	Demand: func(a attempt) demand {
		d := takesTheTurn(a)
		for _, target := range a.Targets {
			isDroid := a.Of(target).has(droid)
			d.Bar(book.If(isDroid && !a.carries(repair), "mending "+target.Name+" takes a tool kit"))
			d.Bar(book.If(!isDroid && !a.carries(care), "treating "+target.Name+" takes medical gear"))
		}
		return d
	},
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		for i, target := range a.Targets {
			r.Strike(i, target, func() {
				r.Verdict(model.Full, "Is tended")
				r.Put(target, model.Effect{Name: inCare})
			})
		}
	},
}

var reactivate = action{
	Name: "Reactivate", Reach: byTouch,
	Describe: func(a attempt) rules.Action {
		return rules.Action{
			Group: book.GroupOther, Hint: book.Signed(a.check(technology, mind).Value()), MinTargets: 1, MaxTargets: 1, Friendly: true,
			Summary: "Technology + MND against the DC restarts a droid that is shut down.", Inputs: []rules.Field{dcField(averageDC)},
		}
	},
	Demand: func(a attempt) demand {
		d := takesTheTurn(a)
		for _, target := range a.Targets {
			d.Bar(book.If(!target.Has(shutDown), target.Name+" is not shut down"))
		}
		return d
	},
	Preview: func(_ attempt, _ demand, plan *rules.Plan) { plan.Dice = checkSlot(technology.label) },
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		r.Strike(0, a.Targets[0], func() {
			if a.succeeds(r, a.ownCheck(technology, mind), a.Inputs.Int(inputDC)) {
				r.Clear(a.Targets[0], shutDown)
			}
		})
	},
}

var changeForm = action{
	Name: "Change Form", Demand: takesTheTurn,
	Describe: func(a attempt) rules.Action {
		return rules.Action{
			Aliases: []string{alternateForm}, Group: book.GroupOther, Unknown: !a.has(alternateForm),
			Summary: "Curl into a ball, or unfold again. The ball is twice as fast, and cannot attack.",
		}
	},
	Unready: func(a attempt) string { return a.cannotUse(alternateForm) },
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		if a.Actor.Has(ballForm) {
			r.Clear(a.Actor, ballForm)
			return
		}
		r.Put(a.Actor, model.Effect{Name: ballForm})
	},
}
