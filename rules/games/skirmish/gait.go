package skirmish

import (
	"cmp"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func actionsCost(actions int) string {
	return [maxDice]string{"1 action", "2 actions", "3 actions"}[actions-1]
}

// gait has Leave Melee take in the first move away.
func (s *set) gait(_ *rules.Situation, f *rules.Figure, leaving bool) rules.Gait {
	p, stride := s.Of(f), f.Seat.Stride
	gait := rules.Gait{Barred: p.cannotAct(), Provokes: freeHackAction.Name, Solid: true}
	if p.lying() {
		gait.Stands, gait.Rising = true, 1
	}
	if !leaving {
		gait.Legs = rules.Strides(stride, s.stride(), 1, maxDice, actionsCost)
		return gait
	}
	gait.Limit = leaveMelee.Name + " takes " + actionsCost(leaveActions)
	for actions := leaveActions; actions <= maxDice; actions++ {
		distance := float64(1+actions-leaveActions) * s.stride()
		gait.Legs = append(gait.Legs, rules.Leg{Distance: distance, Time: actions, Cost: leaveMelee.Name + ", " + actionsCost(actions), Paid: stride.Gone + distance})
	}
	return gait
}

func (s *set) travel(base *rules.Resolution, move rules.Move) (stopper *rules.Figure) {
	r, mover := &resolution{set: s, Resolution: base}, move.Mover
	if move.Stands {
		r.Lift(mover, func(e model.Effect) bool { return e.Name == prone || e.Name == grounded })
	}
	if len(move.Leaves) == 0 {
		return nil
	}
	for _, foe := range move.Leaves {
		r.breakFrom(fighter{Figure: mover, role: model.Check, extraFoes: len(move.Leaves) - 1}, fighter{Figure: foe, role: model.Resist})
		if r.felled(mover) {
			stopper = cmp.Or(stopper, foe)
		}
		if r.Of(mover).down {
			break
		}
	}
	r.settleMorale()
	return stopper
}

func (s *set) felled(f *rules.Figure) bool { return s.Of(f).down || s.Of(f).lying() }

// surveyScreens bars a shot at a model that another, on its feet and no smaller, stands squarely before.
func (a attempt) surveyScreens(site *book.Site) {
	for _, target := range site.Targets {
		for _, other := range a.Situation.Order {
			if other != a.Actor && other != target && site.Placed(other) && !other.Concealed() && site.Screens(a.Actor, target, other) && a.standing(other) && !a.felled(other) {
				site.Bar("%s is in the way of a shot at %s", other.Name, target.Name)
			}
		}
	}
}
