package vehicles

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// hooks are the game's, kept from vehicles, who have none of what people have.
func (s *set) hooks() rules.Hooks {
	people := &s.people.Hooks
	h := *people
	h.Vehicles, h.Experience, h.Gait, h.Travel = vehicleRules{s}, s.experience, s.gait, s.travel
	h.NextLevel, h.Reactions, h.PowerCards = askPeople(people.NextLevel), askPeople(people.Reactions), askPeople(people.PowerCards)
	h.Dropped = askPeople(people.Dropped)
	h.Settle, h.BeginTurn = tellPeople(people.Settle), tellPeople(people.BeginTurn)
	h.Equip = func(c *model.Character, item string) {
		if !c.Vehicle {
			people.Equip(c, item)
		}
	}
	h.Retrieval = func(c *model.Character, item string) (rules.Attempt, bool) {
		if c.Vehicle {
			return rules.Attempt{}, false
		}
		return people.Retrieval(c, item)
	}
	h.CannotGain = func(c *model.Character, key string) string {
		if c.Vehicle {
			return book.If(key != book.KeyCredits, "is a vehicle, and can be given only credits")
		}
		return people.CannotGain(c, key)
	}
	h.EndPeriod = func(r *rules.Resolution, f *rules.Figure, period model.Period) {
		if !f.Vehicle {
			people.EndPeriod(r, f, period)
		}
	}
	h.TieBreak = func(f *rules.Figure) int {
		if f.Vehicle {
			return s.design(f).handling.Value()
		}
		return people.TieBreak(f)
	}
	return h
}

// askPeople returns a hook that has no answer for a vehicle.
func askPeople[T any](hook func(*model.Character) T) func(*model.Character) T {
	return func(c *model.Character) (answer T) {
		if c.Vehicle {
			return answer
		}
		return hook(c)
	}
}

// tellPeople returns a hook that passes over vehicles.
func tellPeople(hook func(*rules.Resolution, *rules.Figure)) func(*rules.Resolution, *rules.Figure) {
	return func(r *rules.Resolution, f *rules.Figure) {
		if !f.Vehicle {
			hook(r, f)
		}
	}
}

func (s *set) experience(beaten []*model.Character) model.Total {
	total := s.people.Experience(slices.DeleteFunc(slices.Clone(beaten), func(c *model.Character) bool { return c.Vehicle }))
	for _, c := range beaten {
		if worth := s.game.House.Int(houseXP); c.Vehicle && worth > 0 {
			total = append(total, model.Term{Source: c.Name, Amount: worth * s.derive(c).size, House: true})
		}
	}
	return total
}

// length is how far one place on the track is on a map.
func (s *set) length() float64 { return float64(s.house.Int(houseLength)) * s.Scale().Cell }

func (s *set) Footprint(c *model.Character) rules.Footprint {
	if !c.Vehicle {
		return s.Referee.Footprint(c)
	}
	d := s.derive(c)
	return rules.Footprint{Cells: s.house.List(houseCells)[d.size-1], Speed: float64(max(0, d.speed.Value())) * s.length()}
}

func (s *set) gait(situation *rules.Situation, mover *rules.Figure, leaving bool) rules.Gait {
	if !mover.Vehicle {
		return s.people.Gait(situation, mover, leaving)
	}
	turn, cost := s.about.Budget, func(int) string { return "the pilot's action" }
	return rules.Gait{Legs: rules.Strides(mover.Seat.Stride, s.Footprint(mover.Character).Speed, turn, turn, cost), Barred: s.wrecked(mover)}
}

func (s *set) travel(r *rules.Resolution, move rules.Move) *rules.Figure {
	if !move.Mover.Vehicle {
		return s.people.Travel(r, move)
	}
	if pilot := r.Situation.Active(); pilot != nil && r.Situation.Steered(pilot) == move.Mover {
		noteFlight(r, pilot)
	}
	return nil
}

// vehicleRules is the set as rules.VehicleRules, whose Fields are not the game's.
type vehicleRules struct{ *set }

func (v vehicleRules) Fields() []rules.Field { return v.fields.FieldList }
