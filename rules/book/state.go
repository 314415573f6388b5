package book

import (
	"fmt"

	"holoscreen/model"
)

// WearAlone stows every other suit of armour, if item is one.
func WearAlone[T any](c *model.Character, item string, armors map[string]*T) {
	for i, other := range c.Gear {
		if armors[item] != nil && armors[other.Name] != nil && other.Name != item {
			c.Gear[i].Stowed = true
		}
	}
}

// SetHealth keeps health as a tally of wounds, so that it follows a change of the maximum.
func SetHealth(c *model.Character, wounds string, health, full int) error {
	if health > full {
		return fmt.Errorf("hp=%d is more than %s's maximum of %d", health, c.Name, full)
	}
	c.SetCount(wounds, full-health, model.Forever)
	return nil
}

// MinutesInDay is how often a night's rest comes round while time passes.
const MinutesInDay = 24 * 60

// NearFall is the note on the dark side points of one whom the next would make fall.
const NearFall = "falls at the next"
