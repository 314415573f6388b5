package tactics

import (
	"slices"

	"holoscreen/rules"
)

const (
	// maxAttempts ends a turn in which something takes no time and has no limit.
	maxAttempts = 8
	// maxPassedOver is how many foes are given up on before the turn is.
	maxPassedOver = 3
	// makeDo is the share of the best move's worth for which a lesser one is made now, in place of a turn's walk.
	makeDo = 0.5
)

// terrain is where a fight is played: a map, or a line between the sides.
type terrain interface {
	reset()
	// within reports whether who has a target in sight and no further off than a distance. At 0 they have to be adjacent.
	within(who, target *fighter, distance float64) bool
	// handiest cuts a list of foes down to those whom who can best get at.
	handiest(who *fighter, foes []*fighter) []*fighter
	// aim makes a move's attempt on a target who is in reach. It reports false if that would catch too few, or a friend.
	aim(who *fighter, m *move, target *fighter) (*rules.Attempt, bool)
	// plan works out who's walk in this turn to within a distance of a target, and walk makes the last that was planned.
	// With toArrive, one that falls short is of no use, and need not be worked out.
	plan(who, target *fighter, distance float64, toArrive bool) approach
	walk(who *fighter) (moved bool, err error)
}

// approach is a walk that has been planned.
type approach struct {
	arrives bool
	time    int
}

// shot is an action on a target. What stands in the way of it does so however it is made, as long as its range is the same.
type shot struct {
	action string
	reach  float64
	target *fighter
}

// attack has who go for their foes while their turn lasts.
func (p *Player) attack(who *fighter, mayWalk bool) error {
	defer func() { p.passedOver = p.passedOver[:0] }()
	for made := 0; made < maxAttempts && len(p.passedOver) < maxPassedOver && p.canAttack(who); made++ {
		target := p.pickTarget(who)
		if target == nil {
			break
		}
		done, err := p.engage(who, target, mayWalk)
		switch {
		case err != nil:
			return err
		case !done && !p.apart():
			return nil
		case !done:
			p.passedOver = append(p.passedOver, target)
		}
	}
	return nil
}

func (p *Player) canAttack(who *fighter) bool {
	left := p.fight.Left(who.Figure)
	for i := 0; i < len(who.options) && left > 0 && !who.out; i++ {
		if o := &who.options[i]; o.time <= left && !slices.Contains(p.barred, o.move) {
			return true
		}
	}
	return false
}

// engage makes the best move that there is on a target, or walks toward where it can be made. It reports whether who did either.
func (p *Player) engage(who, target *fighter, mayWalk bool) (done bool, err error) {
	options := who.optionsOn(target)
	var wanted *option
	planned := false
	defer func() { p.blocked = shot{} }()
	for i := range options {
		o := &options[i]
		if wanted != nil && o.worth < makeDo*wanted.worth {
			break
		}
		switch {
		case !p.atHand(who, o), o.lastResort && target.wouldStrike(who):
		case p.terrain.within(who, target, o.within(mayWalk)):
			if done, err = p.strike(who, o.move, target); done || err != nil {
				return done, err
			}
		case mayWalk && wanted == nil && o.worthAWalk() && !p.forbids(who, o.move, target):
			if wanted, planned = o, p.mightCharge(who, o); !planned {
				continue
			}
			if walk := p.terrain.plan(who, target, o.within(true), false); walk.arrives && walk.time+o.time <= p.fight.Left(who.Figure) {
				return p.closeIn(who, target, options)
			}
		}
	}
	if wanted == nil {
		return false, nil
	}
	if !planned {
		p.terrain.plan(who, target, wanted.within(true), false)
	}
	return p.closeIn(who, target, options)
}

// wouldStrike reports whether they have a blow that is worth making on a foe.
func (b *playbook) wouldStrike(foe *fighter) bool {
	return slices.ContainsFunc(b.optionsOn(foe), func(o option) bool { return o.aim.Touch && !o.lastResort })
}

// mightCharge is false where a move leaves no time for a walk, which then need not be planned unless it is all that is left to do.
func (p *Player) mightCharge(who *fighter, o *option) bool {
	return p.book.LateAttacks || o.time < p.fight.Left(who.Figure)
}

// closeIn makes the walk that was planned, and then any move that reaches the target and that the rules still allow.
func (p *Player) closeIn(who, target *fighter, options []option) (done bool, err error) {
	moved, err := p.terrain.walk(who)
	p.blocked = shot{}
	for i := 0; i < len(options) && err == nil && !done && p.isFoe(who, target); i++ {
		if o := &options[i]; p.atHand(who, o) && !o.lastResort && p.terrain.within(who, target, o.within(false)) {
			done, err = p.strike(who, o.move, target)
		}
	}
	return moved || done, err
}

// attackAgain makes one more attack on whoever is in reach, if the rules allow that.
func (p *Player) attackAgain(who *fighter) error {
	target := p.pickTarget(who)
	if target == nil {
		return nil
	}
	_, err := p.engage(who, target, false)
	return err
}

// atHand reports whether an option has been neither refused in this turn nor held back.
func (p *Player) atHand(who *fighter, o *option) bool {
	switch {
	case slices.Contains(p.barred, o.move) || (!p.book.LateAttacks && o.time > p.fight.Left(who.Figure)):
		return false
	case o.costsHealth && who.share <= badlyHurt:
		return false
	case o.scarce && who.Thrifty:
		return !slices.ContainsFunc(who.options, func(other option) bool { return !other.scarce && other.harm > 0 }) || p.weigh(who).pressed()
	default:
		return true
	}
}

// forbids reports whether the rules bar a move wherever who stands, and remembers it for the rest of the turn.
func (p *Player) forbids(who *fighter, m *move, target *fighter) bool {
	if p.Set.Vet(p.fight.Situation, p.prepare(who, m, p.only(target))).Barred == "" {
		return false
	}
	p.barred = append(p.barred, m)
	return true
}

// strike makes a move on a target who is in reach.
func (p *Player) strike(who *fighter, m *move, target *fighter) (done bool, err error) {
	if p.blocked == (shot{m.action, m.aim.Range, target}) {
		return false, nil
	}
	if p.struck && p.fight.Ground != nil && p.forbids(who, m, target) { // as it often does a second blow, and that is found out sooner than by a survey
		return false, nil
	}
	attempt, worthwhile := p.terrain.aim(who, m, target)
	if !worthwhile {
		return false, nil
	}
	switch done, err = p.do(attempt); {
	case done:
		p.lastDeed = p.fight.Scene.Round
		p.struck, who.Seat.Hidden = true, false // an ambush gives itself away
	case p.fight.Ground == nil || m.time > p.fight.Left(who.Figure):
		p.barred = append(p.barred, m)
	case !p.forbids(who, m, target) && m.aim.Shape == rules.Single && m.targets == 1: // it is only the ground that forbids it, and only for this target
		p.blocked = shot{m.action, m.aim.Range, target}
	}
	return done, err
}
