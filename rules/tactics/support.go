package tactics

import (
	"cmp"
	"slices"

	"holoscreen/internal/lists"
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
		_, err = p.try(who, s.move, p.only(who))
	case onNobody:
		_, err = p.try(who, s.move, nil)
	}
	return err
}

func (p *Player) try(who *fighter, m *move, targets []*rules.Figure) (done bool, err error) {
	return p.do(p.prepare(who, m, targets[:min(len(targets), m.most)]))
}

// prepare returns an attempt that lasts until the next call.
func (p *Player) prepare(who *fighter, m *move, targets []*rules.Figure) *rules.Attempt {
	p.attempt = rules.Attempt{}
	p.attempt.Actor, p.attempt.Action, p.attempt.Inputs, p.attempt.Targets = who.Figure, m.action, m.inputs, targets
	return &p.attempt
}

// do has the hands try an attempt, and sees what came of it.
func (p *Player) do(attempt *rules.Attempt) (done bool, err error) {
	if done, err = p.hands.Try(attempt); done {
		p.look()
	}
	return done, err
}

func figuresOf(fighters []*fighter) []*rules.Figure {
	return lists.Map(fighters, func(who *fighter) *rules.Figure { return who.Figure })
}

// only is a list of one target, until the next call.
func (p *Player) only(target *fighter) []*rules.Figure {
	p.targets = append(p.targets[:0], target.Figure)
	return p.targets
}

// useOnFoe is for the foe whom who would attack, if that one suits.
func (p *Player) useOnFoe(who *fighter, s ownStep) (err error) {
	if s.Target.LongShot && !p.apart() {
		return nil
	}
	switch target := p.pickTarget(who); {
	case target == nil || !p.matches(who, target, &s.Target) || !p.terrain.within(who, target, s.move.within(true)):
	case s.move.most == 0 || s.move.time == 0:
		_, err = p.try(who, s.move, p.only(target))
	default:
		_, err = p.strike(who, s.move, target)
	}
	return err
}

// patients lists those of who's side whom a step is for, until the next call.
func (p *Player) patients(who *fighter, s ownStep) []*fighter {
	patients := p.candidates[:0]
	for _, other := range who.camp.members {
		if (s.Target.Has == "" || len(other.Effects) > 0) && p.matches(who, other, &s.Target) && !other.Barred(model.FromFight) && !other.Vehicle &&
			(s.help == nil || p.suits(s, who, other)) {
			patients = append(patients, other)
		}
	}
	p.candidates = patients
	return patients
}

// useOnFriend is for whoever on the side is worst off, the actor included. It walks to them if it can get there in this turn.
// After a fight, when there is time, it is for all who need it.
func (p *Player) useOnFriend(who *fighter, s ownStep) error {
	patients := p.patients(who, s)
	slices.SortStableFunc(patients, func(a, b *fighter) int { return cmp.Compare(a.share, b.share) })
	for _, patient := range patients {
		if distance := s.move.within(true); patient != who && !p.terrain.within(who, patient, distance) {
			if p.forbids(who, s.move, patient) || !p.terrain.plan(who, patient, distance, true).arrives {
				continue
			}
			if _, err := p.terrain.walk(who); err != nil {
				return err
			}
		}
		if done, err := p.tend(who, s, patient, patients); err != nil || (done && p.fight.Scene.Running()) {
			return err
		}
	}
	return nil
}

// tend takes a step on a patient. One of the GM's own powers also takes in as many of the others as it can.
func (p *Player) tend(who *fighter, s ownStep, patient *fighter, others []*fighter) (done bool, err error) {
	if s.help == nil {
		return p.try(who, s.move, p.only(patient))
	}
	if !p.suits(s, who, patient) { // any more, after a fight
		return false, nil
	}
	tended := []*fighter{patient}
	for _, other := range others {
		if other != patient && len(tended) < s.move.most && p.terrain.within(who, other, s.move.within(true)) {
			tended = append(tended, other)
		}
	}
	done, err = p.try(who, s.move, figuresOf(tended))
	for i := 0; i < len(tended) && done; i++ {
		tended[i].heals++
	}
	return done, err
}

// useOnGroup is for the friends who are in reach, and perhaps the foes too.
func (p *Player) useOnGroup(who *fighter, s ownStep) error {
	if p.weigh(who).own.count <= s.Catches {
		return nil
	}
	group, friends := p.targets[:0], 0
	for i := range p.fighters {
		other := &p.fighters[i]
		if other == who || !other.counts || other.camp.neutral || !other.arrived || other.out || (p.Vehicles && (other.Vehicle || !p.exposed(other))) ||
			(other.camp != who.camp && (s.On == onFriends || other.Seat.Hidden)) || !p.terrain.within(who, other, s.move.within(true)) {
			continue
		}
		if group = append(group, other.Figure); other.camp == who.camp && p.matches(who, other, &s.Target) {
			friends++
		}
	}
	if p.targets = group; friends < s.Catches {
		return nil
	}
	_, err := p.try(who, s.move, group)
	return err
}
