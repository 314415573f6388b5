package rules

import "holoscreen/model"

// Offer puts an optional reaction to its owner, and reports whether it is taken.
func (r *Resolution) Offer(owner *Figure, name, cost string) bool {
	return r.offer(owner, Offer{Key: OfferKey{Name: name}, Cost: cost})
}

// OfferRoll offers a reaction that is a roll, with the chance that it passes. If it is taken, it returns the roll.
func (r *Resolution) OfferRoll(ask Ask, name, cost string) (Rolled, bool) {
	if !r.offer(ask.Owner, Offer{Key: OfferKey{Name: name}, Cost: cost, Chance: r.chance(&ask)}) {
		return Rolled{}, false
	}
	return r.roll(&ask), true
}

// OfferUsual is OfferRoll for a reaction that is taken unless it is declined. The odds count it.
func (r *Resolution) OfferUsual(ask Ask, name, cost string) (Rolled, bool) {
	if !r.offer(ask.Owner, Offer{Key: OfferKey{Name: name}, Cost: cost, Chance: r.chance(&ask), Usual: true}) {
		return Rolled{}, false
	}
	return r.roll(&ask), true
}

// OfferCertain is OfferUsual for a reaction that needs no roll.
func (r *Resolution) OfferCertain(owner *Figure, name, cost string) bool {
	return r.offer(owner, Offer{Key: OfferKey{Name: name}, Cost: cost, Usual: true})
}

// Expects reports whether a reaction would be taken if it were offered in the current strike. It offers nothing.
func (r *Resolution) Expects(owner *Figure, name string) bool {
	return r.chooser.Takes(Offer{Key: OfferKey{Strike: r.strike(), Owner: owner.ID, Name: name}, Habit: owner.Habits[name]})
}

// chance is that of a roll passing, or nil if nothing is at stake or nobody is looking.
func (r *Resolution) chance(ask *Ask) *float64 {
	if ask.Passes == nil || r.quiet {
		return nil
	}
	outcomes, err := ask.Dice.Distribution()
	if err != nil {
		return nil
	}
	chance, bonus := 0.0, ask.Bonus.Value()
	for _, outcome := range outcomes {
		if ask.Passes(outcome.Total + bonus) {
			chance += outcome.Chance
		}
	}
	return &chance
}

// OfferReroll offers to throw ask's dice again. If that is taken, it counts the attempt and returns the new roll.
func (r *Resolution) OfferReroll(ask *Ask, name string) (Rolled, bool) {
	if !r.offer(ask.Owner, Offer{Key: OfferKey{Name: name, Attempt: ask.Attempt + 1}, Chance: r.chance(ask)}) {
		return Rolled{}, false
	}
	for i := range r.outcome.Rolls {
		if made := &r.outcome.Rolls[i]; made.Key == r.key(ask) {
			made.Note = "re-rolled: " + name
		}
	}
	ask.Attempt++
	return r.roll(ask), true
}

func (r *Resolution) offer(owner *Figure, offer Offer) bool {
	offer.Key.Strike, offer.Key.Owner = r.strike(), owner.ID
	offer.Who, offer.Habit = owner.Name, owner.Habits[offer.Key.Name]
	offer.Taken = r.chooser.Takes(offer)
	if !r.quiet && (offer.Taken || offer.Habit != model.Never) {
		r.offers = append(r.offers, offer)
	}
	return offer.Taken
}

// Decline tells the chooser that a reaction would apply here, but is barred.
// That is an error if the GM asked for it by name.
func (r *Resolution) Decline(name, why string) (takenAnyway bool) {
	taken, err := r.chooser.Insists(name, why)
	r.Fail(err)
	return taken
}
