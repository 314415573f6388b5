package fight

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Simulate returns a fight on a simulation's scene. It is played like any other, but keeps no log.
func Simulate(s *rules.Simulation, set *rules.Set, dice rules.Source, chooser rules.Chooser) *Fight {
	s.Use(dice, chooser)
	f := &Fight{Situation: &s.Situation, Rules: set, Dice: dice, Chooser: chooser, simulation: s}
	f.memo.trip, f.memo.timed, f.memo.anchors = &Trip{}, make([][]*rules.Figure, len(s.Figures)), make([][]int, len(s.Figures))
	f.memo.noSquads = !slices.ContainsFunc(s.Figures, func(who *rules.Figure) bool { return who.Seat.Activation != model.Waiting })
	return f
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
	holds []ActiveHold
	// timed has, by their numbers, those who bear an effect that is counted on each figure's turns.
	timed [][]*rules.Figure
	// anchors is the same the other way round.
	anchors [][]int
	// noSquads is set unless the scene has copies who are up together, since only the GM brings them up.
	noSquads bool
	// trip serves one move after another.
	trip *Trip
}

// recall returns the memo, brought up to date with the effects that have begun or ended. It is only for a simulation.
func (f *Fight) recall() *memo {
	for _, bearer := range f.simulation.Reworked() {
		f.remember(bearer)
	}
	return &f.memo
}

func (f *Fight) remember(bearer *rules.Figure) {
	m := &f.memo
	for i := len(m.holds) - 1; i >= 0; i-- {
		if m.holds[i].bearer == bearer {
			m.holds = slices.Delete(m.holds, i, i+1)
		}
	}
	m.holds = f.addHolds(m.holds, bearer)

	anchors := &m.anchors[bearer.Number()]
	for _, anchor := range *anchors {
		at := slices.Index(m.timed[anchor], bearer)
		m.timed[anchor] = slices.Delete(m.timed[anchor], at, at+1)
	}
	*anchors = (*anchors)[:0]
	for i := 0; i < len(bearer.Effects) && bearer.Seated(); i++ {
		if bearer.Effects[i].Anchor == "" {
			continue
		}
		if anchor := f.Place(bearer.Effects[i].Anchor); anchor != nil && !slices.Contains(*anchors, anchor.Number()) {
			*anchors, m.timed[anchor.Number()] = append(*anchors, anchor.Number()), append(m.timed[anchor.Number()], bearer)
		}
	}
}
