package rules

import (
	"maps"
	"reflect"
	"slices"

	"holoscreen/model"
)

// Outlasts tells an effect that was put on afresh from one that is only being counted down.
func Outlasts(before, after model.Effect) bool { return after.Turns > before.Turns }

// Difference returns what turns one state of a character into another.
// retimed says whether two effects that are otherwise alike differ in their time.
func Difference(before, after *model.Character, retimed func(before, after model.Effect) bool) model.Trace {
	trace := model.Trace{Who: after.ID}
	alike := func(was, is model.Effect) bool {
		return was.Is(is) && was.Detail == is.Detail && was.Ends == is.Ends && slices.Equal(was.Modifiers, is.Modifiers) && !retimed(was, is)
	}
	trace.Gained = unmatched(after.Effects, before.Effects, func(is, was model.Effect) bool { return alike(was, is) })
	trace.Lost = unmatched(before.Effects, after.Effects, alike)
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
	trace := Difference(before, after, Outlasts)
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
func EffectsNotIn(effects, others []model.Effect) []model.Effect {
	return unmatched(effects, others, model.Effect.Is)
}

func unmatched(effects, others []model.Effect, match func(effect, other model.Effect) bool) (missing []model.Effect) {
	for _, effect := range effects {
		if !slices.ContainsFunc(others, func(other model.Effect) bool { return match(effect, other) }) {
			missing = append(missing, effect)
		}
	}
	return missing
}

// WithTrace returns a copy of c with a trace's difference made. No count goes below zero.
func WithTrace(c *model.Character, trace model.Trace) *model.Character {
	c = c.Clone()
	for key, added := range trace.Tallies {
		c.SetCount(key, max(0, c.Count(key)+added.Count), added.Until)
	}
	for key, added := range trace.Numbers {
		c.Choose(key, model.Number(max(0, c.Choices.Int(key)+added)))
	}
	for key, change := range trace.Texts {
		if c.Choices.Text(key) == change.From { // one that has been changed since stands
			c.Choose(key, model.Text(change.To))
		}
	}
	for name, added := range trace.Gear {
		if c.Drop(name, -added); added > 0 {
			c.Add(name, added)
		}
	}
	for name, stowed := range trace.Stowed {
		if item := c.Item(name); item != nil {
			item.Stowed = stowed
		}
	}
	c.Effects = append(EffectsNotIn(c.Effects, slices.Concat(trace.Lost, trace.Gained)), trace.Gained...)
	return c
}

// Inverse returns the trace that takes another back.
func Inverse(trace model.Trace) model.Trace {
	back := model.Trace{Tallies: map[string]model.Tally{}, Numbers: map[string]int{}, Gear: map[string]int{}, Gained: slices.Clone(trace.Lost), Lost: trace.Gained}
	for key, added := range trace.Tallies {
		back.Tallies[key] = model.Tally{Count: -added.Count, Until: added.Until}
	}
	for key, added := range trace.Numbers {
		back.Numbers[key] = -added
	}
	for name, added := range trace.Gear {
		back.Gear[name] = -added
	}
	back.Texts = maps.Clone(trace.Texts)
	for key, change := range trace.Texts {
		back.Texts[key] = model.TextChange{From: change.To, To: change.From}
	}
	back.Stowed = maps.Clone(trace.Stowed)
	for name, stowed := range trace.Stowed {
		back.Stowed[name] = !stowed
	}
	return back
}
