package rules

import (
	"fmt"
	"slices"

	"holoscreen/model"
)

// Edit returns f's character for changing. The first call copies it, so the original is never touched.
// Rules that run in a fight use SetCount, Choose and Rework where they can, which keep the profile.
func (r *Resolution) Edit(f *Figure) *model.Character {
	r.touch(f)
	r.noteRework(f)
	f.startEditing()
	return f.Character
}

// touch lets f's character and seat be changed.
func (r *Resolution) touch(f *Figure) { r.keep(f).altered = true }

// touchSeat is touch for the seat alone, which a simulation never has to put back.
func (r *Resolution) touchSeat(f *Figure) {
	if !r.onward {
		r.keep(f)
	}
}

// keep notes how f was, unless that is done, and gives them a character of their own.
func (r *Resolution) keep(f *Figure) *original {
	for i := range r.touched {
		if r.touched[i].figure == f {
			return &r.touched[i]
		}
	}
	r.touched = slices.Grow(r.touched, 1)[:len(r.touched)+1]
	o := &r.touched[len(r.touched)-1]
	if o.figure, o.traced, o.altered = f, f.Character, false; !r.onward {
		o.was = *f
	}
	f.copyCharacter()
	return o
}

// SetCount sets one of f's tallies.
func (r *Resolution) SetCount(f *Figure, key string, count int, until model.Period) {
	if count == 0 && r.onward && f.Count(key) == 0 {
		return
	}
	r.touch(f)
	f.SetCount(key, count, until)
}

// Choose changes one of f's choices.
func (r *Resolution) Choose(f *Figure, key string, value model.Value) {
	r.touch(f)
	f.Choices = f.cache.withChoice(f.Choices, key, value)
	f.findProfile()
}

// UseUp takes one of an item from f.
func (r *Resolution) UseUp(f *Figure, item string) {
	if c := &f.cache; c.sim == nil || c.editing || c.rebuilt {
		r.Edit(f).Drop(item, 1)
		return
	}
	r.touch(f)
	f.cache.withOneLess(item, f.Quantity(item))
	f.Gear = slices.Clone(f.Gear)
	f.Drop(item, 1)
	f.findProfile()
}

// Rework changes f's effects without a note. change is given a copy of them.
func (r *Resolution) Rework(f *Figure, change func([]model.Effect) []model.Effect) {
	r.touch(f)
	r.noteRework(f)
	f.Effects, f.cache.ownEffects = change(append(r.roomFor(len(f.Effects)+1), f.Effects...)), r.onward
	f.findProfile()
}

func (r *Resolution) noteRework(f *Figure) {
	if r.onward {
		r.reworked = append(r.reworked, f)
	}
}

// CountDown takes a turn off those of f's effects that are counted on the turns of anchor. No profile depends on that.
func (r *Resolution) CountDown(f *Figure, anchor model.ID) {
	if !f.cache.ownEffects {
		r.keep(f)
		f.Effects, f.cache.ownEffects = append(r.roomFor(len(f.Effects)), f.Effects...), r.onward
	}
	for i := range f.Effects {
		if f.Effects[i].Anchor == anchor {
			f.Effects[i].Turns--
		}
	}
}

// Expire ends those of them that have run out, and end at this point of the anchor's turn.
func (r *Resolution) Expire(f *Figure, anchor model.ID, at model.Ending) {
	for i := range f.Effects {
		if f.Effects[i].Turns <= 0 && f.Effects[i].Ends == at {
			r.Lift(f, func(e model.Effect) bool { return e.Anchor == anchor && e.Ends == at && e.Turns <= 0 })
			return
		}
	}
}

// roomFor returns an empty list of effects. A quiet resolution cuts it from a slab, which serves again once the scene is put back.
func (r *Resolution) roomFor(count int) []model.Effect {
	if !r.quiet {
		return make([]model.Effect, 0, count)
	}
	if len(r.slab)+count > cap(r.slab) {
		r.slab = make([]model.Effect, 0, 2*cap(r.slab)+count)
	}
	at := len(r.slab)
	r.slab = r.slab[:at+count]
	return r.slab[at:at:len(r.slab)]
}

// rewind puts every figure back as it was, and forgets all that happened.
func (r *Resolution) rewind() {
	for i := range r.touched {
		*r.touched[i].figure = r.touched[i].was
	}
	r.slab = r.slab[:0]
	r.forget()
}

func (r *Resolution) forget() {
	r.touched = r.touched[:0]
	r.thrown = r.thrown[:0]
	r.outcome.Results = r.outcome.Results[:0]
}

