package forecast

import (
	"holoscreen/model"
	"holoscreen/rules"
)

// crews reports whether who spends their turn on a vehicle's actions. A passenger in the open, and anyone whose open vehicle is wrecked, fights as on foot.
func (s *simulator) crews(who *rules.Figure) bool {
	if who.Vehicle {
		return true
	}
	vehicle := s.Carrier(who)
	return vehicle != nil && (s.set.Enclosure(s.Situation, who) != nil || (who.Aboard.Station != model.Passenger && !s.Out(vehicle)))
}

// workStation has who do what the rules advise, until they advise no more.
func (s *simulator) workStation(who *rules.Figure) error {
	const most = 100 // a capital ship has many guns
	for range most {
		attempt := s.set.Vehicles.Advise(s.Situation, who)
		if attempt.Action == "" {
			break
		}
		if done, err := s.strike(attempt); err != nil || !done {
			return err
		}
		if who.Seat.Hidden = false; s.Carrier(who) != nil {
			s.Carrier(who).Seat.Hidden = false
		}
	}
	return nil
}

// beaten reports whether who is out, or has no more part in the fight. A vehicle that is caught unarmed gives up, with all aboard.
func (s *simulator) beaten(who *rules.Figure) bool {
	if s.Out(who) {
		return true
	}
	if !s.vehicles {
		return false
	}
	vehicle := who
	if carrier := s.Carrier(who); carrier != nil {
		vehicle = carrier
	}
	return s.Stranded(who) || (vehicle.Vehicle && vehicle.Has(rules.Caught) && !s.set.Vehicles.Outline(vehicle).Armed)
}

// escapes settles a fight in which one side has nobody left: whoever got away, as they meant to, has won.
func (s *simulator) escapes(end outcome) outcome {
	for _, who := range s.Order {
		switch {
		case !who.Vehicle || !who.Has(rules.Escaped):
		case end == lost && who.Side() == model.Party:
			return won
		case end == won && who.Side() != model.Party:
			return lost
		}
	}
	return end
}

// Policy is what these fights assumed, for the screen.
func (r Result) Policy() string {
	if !r.Vehicles {
		return Policy
	}
	return "Each crew works its stations, and fires on the nearest foe. A side that flees runs, jumps when it can, and wins by escaping. " +
		"Nobody changes station, and boarding and clever plans are not simulated."
}
