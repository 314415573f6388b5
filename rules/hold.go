package rules

import "holoscreen/model"

// Hold is a power that one character keeps up on another, as an effect on either or both.
// It ends when one of them is out of the fight, and when either effect is cleared.
type Hold struct {
	// Holder is the effect on the one who keeps it up. It is about the other, or about nobody if there may be several.
	Holder string
	// Held is the effect on the other, about the holder. One that is timed runs its course.
	Held string
	// A Ranged hold also ends, on a map, out of sight or out of the range of Action.
	// Without an Action, the holder's effect names it in its Detail.
	Ranged bool
	Action string
	// ThroughWalls is for a Ranged hold that needs no sight.
	ThroughWalls bool
}

// Out reports whether f is out of the fight: down, fled, surrendered or removed.
func Out(set Referee, f *Figure) bool {
	return f.Seat.Left || f.Barred(model.FromFight) || set.Health(f).Down
}

// Standing reports whether f has arrived in the fight, and is not out of it.
func Standing(set Referee, f *Figure) bool { return f.Seated() && f.Seat.Due == 0 && !Out(set, f) }
