package fight

import (
	"slices"

	"holoscreen/model"
)

// memo is what a simulation has found among everyone's effects. It would otherwise look through them all several times a turn.
type memo struct {
	// edition is the simulation's, as the memo was made.
	edition int
	holds   []ActiveHold
	anchors []model.ID
	// sound is set once none of the holds has been found broken.
	sound bool
}

// recall returns the memo, made afresh if any effect has changed. It is only for a simulation.
func (f *Fight) recall() *memo {
	m := &f.memo
	if m.edition == f.simulation.Edition() {
		return m
	}
	*m = memo{edition: f.simulation.Edition(), holds: f.findHolds(m.holds[:0]), anchors: m.anchors[:0]}
	for _, bearer := range f.Order {
		for i := range bearer.Effects {
			if anchor := bearer.Effects[i].Anchor; anchor != "" && bearer.Seated() && !slices.Contains(m.anchors, anchor) {
				m.anchors = append(m.anchors, anchor)
			}
		}
	}
	return m
}
