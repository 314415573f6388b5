package forecast

import (
	"context"

	"holoscreen/rules"
	"holoscreen/rules/fight"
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
