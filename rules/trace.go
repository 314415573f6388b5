package rules

import (
	"slices"

	"holoscreen/model"
)

// Trace has the outcome keep the differences that the resolution makes, so that they can be taken back later.
func (r *Resolution) Trace() { r.tracing = true }

// trace files what has changed since it was last called, under the current result if there is one.
func (r *Resolution) trace(harm bool) {
	if !r.tracing {
		return
	}
	traces := &r.outcome.Traces
	if r.result != nil {
		traces = &r.result.Traces
	}
	for i := range r.touched {
		o := &r.touched[i]
		if trace, changed := difference(o.traced, o.figure.Character); changed {
			trace.Harm = harm
			*traces, o.traced = append(*traces, trace), o.figure.Clone()
		}
	}
}

func difference(before, after *model.Character) (trace model.Trace, changed bool) {
	trace = model.Trace{Who: after.ID, Gained: EffectsNotIn(after.Effects, before.Effects), Lost: EffectsNotIn(before.Effects, after.Effects)}
	for _, c := range []*model.Character{before, after} {
		for key, tally := range c.Tallies.All() {
			if tally.Count = after.Count(key) - before.Count(key); tally.Count != 0 && !after.Untracked {
				put(&trace.Tallies, key, tally)
			}
		}
		for key := range c.Choices {
			if by := after.Choices.Int(key) - before.Choices.Int(key); by != 0 {
				put(&trace.Numbers, key, by)
			}
		}
		for _, item := range c.Gear {
			if by := after.Quantity(item.Name) - before.Quantity(item.Name); by != 0 {
				put(&trace.Gear, item.Name, by)
			}
		}
	}
	return trace, len(trace.Tallies)+len(trace.Numbers)+len(trace.Gear)+len(trace.Gained)+len(trace.Lost) > 0
}

func put[V any](into *map[string]V, key string, value V) {
	if *into == nil {
		*into = map[string]V{}
	}
	(*into)[key] = value
}

// EffectsNotIn returns the effects that have no counterpart among others, however long either has left.
func EffectsNotIn(effects, others []model.Effect) (missing []model.Effect) {
	for _, effect := range effects {
		if !slices.ContainsFunc(others, effect.Is) {
			missing = append(missing, effect)
		}
	}
	return missing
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
