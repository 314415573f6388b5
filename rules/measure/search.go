// Package measure fits the opposition to a party: it generates foes for a wanted difficulty, or changes those that a scene has.
// It spends a budget of simulated turns and never looks at the clock, so a result is the same on any machine.
package measure

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
)

// heats are the fights that a candidate plays at each stage. All meet the same dice in a heat, and only the leader goes on to the next.
// The last confirms it, on dice that had no part in the choice.
var heats = [...]int{48, 150, 400, 1000, 3000}

const (
	// tuningHeats are as many as it takes to tell which way to go.
	tuningHeats = 3
	// plainFights are enough for a later heat of one who is plainly in the band, or plainly out of it.
	plainFights = 600
	// firstSeed keeps the dice of the heats apart from any that a GM would ask a forecast for.
	firstSeed = 1 << 40

	// budget is in the rule set's TurnCost, and so about five seconds of one core. No new attempt begins once it is spent,
	// and no heat takes more than mostInHeat.
	budget, mostInHeat = 5_200_000, 1_200_000
	// setUpTurns are as dear as preparing one kind of combatant. On a map, a turn is dearer by as much again for each mapCrowd combatants.
	setUpTurns, mapCrowd = 600, 7
	// learnedPerTurnCost is how many powers and talents make a turn dearer by as much again.
	learnedPerTurnCost = 10

	worthTelling = 0.05

	// A candidate that is this deep in its band is safe from other dice. One that is half as deep will do once half of the budget is spent.
	safeDepth = 0.036
	// farOff is so far outside the band that more fights would tell nothing.
	farOff = 0.1
	// centred is the lean that is not worth tuning away.
	centred = 0.012
	// patience is how many attempts are made for a fight with no flaw to speak of.
	patience, slightFlaw = 4, 0.3
	// resignation is how many are made while the best is far off.
	resignation = 9
)

// candidate is one setting, and all the fights that it has played.
type candidate[S any] struct {
	setting   S
	rehearsal forecast.Rehearsal
	// roundCost is that of one round of one fight, and roundsOver are those that have been played at the table.
	roundCost, roundsOver int
	heats                 int
	// pooled has the wins, the cost and the length of all its heats, and last is the whole of the latest.
	pooled, last forecast.Result
	aim          forecast.Aim
	// err says why the setting cannot be staged.
	err error
}

// search looks among settings for one that gives a difficulty. After an error its methods do nothing, and run returns it.
type search[S comparable] struct {
	Goal
	ctx context.Context
	set *rules.Set
	// stage makes the scene of a setting.
	stage func(S) (*rules.Situation, error)
	// flaw says how much worse than the ideal a fight is, its difficulty apart: 0 for not at all, and 1 for much.
	flaw func(S, forecast.Result) float64

	candidates []*candidate[S]
	spent      int
	// told is the last share that Progress was given.
	told float64
	err  error
}

// Goal is what a search is for.
type Goal struct {
	Want forecast.Difficulty
	// Fights, if set, is the most that are played at once.
	Fights int
	// Progress, if set, is told the share of the budget that is spent, on the caller's goroutine.
	Progress func(share float64)
}

func (g Goal) check() error {
	if !slices.Contains(forecast.Difficulties(), g.Want) {
		return fmt.Errorf("there is no difficulty %d", int(g.Want))
	}
	return nil
}

// run makes up to so many attempts, each of which tunes its way to more candidates, and returns the best after its last heat.
func (s *search[S]) run(attempts int, attempt func(n int)) (*candidate[S], error) {
	for n := 0; n < attempts && s.spent < budget && s.err == nil; n++ {
		attempt(n)
		good := func(c *candidate[S]) bool {
			if s.spent > budget/2 {
				return c.aim.Depth >= safeDepth/2
			}
			return c.aim.Depth >= safeDepth*3/4 && (n+1 >= patience || s.flaw(c.setting, c.pooled) <= slightFlaw)
		}
		if best := s.race(good); best != nil && ((good(best) && best.heats == len(heats)) || (best.aim.Depth < -farOff && n+1 >= resignation)) {
			break
		}
	}
	best := s.race(func(c *candidate[S]) bool { return c.aim.Depth > -c.aim.Error })
	switch {
	case s.err != nil:
		return nil, s.err
	case best == nil:
		return nil, s.candidates[0].err
	case best.heats < len(heats):
		best.heats = len(heats) - 1
		s.play(best)
	}
	return best, s.err
}

