package tactics

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// Every move is tried for a few turns, and the finalists for many more.
const (
	fewTurns, manyTurns = 24, 160
	finalists           = 4
	// Those who study try each move on each of the first few kinds of foe, for fewer turns.
	fewEach, manyEach, kindsStudied = 12, 64, 8
	// A sketch takes fewer still.
	fewSketched, manySketched = 6, 32
)

// yard is where moves are tried before the fights: one turn at a time, with everyone in reach.
type yard struct {
	*Player
	simulation *rules.Simulation
	seed       *rand.PCG
	// mover is who is being tried, spent is set once they have used up anything, and paid is how much of that was health.
	mover *rules.Figure
	spent bool
	paid  int
	// ambush has the mover hidden.
	ambush bool
	// boost, if set, is on its bearer as each turn begins.
	boost *boost
}

func (p *Plan) newYard() *yard {
	inReach := *p.Situation
	inReach.Ground = nil
	y := &yard{simulation: rules.NewSimulation(p.Set, &inReach), seed: &rand.PCG{}}
	y.simulation.OnExpend(y.noteExpense)
	dice := rand.New(y.seed)
	f := fight.Simulate(y.simulation, p.Set, rules.Sums{Rand: dice}, p.Chooser())
	y.Player = p.NewPlayer(f, Direct{f}, dice)
	y.terrain = &line{Player: y.Player}
	return y
}

func (y *yard) noteExpense(who *rules.Figure, resource string, amount int) {
	if y.spent = y.spent || who == y.mover; who == y.mover && resource == rules.HealthForPowers {
		y.paid += amount
	}
}

// trial is what a move did in the turns that were spent on it.
type trial struct {
	*move
	turns int
	// harm and cost are the strength lost by the foes and by the mover's side. paid counts the turns that hurt the mover, and spent those that used something up.
	harm, cost  float64
	paid, spent int
}

// compare puts first the moves that do any harm, and among those the ones that do most beyond their cost.
func (t trial) compare(other trial) int {
	if (t.harm > 0) != (other.harm > 0) {
		return cmp.Compare(other.harm, t.harm)
	}
	return cmp.Compare(other.harm-other.cost, t.harm-t.cost)
}

// rank gives a playbook its options.
func (y *yard) rank(ctx context.Context, own *playbook, moves []*move) (err error) {
	if own.options, err = y.bestMoves(ctx, own.kind, moves, nil, fewTurns, manyTurns); err != nil {
		return err
	}
	all := own.options
	if foes := y.kindsOfFoe(own.kind); own.Studies && len(foes) > 1 {
		own.against = make([][]option, len(y.playbooks))
		for _, foe := range foes[:min(len(foes), kindsStudied)] {
			if own.against[foe.kind], err = y.bestMoves(ctx, own.kind, moves, foe, fewEach, manyEach); err != nil {
				return err
			}
			all = slices.Concat(all, own.against[foe.kind])
		}
	}
	for _, m := range moves {
		if len(m.byBand) > 0 && slices.ContainsFunc(all, func(o option) bool { return o.move == m }) {
			err = cmp.Or(err, y.findEffective(own.kind, m))
		}
	}
	return err
}

// kindsOfFoe has one of each, for the fighter at an index.
func (y *yard) kindsOfFoe(at int) (kinds []*fighter) {
	for i := range y.fighters {
		if foe := &y.fighters[i]; foe.kind == i && y.isFoe(&y.fighters[at], foe) {
			kinds = append(kinds, foe)
		}
	}
	return kinds
}

// bestMoves returns the few moves that are worth making, in order, on one foe or on any. The later ones are for when the first is
// used up, held back, out of reach or too long for what is left of a turn. The first that the rule set lists, a plain weapon, is always among them.
func (y *yard) bestMoves(ctx context.Context, at int, moves []*move, foe *fighter, few, many int) (best []option, err error) {
	trials := lists.Map(moves, func(m *move) trial { return trial{move: m} })
	for _, turns := range [...]int{few, many} {
		for i := range trials {
			if err := cmp.Or(context.Cause(ctx), y.runTrial(at, &trials[i], foe, turns)); err != nil {
				return nil, err
			}
		}
		slices.SortStableFunc(trials, trial.compare)
		trials = y.shortlist(&y.fighters[at], trials)
	}
	for _, t := range trials {
		if foe == nil || t.paid == t.turns || t.spent == t.turns {
			t.costsHealth, t.scarce = t.paid == t.turns, t.spent == t.turns
		}
		if t.harm > t.cost || (t.harm > 0 && len(best) == 0) {
			best = append(best, option{move: t.move, harm: t.harm / float64(t.turns), worth: (t.harm - t.cost) / float64(t.turns)})
		}
	}
	if len(moves) > 0 && !slices.ContainsFunc(best, func(o option) bool { return o.move == moves[0] }) {
		best = append(best, option{move: moves[0]})
	}
	return y.withABlow(best, moves), nil
}

// withABlow adds one to options that have none, since a map may forbid a shot from within a melee.
func (y *yard) withABlow(options []option, moves []*move) []option {
	blow, found := lists.Find(moves, func(m *move) bool { return m.aim.Touch })
	if !found || y.Situation.Ground == nil || slices.ContainsFunc(options, func(o option) bool { return o.aim.Touch }) {
		return options
	}
	return append(options, option{move: blow, lastResort: true})
}

