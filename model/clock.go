package model

import "fmt"

// Clock counts the steps toward something. It belongs to a scene or to the campaign, and has a name of its own there.
type Clock struct {
	Name     string `json:"name"`
	Segments int    `json:"segments"`
	Reading
	// AtFirst is how a scene's clock was prepared.
	AtFirst Reading `json:"at_first,omitzero"`
}

// Reading is what play changes of a clock.
type Reading struct {
	Filled int `json:"filled"`
	// Shown is unset for one that is the GM's secret.
	Shown bool `json:"shown,omitempty"`
}

// Full reports whether the clock has run out.
func (c Clock) Full() bool { return c.Filled >= c.Segments }

// Count says how far it has got, as in "2 of 6".
func (c Clock) Count() string { return fmt.Sprintf("%d of %d", c.Filled, c.Segments) }
