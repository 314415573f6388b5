package d10

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// PassTime heals for each night, unless something harms f all the while.
func (s *set) PassTime(r *rules.Resolution, f *rules.Figure, span rules.Span) {
	r.Lift(f, model.Effect.Timed) // a rage is over long before the first minute
	fadeImbuing(r, f, span.Length)
	if span.Night {
		restartRest(r, f)
	}
	if !s.harmOverTime(r, f, int(span.Length.Minutes())) && f.Count(tallyWounds) > 0 {
		if amount, due := s.rest(r, f, span); due {
			s.house.Cite(r, houseRestHealing)
			r.ChangeHealth(s, f, model.Heal, amount)
		}
	}
	if f.Count(tallyWounds) == 0 {
		restartRest(r, f)
		r.Lift(f, isCare)
	}
}

func isCare(e model.Effect) bool { return e.Name == tended || e.Name == trance }

// restartRest has the next hours that pass be the start of a night.
func restartRest(r *rules.Resolution, f *rules.Figure) {
	for _, key := range [...]string{tallyRested, tallyCared, tallyTranced} {
		if f.Count(key) > 0 {
			r.SetCount(f, key, 0, model.Forever)
		}
	}
}

// rest moves on f's own day, which begins with its night, and returns the healing that falls due.
// A night is multiplied by Aid or a trance, or for as much of it as had care. A trance gives the first share early.
func (s *set) rest(r *rules.Resolution, f *rules.Figure, span rules.Span) (amount int, due bool) {
	night := 60 * s.house.Int(houseRestHours)
	tranceEnd := min(night, 60*s.house.Int(houseTranceHours))
	share := max(0, s.house.Int(houseRestHealing)+s.Of(f).natural(toughness).Value())
	clock, cared, early := f.Count(tallyRested), f.Count(tallyCared), f.Count(tallyTranced)
	for left := int(span.Length.Minutes()); left > 0; {
		next, entranced := book.MinutesInDay, f.Has(trance) && clock < tranceEnd
		if entranced {
			next = tranceEnd
		} else if clock < night {
			next = night
		}
		minutes := min(left, next-clock)
		if span.Care && clock < night {
			cared += minutes
		}
		clock, left = clock+minutes, left-minutes
		if entranced && clock == tranceEnd {
			s.house.Cite(r, houseTranceHours)
			r.Clear(f, trance)
			amount, due, early = amount+share, true, 1
		}
		if clock == night {
			if early > 0 || f.Has(tended) || f.Has(trance) {
				cared = night
			}
			r.Lift(f, isCare)
			amount += share*(1-early) + share*(s.house.Int(houseCareTimes)-1)*cared/night
			due, cared, early = true, 0, 0
		}
		clock %= book.MinutesInDay
	}
	r.SetCount(f, tallyRested, clock, model.Forever)
	r.SetCount(f, tallyCared, cared, model.Forever)
	r.SetCount(f, tallyTranced, early, model.Forever)
	return amount, due
}
