package rules

import (
	"fmt"
	"maps"
	"slices"

	"holoscreen/model"
)

// Edit returns f's character for changing. The first call copies it, so the original is never touched.
func (r *Resolution) Edit(f *Figure) *model.Character {
	if !slices.ContainsFunc(r.touched, func(o original) bool { return o.figure == f }) {
		r.touched = append(r.touched, original{figure: f, was: *f, traced: f.Character})
		f.Character = f.Clone()
	}
	return f.Character
}

// rewind puts every figure back as it was, and forgets all that happened.
func (r *Resolution) rewind() {
	for _, o := range r.touched {
		*o.figure = o.was
	}
	r.touched, r.offers = r.touched[:0], r.offers[:0]
	r.outcome = model.Outcome{Rolls: r.outcome.Rolls[:0], Results: r.outcome.Results[:0]}
}

// Note records a change to f for the log, unless it is a number that stayed the same.
func (r *Resolution) Note(f *Figure, kind model.ChangeKind, label string, from, to int) {
	if from == to && kind != model.Gained && kind != model.Lost && kind != model.Remark {
		return
	}
	change := model.Change{Who: f.ID, Name: f.Name, Kind: kind, Label: label, From: from, To: to}
	if kind == model.HealthChange && f.Untracked {
		change = model.Change{Who: f.ID, Name: f.Name, Kind: model.Remark, Label: fmt.Sprintf("%s %+d, to mark on paper", label, to-from)}
	}
	if r.result != nil {
		r.result.Changes = append(r.result.Changes, change)
		return
	}
	r.outcome.Changes = append(r.outcome.Changes, change)
}

// Remark records something about f that is not a number or an effect.
func (r *Resolution) Remark(f *Figure, text string) { r.Note(f, model.Remark, text, 0, 0) }

// Put starts an effect on f, in place of the same one if it is already there.
// An effect timed in rounds is counted on the turns of whoever is acting, unless it has an anchor.
func (r *Resolution) Put(f *Figure, effect model.Effect) {
	switch {
	case !effect.Timed() || !r.Scene.Fighting(f):
		effect.Anchor = ""
	case effect.Anchor == "":
		effect.Anchor = r.Scene.clock(f)
	}
	c := r.Edit(f)
	c.Effects = slices.DeleteFunc(c.Effects, effect.Is)
	c.Effects = append(c.Effects, effect)
	r.Note(f, model.Gained, effect.Name, 0, effect.Turns)
}

// Lift ends the effects on f for which ends is true.
func (r *Resolution) Lift(f *Figure, ends func(model.Effect) bool) {
	if !slices.ContainsFunc(f.Effects, ends) {
		return
	}
	c := r.Edit(f)
	var noted []string
	c.Effects = slices.DeleteFunc(c.Effects, func(e model.Effect) bool {
		if ends(e) && !slices.Contains(noted, e.Name) {
			noted = append(noted, e.Name)
			r.Note(f, model.Lost, e.Name, 0, 0)
		}
		return ends(e)
	})
}

// Clear ends the named effect on f.
func (r *Resolution) Clear(f *Figure, name string) {
	r.Lift(f, func(e model.Effect) bool { return e.Name == name })
}

// Reset returns to zero f's tallies that last no longer than period.
func (r *Resolution) Reset(f *Figure, period model.Period) {
	over := func(_ string, t model.Tally) bool { return t.Until != model.Forever && t.Until <= period }
	for key, tally := range f.Tallies {
		if over(key, tally) {
			maps.DeleteFunc(r.Edit(f).Tallies, over)
			return
		}
	}
}

// Borrow sets how much of f's next turn is already spent.
func (r *Resolution) Borrow(f *Figure, units int) {
	if r.Scene.Fighting(f) {
		r.Edit(f)
		f.Seat.Borrowed = units
	}
}

// Activate gives f the actions that they have won, where sides take turns.
// With turnover, play passes once those who are acting have finished.
func (r *Resolution) Activate(f *Figure, actions int, turnover bool) {
	if r.focus != nil || !f.Seated() {
		return
	}
	f.Seat.Won, f.Seat.Spent = actions, 0
	if encounter := &r.Scene.Encounter; encounter.Running() {
		f.Seat.Activation = model.Acting
		encounter.Turnover = encounter.Turnover || (turnover && f.Side() == encounter.Side)
	}
}