// race plays the leader's next heat until one leads who has played them all, or is not worth another, or the budget is spent.
func (s *search[S]) race(worth func(*candidate[S]) bool) *candidate[S] {
	for s.err == nil {
		leader := s.leader()
		if leader == nil || leader.heats == len(heats) || s.spent > budget {
			return leader
		}
		if inDoubt := leader.aim.Depth > (safeDepth-leader.aim.Error)/2 && leader.heats < len(heats)-1; !inDoubt && !worth(leader) {
			return leader
		}
		s.play(leader)
	}
	return nil
}

// leader is nil while no setting could be staged.
func (s *search[S]) leader() (leader *candidate[S]) {
	least := math.Inf(1)
	for _, c := range s.candidates {
		if c.heats == 0 {
			continue
		}
		if handicap := s.handicap(c); handicap < least {
			leader, least = c, handicap
		}
	}
	return leader
}

// handicap is least for the best. Being safely in the band counts for most, and a candidate has the benefit of some doubt.
func (s *search[S]) handicap(c *candidate[S]) float64 {
	const doubt, worstFlaw, perShortfall, perLean = 0.3, 1.5, 2 / safeDepth, 2
	handicap := perShortfall*max(0, safeDepth-c.aim.Depth-doubt*c.aim.Error) + perLean*math.Abs(c.aim.Lean) + min(worstFlaw, s.flaw(c.setting, c.pooled))
	if c.heats == len(heats) && c.last.Difficulty() != s.Want && c.aim.Depth > 0 {
		handicap++
	}
	if c.aim.Depth < -farOff { // where the party wins every fight, its wounds still tell which foes come nearer
		handicap -= math.Copysign(healthLeft(c.last), c.aim.Lean)
	}
	return handicap
}

// healthLeft is the mean share of their health with which the party ends the fight.
func healthLeft(r forecast.Result) (share float64) {
	for _, member := range r.Party {
		share += member.HealthLeft / float64(max(1, member.MaxHealth)*len(r.Party))
	}
	return share
}

// tune turns one knob, on which more is harder, to where the fight is nearest to the middle of the band.
// It strides out from where the knob stands, since huge fights are slow, and then halves its way back.
func (s *search[S]) tune(from S, knob func(*S) *int, least, most int) S {
	at := func(value int) *candidate[S] {
		setting := from
		*knob(&setting) = value
		return s.look(setting)
	}
	value := func(c *candidate[S]) int { return *knob(&c.setting) }
	var beyond *candidate[S]
	near := at(max(least, min(most, *knob(&from))))
	stride := 1
	if math.Abs(near.aim.Lean) > 2*farOff {
		stride = max(1, (most-least)/6)
	}
	for ; s.err == nil && !near.settled() && s.spent < budget; stride *= 2 {
		next := max(least, min(most, value(near)-stride*cmp.Compare(near.aim.Lean, 0)))
		if beyond != nil {
			next = value(near) + (value(beyond)-value(near))/2
		}
		if next == value(near) {
			break
		}
		if c := at(next); c.settled() || (c.aim.Lean > 0) == (near.aim.Lean > 0) {
			near = c
		} else {
			beyond = c
		}
	}
	if beyond != nil && !near.settled() && math.Abs(beyond.aim.Lean) < math.Abs(near.aim.Lean) {
		return beyond.setting
	}
	return near.setting
}

// settled reports whether the candidate is as near to the middle as tuning can tell.
func (c *candidate[S]) settled() bool {
	return c.heats >= tuningHeats && math.Abs(c.aim.Lean) <= max(centred, c.aim.Depth/2)
}

// look plays a setting until it is plain which way it leans, or for all the tuning heats. One that the rules do not allow counts as too hard.
func (s *search[S]) look(setting S) *candidate[S] {
	if at := slices.IndexFunc(s.candidates, func(c *candidate[S]) bool { return c.setting == setting }); at >= 0 {
		return s.candidates[at]
	}
	situation, err := s.stage(setting)
	c := &candidate[S]{setting: setting, err: err, aim: forecast.Aim{Lean: math.Pi}}
	if s.candidates = append(s.candidates, c); err != nil {
		return c
	}
	s.rehearse(c, situation)
	for s.play(c); s.err == nil && c.heats < tuningHeats && math.Abs(c.aim.Lean) < 2*c.aim.Error+centred; {
		s.play(c)
	}
	return c
}

