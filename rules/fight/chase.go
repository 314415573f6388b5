package fight

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// launch tells the rules of the vehicles among some who come into the running fight.
func (f *Fight) launch(arrivals []*rules.Figure, late bool) error {
	if f.Rules.Vehicles == nil || !f.HasVehicles() {
		return nil
	}
	return f.apply(func(r *rules.Resolution) {
		for _, who := range arrivals {
			if who.Vehicle && who.Seat.Due == 0 {
				f.Rules.Vehicles.Arrive(r, who, late)
			}
		}
	})
}

// endChaseRound settles who has escaped, and who is caught.
func (f *Fight) endChaseRound() error {
	if f.Rules.Vehicles == nil || !f.HasVehicles() {
		return nil
	}
	return f.apply(f.Rules.Vehicles.EndRound)
}

// orderChase moves each pilot who flees ahead of the first who does not.
func (f *Fight) orderChase() {
	if !f.HasVehicles() {
		return
	}
	var pursuer *rules.Figure
	for _, who := range f.Fighters() {
		switch vehicle := f.Steered(who); {
		case vehicle == nil || f.Out(vehicle):
		case !vehicle.Has(rules.Fleeing) && pursuer == nil && !vehicle.Concealed():
			pursuer = who
		case vehicle.Has(rules.Fleeing) && pursuer != nil:
			split := who.Seat.Split
			f.moveBefore(who, pursuer)
			who.Seat.Split = split // their copies follow
		}
	}
}

// inTransit reports whether who is aboard a vehicle that has yet to arrive.
func (f *Fight) inTransit(who *rules.Figure) bool {
	vehicle := f.Carrier(who)
	return vehicle != nil && vehicle.Seat.Due > 0
}

// driver is the one whose turn pays for who's move: the pilot of a vehicle, if they are up.
func (f *Fight) driver(who *rules.Figure) *rules.Figure {
	if !who.Vehicle {
		return who
	}
	if active := f.Active(); active != nil && f.Steered(active) == who {
		return active
	}
	return who
}

// mounted returns who as the ground measures them: a rider is wherever their vehicle's token is.
func (f *Fight) mounted(who *rules.Figure) *rules.Figure {
	vehicle := f.Carrier(who)
	if vehicle == nil || !vehicle.Seat.Token.Placed {
		return who
	}
	rider := *who
	rider.Seat.Token, rider.Mount = vehicle.Seat.Token, vehicle
	return &rider
}

// Carried reports whether who is aboard a vehicle that has a token, and so has none of their own.
func (f *Fight) Carried(who *rules.Figure) bool {
	vehicle := f.Carrier(who)
	return vehicle != nil && vehicle.Seat.Token.Placed
}

// StowRiders takes the tokens of those who are Carried off the map.
func (f *Fight) StowRiders() {
	for _, who := range f.Order {
		if f.Carried(who) {
			who.Seat.Token = model.Token{}
		}
	}
}

// front is who the players take to be acting: the vehicle of someone whom they cannot see at their station.
func (f *Fight) front(actor *rules.Figure) *rules.Figure {
	if vehicle := f.Carrier(actor); vehicle != nil && actor.Unseen() && !vehicle.Unseen() {
		return vehicle
	}
	return actor
}

// Stranded reports whether who has no more part in the fight, though not out of it: they are inside a vehicle that is out,
// or are a vehicle with nobody left to work it.
func (f *Fight) Stranded(who *rules.Figure) bool {
	if who.Turnless() {
		return !slices.ContainsFunc(f.Order, func(rider *rules.Figure) bool {
			return rider.Aboard.Vehicle == who.ID && rider.Seated() && !f.Out(rider)
		})
	}
	vehicle := f.Rules.Enclosure(f.Situation, who)
	return vehicle != nil && f.Out(vehicle)
}
