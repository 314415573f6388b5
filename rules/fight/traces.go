package fight

import (
	"maps"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// withTrace returns a copy of c with a trace's difference made. No count goes below zero.
func withTrace(c *model.Character, trace model.Trace) *model.Character {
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
		c.Add(name, 0)
		c.Drop(name, -added)
	}
	for name, stowed := range trace.Stowed {
		if item := c.Item(name); item != nil {
			item.Stowed = stowed
		}
	}
	c.Effects = append(rules.EffectsNotIn(c.Effects, slices.Concat(trace.Lost, trace.Gained)), trace.Gained...)
	return c
}

func inverse(trace model.Trace) model.Trace {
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

// afterTurns returns what is left of a diff once a character's turns have gone on from one mark to another.
// An effect that only the corrected character has is counted down on their own turns.
func afterTurns(diff model.Trace, from, to model.TurnMark) model.Trace {
	if from == to {
		return diff
	}
	turns := to.Began - from.Began
	over := from.Fighting && (!to.Fighting || turns < 0)
	if over || turns > 0 {
		diff.Tallies = maps.Clone(diff.Tallies)
		maps.DeleteFunc(diff.Tallies, func(_ string, t model.Tally) bool { return t.Until == model.Turn })
	}
	var left []model.Effect
	for _, effect := range diff.Gained {
		ended := (over || turns > 0) && effect.About != "" && !effect.Timed() // a hold is not taken up again turns later
		if effect.Timed() && effect.Anchor != "" {
			effect.Turns -= turns
			ended = over || effect.Turns < 0 || (effect.Turns == 0 && (effect.Ends == model.AtTurnStart || !to.Up))
		}
		if !ended {
			left = append(left, effect)
		}
	}
	diff.Gained = left
	return diff
}
