package forecast

import (
	"context"
	"math/rand/v2"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// ending is how a fight stands for the party.
type ending int

const (
	undecided ending = iota
	won
	lost
)

// bout is one worker's table, on which it plays fight after fight.
type bout struct {
	*cast
	*fight.Fight
	simulation *rules.Simulation
	seed       *rand.PCG
	rng        *rand.Rand
	// fighters follow the order of the cast's scene, whatever the initiative.
	fighters []fighter
	// foes is a buffer for the targets of an attempt.
	foes []*rules.Figure
}

type fighter struct {
	*rules.Figure
	// quarry is the foe whom they stay on.
	quarry *rules.Figure
}

func (c *cast) newBout() *bout {
	b := &bout{cast: c, simulation: rules.NewSimulation(c.set, c.scene), seed: &rand.PCG{}, fighters: make([]fighter, len(c.scene.Order))}
	b.rng = rand.New(b.seed)
	b.Fight = fight.Simulate(b.simulation, c.set, rules.Sums{Rand: b.rng}, &chooser{c.tactics})
	return b
}

// reset puts everyone back as the cast has them.
func (b *bout) reset() {
	b.simulation.Reset()
	for i, who := range b.simulation.Figures {
		b.fighters[i] = fighter{Figure: who}
	}
}

// play plays one fight. Its dice depend only on the seed and its number.
func (b *bout) play(ctx context.Context, seed, number uint64) (ending, error) {
	b.reset()
	b.seedDice(seed, number)
	return b.playOut(ctx)
}

// seedDice seeds twice, since neighbouring seeds would give related dice.
func (b *bout) seedDice(seed, number uint64) {
	b.seed.Seed(seed, number)
	b.seed.Seed(b.seed.Uint64(), b.seed.Uint64())
}

func (b *bout) playOut(ctx context.Context) (end ending, err error) {
	if !b.Encounter.Running() {
		err = b.Start(nil, "")
	}
	for round := 0; err == nil && b.Encounter.Round < b.firstRound+MaxRounds; {
		if round != b.Encounter.Round && ctx.Err() != nil {
			return undecided, context.Cause(ctx)
		}
		round = b.Encounter.Round
		if err = b.takeTurn(); err != nil {
			break
		}
		if end = b.standing(); end != undecided {
			return end, nil
		}
		err = b.Next()
	}
	return undecided, err
}

// standing counts reinforcements as still to be beaten. If both sides are down, the party has not won.
func (b *bout) standing() ending {
	var party, opposition bool
	for _, who := range b.Order {
		switch side := who.Side(); {
		case party && opposition:
			return undecided
		case !who.Seated() || side == model.Neutral:
		case side == model.Party:
			party = party || !b.Out(who)
		default:
			opposition = opposition || !b.Out(who)
		}
	}
	switch {
	case !party:
		return lost
	case !opposition:
		return won
	default:
		return undecided
	}
}

// place finds a figure among the fighters.
func (b *bout) place(who *rules.Figure) int { return slices.Index(b.simulation.Figures, who) }
