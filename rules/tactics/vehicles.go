package tactics

import (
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
	}
	return nil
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
	return p.fight.Stranded(who) || (vehicle.Vehicle && vehicle.Has(rules.Caught) && !p.Set.Vehicles.Outline(vehicle).Armed)
}
