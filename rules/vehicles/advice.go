package vehicles

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Advise returns the first of the station's usual choices that the rules allow in what is left of the turn.
func (s *set) Advise(situation *rules.Situation, actor *rules.Figure) rules.Attempt {
	a := s.aboard(situation, &rules.Attempt{Actor: actor})
	if a.vehicle == nil {
		return rules.Attempt{}
	}
	foe, left := a.quarry(), s.about.Budget-actor.Seat.Spent
	for _, choice := range a.choices(foe) {
		target := foe
		if choice.aim == atShipmate {
			target = a.shipmate()
		}
		if a.Targets = nil; choice.aim != atNothing {
			if target == nil {
				continue
			}
			a.Targets = []*rules.Figure{target}
		}
		if plan := a.with(choice).plan(); plan.Barred == "" && plan.Time <= left {
			return rules.Attempt{Actor: actor, Action: choice.name, Targets: a.Targets}
		}
	}
	return rules.Attempt{}
}

// choices are the actor's, the best first.
func (a attempt) choices(foe *rules.Figure) []*action {
	fleeing, station := a.vehicle.Has(rules.Fleeing), a.Actor.Aboard.Station
	switch {
	case a.unnamed() || station == model.Pilot:
		return a.pilotsChoices(foe, fleeing)
	case station == model.Gunner:
		return []*action{&fire, &assist}
	case station == model.Engineer && firstFailure(a.vehicle) != "":
		return []*action{&patch}
	case station == model.Engineer:
		return []*action{&boostShields, &assist}
	case station == model.Navigator && fleeing:
		return []*action{&jump, &plotJump, &scan, &assist}
	case station == model.Navigator:
		return []*action{&scan, &assist}
	default:
		return []*action{&assist}
	}
}

func (a attempt) pilotsChoices(foe *rules.Figure, fleeing bool) []*action {
	flight := &evade
	switch {
	case a.Actor.Seat.Spent > 0:
		return []*action{&fire}
	case fleeing && !a.vehicle.Has(rules.Caught):
		return []*action{&jump, &flee}
	case foe == nil || !foe.Vehicle:
	case a.gap(a.Situation, a.vehicle, foe) > a.wantedGap(foe):
		flight = &closeIn
	case a.hasFixedWeapon() && !tails(foe, a.vehicle):
		flight = &tail
	}
	if fleeing {
		return []*action{&jump, flight}
	}
	return []*action{flight}
}

func (a attempt) hasFixedWeapon() bool {
	return slices.ContainsFunc(a.built.weapons, func(w weapon) bool { return !w.turret && !w.out })
}

// wantedGap is alongside one who flees, on the tail of one who fights, or else within the turrets' range.
func (a attempt) wantedGap(foe *rules.Figure) (gap int) {
	switch {
	case foe.Has(rules.Fleeing):
		return 0
	case a.hasFixedWeapon():
		return a.house.Int(houseTailRange)
	}
	for _, w := range a.built.weapons {
		gap = max(gap, w.reach)
	}
	return gap
}

// quarry is the nearest vehicle of the foes' and, of those, the one with least hull. With none, it is someone in the open.
// One who is behind a wall comes last.
func (a attempt) quarry() (best *rules.Figure) {
	const onFoot = 1 << 30
	var bestRank [3]int
	for _, other := range a.Situation.Order {
		if !other.Seated() || !rules.Opposed(a.Actor, other) || !rules.Standing(a.set, other) || other == a.vehicle || a.sheltered(a.Situation, other) != "" {
			continue
		}
		rank := [3]int{model.Switch(a.walledOff(other)).Number, a.gap(a.Situation, a.vehicle, other), a.Health(other).Left}
		if !other.Vehicle {
			rank[1] += onFoot
		}
		if best == nil || slices.Compare(rank[:], bestRank[:]) < 0 {
			best, bestRank = other, rank
		}
	}
	return best
}

func (a attempt) walledOff(target *rules.Figure) bool {
	return onMap(a.Situation, a.vehicle) && onMap(a.Situation, target) && a.Situation.Ground.Sight(a.vehicle, target) == rules.Blocked
}

// shipmate is the first other at a station who has no help yet, or nil.
func (a attempt) shipmate() *rules.Figure {
	for _, other := range a.Situation.Riders(a.vehicle) {
		if other != a.Actor && other.Aboard.Station != model.Passenger && !other.Has(assisted) && !rules.Out(a.set, other) {
			return other
		}
	}
	return nil
}
