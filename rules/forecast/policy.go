package forecast

import (
	"fmt"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules/tactics"
)

// policy says what the fights assume.
func (c *setup) policy() string {
	var party, foes []string
	for _, who := range c.situation.Order {
		manners, manner := &foes, string(tactics.MannerOf(&c.situation.Scene, who))
		if who.Seat.Side == model.Party {
			manners = &party
		}
		if who.Seated() && who.Seat.Side != model.Neutral && !slices.Contains(*manners, manner) {
			*manners = append(*manners, manner)
		}
	}
	manners := fmt.Sprintf("The party is %s, and its foes are %s.", match.And(party), match.And(foes))
	const crews = "Each crew works its stations, and fires on the nearest foe."
	switch {
	case !c.plan.Vehicles:
		return manners + " " + c.opening() + " Talk, surrender and clever plans are not simulated."
	case c.situation.Ground != nil:
		return manners + " " + crews + " " + c.opening() + " Changes of station, boarding and clever plans are not simulated."
	default:
		return crews + " A side that flees runs, jumps when it can, and wins by escaping. " +
			"Nobody changes station, and the map, boarding and clever plans are not simulated."
	}
}

func (c *setup) opening() string {
	switch {
	case c.situation.Ground != nil && (c.situation.Scene.Running() || c.set.About().BySide):
		return "They fight on the map, from where they stand."
	case c.situation.Ground != nil:
		return "They fight on the map, from where the party first sees a foe."
	case c.plan.Distance > 0:
		return "They start " + c.set.Scale().Say(c.plan.Distance) + " apart, in the open."
	default:
		return "Everyone starts in reach."
	}
}
