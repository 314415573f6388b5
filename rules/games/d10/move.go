package d10

import (
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) gait(_ *rules.Situation, f *rules.Figure, _ bool) rules.Gait {
	p := s.Of(f)
	gait := rules.Gait{
		Legs:   rules.Strides(f.Seat.Stride, float64(p.speed().Value()), s.house.Int(houseMoveTime), s.house.Int(houseTurnLength), moveCost),
		Barred: p.helpless(), Provokes: book.If(s.house.On(housePromptAttacks), promptAttack), InPassing: true,
	}
	if f.Has(prone) {
		gait.Stands, gait.Rising = true, p.standTime()
	}
	return gait
}

func moveCost(eighths int) string { return strings.ToLower(duration(eighths)) }

func (s *set) travel(r *rules.Resolution, move rules.Move) *rules.Figure {
	if move.Stands {
		r.Clear(move.Mover, prone)
	}
	for step, foe := range move.Leaves {
		if s.leaveReach(r, step, move.Mover, foe) && s.Of(move.Mover).helpless() != "" {
			return foe
		}
	}
	return nil
}

// leaveReach offers a foe their Prompt Attack, and reports whether they made it.
func (s *set) leaveReach(r *rules.Resolution, step int, mover, foe *rules.Figure) (strikes bool) {
	r.Strike(step, foe, func() {
		r.Verdict(model.Ungraded, "Left behind")
		strikes = !s.Of(mover).down() && s.Of(foe).takesPromptAttack(r, foe, mover)
	})
	if strikes {
		s.strikeBack(r, step+followUp, foe, mover)
	}
	return strikes
}
