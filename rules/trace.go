package rules

import (
	"maps"
	"reflect"
	"slices"

	"holoscreen/model"
)

// Trace has the outcome keep the differences that the resolution makes, so that its line can be corrected later.
func (r *Resolution) Trace() { r.tracing = true }

// TraceEdit is Trace for an edit of a sheet.
func (r *Resolution) TraceEdit() { r.tracing, r.editing = true, true }

// trace files what has changed since it was last called, under the current result if there is one.
func (r *Resolution) trace() {
	if !r.tracing || r.stepping {
		return
	}
	for i := range r.touched {
		o := &r.touched[i]
		if trace := r.traceOf(o); !trace.Empty() || trace.Edit != nil {
			r.file(o, trace)
		}
	}
}

func (r *Resolution) traceOf(o *original) model.Trace {
	trace := Difference(o.traced, o.figure.Character, outlasts)
	if r.editing {
		trace.Numbers, trace.Texts, trace.Gear = nil, nil, nil
		if edit := sheetEdit(o.traced, o.figure.Character); edit != (model.SheetEdit{}) || !trace.Empty() {
			trace.Edit = &edit
		}
	}
	return trace
}

func (r *Resolution) file(o *original, trace model.Trace) {
	traces := &r.outcome.Traces
	if r.result != nil {
		traces = &r.result.Traces
	}
	r.filed++
	trace.Order, trace.Harm, trace.Turn = r.filed, r.harming, r.Scene.TurnMark(o.figure)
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

// outlasts tells an effect that was put on afresh from one that is only being counted down.
func outlasts(before, after model.Effect) bool { return after.Turns > before.Turns }

// Difference returns what turns one state of a character into another.
// retimed says whether two effects that are otherwise alike differ in their time.
func Difference(before, after *model.Character, retimed func(before, after model.Effect) bool) model.Trace {
	trace := model.Trace{Who: after.ID}
	alike := func(was, is model.Effect) bool {
		return was.Is(is) && was.Detail == is.Detail && was.Ends == is.Ends && slices.Equal(was.Modifiers, is.Modifiers) && !retimed(was, is)
	}
	for _, is := range after.Effects {
		if !slices.ContainsFunc(before.Effects, func(was model.Effect) bool { return alike(was, is) }) {
			trace.Gained = append(trace.Gained, is)
		}
	}
	for _, was := range before.Effects {
		if !slices.ContainsFunc(after.Effects, func(is model.Effect) bool { return alike(was, is) }) {
			trace.Lost = append(trace.Lost, was)
		}
	}
	for _, is := range after.Gear {
		if was := before.Item(is.Name); was != nil && was.Stowed != is.Stowed {
			put(&trace.Stowed, is.Name, is.Stowed)
		}
	}
	for key, was := range before.Choices {
		if is := after.Choices.Text(key); is != was.Text && is != "" && was.Text != "" {
			put(&trace.Texts, key, model.TextChange{From: was.Text, To: is})
		}
	}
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
	return trace
}

// Replacement is the trace of a character being replaced by another sheet, which a correction treats as an edit.
func Replacement(before, after *model.Character) model.Trace {
	trace := Difference(before, after, outlasts)
	trace.Numbers, trace.Texts, trace.Gear, trace.Edit = nil, nil, nil, new(sheetEdit(before, after))
	return trace
}

func sheetEdit(before, after *model.Character) (edit model.SheetEdit) {
	if !maps.Equal(before.Choices, after.Choices) {
		edit.Choices = &model.Values{}
		maps.Copy(*edit.Choices, before.Choices)
	}
	edit.Learned, edit.Gear = ifChanged(before.Learned, after.Learned), ifChanged(before.Gear, after.Gear)
	edit.Modifiers, edit.Own = ifChanged(before.Modifiers, after.Modifiers), ifChanged(before.Own, after.Own)
	return edit
}

// ifChanged returns a list as it was, or nil if it has stayed so. An empty one is not nil, so that JSON keeps it.
func ifChanged[T any](before, after []T) *[]T {
	if slices.EqualFunc(before, after, func(a, b T) bool { return reflect.DeepEqual(a, b) }) {
		return nil
	}
	return new(append([]T{}, before...))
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
