package rules

import (
	"maps"

	"holoscreen/model"
	"holoscreen/rules/dice"
)

// Cup remembers each roll by its key, so that resolving again after a new choice meets the same dice.
type Cup struct {
	// Awaits, if set, is asked about each new roll. One that is awaited stops the resolution with an *Awaited.
	Awaits func(RollKey) bool

	source Source
	thrown map[cupKey]Throw
	// recalled were thrown before the program started again.
	recalled map[keptKey]Throw
}

type cupKey struct {
	model.DieKey
	label string
	die   int
	dice  dice.Expr
}

func (r Request) cupKey() cupKey { return cupKey{r.Key, r.Label, r.Die, r.Dice} }

// NewCup returns an empty cup that gets its dice from source.
func NewCup(source Source) *Cup { return &Cup{source: source, thrown: map[cupKey]Throw{}} }

// Throw implements Source.
func (c *Cup) Throw(request Request) (Throw, error) {
	key := request.cupKey()
	if throw, ok := c.thrown[key]; ok {
		return throw, nil
	}
	if throw, ok := c.recall(key); ok {
		return throw, nil
	}
	if c.Awaits != nil && c.Awaits(request.RollKey()) {
		return Throw{}, &Awaited{RollKey: request.RollKey(), Pool: request.Pool > 0}
	}
	throw, err := c.source.Throw(request)
	if err == nil {
		c.thrown[key] = throw
	}
	return throw, err
}

// Share has the dice that are thrown in one strike, or outside any, serve for the same rolls in another.
func (c *Cup) Share(from, to model.Strike) {
	for key, throw := range maps.Clone(c.thrown) {
		if key.Strike == from {
			key.Strike = to
			c.thrown[key] = throw
		}
	}
}

// Awaited is the error of a resolution that has got as far as a roll which is still to be made at the table.
type Awaited struct {
	RollKey
	// Pool is set when each die passes or fails by itself.
	Pool bool
	// Who rolls it, and TargetName is whom it concerns, if anyone.
	Who, TargetName string
	// Outcome and Offers are as they stood at that point.
	Outcome model.Outcome
	Offers  []Offer
}

func (a *Awaited) Error() string { return a.Who + " has yet to roll " + a.Label + " " + a.Dice }
