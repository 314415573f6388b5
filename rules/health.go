package rules

import (
	"slices"

	"holoscreen/model"
)

// ChangeHealth has a rule set change f's health, with all that follows from it.
// Every such change goes through here, so that it can be worked out again when an earlier line is corrected.
func (r *Resolution) ChangeHealth(set Game, f *Figure, kind model.HealthKind, amount int) {
	r.Step(f, model.HealthStep{Kind: kind, Amount: amount}, func() { set.ChangeHealth(r, f, kind, amount) })
}

// Step runs the rule for one change of f's health. Any within it are part of it.
func (r *Resolution) Step(f *Figure, step model.HealthStep, rule func()) {
	if !r.tracing || r.stepping || r.editing {
		rule()
		return
	}
	r.trace()
	r.touch(f)
	step.Tallies, step.Effects = slices.Clone(f.Tallies), slices.Clone(f.Effects)
	rolls, offers := len(r.outcome.Rolls), len(r.offers)

	r.stepping = true
	rule()
	r.stepping = false

	for _, roll := range r.outcome.Rolls[rolls:] {
		extra := 0
		if last := len(roll.Bonus) - 1; last >= 0 && roll.Bonus[last].Source == paperSheet {
			extra = roll.Bonus[last].Amount
		}
		step.Rolls = append(step.Rolls, model.StepRoll{Label: roll.Label, Attempt: roll.Key.Attempt, Sum: roll.Sum, Extra: extra})
	}
	for _, offer := range r.offers[offers:] {
		if offer.Taken {
			step.Taken = append(step.Taken, offer.Key.Name)
		}
	}
	o := &r.touched[slices.IndexFunc(r.touched, func(o original) bool { return o.figure == f })]
	trace := r.traceOf(o)
	trace.Step = new(step)
	r.file(o, trace)
	r.trace()
}
