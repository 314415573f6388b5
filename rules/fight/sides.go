package fight

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Sides lists the sides of those in the encounter, in their order of play. One that came late goes last.
func (f *Fight) Sides() []model.Side {
	sides := slices.Clone(f.Encounter.Sides)
	for _, who := range f.Order {
		if side := who.Side(); who.Seated() && !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	return sides
}

// OnSide lists those who fight for a side just now.
func (f *Fight) OnSide(side model.Side) []*rules.Figure {
	return slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Side() != side })
}

// CanActivate reports whether who may be the next of their side to roll for actions.
func (f *Fight) CanActivate(who *rules.Figure) bool {
	return f.waits(who) && f.Active() == nil
}

func (f *Fight) cannotActivate(who *rules.Figure) string {
	switch active := f.Active(); {
	case who.Side() != f.Encounter.Side:
		return fmt.Sprintf("it is the turn of the %s, and %s is with the %s", f.Encounter.Side, who.Name, who.Side())
	case who.Seat.Activation != model.Waiting:
		return who.Name + " has already activated this turn"
	case active != nil:
		return active.Name + "'s activation has not ended"
	case !f.canAct(who):
		return who.Name + " cannot act"
	default:
		return ""
	}
}

// Waiting lists those of the playing side who have yet to activate: nobody, where no side is playing.
func (f *Fight) Waiting() []*rules.Figure {
	return slices.DeleteFunc(slices.Clone(f.Order), func(who *rules.Figure) bool { return !f.waits(who) })
}

func (f *Fight) waits(who *rules.Figure) bool {
	return who.Seat.Activation == model.Waiting && who.Seated() && who.Side() == f.Encounter.Side && f.canAct(who)
}

// endActivations clears the way for one that the GM forces.
func (f *Fight) endActivations() {
	for _, who := range f.Order {
		if who.Seat.Activation == model.Acting {
			finishActivation(&who.Seat)
		}
	}
	f.Encounter.Turn = ""
}

func finishActivation(seat *model.Combatant) {
	seat.Activation, seat.Won, seat.Spent = model.Acted, 0, 0
}
