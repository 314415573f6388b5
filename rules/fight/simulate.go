package fight

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Simulate returns a fight on a simulation's scene. It is played like any other, but keeps no log.
func Simulate(s *rules.Simulation, set *rules.Set, dice rules.Source, chooser rules.Chooser) *Fight {
	s.Use(dice, chooser)
	return &Fight{Situation: &s.Situation, Rules: set, Dice: dice, Chooser: chooser, simulation: s, memo: memo{trip: &Trip{}, timed: make([][]*rules.Figure, len(s.Figures))}}
}

// simulate runs a rule, and then ends the holds that it has broken.
func (f *Fight) simulate(rule func(r *rules.Resolution)) error {
	changed, err := f.simulation.Run(rule)
	for changed && err == nil {
		hold := f.firstBroken(f.recall().holds, f.Out)
		if hold == nil {
			break
		}
		changed, err = f.simulation.Run(func(r *rules.Resolution) { f.release(r, *hold) })
	}
	return err
}

func (f *Fight) trySimulated(attempt *rules.Attempt) (done bool, err error) {
	var pushed []model.Result
	err = f.simulate(func(r *rules.Resolution) {
		done = f.Rules.Try(r, attempt, turn{f})
		pushed = f.pushes(attempt.Actor, r.Results())
	})
	if !done {
		return false, err
	}
	return true, f.followUp(attempt.Actor, pushed, err)
}

// turn is a fight as a rules.Turn.
type turn struct{ *Fight }

func (t turn) Spend(actor *rules.Figure, ruling rules.Ruling) bool {
	if t.whyNotNow(actor, ruling) != "" {
		return false
	}
	t.spend(actor, ruling)
	return true
}

// Changed lists those who may stand otherwise than when it was last called. Outside a simulation that is everyone.
func (f *Fight) Changed() []*rules.Figure {
	if f.simulation != nil {
		return f.simulation.Changed()
	}
	return f.Order
}

// Out is rules.Out, which a simulation answers for less.
func (f *Fight) Out(who *rules.Figure) bool {
	if f.simulation != nil {
		return f.simulation.Out(who)
	}
	return rules.Out(f.Rules, who)
}

// Health is what who has left, and whether they are down.
func (f *Fight) Health(who *rules.Figure) rules.Health {
	if f.simulation != nil {
		return f.simulation.Health(who)
	}
	return f.Rules.Health(who)
}

// memo is what a simulation has found among everyone's effects. It would otherwise look through them all several times a turn.
type memo struct {
	// edition is the simulation's, as the memo was made.
	edition int
	holds   []ActiveHold
	// timed has, by their numbers, those who bear an effect that is counted on each figure's turns.
	timed [][]*rules.Figure
	// trip serves one move after another.
	trip *Trip
}

// recall returns the memo, made afresh if any effect has begun or ended. It is only for a simulation.
func (f *Fight) recall() *memo {
	if f.memo.edition != f.simulation.Edition() {
		f.remember()
	}
	return &f.memo
}

func (f *Fight) remember() {
	m := &f.memo
	m.edition, m.holds = f.simulation.Edition(), f.findHolds(m.holds[:0])
	for i := range m.timed {
		m.timed[i] = m.timed[i][:0]
	}
	var anchor *rules.Figure
	for _, bearer := range f.Order {
		for i := range bearer.Effects {
			id := bearer.Effects[i].Anchor
			if id == "" || !bearer.Seated() {
				continue
			}
			if anchor == nil || anchor.Seat.ID != id {
				anchor = f.Place(id)
			}
			if anchor != nil && !slices.Contains(m.timed[anchor.Number()], bearer) {
				m.timed[anchor.Number()] = append(m.timed[anchor.Number()], bearer)
			}
		}
	}
}
