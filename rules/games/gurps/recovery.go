package gurps

import (
	"fmt"
	"strconv"
	"time"

	"holoscreen/model"
	"holoscreen/rules"
)

const (
	// These tallies hold the seconds of rest that have not yet added up to a point.
	tallyResting = "resting"
	tallyMending = "mending"
	// tallyTended holds the seconds of care that have yet to help a roll, and tallyWaking those spent unconscious.
	tallyTended = "tended"
	tallyWaking = "waking"

	usualRest    = 10 * time.Minute
	usualMending = 6 * time.Hour
	wakingTime   = 15 * time.Minute
	// mostRolls is a year's worth. The rest of a longer span heals at the average rate.
	mostRolls = 4 * 365
	careBonus = 1
)

// quickMending is the time to heal 1 HP with the second level of the Body, at Force Use 10, 12 and so on.
var quickMending = []time.Duration{
	4 * time.Hour, 2 * time.Hour, time.Hour, 40 * time.Minute, 20 * time.Minute, 10 * time.Minute, 5 * time.Minute,
	3 * time.Minute, 2 * time.Minute, time.Minute, 30 * time.Second, 15 * time.Second, time.Second, time.Second / 2,
}

// restTime is how long 1 FP takes to return.
func (p profile) restTime() time.Duration {
	if !p.has(pathOfBody) {
		return usualRest
	}
	return min(max(time.Minute, time.Duration(20-p.forceUse)*time.Minute), usualRest)
}

// mendingTime is how long 1 HP takes to heal.
func (p profile) mendingTime() time.Duration {
	if skill := p.forceUse; p.rank(pathOfBody) >= 2 && skill >= average {
		return quickMending[min((skill-average)/2, len(quickMending)-1)]
	}
	return usualMending
}

func (p profile) recoveryRate() string {
	return fmt.Sprintf("1 FP every %s, 1 HP every %s", formatDuration(p.restTime()), formatDuration(p.mendingTime()))
}

func formatDuration(d time.Duration) string {
	switch {
	case d >= time.Hour:
		return fmt.Sprintf("%g h", d.Hours())
	case d >= time.Minute:
		return fmt.Sprintf("%g min", d.Minutes())
	default:
		return fmt.Sprintf("%g s", d.Seconds())
	}
}

// PassTime carries over all that has not yet added up to something, so that it does not matter how time is split.
func (s *set) PassTime(r *rules.Resolution, f *rules.Figure, span rules.Span) {
	if s.Of(f).dead() {
		return
	}
	r.Lift(f, model.Effect.Timed) // seconds long, so they are over before they could help or hinder
	p := s.Of(f)
	if f.Count(tallyMeditated) > 0 {
		tally(r, f, tallyMeditated, -int(span.Length.Minutes()), model.Forever)
	}
	if f.Count(tallyFatigue) > 0 {
		s.changeFP(r, f, periods(r, f, tallyResting, span.Length, p.restTime()))
	}
	switch {
	case f.Count(tallyWounds) == 0:
	case p.has(pathOfBody):
		s.changeHP(r, f, periods(r, f, tallyMending, span.Length, p.mendingTime()))
	default:
		s.changeHP(r, f, p.mendUnaided(r, f, span))
	}
	if !f.Has(unconscious) {
		resetCounts(r, f, tallyWaking)
		return
	}
	lain := min(carried(f, tallyWaking)+span.Length, wakingTime)
	carry(r, f, tallyWaking, lain)
	if lain == wakingTime && s.Of(f).hp() > 0 {
		wake(r, f)
	}
}

func wake(r *rules.Resolution, f *rules.Figure) {
	r.Clear(f, unconscious)
	resetCounts(r, f, tallyWaking)
}

func carried(f *rules.Figure, key string) time.Duration {
	return time.Duration(f.Count(key)) * time.Second
}

func carry(r *rules.Resolution, f *rules.Figure, key string, rest time.Duration) {
	r.SetCount(f, key, int(rest.Seconds()), model.Forever)
}

// periods counts the whole periods in a span, and carries the rest over to the next.
func periods(r *rules.Resolution, f *rules.Figure, key string, span, period time.Duration) int {
	span += carried(f, key)
	carry(r, f, key, span%period)
	return int(span / period)
}

// mendUnaided returns the HP that a span's HT rolls heal. Each full period of care, gathered in any pieces, helps one roll.
func (p profile) mendUnaided(r *rules.Resolution, f *rules.Figure, span rules.Span) (healed int) {
	rolls := periods(r, f, tallyMending, span.Length, usualMending)
	tended, toCome := carried(f, tallyTended), carried(f, tallyMending)
	// careBefore is the care in hand at a roll, which leaves out the part of the span that comes after it.
	careBefore := func(roll int) time.Duration {
		if span.Care {
			return tended - toCome - time.Duration(rolls-roll)*usualMending
		}
		return tended
	}
	if span.Care {
		tended += span.Length
	}
	need := p.from(ht)
	for roll := 1; roll <= min(rolls, mostRolls) && healed < f.Count(tallyWounds); roll++ {
		need = p.from(ht)
		if careBefore(roll) >= usualMending {
			need, tended = need.Plus("Care", careBonus), tended-usualMending
		}
		if makeRoll(r, successRoll(f, model.Health, "Healing roll "+strconv.Itoa(roll), need)).succeeded() {
			healed++
		}
	}
	if rolls > mostRolls {
		tended %= usualMending
		healed += int(float64(rolls-mostRolls) * chanceOf(need.Value()))
	}
	carry(r, f, tallyTended, tended)
	return healed
}

func chanceOf(skill int) (chance float64) {
	sums, _ := threeDice.Distribution() // three dice are never too many
	for _, sum := range sums {
		if (outcome{sum.Total, skill}).succeeded() {
			chance += sum.Chance
		}
	}
	return chance
}
