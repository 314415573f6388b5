package gurps

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	moveAndAttack = "Move and Attack"

	chargePenalty, chargeCap, runningShotPenalty = -4, 9, -2
)

// A step is a tenth of Move, and an All-Out Attack allows half. Both round up.
func stepOf(move int) float64 { return float64((move + 9) / 10) }
func halfOf(move int) float64 { return float64((move + 1) / 2) }

// gait takes a Stride that is paid for to mean that the turn's manoeuvre is Move, or Force Run.
func (s *set) gait(_ *rules.Situation, f *rules.Figure, _ bool) rules.Gait {
	p, stride := s.Of(f), f.Seat.Stride
	move := max(0, p.move().Value())
	gait := rules.Gait{Barred: p.helpless()}
	if f.Has(gripped) {
		gait.Barred = heldFast(f.Character)
	}
	if f.Has(prone) {
		gait.Stands, gait.Rising = true, 1
	}
	leg := func(total float64, time int, cost string) {
		if total > stride.Gone {
			gait.Legs = append(gait.Legs, rules.Leg{Distance: total - stride.Gone, Time: time, Cost: cost, Paid: float64(time * move)})
		}
	}
	switch {
	case f.Has(allOutAttack):
		leg(halfOf(move), 0, "part of the "+allOutAttack)
		gait.Limit = "an All-Out Attack allows half Move"
	case stride.Paid > 0:
		leg(stride.Paid, 0, "the same move")
	default:
		leg(stepOf(move), 0, "a step")
		leg(halfOf(move), 1, "Move, or All-Out Attack")
		leg(float64(move), 1, "Move, or Move and Attack")
		gait.Limit = book.If(f.Seat.Spent > 0, "only a step goes with another manoeuvre")
	}
	return gait
}

func heldFast(c *model.Character) string { return c.Name + " is held fast by a grip" }

func (s *set) travel(r *rules.Resolution, move rules.Move) *rules.Figure {
	if move.Stands || move.Leg.Time > 0 {
		s.dropManoeuvre(r, move.Mover)
	}
	if move.Stands {
		r.Clear(move.Mover, prone)
	}
	return nil
}

// onTheMove reports whether the actor has taken the Move manoeuvre on a map, which an attack or Force Run can still grow out of.
func (a attempt) onTheMove() bool {
	return a.fighting() && a.Actor.Seat.Stride.Paid > 0 && !a.c.Has(running)
}

// addMoveAndAttack adds what an attack suffers for the ground that was covered first.
func (a attempt) addMoveAndAttack(d *demand) {
	if !d.Cost.timing.strikes() || !a.onTheMove() {
		return
	}
	switch {
	case a.allOut() != "":
		d.Bar(book.If(a.Actor.Seat.Stride.Gone > halfOf(a.move().Value()), "an All-Out Attack allows half Move, and "+a.c.Name+" has gone further"))
		return
	case d.Cost.shot || d.Cost.roll != ownRoll:
		d.Cost.modify(moveAndAttack, runningShotPenalty)
	default:
		d.Cost.modify(moveAndAttack, chargePenalty)
		d.Cost.modifiers = append(d.Cost.modifiers, model.Term{Source: moveAndAttack, Op: model.Cap, Amount: chargeCap})
	}
	d.Cost.warn(moveAndAttack + ": no parry or retreat until the next turn.")
}
