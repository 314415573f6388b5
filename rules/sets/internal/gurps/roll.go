package gurps

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
)

var threeDice = dice.D(3, 6)

const (
	lowestRoll     = 3
	alwaysSucceeds = 4
	alwaysFails    = 17
	fumbleMargin   = 10
)

// outcome is a success roll that has been made.
type outcome struct{ roll, skill int }

func (o outcome) succeeded() bool {
	return o.roll <= alwaysSucceeds || (o.roll <= o.skill && o.roll < alwaysFails)
}

// margin is negative for every failure, and for no success.
func (o outcome) margin() int {
	if o.succeeded() {
		return max(0, o.skill-o.roll)
	}
	return min(-1, o.skill-o.roll)
}

func (o outcome) beats(margin int) bool { return o.succeeded() && o.margin() > margin }

// degree is how a roll went, leaving its margin aside.
type degree int

const (
	criticalFailure degree = iota
	failure
	success
	criticalSuccess
)

func (o outcome) degree() degree {
	switch {
	case o.roll <= alwaysSucceeds || (o.roll <= 6 && o.skill >= o.roll+10):
		return criticalSuccess
	case o.succeeded():
		return success
	case o.roll > alwaysFails || (o.roll == alwaysFails && o.skill <= 15) || o.roll >= o.skill+fumbleMargin:
		return criticalFailure
	default:
		return failure
	}
}

// under asks for a success roll whose margin may matter.
func under(owner *rules.Figure, role model.Role, label string, need model.Total) rules.Ask {
	skill := need.Value()
	return rules.Ask{
		Role: role, Owner: owner, Label: label, Dice: threeDice, Need: need,
		Passes: func(roll int) bool { return outcome{roll, skill}.succeeded() },
		Sorts:  func(roll int) int { return roll },
	}
}

// byDegree spares the odds from trying every margin.
func byDegree(ask rules.Ask) rules.Ask {
	skill := ask.Need.Value()
	ask.Sorts = func(roll int) int { return int(outcome{roll, skill}.degree()) }
	return ask
}

// passOrFail is byDegree where not even a critical matters.
func passOrFail(ask rules.Ask) rules.Ask {
	ask.Sorts = nil
	return ask
}

func throw(r *rules.Resolution, ask rules.Ask) outcome {
	return outcome{r.Roll(ask).Total, ask.Need.Value()}
}

const (
	rerollFree   = "Force Strength"
	rerollPaid   = "Force Point"
	rerollDark   = "Dark side re-roll"
	rerollDamage = "Re-roll damage"
	rerollGuard  = "Re-roll defense"
	rerollHealth = "Re-roll HT"

	tallyFreeReroll = "free_reroll"
)

// try makes the actor's own roll, and offers a re-roll if it is not enough.
// The second roll stands, unless Force Strength keeps the better.
func (s *set) try(r *rules.Resolution, ask rules.Ask, enough func(outcome) bool) outcome {
	first := throw(r, ask)
	if enough(first) {
		return first
	}
	return s.tryAgain(r, ask, first)
}

func (s *set) tryAgain(r *rules.Resolution, ask rules.Ask, first outcome) outcome {
	p, name := s.of(ask.Owner.Character), rerollPaid
	if p.cannotCallOnDark() == "" && r.Offer(ask.Owner, rerollDark, "the better of two more") {
		s.gainDark(r, ask.Owner, 1)
		return twiceMore(r, ask)
	}
	if p.rerollIsFree() {
		name = rerollFree
	} else if p.forcePoints() == 0 {
		return first
	}
	second, taken := r.OfferReroll(&ask, name)
	if !taken {
		return first
	}
	s.payForReroll(r, ask.Owner)
	if p.has(forceStrength) && first.roll < second.Total {
		r.Remark(ask.Owner, "keeps the first roll")
		return first
	}
	return outcome{second.Total, first.skill}
}

// twiceMore is twice the benefit of a re-roll.
func twiceMore(r *rules.Resolution, ask rules.Ask) outcome {
	ask.Attempt++
	best := throw(r, ask)
	ask.Attempt++
	best.roll = min(best.roll, throw(r, ask).roll)
	return best
}

func (p profile) rerollIsFree() bool { return p.has(forceStrength) && p.c.Count(tallyFreeReroll) == 0 }

func (s *set) payForReroll(r *rules.Resolution, f *rules.Figure) {
	if s.of(f.Character).rerollIsFree() {
		r.Edit(f).SetCount(tallyFreeReroll, 1, model.GameNight)
		r.Remark(f, "uses tonight's free re-roll")
		return
	}
	s.spend(r, f, 1)
}

// strengthReroll offers Force Strength's re-roll of something other than a skill. It goes by its own name,
// so that typing the actor's re-roll does not spend anyone else's points.
func (s *set) strengthReroll(r *rules.Resolution, ask rules.Ask, name string) (total int, taken bool) {
	p, cost := s.of(ask.Owner.Character), "1 Force Point"
	if p.rerollIsFree() {
		cost = "free once a game night"
	} else if !p.has(forceStrength) || p.forcePoints() == 0 {
		return 0, false
	}
	ask.Attempt++
	second, taken := r.OfferRoll(ask, name, cost)
	if taken {
		s.payForReroll(r, ask.Owner)
	}
	return second.Total, taken
}

// betterOf returns a success roll after the offer of strengthReroll.
func (s *set) betterOf(r *rules.Resolution, ask rules.Ask, first outcome, name string) outcome {
	if second, taken := s.strengthReroll(r, ask, name); taken {
		first.roll = min(first.roll, second)
	}
	return first
}
