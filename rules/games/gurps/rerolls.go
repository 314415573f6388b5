package gurps

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

const (
	rerollFree = "Force Strength"
	rerollPaid = "Force Point"
	rerollDark = "Dark side re-roll"

	tallyFreeReroll = "free_reroll"
)

// strengthOffer names one of Force Strength's re-rolls, for a Force Point and for the dark side.
type strengthOffer struct{ point, dark string }

var (
	rerollDamage = strengthOffer{"Re-roll damage", "Dark side re-roll of damage"}
	rerollGuard  = strengthOffer{"Re-roll defense", "Dark side re-roll of defense"}
	rerollHealth = strengthOffer{"Re-roll HT", "Dark side re-roll of HT"}
)

// try makes the actor's own roll, and offers a re-roll if it is not enough.
func (s *set) try(r *rules.Resolution, ask rules.Ask, enough func(outcome) bool) outcome {
	first := makeRoll(r, ask)
	if enough(first) {
		return first
	}
	return s.tryAgain(r, ask, first)
}

// tryAgain lets the new roll stand, unless Force Strength keeps the better.
func (s *set) tryAgain(r *rules.Resolution, ask rules.Ask, first outcome) outcome {
	p := s.Of(ask.Owner)
	again := s.skillRerolls(r, ask)
	if len(again) == 0 {
		return first
	}
	if p.has(forceStrength) && first.roll < slices.Min(again) {
		r.Remark(ask.Owner, "keeps the first roll")
		return first
	}
	return outcome{slices.Min(again), first.skill}
}

// skillRerolls returns the new totals, if any are paid for.
func (s *set) skillRerolls(r *rules.Resolution, ask rules.Ask) []int {
	if again := s.darkRerolls(r, ask, rerollDark); again != nil {
		return again
	}
	p, name := s.Of(ask.Owner), rerollPaid
	if p.rerollIsFree() {
		name = rerollFree
	} else if p.forcePoints == 0 {
		return nil
	}
	second, taken := r.OfferReroll(&ask, name)
	if !taken {
		return nil
	}
	return s.payForReroll(r, ask, second.Total)
}

// darkRerolls offers twice the benefit of a re-roll: two more rolls to choose from.
func (s *set) darkRerolls(r *rules.Resolution, ask rules.Ask, name string) []int {
	if !s.offerDark(r, ask.Owner, name, "the better of two more") {
		return nil
	}
	s.gainDark(r, ask.Owner, 1)
	return []int{rollAgain(r, &ask), rollAgain(r, &ask)}
}

func rollAgain(r *rules.Resolution, ask *rules.Ask) int {
	ask.Attempt++
	return r.Roll(*ask).Total
}

func (p profile) rerollIsFree() bool { return p.has(forceStrength) && p.c.Count(tallyFreeReroll) == 0 }

// payForReroll returns the total that was rolled, and one more if the point was one of the fallen's.
func (s *set) payForReroll(r *rules.Resolution, ask rules.Ask, total int) []int {
	p := s.Of(ask.Owner)
	if p.rerollIsFree() {
		r.Expend(ask.Owner, "Free re-roll", 1)
		r.SetCount(ask.Owner, tallyFreeReroll, 1, model.GameNight)
		r.Remark(ask.Owner, "uses tonight's free re-roll")
		return []int{total}
	}
	s.spendForcePoints(r, ask.Owner, 1)
	if p.fallen() {
		return []int{total, rollAgain(r, &ask)}
	}
	return []int{total}
}

// strengthRerolls offers Force Strength's re-roll of something other than a skill, and returns the new totals.
// It goes by its own name, so that typing the actor's re-roll does not spend anyone else's points.
func (s *set) strengthRerolls(r *rules.Resolution, ask rules.Ask, offer strengthOffer) []int {
	p, cost := s.Of(ask.Owner), "1 Force Point"
	if !p.has(forceStrength) {
		return nil
	}
	if again := s.darkRerolls(r, ask, offer.dark); again != nil {
		return again
	}
	if p.rerollIsFree() {
		cost = "free once a game night"
	} else if p.forcePoints == 0 {
		return nil
	}
	ask.Attempt++
	second, taken := r.OfferRoll(ask, offer.point, cost)
	if !taken {
		return nil
	}
	return s.payForReroll(r, ask, second.Total)
}

// betterOf returns a success roll after the offer of strengthRerolls.
func (s *set) betterOf(r *rules.Resolution, ask rules.Ask, first outcome, offer strengthOffer) outcome {
	for _, roll := range s.strengthRerolls(r, ask, offer) {
		first.roll = min(first.roll, roll)
	}
	return first
}
