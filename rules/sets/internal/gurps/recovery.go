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

	usualRest    = 10 * time.Minute
	usualMending = 6 * time.Hour
	wakingTime   = 15 * time.Minute
	// mostRolls is a week's worth. A longer rest heals at the average rate.
	mostRolls = 28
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
	return min(max(time.Minute, time.Duration(20-p.forceUse())*time.Minute), usualRest)
}

// mendingTime is how long 1 HP takes to heal.
func (p profile) mendingTime() time.Duration {
	if skill := p.forceUse(); p.rank(pathOfBody) >= 2 && skill >= average {
		return quickMending[min((skill-average)/2, len(quickMending)-1)]
	}
	return usualMending
}

func (p profile) recoveryRate() string {
	return fmt.Sprintf("1 FP every %s, 1 HP every %s", spell(p.restTime()), spell(p.mendingTime()))
}

func spell(d time.Duration) string {
	switch {
	case d >= time.Hour:
		return fmt.Sprintf("%g h", d.Hours())
	case d >= time.Minute:
		return fmt.Sprintf("%g min", d.Minutes())
	default:
		return fmt.Sprintf("%g s", d.Seconds())
	}
}

func (s *set) PassTime(r *rules.Resolution, f *rules.Figure, span rules.Span) {
	p := s.of(f.Character)
	if p.dead() {
		return
	}
	if f.Count(tallyMeditated) > 0 {
		tally(r, f, tallyMeditated, -int(span.Length.Minutes()), model.Forever)
	}
	if f.Count(tallyFatigue) > 0 {
		s.changeFP(r, f, periods(r, f, tallyResting, span.Length, p.restTime()))
	}
	if f.Count(tallyWounds) > 0 {
		healed := periods(r, f, tallyMending, span.Length, p.mendingTime())
		if !p.has(pathOfBody) {
			healed = p.mendUnaided(r, f, healed, span.Care)
		}
		s.changeHP(r, f, healed)
	}
	for lost, carried := range map[string]string{tallyFatigue: tallyResting, tallyWounds: tallyMending} {
		if f.Count(lost) == 0 && f.Count(carried) > 0 {
			r.SetCount(f, carried, 0, model.Forever)
		}
	}
	if span.Length >= wakingTime && s.of(f.Character).hp() > 0 {
		r.Clear(f, unconscious)
	}
}

// periods counts the whole periods in a span, and carries the rest over to the next.
func periods(r *rules.Resolution, f *rules.Figure, carried string, span, period time.Duration) int {
	span += time.Duration(f.Count(carried)) * time.Second
	r.SetCount(f, carried, int((span % period).Seconds()), model.Forever)
	return int(span / period)
}

// mendUnaided returns the HP that so many HT rolls heal.
func (p profile) mendUnaided(r *rules.Resolution, f *rules.Figure, rolls int, care bool) (healed int) {
	need := p.from(ht)
	if care {
		need = need.Plus("Care", careBonus)
	}
	for i := 0; i < min(rolls, mostRolls) && healed < f.Count(tallyWounds); i++ {
		if throw(r, under(f, model.Health, "Healing roll "+strconv.Itoa(i+1), need)).succeeded() {
			healed++
		}
	}
	return healed + int(float64(max(0, rolls-mostRolls))*chanceOf(need.Value()))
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