// glance plays the first heat of a scene that is no candidate.
func (s *search[S]) glance(situation *rules.Situation) forecast.Result {
	c := &candidate[S]{}
	s.rehearse(c, situation)
	s.play(c)
	return c.pooled
}

func (s *search[S]) rehearse(c *candidate[S], situation *rules.Situation) {
	if s.err != nil {
		return
	}
	c.rehearsal, s.err = forecast.Rehearse(s.ctx, s.set, situation)
	c.roundsOver = max(0, situation.Scene.Round-1)
	prepared := map[string]bool{}
	for _, who := range situation.Combatants() {
		turnCost := s.set.TurnCost * (1 + len(who.Learned)/learnedPerTurnCost)
		if kind := cmp.Or(who.Seat.Group, string(who.ID)); !prepared[kind] {
			prepared[kind], s.spent = true, s.spent+setUpTurns*turnCost
		}
		if who.Seat.Side != model.Neutral {
			c.roundCost += turnCost
		}
	}
	if situation.Ground != nil {
		c.roundCost += c.roundCost * len(situation.Order) / mapCrowd
	}
}

// play plays a candidate's next heat.
func (s *search[S]) play(c *candidate[S]) {
	if s.err != nil {
		return
	}
	fights := min(heats[c.heats], cmp.Or(s.Fights, forecast.MaxFights))
	if c.heats > 0 {
		fights = min(fights, 1+int(mostInHeat/c.fightCost(c.pooled)))
	}
	if c.heats >= tuningHeats && (c.aim.Depth < -farOff || c.aim.Depth > safeDepth+2*c.aim.Error) {
		fights = min(fights, plainFights)
	}
	if c.last, s.err = c.rehearsal.Play(s.ctx, fights, firstSeed+uint64(c.heats)); s.err != nil {
		return
	}
	c.heats, c.pooled = c.heats+1, pool(c.pooled, c.last)
	c.aim = c.pooled.Aim(s.Want)
	s.spent += int(float64(fights) * c.fightCost(c.last))
	if share := min(1, float64(s.spent)/(budget+mostInHeat)); s.Progress != nil && share >= s.told+worthTelling {
		s.told = share
		s.Progress(share)
	}
}

// fightCost counts the fights that are cut off too.
func (c *candidate[S]) fightCost(r forecast.Result) float64 {
	return float64(c.roundCost) * (max(1, r.MeanRounds-float64(c.roundsOver))*(1-r.Unfinished) + forecast.MaxRounds*r.Unfinished)
}

// pool adds earlier fights to the shares and the mean length of later ones.
func pool(earlier, later forecast.Result) forecast.Result {
	later.Fights += earlier.Fights
	weight := float64(earlier.Fights) / float64(later.Fights)
	later.PartyWins += weight * (earlier.PartyWins - later.PartyWins)
	later.HeroesDown += weight * (earlier.HeroesDown - later.HeroesDown)
	later.Unfinished += weight * (earlier.Unfinished - later.Unfinished)
	later.MeanRounds += weight * (earlier.MeanRounds - later.MeanRounds)
	return later
}

// A fight is satisfying when it lasts from shortestFight to longestFight rounds.
const shortestFight, longestFight = 3, 8

// awkwardness is the flaw of a fight that is over too soon, or drags on. That is of no account in one that is far from the goal.
func (g Goal) awkwardness(r forecast.Result) float64 {
	const perRoundShort, perDoubling, perCutOff = 0.7, 0.5, 10
	if r.Aim(g.Want).Depth < -farOff {
		return 0
	}
	return perRoundShort*max(0, shortestFight-r.MeanRounds) + perDoubling*max(0, math.Log2(r.MeanRounds/longestFight)) + perCutOff*r.Unfinished
}

// Health is tuned in steps of a tenth, from a half to six times.
const leastHealthStep, mostHealthStep, healthStep = -7, 19, 1.1

func healthPercent(step int) int { return forecast.Percent(math.Pow(healthStep, float64(step))) }
