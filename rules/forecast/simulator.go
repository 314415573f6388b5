package forecast

import (
	"context"
	"math/rand/v2"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/tactics"
)

// outcome is how a fight stands for the party.
type outcome int

const (
	undecided outcome = iota
	won
	lost
)

// simulator plays fight after fight on one goroutine. It is the hands of its player, and keeps the ledger.
type simulator struct {
	*setup
	tactics.Direct
	player     *tactics.Player
	simulation *rules.Simulation
	// fighters follow the order of the setup's scene, whatever the initiative.
	fighters []*rules.Figure
	// The dice are apart from the player's whims, so that the table can be given the same ones.
	dice, whims *rand.PCG
	ledger
}

func (c *setup) newSimulator() *simulator {
	s := &simulator{setup: c, simulation: rules.NewSimulation(c.set, c.situation), dice: &rand.PCG{}, whims: &rand.PCG{}}
	s.fighters, s.harm = s.simulation.Figures, make([]int, len(c.situation.Order))
	s.simulation.OnExpend(s.noteExpense)
	s.Fight = fight.Simulate(s.simulation, c.set, rules.Sums{Rand: rand.New(s.dice)}, c.plan.Chooser())
	s.player = c.plan.NewPlayer(s.Fight, s, rand.New(s.whims))
	return s
}

// reset puts everyone back as the setup has them.
func (s *simulator) reset() {
	s.simulation.Reset()
	clear(s.harm)
	s.payments = s.payments[:0]
	s.player.Seat(s.fighters)
}

// play plays one fight. Its dice depend only on the seed and its number.
func (s *simulator) play(ctx context.Context, seed, number uint64) (outcome, error) {
	s.reset()
	s.seedDice(seed, number)
	return s.playOut(ctx)
}

// seedDice seeds twice, since neighbouring seeds would give related dice.
func (s *simulator) seedDice(seed, number uint64) {
	s.whims.Seed(seed, number)
	s.dice.Seed(s.whims.Uint64(), s.whims.Uint64())
	s.whims.Seed(s.whims.Uint64(), s.whims.Uint64())
}

func (s *simulator) playOut(ctx context.Context) (end outcome, err error) {
	if !s.Scene.Running() {
		err = s.Start(nil, s.surprised)
	}
	for round := 0; err == nil && s.Scene.Round < s.firstRound+MaxRounds; {
		if round != s.Scene.Round && ctx.Err() != nil {
			return undecided, context.Cause(ctx)
		}
		round = s.Scene.Round
		var passed bool
		if passed, err = s.player.TakeTurn(); err != nil {
			break
		}
		if end = s.outcome(); end == undecided && !passed {
			if err = s.Next(); s.plan.Vehicles && s.Scene.Round != round { // a chase is settled as a round ends
				end = s.outcome()
			}
		}
		if end != undecided {
			s.Scene.Round = round
			return end, err
		}
	}
	return undecided, err
}

// outcome counts reinforcements as still to be beaten, but not those who were left out of the fight.
// If both sides are down, the party has not won.
func (s *simulator) outcome() outcome {
	switch party, foes := s.player.Standing(); {
	case !party:
		return s.escapes(lost)
	case !foes:
		return s.escapes(won)
	default:
		return undecided
	}
}

// indexOf finds a figure among the fighters. In a simulation it is where the search starts.
func (s *simulator) indexOf(who *rules.Figure) int {
	return who.Number() + slices.Index(s.fighters[who.Number():], who)
}

// escapes settles a fight in which one side has nobody left: whoever got away, as they meant to, has won.
func (s *simulator) escapes(end outcome) outcome {
	for _, who := range s.Order {
		switch {
		case !who.Vehicle || !who.Has(rules.Escaped):
		case end == lost && who.Side() == model.Party:
			return won
		case end == won && who.Side() != model.Party:
			return lost
		}
	}
	return end
}
