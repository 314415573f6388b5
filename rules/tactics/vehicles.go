package tactics

import (
	"cmp"
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// crews reports whether who spends their turn on a vehicle's actions. In an open vehicle a passenger fights as on foot.
// So does everyone if it is wrecked, or if it is unarmed and there is no chase.
func (p *Player) crews(who *rules.Figure) bool {
	vehicle := p.fight.Carrier(who)
	if who.Vehicle || vehicle == nil {
		return who.Vehicle
	}
	outline := p.Set.Vehicles.Outline(vehicle)
	return !outline.Open || (who.Aboard.Station != model.Passenger && !p.fight.Out(vehicle) && (outline.Armed() || p.fight.IsChase()))
}

// workStation has who do what the rules advise, until they advise no more. On a map a pilot moves the token too.
func (p *Player) workStation(who *rules.Figure) error {
	const most = 100 // a capital ship has many guns
	var closedOn *fighter
	for range most {
		if err := p.steer(who, closedOn); err != nil {
			return err
		}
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
		if closedOn == nil && len(attempt.Targets) > 0 {
			closedOn, p.lastDeed = p.fighterOf(attempt.Targets[0]), p.fight.Scene.Round
		}
	}
	return nil
}

// steer makes the move that closing in has paid for. Otherwise a pilot who can neither shoot at anyone nor close on a vehicle in sight
// drives toward the nearest foe. Where one who flees goes is for the GM to say.
func (p *Player) steer(who *rules.Figure, closedOn *fighter) error {
	steered := p.fight.Steered(who)
	if steered == nil || p.fight.Ground == nil || !p.fight.Ground.Placed(steered) || steered.Has(rules.Fleeing) || p.fight.Out(steered) {
		return nil
	}
	vehicle, reach := p.fighterOf(steered), p.Set.Vehicles.Outline(steered).Range
	inSight := func(foe *fighter) bool { return foe.Vehicle && p.terrain.within(vehicle, foe, math.Inf(1)) }
	found := func(foe *fighter) bool { return inSight(foe) || p.terrain.within(vehicle, foe, reach) }
	switch foes := p.foesOf(vehicle); {
	case steered.Seat.Stride.Carry.Distance > 0 && closedOn != nil:
		return p.drive(vehicle, closedOn, 0)
	case steered.Seat.Stride.Carry.Distance > 0: // a suggestion, which comes after the roll
		return p.drive(vehicle, nearest(vehicle, slices.DeleteFunc(foes, func(foe *fighter) bool { return !foe.Vehicle })), 0)
	case reach > 0 && !slices.ContainsFunc(foes, found):
		return p.drive(vehicle, nearest(vehicle, foes), reach)
	default:
		return nil
	}
}

// onTrack reports whether the vehicles have to be played without the map: only the track says who gets away,
// and how far apart two foes are unless both have a token.
func (p *Plan) onTrack() bool {
	vehicles := slices.DeleteFunc(p.Situation.Combatants(), func(who *rules.Figure) bool { return !who.Vehicle })
	return p.Situation.IsChase() || slices.ContainsFunc(vehicles, func(vehicle *rules.Figure) bool {
		return !vehicle.Seat.Token.Placed && slices.ContainsFunc(vehicles, func(other *rules.Figure) bool { return rules.Opposed(vehicle, other) })
	})
}

// nearest is nil if there are no foes.
func nearest(who *fighter, foes []*fighter) *fighter {
	if len(foes) == 0 {
		return nil
	}
	away := func(foe *fighter) float64 { return foe.token.At.Minus(who.token.At).Length() }
	return slices.MinFunc(foes, func(a, b *fighter) int { return cmp.Compare(away(a), away(b)) })
}

func (p *Player) drive(vehicle, toward *fighter, distance float64) error {
	if vehicle.target = toward; toward == nil {
		return nil
	}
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
	return p.fight.Stranded(who) || (vehicle.Vehicle && vehicle.Has(rules.Caught) && !p.Set.Vehicles.Outline(vehicle).Armed())
}
