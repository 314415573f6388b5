package tactics

import (
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// crews reports whether who spends their turn on a vehicle's actions. A passenger in the open, and anyone whose open vehicle is wrecked, fights as on foot.
func (p *Player) crews(who *rules.Figure) bool {
	if who.Vehicle {
		return true
	}
	vehicle := p.fight.Carrier(who)
	return vehicle != nil && (p.Set.Enclosure(p.fight.Situation, who) != nil || (who.Aboard.Station != model.Passenger && !p.fight.Out(vehicle)))
}

// workStation has who do what the rules advise, until they advise no more.
func (p *Player) workStation(who *rules.Figure) error {
	const most = 100 // a capital ship has many guns
	if err := p.seekFoe(who); err != nil {
		return err
	}
	for range most {
		attempt := p.Set.Vehicles.Advise(p.fight.Situation, who)
		if attempt.Action == "" {
			break
		}
		if done, err := p.do(&attempt); err != nil || !done {
			return err
		}
		if who.Seat.Hidden = false; p.fight.Carrier(who) != nil {
			p.fight.Carrier(who).Seat.Hidden = false
		}
		if vehicle := p.steered(who); vehicle != nil && vehicle.Seat.Stride.Carry.Distance > 0 && len(attempt.Targets) > 0 {
			if err := p.drive(vehicle, p.fighterOf(attempt.Targets[0]), 0); err != nil {
				return err
			}
		}
	}
	return nil
}

// steered is the vehicle whose token who moves in a forecast, or nil. A suggestion leaves that to the GM.
func (p *Player) steered(who *rules.Figure) *fighter {
	if vehicle := p.fight.Steered(who); vehicle != nil && p.asked == nil && p.fight.Ground != nil && p.fight.Ground.Placed(vehicle) {
		return p.fighterOf(vehicle)
	}
	return nil
}

// seekFoe has a pilot who can neither shoot at anyone nor close on a vehicle in sight drive toward the nearest foe.
func (p *Player) seekFoe(who *rules.Figure) error {
	vehicle := p.steered(who)
	if vehicle == nil {
		return nil
	}
	reach := p.Set.Vehicles.Outline(vehicle.Figure).Range
	found := func(foe *fighter) bool {
		return p.terrain.within(vehicle, foe, reach) || (foe.Vehicle && p.terrain.within(vehicle, foe, math.Inf(1)))
	}
	if reach == 0 || slices.ContainsFunc(p.foesOf(vehicle), found) {
		return nil
	}
	if foe := p.pickTarget(vehicle); foe != nil {
		return p.drive(vehicle, foe, reach)
	}
	return nil
}

func (p *Player) drive(vehicle, toward *fighter, distance float64) error {
	p.terrain.plan(vehicle, toward, distance, false)
	_, err := p.terrain.walk(vehicle)
	return err
}

// Beaten reports whether who is out, or has no more part in the fight. A vehicle that is caught unarmed gives up, with all aboard.
func (p *Player) Beaten(who *rules.Figure) bool {
	if p.fight.Out(who) {
		return true
	}
	if !p.Vehicles {
		return false
	}
	vehicle := who
	if carrier := p.fight.Carrier(who); carrier != nil {
		vehicle = carrier
	}
	return p.fight.Stranded(who) || (vehicle.Vehicle && vehicle.Has(rules.Caught) && p.Set.Vehicles.Outline(vehicle).Range == 0)
}
