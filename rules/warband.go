package rules

import "holoscreen/model"

// Warbands is what a game between warbands says of them.
type Warbands struct {
	// Limit is the points that a new one may cost.
	Limit int
	// Depth is how far a side's deployment zone reaches from its edge of the map, in the rule set's unit.
	Depth float64
	// Problems lists the game's own limits that some models break, as sentences. Each model is there as often as it is taken.
	Problems func(models []*model.Character, limit int) []string
}
