package d20

import "holoscreen/rules"

// prone has no action to end it, and so standing up is part of the move.
const prone = "Prone"

func (s *set) gait(_ *rules.Situation, f *rules.Figure, _ bool) rules.Gait {
	p := s.Of(f)
	gait := rules.Gait{Legs: rules.OneMove(f, float64(p.speed.Value())), Barred: p.helpless(), Stands: f.Has(prone)}
	for i, leg := range gait.Legs {
		if leg.Time > 0 && f.Has(concentrating) {
			gait.Legs[i].Cost += ", which ends the concentration"
		}
	}
	return gait
}

func travel(r *rules.Resolution, move rules.Move) *rules.Figure {
	if move.Stands {
		r.Clear(move.Mover, prone)
	}
	if move.Leg.Time > 0 && move.Mover.Has(concentrating) {
		stopConcentrating(r, move.Mover)
	}
	return nil
}
