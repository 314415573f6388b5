package book

import (
	"fmt"
	"math"

	"holoscreen/model"
	"holoscreen/rules"
)

// tallyThrown is set once the last of a grenade has gone, for the sake of one that a stat line gives without any gear.
func tallyThrown(grenade string) string { return "thrown " + grenade }

// Grenades is how many of one a character has to throw. One that is only in their stat line comes once a fight.
func Grenades(c *model.Character, grenade string) int {
	if item := c.Item(grenade); item != nil {
		return item.Quantity
	}
	return 1 - min(1, c.Count(tallyThrown(grenade)))
}

// NoneLeft says why a character cannot throw a grenade, given how many they have.
func NoneLeft(c *model.Character, grenade string, count int) string {
	if count > 0 {
		return ""
	}
	return c.Name + " has no " + grenade + " left"
}

// OneOf is the cost of a throw, for one who has so many.
func OneOf(count int) rules.Badge {
	return rules.Badge{Text: fmt.Sprintf("1 of %d", count), Tone: rules.Warning}
}

// UseUp takes a thrown grenade from its thrower.
func UseUp(r *rules.Resolution, f *rules.Figure, grenade string) {
	count := Grenades(f.Character, grenade)
	r.Note(f, model.NumberChange, grenade, count, max(0, count-1))
	r.Expend(f, grenade, 1)
	if count == 1 {
		r.SetCount(f, tallyThrown(grenade), 1, model.Fight)
	}
	if f.Item(grenade) != nil {
		r.UseUp(f, grenade)
	}
}

// Burst is the reach of a grenade. It needs no line of sight, since it can be thrown past a corner.
func Burst(distance, radius int) Reach {
	return Reach{Aim: rules.Aim{Shape: rules.Burst, Range: float64(distance), Radius: float64(radius)}}
}

// Throw is how far a burst flies: to where it lands if it was aimed at a place, or else to the nearest target.
// It reports false if the map has neither.
func (s *Site) Throw(aim rules.Aim) (distance float64, known bool) {
	actor := s.attempt.Actor
	if toward := s.attempt.Toward; toward != (model.Point{}) {
		return s.DistanceTo(actor, s.Landing(aim, actor, toward)), true
	}
	distance = math.Inf(1)
	for _, target := range s.Targets {
		distance = min(distance, s.Distance(actor, target))
	}
	return distance, len(s.Targets) > 0
}
