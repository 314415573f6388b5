package m20

import (
	"holoscreen/rules"
)

func (s *set) gait(_ *rules.Situation, f *rules.Figure, _ bool) rules.Gait {
	p := s.Of(f)
	gait := rules.Gait{Legs: rules.OneMove(f, float64(p.speed().Value())), Barred: p.helpless()}
	if f.Has(prone) {
		gait.Stands, gait.Rising = true, 1
	}
	return gait
}

func travel(r *rules.Resolution, move rules.Move) *rules.Figure {
	if move.Stands {
		r.Clear(move.Mover, prone)
	}
	return nil
}
