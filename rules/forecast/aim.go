package forecast

import (
	"context"
	"math"
	"time"

	"holoscreen/rules"
)

// Rehearsal is a fight that is ready to be played, for a search that comes back to it for more.
type Rehearsal struct{ setup *setup }

// Rehearse does the part of Run that comes before the first fight.
func Rehearse(ctx context.Context, set *rules.Set, situation *rules.Situation) (Rehearsal, error) {
	c, err := newSetup(ctx, set, situation)
	return Rehearsal{c}, err
}

// Play is the rest of Run.
func (r Rehearsal) Play(ctx context.Context, fights int, seed uint64) (Result, error) {
	return r.setup.run(ctx, Options{Fights: fights, Seed: seed}, time.Now())
}

// Aim is where a result lies in the band of a difficulty. A share p is measured as asin(√p), on which scale
// the error of so many fights is the same for every p.
type Aim struct {
	// Depth is how far it is from the nearest edge, and negative outside the band.
	Depth float64
	// Lean is how far it is from the middle, and positive where it is too hard.
	Lean float64
	// Error is the standard error of either.
	Error float64
}

// Aim places the result in the band of a difficulty.
func (r Result) Aim(want Difficulty) Aim {
	// Deadly has no harder edge, but a fight that cannot be won is not what was asked for.
	const hopeless, hopelessForWarbands = 0.2, 0.01
	aim := Aim{Error: 0.5 / math.Sqrt(float64(r.Fights))}
	overEasier, overHarder := math.Pi/2-r.angle(r.PartyWins), arcsine(hopeless)-r.angle(r.PartyWins)
	if r.Warbands {
		overHarder = arcsine(hopelessForWarbands) - r.angle(r.PartyWins)
	}
	aim.Depth = math.Inf(1)
	if want > Trivial {
		overEasier = r.beyond(want - 1)
		aim.Depth = overEasier
	}
	if want < Deadly {
		overHarder = r.beyond(want)
		aim.Depth = min(aim.Depth, -overHarder)
	}
	aim.Lean = (overEasier + overHarder) / 2
	return aim
}

// beyond is how far the result is into being harder than d: by its wins, or by its cost.
func (r Result) beyond(d Difficulty) float64 {
	edge := func(percent int) float64 { return arcsine((float64(percent) - 0.5) / 100) }
	byWins := edge(r.band(d).least) - r.angle(r.PartyWins)
	if r.Warbands {
		return byWins
	}
	byCost := r.angle(r.HeroesDown) - edge(costlyPercent)
	if d > Trivial {
		byCost = min(byCost, edge(r.band(d-1).least)-r.angle(r.PartyWins))
	}
	return max(byWins, byCost)
}

// angle has Anscombe's correction, so that a few fights that all go one way are not taken for certainty.
func (r Result) angle(share float64) float64 {
	n := float64(r.Fights)
	return arcsine((share*n + 3.0/8) / (n + 3.0/4))
}

func arcsine(share float64) float64 { return math.Asin(math.Sqrt(share)) }
