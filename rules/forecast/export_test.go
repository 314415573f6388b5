package forecast

import (
	"context"
	"math/rand/v2"

	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/tactics"
)

// Replayer plays the same fight as a forecast does, and as the table would: on fresh copies, with a log and no cache.
type Replayer struct{ simulated, logged *simulator }

func NewReplayer(set *rules.Set, situation *rules.Situation) (Replayer, error) {
	c, err := newSetup(context.Background(), set, situation)
	if err != nil {
		return Replayer{}, err
	}
	return Replayer{c.newSimulator(), c.newSimulator()}, nil
}

func (r Replayer) Play(number uint64) (simulated, logged *fight.Fight, err error) {
	if _, err := r.simulated.play(context.Background(), 0, number); err != nil {
		return nil, nil, err
	}
	err = r.logged.playLogged(context.Background(), 0, number)
	return r.simulated.Fight, r.logged.Fight, err
}

// PlayOnTheTablesDice plays a simulated fight on the dice that a table has after Seed, and returns it with its plan and a fresh set of its whims.
func (r Replayer) PlayOnTheTablesDice(seed uint64) (*fight.Fight, *tactics.Plan, *rand.Rand, error) {
	s := r.simulated
	s.reset()
	s.dice.Seed(seed, 0)
	s.whims.Seed(seed, 1)
	_, err := s.playOut(context.Background())
	return s.Fight, s.plan, rand.New(rand.NewPCG(seed, 1)), err
}
