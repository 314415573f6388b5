package tactics

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// use takes a step that names an action.
func (p *Player) use(who *fighter, s ownStep) (err error) {
	switch s.On {
	case onFoe:
		err = p.useOnFoe(who, s)
	case onFriend:
		err = p.useOnFriend(who, s)
	case onFriends, onEveryone:
		err = p.useOnGroup(who, s)
	case onSelf:
		_, err = p.try(who, s.move, nil)
	}
	return err
}

func (p *Player) try(who *fighter, m *move, targets []*rules.Figure) (done bool, err error) {
	return p.hands.Try(rules.Attempt{Actor: who.Figure, Action: m.action, Inputs: m.inputs, Targets: targets[:min(len(targets), m.most)]})
}

// useOnFoe is for the foe whom who would attack, if that one suits.
func (p *Player) useOnFoe(who *fighter, s ownStep) (err error) {
	if s.Target.LongShot && !p.apart() {
		return nil
	}
	switch target := p.pickTarget(who); {
	case target == nil || !p.matches(who, target, &s.Target) || !p.terrain.within(who, target, s.move.within(true)):
	case s.move.most == 0 || s.move.time == 0:
		_, err = p.try(who, s.move, []*rules.Figure{target.Figure})
	default:
		_, err = p.strike(who, s.move, target)
	}
	return err
}

// patients lists those of who's side whom a step is for, until the next call.
func (p *Player) patients(who *fighter, s *step) []*fighter {
	patients, side := p.candidates[:0], who.Side()
	for i := range p.fighters {
		other := &p.fighters[i]
		if (s.Target.Has == "" || len(other.Effects) > 0) && other.Side() == side && other.Seated() && other.Seat.Due == 0 &&
			p.matches(who, other, &s.Target) && !other.Has(rules.Fled) {
			patients = append(patients, other)
		}
	}
	p.candidates = patients
	return patients
}

// useOnFriend is for whoever on the side is worst off, the actor included. It walks to them if it can get there in this turn.
// After a fight, when there is time, it is for all who need it.
func (p *Player) useOnFriend(who *fighter, s ownStep) error {
	patients := p.patients(who, s.step)
	slices.SortStableFunc(patients, func(a, b *fighter) int { return cmp.Compare(p.health(a), p.health(b)) })
	for _, patient := range patients {
		if distance := s.move.within(true); patient != who && !p.terrain.within(who, patient, distance) {
			if p.forbids(who, s.move, patient) || !p.terrain.plan(who, patient, distance, true).arrives {
				continue
			}
			if _, err := p.terrain.walk(who); err != nil {
				return err
			}
		}
		if done, err := p.try(who, s.move, []*rules.Figure{patient.Figure}); err != nil || (done && p.fight.Scene.Running()) {
			return err
		}
	}
	return nil
}

// useOnGroup is for the friends who are in reach, and perhaps the foes too.
func (p *Player) useOnGroup(who *fighter, s ownStep) error {
	if p.weigh(who).own.count <= s.Catches {
		return nil
	}
	group, side, friends := p.targets[:0], who.Side(), 0
	for i := range p.fighters {
		other := &p.fighters[i]
		if other == who || other.Side() == model.Neutral || !other.Seated() || other.Seat.Due > 0 || other.Seat.Idle || p.Beaten(other.Figure) ||
			(other.Side() != side && (s.On == onFriends || other.Seat.Hidden)) || !p.terrain.within(who, other, s.move.within(true)) {
			continue
		}
		if group = append(group, other.Figure); other.Side() == side {
			friends++
		}
	}
	if p.targets = group; friends < s.Catches {
		return nil
	}
	_, err := p.try(who, s.move, group)
	return err
}
