package m20

import (
	"cmp"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// unrolled is embedded by the actions that take a turn and need no dice.
type unrolled struct{}

func (unrolled) plan(profile, rules.Attempt) rules.Plan { return rules.Plan{Time: 1} }

type move struct{ unrolled }

func (move) name() string { return "Move" }

func (move) describe(p profile) (rules.Action, bool) {
	return rules.Action{Group: groupOther, Hint: fmt.Sprintf("%d ft", p.speed().Value()), Summary: "Spend the turn moving."}, true
}

func (move) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	p.house.Decides(r, houseMove)
	r.Remark(a.Actor, r.Sprintf("moves up to %d feet", p.speed().Value()))
}

type standUp struct{ unrolled }

func (standUp) name() string { return "Stand Up" }

func (standUp) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupOther, Summary: "Spend the turn getting up, which ends the −4 to AC.",
		Barred: book.If(!p.c.Has(prone), p.c.Name+" is not prone"),
	}, true
}

func (standUp) resolve(r *rules.Resolution, _ profile, a rules.Attempt) { r.Clear(a.Actor, prone) }

type secondWind struct{ unrolled }

func (secondWind) name() string { return "Second Wind" }

func (secondWind) amount(p profile) int { return p.missingHP() / 2 }

func (w secondWind) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupOther, Hint: fmt.Sprintf("%d HP", w.amount(p)), Facts: []string{"once an adventure"},
		Summary: "Regain half of the missing hit points.",
		Barred: cmp.Or(
			book.If(p.antagonist(), "antagonists have no Second Wind"),
			book.If(p.c.Count(tallySecondWind) > 0, p.c.Name+" has used Second Wind in this adventure"),
			book.If(p.has(droid) && !p.carries(repair), "a droid does not heal without a tool kit"),
			book.If(w.amount(p) == 0, p.c.Name+" has too little to heal")),
	}, !p.antagonist()
}

func (w secondWind) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	r.Strike(0, a.Actor, func() {
		r.Verdict(model.Full, "Recovers")
		r.Heal(w.amount(p), func(amount int) { p.heal(r, a.Actor, amount) })
		r.SetCount(a.Actor, tallySecondWind, 1, model.Adventure)
	})
}

type medicalCare struct{}

func (medicalCare) name() string { return "Medical Care" }

func (medicalCare) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Aliases: []string{"Repair"}, Group: groupOther, MinTargets: 1, MaxTargets: rules.AnyNumber, Friendly: true,
		Summary: "The patients heal twice as fast until they are well. Droids need a tool kit.",
		Barred:  book.If(!p.carries(care) && !p.carries(repair), p.c.Name+" has no medical gear and no tool kit"),
	}, true
}

func (medicalCare) plan(p profile, a rules.Attempt) rules.Plan {
	plan := rules.Plan{Time: 1}
	for _, target := range a.Targets {
		isDroid := p.of(target.Character).has(droid)
		plan.Barred = cmp.Or(plan.Barred,
			book.If(isDroid && !p.carries(repair), "mending "+target.Name+" takes a tool kit"),
			book.If(!isDroid && !p.carries(care), "treating "+target.Name+" takes medical gear"))
	}
	return plan
}

func (medicalCare) resolve(r *rules.Resolution, _ profile, a rules.Attempt) {
	for i, target := range a.Targets {
		r.Strike(i, target, func() {
			r.Verdict(model.Full, "Is tended")
			r.Put(target, model.Effect{Name: inCare})
		})
	}
}

type reactivate struct{}

func (reactivate) name() string { return "Reactivate" }

func (reactivate) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupOther, Hint: book.Signed(p.check(technology, mind).Value()), MinTargets: 1, MaxTargets: 1, Friendly: true,
		Summary: "Technology + MND against the DC restarts a droid that is shut down.",
		Inputs:  []rules.Field{book.Number(inputDC, "DC", 0, maxLevel, averageDC)},
	}, true
}

func (reactivate) plan(_ profile, a rules.Attempt) rules.Plan {
	plan := rules.Plan{Time: 1, Dice: checkSlot(technology.label)}
	for _, target := range a.Targets {
		plan.Barred = book.If(!target.Has(shutDown), target.Name+" is not shut down")
	}
	return plan
}

func (reactivate) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	r.Strike(0, a.Targets[0], func() {
		if p.succeeds(r, actorCheck(p, a, technology, mind), a.Inputs.Int(inputDC)) {
			r.Clear(a.Targets[0], shutDown)
		}
	})
}

type changeForm struct{ unrolled }

func (changeForm) name() string { return "Change Form" }

func (changeForm) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Aliases: []string{alternateForm}, Group: groupOther, Barred: p.lacks(alternateForm),
		Summary: "Curl into a ball, or unfold again. The ball is twice as fast, and cannot attack.",
	}, p.has(alternateForm)
}

func (changeForm) resolve(r *rules.Resolution, _ profile, a rules.Attempt) {
	if a.Actor.Has(ballForm) {
		r.Clear(a.Actor, ballForm)
		return
	}
	r.Put(a.Actor, model.Effect{Name: ballForm})
}
