package measure

import (
	"cmp"
	"context"
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/forecast"
	"holoscreen/rules/npc"
)

const (
	// maxSuggested is the most copies in a suggestion, unless there are more already.
	maxSuggested                                   = 60
	mostLevelsGained, mostRoundsDelayed, mostTwins = 10, 4, 11
)

// Suggestion is changes to the opposition, and their forecast.
type Suggestion struct {
	// Reached is false if nothing gives the wanted difficulty. The suggestion is then the nearest that was found.
	Reached bool `json:"reached"`
	// Changes is empty if the foes are best left as they are.
	Changes []Change        `json:"changes"`
	Result  forecast.Result `json:"-"`
}

// alteration is how far each knob is turned from the scene as it is. More is harder.
type alteration struct {
	copies, levels, sooner int
	// health is the steps of the toughest foe's, and twins are copies of them, for a scene that has no others.
	health, twins int
}

// contingent is a group of foes that changes as one.
type contingent struct {
	members []*rules.Figure
	// level is 0 if it cannot change, and round is that of their arrival.
	level, round int
	// waiting is set unless they are fighting already, when nothing but their number may change.
	waiting bool
}

// balancer makes one suggestion.
type balancer struct {
	search[alteration]
	maker     *npc.Generator
	situation *rules.Situation
	foes      []contingent
	// present is each contingent's number of copies, and 0 for one of the roster.
	present []int
	// raised and lowered are the contingents that gain or lose a level with each step of that knob.
	raised, lowered []int
	// toughest is the foe whose health may change, and reserve the contingent that may be delayed. Either is -1 if there is none.
	toughest, reserve int
}

// Suggest looks for the least change to a scene's foes that gives a wanted difficulty: to the numbers of copies, in their proportions,
// and then to levels, to arrival rounds and to the toughest foe's health. One of the roster is copied only as a last resort.
// Its Result is that of forecast.Run with the goal's Fights.
func Suggest(ctx context.Context, set *rules.Set, situation *rules.Situation, goal Goal) (Suggestion, error) {
	maker, err := npc.NewGenerator(set)
	if err = cmp.Or(err, goal.check()); err != nil {
		return Suggestion{}, err
	}
	b := &balancer{maker: maker, situation: situation}
	b.search = search[alteration]{Goal: goal, ctx: ctx, set: set, stage: b.stage, flaw: b.flaw}
	b.muster()
	if asItIs := b.look(alteration{}); b.err == nil && asItIs.aim.Depth > -3*asItIs.aim.Error {
		if suggestion, err := b.suggestion(alteration{}); err != nil || suggestion.Reached {
			return suggestion, err
		}
	}
	plans := b.plans()
	best, err := b.run(len(plans), func(n int) {
		var a alteration
		for _, tune := range plans[n] {
			a = tune(a)
		}
	})
	if err != nil {
		return Suggestion{}, err
	}
	return b.suggestion(best.setting)
}

func (b *balancer) suggestion(a alteration) (Suggestion, error) {
	situation, err := b.stage(a)
	if err != nil {
		return Suggestion{}, err
	}
	result, err := forecast.Run(b.ctx, b.set, situation, forecast.Options{Fights: b.Fights})
	if err != nil {
		return Suggestion{}, err
	}
	changes, err := b.changes(a)
	return Suggestion{Reached: result.Difficulty() == b.Want, Changes: changes, Result: result}, err
}

// muster finds what can be changed.
func (b *balancer) muster() {
	for _, group := range (&fight.Fight{Situation: b.situation}).Contingents() {
		first := group[0]
		if !first.Seat.Side.Hostile() || first.Seat.Beaten {
			continue
		}
		c, copies := contingent{members: group, round: max(1, first.Seat.Due), waiting: !b.situation.Scene.Running() || first.Seat.Due > 0}, 0
		if c.waiting && !slices.ContainsFunc(group, func(who *rules.Figure) bool {
			return b.maker.LevelOf(who.Character) != b.maker.LevelOf(first.Character)
		}) {
			c.level = b.maker.LevelOf(first.Character)
		}
		if first.Kind == model.Copy {
			copies = len(group)
		}
		b.foes, b.present = append(b.foes, c), append(b.present, copies)
	}
	b.lowered, b.raised = b.levelSteps(-1), b.levelSteps(1)
	b.toughest = b.findToughest()
	b.reserve = b.findReserve()
}

