// Package forecast says how a fight is likely to go, by playing it many times through the real engine.
// Package tactics takes the turns.
package forecast

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"holoscreen/internal/crash"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/tactics"
)

// The limits of a forecast.
const (
	UsualFights = 10_000
	MaxFights   = 10_000_000
	// MaxRounds is how many rounds are played before a fight is cut off.
	MaxRounds = 50
)

// The first estimate comes after so many fights or so long, whichever is sooner. Each gap is longer than the last.
const (
	firstFights = 250
	firstWait   = 100 * time.Millisecond
)

// Fights make much garbage and keep none. Headroom that is never touched has the collector run less often,
// and unlike debug.SetGCPercent it changes nothing for the rest of the program. The pool spares clearing it for each forecast.
var headroom = sync.Pool{New: func() any { return new([64 << 20]byte) }}

// Options say how to forecast. The zero value plays UsualFights.
type Options struct {
	Fights int
	// Seed settles the result, on any number of cores.
	Seed uint64
	// Progress, if set, is given a few estimates on the way, on the goroutine that called Run.
	Progress func(Result)
}

// Run plays a scene's fight many times on all cores: on from where it stands if it is running, or else from its start.
// It changes neither the scene nor the set.
func Run(ctx context.Context, set *rules.Set, situation *rules.Situation, options Options) (Result, error) {
	options.Fights = cmp.Or(options.Fights, UsualFights)
	if options.Fights < 1 || options.Fights > MaxFights {
		return Result{}, fmt.Errorf("the number of fights must be from 1 to %d, not %d", MaxFights, options.Fights)
	}
	began := time.Now()
	c, err := newSetup(ctx, set, situation)
	if err != nil {
		return Result{}, err
	}
	return c.run(ctx, options, began)
}

func (c *setup) run(ctx context.Context, options Options, began time.Time) (Result, error) {
	if options.Fights > firstFights {
		defer headroom.Put(headroom.Get())
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	tallies := make(chan *tally, runtime.GOMAXPROCS(0))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range cap(tallies) {
		workers.Go(func() {
			defer crash.Guard()
			if err := c.work(ctx, options, &taken, tallies); err != nil {
				stop(err)
			}
		})
	}
	go func() {
		workers.Wait()
		close(tallies)
	}()

	total := c.newTally()
	dueFights, dueWait := firstFights, firstWait
	for part := range tallies {
		total.add(part)
		due := total.fights >= dueFights || time.Since(began) >= dueWait
		if due && options.Progress != nil && total.fights < options.Fights && ctx.Err() == nil {
			options.Progress(total.result(c))
			dueFights, dueWait = 4*max(total.fights, firstFights), 3*time.Since(began)+firstWait
		}
	}
	if err := context.Cause(ctx); err != nil {
		return Result{}, err
	}
	return total.result(c), nil
}

// work plays the fights that no other worker has taken, and hands in a tally of them now and then.
func (c *setup) work(ctx context.Context, options Options, taken *atomic.Int64, tallies chan<- *tally) error {
	const handInEvery = 10 * time.Millisecond
	s, part, since := c.newSimulator(), c.newTally(), time.Now()
	for number := taken.Add(1); number <= int64(options.Fights); number = taken.Add(1) {
		end, err := s.play(ctx, options.Seed, uint64(number))
		if err != nil {
			return err
		}
		if part.count(s, end, Sample{seed: options.Seed, number: uint64(number)}); part.fights == firstFights || time.Since(since) >= handInEvery {
			tallies <- part
			part, since = c.newTally(), time.Now()
		}
	}
	tallies <- part
	return nil
}

// setup is what all the fights of a forecast share. Nothing changes it once they have begun.
type setup struct {
	plan *tactics.Plan
	// set and situation are the plan's.
	set        *rules.Set
	situation  *rules.Situation
	firstRound int
	surprised  model.Side
	// party holds indexes into the scene's order.
	party []int
}

func newSetup(ctx context.Context, set *rules.Set, situation *rules.Situation) (*setup, error) {
	c := &setup{firstRound: max(1, situation.Scene.Round), surprised: (&fight.Fight{Situation: situation}).Surprised()}
	for i, who := range situation.Order {
		if who.Seated() && who.Seat.Side == model.Party {
			c.party = append(c.party, i)
		}
	}
	slices.SortFunc(c.party, func(a, b int) int { return situation.Order[a].Seat.Joined - situation.Order[b].Seat.Joined })
	switch {
	case len(c.party) == 0:
		return nil, errors.New("nobody is on the party's side. Add a player character")
	case !slices.ContainsFunc(situation.Order, opposes):
		return nil, errors.New("nobody opposes the party. Add a foe")
	}
	var err error
	if c.plan, err = tactics.NewPlan(ctx, set, situation); err != nil {
		return nil, err
	}
	c.set, c.situation = c.plan.Set, c.plan.Situation
	c.situation.Scene.Lineup = (&fight.Fight{Situation: c.situation}).Lineup() // or each start would make it anew
	return c, nil
}

// opposes reports whether the party has to beat who.
func opposes(who *rules.Figure) bool {
	return who.Seated() && who.Seat.Side != model.Party && who.Seat.Side != model.Neutral
}