// Quiet reports whether nobody will read what happens, as in the odds and in a simulation.
func (r *Resolution) Quiet() bool { return r.quiet }

// Sprintf is fmt.Sprintf for a remark or a cost. It spares the work if nobody will read it.
func (r *Resolution) Sprintf(format string, args ...any) string {
	if r.quiet {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// Note records a change to f for the log, unless it is a number that stayed the same.
func (r *Resolution) Note(f *Figure, kind model.ChangeKind, label string, from, to int) {
	if r.quiet || (from == to && kind != model.Gained && kind != model.Lost && kind != model.Remark) {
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

// HealthForPowers is the resource of one who pays for a power in health.
const HealthForPowers = "Health for powers"

// Expend tells a forecast that f has spent some of a resource. It changes nothing: the rule keeps its own count.
func (r *Resolution) Expend(f *Figure, resource string, amount int) {
	if r.expended != nil && amount > 0 {
		r.expended(f, resource, amount)
	}
}

// Remark records something about f that is not a number or an effect.
func (r *Resolution) Remark(f *Figure, text string) { r.Note(f, model.Remark, text, 0, 0) }

// Remarkf is Remark with a format.
func (r *Resolution) Remarkf(f *Figure, format string, args ...any) {
	r.Remark(f, r.Sprintf(format, args...))
}

// Put starts an effect on f, in place of the same one if it is already there.
// An effect timed in rounds is counted on the turns of whoever is acting, unless it has an anchor.
func (r *Resolution) Put(f *Figure, effect model.Effect) {
	switch {
	case !effect.Timed() || !r.Situation.Fighting(f):
		effect.Anchor = ""
	case effect.Anchor == "":
		effect.Anchor = r.Situation.clock(f)
	}
	r.Rework(f, func(effects []model.Effect) []model.Effect {
		if f.HasAbout(effect.Name, effect.About) {
			effects = slices.DeleteFunc(effects, effect.Is)
		}
		return append(effects, effect)
	})
	r.Note(f, model.Gained, effect.Name, 0, effect.Turns)
}

// Lift ends the effects on f for which ends is true.
func (r *Resolution) Lift(f *Figure, ends func(model.Effect) bool) {
	if !slices.ContainsFunc(f.Effects, ends) {
		return
	}
	if !r.quiet {
		r.noteLifted(f, ends)
	}
	r.Rework(f, func(effects []model.Effect) []model.Effect { return slices.DeleteFunc(effects, ends) })
}

func (r *Resolution) noteLifted(f *Figure, ends func(model.Effect) bool) {
	for i, e := range f.Effects {
		noted := func(earlier model.Effect) bool { return earlier.Name == e.Name && ends(earlier) }
		goesOn := func(other model.Effect) bool { return other.Name == e.Name && !ends(other) } // about someone else
		if ends(e) && !slices.ContainsFunc(f.Effects[:i], noted) && !slices.ContainsFunc(f.Effects, goesOn) {
			r.Note(f, model.Lost, e.Name, 0, 0)
		}
	}
}

// Clear ends the named effect on f.
func (r *Resolution) Clear(f *Figure, name string) {
	if f.Has(name) {
		r.Lift(f, func(e model.Effect) bool { return e.Name == name })
	}
}

// Reset returns to zero f's tallies that last no longer than period.
func (r *Resolution) Reset(f *Figure, period model.Period) {
	over := func(t model.KeyedTally) bool { return t.Until != model.Forever && t.Until <= period }
	if slices.ContainsFunc(f.Tallies, over) {
		r.touch(f)
		f.Tallies = slices.DeleteFunc(f.Tallies, over)
	}
}

// Borrow sets how much of f's next turn is already spent.
func (r *Resolution) Borrow(f *Figure, units int) {
	if r.Situation.Fighting(f) {
		r.touchSeat(f)
		f.Seat.Borrowed = units
	}
}

// Spend uses up part of f's present turn.
func (r *Resolution) Spend(f *Figure, units int) {
	r.touchSeat(f)
	f.Seat.Spent += units
}

// Activate gives f the actions that they have won, where sides take turns.
// With turnover, play passes once those who are acting have finished.
func (r *Resolution) Activate(f *Figure, actions int, turnover bool) {
	if r.focus != nil || !f.Seated() {
		return
	}
	f.Seat.Won, f.Seat.Spent, f.Seat.Stride = actions, 0, model.Stride{}
	if scene := &r.Situation.Scene; scene.Running() {
		f.Seat.Activation = model.Acting
		scene.Turnover = scene.Turnover || (turnover && f.Side() == scene.Side)
	}
}