// shortlist keeps the finalists of trials that are in order, and the best of each sort that may be needed when those are not to be had.
func (y *yard) shortlist(who *fighter, trials []trial) (kept []trial) {
	quickest := math.MaxInt
	for _, t := range trials {
		quickest = min(quickest, t.time)
	}
	free := func(t trial) bool { return t.targets == 1 && t.spent < t.turns }
	sorts := []func(trial) bool{free}
	if who.Studies {
		sorts = append(sorts, func(t trial) bool { return free(t) && t.time == quickest })
	}
	if y.apart() {
		sorts = append(sorts, func(t trial) bool { return free(t) && t.aim.Touch }, func(t trial) bool { return t.targets == 1 && !t.aim.Touch })
	}
	for i, t := range trials {
		firstOfIts := func(sort func(trial) bool) bool { return sort(t) && !slices.ContainsFunc(kept, sort) }
		if i < finalists || (t.harm > 0 && slices.ContainsFunc(sorts, firstOfIts)) {
			kept = append(kept, t)
		}
	}
	return kept
}

// findEffective looks for the last band in which a move does half of the harm that it does in the first.
// Its foes are caught unawares, or their defences would hide what the range does.
func (y *yard) findEffective(at int, m *move) (err error) {
	const turns = 48
	y.ambush = true
	defer func() { y.ambush = false }()
	harmAt := func(band int) float64 {
		shot := trial{move: &move{action: m.action, inputs: m.byBand[band], targets: 1}}
		err = cmp.Or(err, y.runTrial(at, &shot, nil, turns))
		return shot.harm
	}
	nearby, good, poor := harmAt(0), 0, len(m.byBand)
	for poor-good > 1 {
		if band := (good + poor) / 2; 2*harmAt(band) >= nearby {
			good = band
		} else {
			poor = band
		}
	}
	m.effective = m.bandEnd(good)
	return err
}

// runTrial spends more turns on a move, each from the same start. Every move meets the same dice.
func (y *yard) runTrial(at int, t *trial, foe *fighter, turns int) error {
	y.seedDice(turns)
	who, err := y.resetToTurn(at)
	if err != nil {
		return err
	}
	friends, foes := y.strengths(who.Side())
	health := y.fight.Health(who.Figure).Left
	for range turns {
		y.mover, y.spent, who.target = who.Figure, false, foe
		if err := y.repeat(who, t.move); err != nil {
			return err
		}
		friendsLeft, foesLeft := y.strengths(who.Seat.Side)
		t.turns, t.harm, t.cost = t.turns+1, t.harm+(foes-foesLeft), t.cost+(friends-friendsLeft)
		if y.fight.Health(who.Figure).Left < health {
			t.paid++
		}
		if y.spent {
			t.spent++
		}
		if who, err = y.resetToTurn(at); err != nil {
			return err
		}
	}
	return nil
}

func (y *yard) seedDice(number int) {
	y.seed.Seed(0, uint64(number))
	y.seed.Seed(y.seed.Uint64(), y.seed.Uint64())
}

// repeat has who make a move again and again while their turn lasts.
func (y *yard) repeat(who *fighter, m *move) error {
	for made := 0; made < maxAttempts && y.fight.Left(who.Figure) > 0; made++ {
		if who.target == nil || !y.isFoe(who, who.target) {
			if who.target = y.atRandom(y.foesOf(who)); who.target == nil {
				break
			}
		}
		if done, err := y.do(y.prepare(who, m, y.withOthers(who, m, who.target))); err != nil || !done {
			return err
		}
	}
	return nil
}

// resetToTurn gives the fighter at an index a whole turn, with everyone arrived and nothing to hinder them.
func (y *yard) resetToTurn(at int) (*fighter, error) {
	y.simulation.Reset()
	y.Seat(y.simulation.Figures)
	for _, who := range y.fight.Order {
		who.Seat.Due, who.Seat.Spent, who.Seat.Activation, who.Seat.Hidden = 0, 0, model.Waiting, false
		who.Seat.Stride = model.Stride{}
	}
	who := &y.fighters[at]
	who.Seat.Hidden, who.Seat.Idle = y.ambush, false // a copy who is in the fight may share the playbook
	y.fight.Scene.Round = max(1, y.fight.Scene.Round)
	y.fight.Turns().JumpTo(who.Figure)
	defer y.look()
	return who, y.fight.Resolve(model.Entry{}, func(r *rules.Resolution) {
		r.Lift(who.Figure, func(model.Effect) bool { return true })
		r.Reset(who.Figure, model.Turn)
		for i := 0; y.boost != nil && i < len(y.boost.effects); i++ {
			r.Put(y.fighters[y.boost.bearer].Figure, y.boost.effects[i])
		}
	})
}

// strengths adds up a side and all the others.
func (y *yard) strengths(side model.Side) (friends, foes float64) {
	for i := range y.fighters {
		switch who := &y.fighters[i]; {
		case !who.Seated():
		case who.Side() == side:
			friends += who.share
		default:
			foes += who.share
		}
	}
	return friends, foes
}
