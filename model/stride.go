package model

// Stride is how far a combatant's token has got in their turn. Distances are in the rule set's unit.
type Stride struct {
	// Gone is the distance covered, and Paid the distance that the turn's moves have bought.
	Gone float64 `json:"gone,omitempty"`
	Paid float64 `json:"paid,omitempty"`
	// Odd is the part of a cell that rounding has left over, so that many short diagonals are as long as one.
	Odd   float64 `json:"odd,omitempty"`
	Carry Carry   `json:"carry,omitzero"`
}

// Further is what Paid becomes when some more distance is bought.
func (s Stride) Further(distance float64) float64 { return max(s.Gone, s.Paid) + distance }

// Carry is one move that an action has paid for, such as a leap. It provokes nothing, and lapses when the turn passes.
type Carry struct {
	// Action is what it is called.
	Action   string  `json:"action"`
	Distance float64 `json:"distance"`
	// Flies is set if it goes over other tokens and rough ground.
	Flies bool `json:"flies,omitempty"`
}

// Trail is the way that a token went.
type Trail struct {
	Who   ID      `json:"who"`
	Stops []Point `json:"stops"`
}
