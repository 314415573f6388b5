package rules

import (
	"maps"
	"reflect"
	"slices"

	"holoscreen/internal/lists"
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
			if is := stowed(after, item.Name); is != stowed(before, item.Name) {
				put(&trace.Stowed, item.Name, is)
			}
		}
	}
	for name := range trace.Gear {
		if added := describedDifference(before.Item(name), after.Item(name)); len(added) > 0 {
			put(&trace.Described, name, added)
		}
	}
	return trace
}

// stowed is false of an item that is not there, so that one which is given back comes back as it was.
func stowed(c *model.Character, name string) bool {
	item := c.Item(name)
	return item != nil && item.Stowed
}

// describedDifference counts what was added to each of an item's described stacks. Either item may be nil.
func describedDifference(before, after *model.Item) (added []model.Described) {
	if after != nil {
		added = slices.Clone(after.Described)
	}
	if before == nil {
		return added
	}
	for _, was := range before.Described {
		if at := slices.IndexFunc(added, func(is model.Described) bool { return is.Equal(was.Particulars) }); at >= 0 {
			added[at].Quantity -= was.Quantity
		} else {
			added = append(added, negated(was))
		}
	}
	return slices.DeleteFunc(added, func(some model.Described) bool { return some.Quantity == 0 })
}

func negated(some model.Described) model.Described {
	some.Quantity = -some.Quantity
	return some
}

// addGear adds to an item or takes from it. Described ones that have been rewritten since are made up for by others.
func addGear(c *model.Character, name string, added int, described []model.Described) {
	for _, some := range described {
		stack := model.Stack{Name: name, Quantity: some.Quantity, Particulars: some.Particulars}
		if some.Quantity > 0 {
			c.Put(stack)
			added -= some.Quantity
		} else if held, found := lists.Find(c.Stacks(), func(s model.Stack) bool { return s.Name == name && s.Equal(some.Particulars) }); found {
			stack.Quantity = min(held.Quantity, -some.Quantity)
			c.Take(stack)
			added += stack.Quantity
		}
	}
	if c.Drop(name, -added); added > 0 {
		c.Add(name, added)
	}
}

// Replacement is the trace of a character being replaced by another sheet, which a correction treats as an edit.
func Replacement(before, after *model.Character) model.Trace {
	trace := Difference(before, after, Outlasts)
	trace.Numbers, trace.Texts, trace.Gear, trace.Described, trace.Edit = nil, nil, nil, nil, new(sheetEdit(before, after))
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
		addGear(c, name, added, trace.Described[name])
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
	for name, described := range trace.Described {
		put(&back.Described, name, lists.Map(described, negated))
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