// findToughest picks among the lone foes who are unhurt: by health, or in a game without that by cost.
func (b *balancer) findToughest() int {
	toughest, most := -1, 0
	for i, c := range b.foes {
		status := b.set.Status(c.members[0].Character)
		if size := cmp.Or(status.MaxHealth, status.Cost); c.waiting && len(c.members) == 1 && !status.Vehicle && size > most && status.Health == status.MaxHealth {
			toughest, most = i, size
		}
	}
	return toughest
}

// findReserve picks the largest contingent that can come later, and still leave someone to begin the fight.
func (b *balancer) findReserve() int {
	reserve := -1
	for i, c := range b.foes {
		others := slices.ContainsFunc(b.foes, func(other contingent) bool { return other.members[0] != c.members[0] && other.round <= c.round })
		if c.waiting && others && i != b.toughest && !b.situation.HasVehicles() && (reserve < 0 || len(c.members) >= len(b.foes[reserve].members)) {
			reserve = i
		}
	}
	return reserve
}

// levelSteps lists whose level changes at each step in a direction. The highest come down first, and all go up in turn.
func (b *balancer) levelSteps(direction int) (steps []int) {
	type step struct{ foe, order int }
	var all []step
	for i, c := range b.foes {
		for n := 1; c.level > 0 && (direction < 0 || n <= mostLevelsGained); n++ {
			level := c.level + n*direction
			if level < 1 || level > b.maker.Highest(c.members[0].Design) {
				break
			}
			if direction < 0 {
				all = append(all, step{i, -level})
			} else {
				all = append(all, step{i, n})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b step) int { return a.order - b.order })
	for _, s := range all {
		steps = append(steps, s.foe)
	}
	return steps
}

// plans are the orders in which the knobs are turned, the least intrusive first.
func (b *balancer) plans() [][]func(alteration) alteration {
	knob := func(of func(*alteration) *int, least, most int) func(alteration) alteration {
		return func(a alteration) alteration { return b.tune(a, of, least, most) }
	}
	total, kinds, latest := 0, 0, 0
	for i, count := range b.present {
		total, kinds, latest = total+count, kinds+min(1, count), max(latest, b.foes[i].round)
	}
	// Each of these is 1 where a knob can be turned, and else 0.
	copied, delayed, twinned, healthy := min(1, kinds), min(1, b.reserve+1), 0, 0
	if b.toughest >= 0 {
		twinned, healthy = 1-copied, min(1, b.set.Health(b.foes[b.toughest].members[0]).Max)
	}
	var (
		copies = knob(func(a *alteration) *int { return &a.copies }, kinds-total, copied*max(0, maxSuggested-total))
		levels = knob(func(a *alteration) *int { return &a.levels }, -len(b.lowered), len(b.raised))
		sooner = knob(func(a *alteration) *int { return &a.sooner }, -mostRoundsDelayed*delayed, max(0, latest-b.soonest()))
		health = knob(func(a *alteration) *int { return &a.health }, leastHealthStep*healthy, mostHealthStep*healthy)
		twins  = knob(func(a *alteration) *int { return &a.twins }, 0, mostTwins*twinned)
	)
	oneMore := func(a alteration) alteration {
		a.copies = min(a.copies+1, copied*max(0, maxSuggested-total))
		return a
	}
	oneLevelLess := func(a alteration) alteration {
		a.levels = max(a.levels-1, -len(b.lowered))
		return a
	}
	return [][]func(alteration) alteration{
		{copies}, {levels}, {copies, levels, sooner}, {levels, copies, sooner, health},
		{copies, oneMore, sooner, levels, health}, {levels, oneLevelLess, health, copies},
		{health, levels, copies}, {levels, twins, levels, health}, {twins, levels, health},
	}
}

// soonest is the first round in which anyone can still arrive.
func (b *balancer) soonest() int {
	if b.situation.Scene.Running() {
		return b.situation.Scene.Round + 1
	}
	return 1
}

// flaw counts against each kind of change, so that the fewest are made.
func (b *balancer) flaw(a alteration, r forecast.Result) float64 {
	const perCopy, forLevels, perLevel, forArrival, forHealth, perHealthStep, forTwins, perTwin, forLength = 0.004, 0.1, 0.005, 0.12, 0.15, 0.01, 0.8, 0.05, 0.4
	turned := func(steps int, atAll, each float64) float64 {
		return float64(min(1, steps*steps))*atAll + each*math.Abs(float64(steps))
	}
	return turned(a.copies, 0, perCopy) + turned(a.levels, forLevels, perLevel) + turned(a.sooner, forArrival, perLevel) +
		turned(a.health, forHealth, perHealthStep) + turned(a.twins, forTwins, perTwin) + forLength*b.awkwardness(r)
}
