package tablescreen

import (
	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
)

// Wait is what the resolution panel is waiting for.
type Wait int

// In the order of an attempt.
const (
	// ForNextTurn is when the actor can do no more.
	ForNextTurn Wait = iota
	ForAction
	ForTarget
	// ForRuling is when the rules forbid the attempt.
	ForRuling
	ForRoll
	ForDie
	ForApply
)

// The keys of the controls that Standing's advice is about.
const (
	TrackerKey = trackerKey
	FilterKey  = filterKey
	GoKey      = "play/go"
	NextKey    = "play/next"
)

// Standing is how far the GM has got in the panel.
type Standing struct {
	Wait
	Actor, Action, Targets string
	// Dice is the label of the first box for dice. It is empty for an action that rolls none.
	Dice string
	// Activates is set for the roll that wins a model its actions.
	Activates bool
	// Offers is set while the outcome offers a reaction or a re-roll.
	Offers bool
}

// Standing says how the panel stood when it was last built.
func (s *Screen) Standing() Standing {
	action, listed := s.action()
	found := s.assess()
	standing := Standing{Action: action.Name, Activates: found.Activates}
	name := func(id model.ID) string { return s.desk.Find(id).Name }
	if s.actor != "" {
		standing.Actor, standing.Targets = name(s.actor), match.And(lists.Map(s.attempt.targets, name))
	}
	if len(found.Dice) > 0 {
		standing.Dice = found.Dice[0].Label
	}
	switch {
	case s.Rolled() && s.attempt.die.Asking():
		standing.Wait = ForDie
	case s.Rolled():
		standing.Wait, standing.Offers = ForApply, len(s.attempt.roll.State().Offers) > 0
	case !listed && s.filter == "" && s.idle() != "":
		standing.Wait = ForNextTurn
	case !listed:
		standing.Wait = ForAction
	case found.Incomplete != "":
		standing.Wait = ForTarget
	case found.Barred != "":
		standing.Wait = ForRuling
	default:
		standing.Wait = ForRoll
	}
	return standing
}
