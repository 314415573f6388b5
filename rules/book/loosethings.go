package book

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// looseThings lists, nearest first, those that lie on the actor's map and are not fixed.
func looseThings(situation *rules.Situation, actor *rules.Figure) []model.Thing {
	if !actor.Seated() || !actor.Seat.Token.Placed {
		return nil
	}
	return nearestFirst(actor, situation.Scene.Things, func(t model.Thing) bool { return t.Lying() && !t.Fixed })
}

// ThingInput asks which of the things on the map a power moves. It is empty if there is none.
func ThingInput(situation *rules.Situation, actor *rules.Figure) []rules.Field {
	var names []string
	for _, thing := range looseThings(situation, actor) {
		if !slices.Contains(names, thing.Name) {
			names = append(names, thing.Name)
		}
	}
	if len(names) == 0 {
		return nil
	}
	return []rules.Field{Optional(Choice(rules.InputThing, "Thing", Named(names...)), "none on the map")}
}

// NamedThing is the nearest of the name that was given for ThingInput.
func NamedThing(situation *rules.Situation, made *rules.Attempt) (model.Thing, bool) {
	if !made.Inputs.Has(rules.InputThing) {
		return model.Thing{}, false
	}
	return lists.Find(looseThings(situation, made.Actor), func(t model.Thing) bool { return t.Name == made.Inputs.Text(rules.InputThing) })
}

// ReachNamedThing bars an attempt whose NamedThing lies beyond a distance, or behind a wall.
func (s *Site) ReachNamedThing(within float64) {
	thing, found := NamedThing(s.situation, s.attempt)
	if !found {
		return
	}
	const sameCell = 0.5 // cells
	s.reachThing(thing, within)
	if s.Landing(rules.Aim{Shape: rules.Burst}, s.attempt.Actor, thing.At).Minus(thing.At).Length() >= sameCell {
		s.Bar("%s has no line of sight to the %s", s.attempt.Actor.Name, thing.Name)
	}
}
