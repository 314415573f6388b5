package forecast

import (
	"context"
	"math/rand/v2"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// outcome is how a fight stands for the party.
type outcome int

const (
	undecided outcome = iota
	won
	lost
)

// simulator plays fight after fight on one goroutine.
type simulator struct {
	*setup
	*fight.Fight
	simulation *rules.Simulation
	seed       *rand.PCG
	rng        *rand.Rand
	// fighters follow the order of the setup's scene, whatever the initiative.
	fighters []fighter
	// foes is a buffer for the targets of an attempt.
	foes []*rules.Figure
	ledger
}

type fighter struct {
	*rules.Figure
	// target is the foe whom they stay on.
	target *rules.Figure
}

func (c *setup) newSimulator() *simulator {
	s := &simulator{setup: c, simulation: rules.NewSimulation(c.set, c.situation), seed: &rand.PCG{}, fighters: make([]fighter, len(c.situation.Order))}
	s.rng, s.harm = rand.New(s.seed), make([]int, len(s.fighters))
	s.simulation.OnExpend(s.noteExpense)
	s.Fight = fight.Simulate(s.simulation, c.set, rules.Sums{Rand: s.rng}, &chooser{shunned: c.set.Tactics.Shunned})
	return s
}

// reset puts everyone back as the setup has them.
func (s *simulator) reset() {
	s.simulation.Reset()
	clear(s.harm)
	s.payments = s.payments[:0]
	for i, who := range s.simulation.Figures {
		s.fighters[i] = fighter{Figure: who}
	}
}

// play plays one fight. Its dice depend only on the seed and its number.
func (s *simulator) play(ctx context.Context, seed, number uint64) (outcome, error) {
	s.reset()
	s.seedDice(seed, number)
	return s.playOut(ctx)
}

// seedDice seeds twice, since neighbouring seeds would give related dice.
func (s *simulator) seedDice(seed, number uint64) {
	s.seed.Seed(seed, number)
	s.seed.Seed(s.seed.Uint64(), s.seed.Uint64())
}

func (s *simulator) playOut(ctx context.Context) (end outcome, err error) {
	if !s.Scene.Running() {
		err = s.Start(nil, "")
	}
	for round := 0; err == nil && s.Scene.Round < s.firstRound+MaxRounds; {
		if round != s.Scene.Round && ctx.Err() != nil {
			return undecided, context.Cause(ctx)
		}
		round = s.Scene.Round
		if err = s.takeTurn(); err != nil {
			break
		}
		if end = s.outcome(); end != undecided {
			return end, nil
		}
		if err = s.Next(); !s.vehicles || s.Scene.Round == round {
			continue
		}
		if end = s.outcome(); end != undecided { // a chase is settled as a round ends
			s.Scene.Round = round
			return end, err
		}
	}
	return undecided, err
}

// outcome counts reinforcements as still to be beaten, but not those who were left out of the fight.
// If both sides are down, the party has not won.
func (s *simulator) outcome() outcome {
	var party, opposition bool
	for _, who := range s.Order {
		switch side := who.Side(); {
		case party && opposition:
			return undecided
		case !who.Seated() || who.Seat.Idle || side == model.Neutral:
		case side == model.Party:
			party = party || !s.beaten(who)
		default:
			opposition = opposition || !s.beaten(who)
		}
	}
	switch {
	case !party:
		return s.escapes(lost)
	case !opposition:
		return s.escapes(won)
	default:
		return undecided
	}
}

// indexOf finds a figure among the fighters.
func (s *simulator) indexOf(who *rules.Figure) int { return slices.Index(s.simulation.Figures, who) }
