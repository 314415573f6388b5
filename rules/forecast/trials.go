package forecast

import (
	"cmp"
	"context"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// Every move is tried for a few turns before the fights, and the finalists for many more.
const (
	fewTurns, manyTurns = 24, 160
	finalists           = 4
)

// trial is what a move did in the turns that were spent on it.
type trial struct {
	move
	turns int
	// harm and cost are the strength lost by the foes and by the mover's side. paid counts the turns that hurt the mover.
	harm, cost float64
	paid       int
}

// compare puts first the moves that do any harm, and among those the ones that do most beyond their cost.
func (t trial) compare(other trial) int {
	if (t.harm > 0) != (other.harm > 0) {
		return cmp.Compare(other.harm, t.harm)
	}
	return cmp.Compare(other.harm-other.cost, t.harm-t.cost)
}

// bestMoves returns the few moves that are worth making, in order. The later ones are for when the first is used up,
// or too long for what is left of a turn. The first that the rule set lists, a plain weapon, is always among them.
func (s *simulator) bestMoves(ctx context.Context, at int, moves []move) (best []move, err error) {
	if len(moves) < 2 {
		return moves, nil
	}
	trials := lists.Map(moves, func(m move) trial { return trial{move: m} })
	for _, turns := range [...]int{fewTurns, manyTurns} {
		for i := range trials {
			if err := cmp.Or(context.Cause(ctx), s.runTrial(at, &trials[i], turns)); err != nil {
				return nil, err
			}
		}
		slices.SortStableFunc(trials, trial.compare)
		trials = trials[:min(len(trials), finalists)]
	}
	for _, t := range trials {
		t.costsHealth = t.paid == t.turns
		if t.harm > t.cost || (t.harm > 0 && len(best) == 0) {
			best = append(best, t.move)
		}
	}
	if !slices.ContainsFunc(best, moves[0].is) {
		best = append(best, moves[0])
	}
	return best, nil
}

// runTrial spends more turns on a move, each from the same start. Every move meets the same dice.
func (s *simulator) runTrial(at int, t *trial, turns int) error {
	s.seedDice(0, uint64(turns))
	who, err := s.resetToTurn(at)
	if err != nil {
		return err
	}
	friends, foes := s.strengths(who.Side())
	health := s.Health(who.Figure).Left
	for range turns {
		if err := s.attack(who, []move{t.move}); err != nil {
			return err
		}
		friendsLeft, foesLeft := s.strengths(who.Seat.Side)
		t.turns, t.harm, t.cost = t.turns+1, t.harm+(foes-foesLeft), t.cost+(friends-friendsLeft)
		if s.Health(who.Figure).Left < health {
			t.paid++
		}
		if who, err = s.resetToTurn(at); err != nil {
			return err
		}
	}
	return nil
}

// resetToTurn gives the fighter at a place a whole turn, with everyone arrived and nothing to hinder them.
func (s *simulator) resetToTurn(at int) (*fighter, error) {
	s.reset()
	for _, who := range s.Order {
		who.Seat.Due, who.Seat.Spent, who.Seat.Activation, who.Seat.Hidden = 0, 0, model.Waiting, false
		who.Seat.Stride = model.Stride{}
	}
	who := &s.fighters[at]
	s.Scene.Round = s.firstRound
	s.Turns().JumpTo(who.Figure)
	return who, s.Resolve(model.Entry{}, func(r *rules.Resolution) {
		r.Lift(who.Figure, func(model.Effect) bool { return true })
		r.Reset(who.Figure, model.Turn)
	})
}

// strengths adds up a side and all the others. One who is unhurt counts as 1, and one who is out as nothing.
func (s *simulator) strengths(side model.Side) (friends, foes float64) {
	for _, who := range s.Order {
		if !who.Seated() {
			continue
		}
		health, strength := s.Health(who), 1.0
		if health.Max > 0 {
			strength = float64(max(0, health.Left)) / float64(health.Max)
		}
		switch {
		case health.Down || who.Barred(model.FromFight):
		case who.Side() == side:
			friends += strength
		default:
			foes += strength
		}
	}
	return friends, foes
}
