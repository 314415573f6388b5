package rules

import (
	"slices"

	"holoscreen/model"
)

// Trace has the outcome keep the differences that the resolution makes, so that its line can be corrected later.
func (r *Resolution) Trace() { r.tracing = true }

// TraceEdit is Trace for an edit of a sheet.
func (r *Resolution) TraceEdit() { r.tracing, r.editing = true, true }

// trace files what has changed since it was last called, under the current result if there is one.
func (r *Resolution) trace() {
	if r.tracing && !r.stepping {
		r.traceAll()
	}
}

func (r *Resolution) traceAll() {
	for i := range r.touched {
		o := &r.touched[i]
		if trace := r.traceOf(o); !trace.Empty() || trace.Edit != nil {
			r.file(o, trace)
		}
	}
}

func (r *Resolution) traceOf(o *original) model.Trace {
	if !r.editing {
		return Difference(o.traced, o.figure.Character, Outlasts)
	}
	trace := Replacement(o.traced, o.figure.Character)
	if *trace.Edit == (model.SheetEdit{}) && trace.Empty() {
		trace.Edit = nil
	}
	return trace
}

func (r *Resolution) file(o *original, trace model.Trace) {
	traces := &r.outcome.Traces
	if r.result != nil {
		traces = &r.result.Traces
	}
	r.filed++
	trace.Order, trace.Harm, trace.Turn = r.filed, r.harming, r.Situation.TurnMark(o.figure)
	*traces, o.traced = append(*traces, trace), o.figure.Clone()
}

// Consequence runs a rule for what comes of harm, which is taken back with the harm.
func (r *Resolution) Consequence(rule func()) {
	r.trace()
	outer := r.harming
	r.harming = true
	rule()
	r.trace()
	r.harming = outer
}

// keepOnPaper leaves the lasting tallies of one whose player keeps their health as they were.
func (r *Resolution) keepOnPaper(o original) {
	if !o.figure.Untracked {
		return
	}
	for key, tally := range o.figure.Tallies.All() {
		if tally.Until == model.Forever {
			o.figure.SetCount(key, o.was.Count(key), model.Forever)
		}
	}
}

// ChangeHealth has a rule set change f's health, with all that follows from it.
// Every such change goes through here, so that it can be worked out again when an earlier line is corrected.
func (r *Resolution) ChangeHealth(set Game, f *Figure, kind model.HealthKind, amount int) {
	if !r.tracing {
		set.ChangeHealth(r, f, kind, amount)
		return
	}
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
