package measure

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/forecast"
	"holoscreen/rules/npc"
)

// The most copies in a suggestion, unless there are more already; the most levels that a foe gains; and the most rounds that one is delayed.
const maxSuggested, mostLevelsGained, mostDelay = 60, 10, 4

// Suggestion is changes to the opposition, and their forecast.
type Suggestion struct {
	// Reached is false if nothing gives the wanted difficulty. The suggestion is then the nearest that was found.
	Reached bool `json:"reached"`
	// Changes is empty if the foes are best left as they are.
	Changes []Change        `json:"changes"`
	Result  forecast.Result `json:"-"`
}

// Change is what becomes of one contingent.
type Change struct {
	// ID is a member's, and Name what they are all called.
	ID   model.ID `json:"id"`
	Name string   `json:"name"`
	// Was and Count are the same if their number stays.
	Was   int `json:"was"`
	Count int `json:"count"`
	// Level, Round and Health are zero if they stay. Round is that of their arrival, and Health their full health once at the level.
	Level  Shift `json:"level,omitzero"`
	Round  Shift `json:"round,omitzero"`
	Health Shift `json:"health,omitzero"`
}

// Shift is a number before and after a change.
type Shift struct {
	Was int `json:"was"`
	Now int `json:"now"`
}

func shift(was, now int) Shift {
	if was == now {
		return Shift{}
	}
	return Shift{was, now}
}

// Part is one number of a change, for showing.
type Part struct {
	// Label is empty for the count.
	Label string
	Shift
}

// Parts lists the numbers that change.
func (c Change) Parts() []Part {
	parts := []Part{{"", shift(c.Was, c.Count)}, {"level", c.Level}, {"health", c.Health}, {"arrival round", c.Round}}
	return slices.DeleteFunc(parts, func(p Part) bool { return p.Shift == Shift{} })
}

// alteration is how far each knob is turned from the scene as it is. More is harder.
type alteration struct {
	copies, levels, sooner int
	// health is the steps of the toughest foe's.
	health int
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
// and then to levels, to arrival rounds and to the toughest foe's health. Its Result is that of forecast.Run with the goal's Fights.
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
		if !first.Seat.Side.Hostile() {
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
	b.toughest, b.reserve = -1, -1
	most := 0
	for i, c := range b.foes {
		if health := b.set.Health(c.members[0]); c.waiting && len(c.members) == 1 && !c.members[0].Vehicle && health.Max > most && health.Left == health.Max {
			b.toughest, most = i, health.Max
		}
	}
	for i, c := range b.foes {
		others := slices.ContainsFunc(b.foes, func(other contingent) bool { return other.members[0] != c.members[0] && other.round <= c.round })
		if c.waiting && others && i != b.toughest && !b.situation.HasVehicles() && (b.reserve < 0 || len(c.members) >= len(b.foes[b.reserve].members)) {
			b.reserve = i
		}
	}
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
	has := func(foe int) int { return min(1, foe+1) }
	var (
		copies = knob(func(a *alteration) *int { return &a.copies }, kinds-total, min(1, kinds)*max(0, maxSuggested-total))
		levels = knob(func(a *alteration) *int { return &a.levels }, -len(b.lowered), len(b.raised))
		sooner = knob(func(a *alteration) *int { return &a.sooner }, -mostDelay*has(b.reserve), max(0, latest-b.soonest()))
		health = knob(func(a *alteration) *int { return &a.health }, leastHealthStep*has(b.toughest), mostHealthStep*has(b.toughest))
	)
	oneMore := func(a alteration) alteration {
		a.copies = min(a.copies+1, min(1, kinds)*max(0, maxSuggested-total))
		return a
	}
	oneLevelLess := func(a alteration) alteration {
		a.levels = max(a.levels-1, -len(b.lowered))
		return a
	}
	return [][]func(alteration) alteration{
		{copies}, {levels}, {copies, levels, sooner}, {levels, copies, sooner, health},
		{copies, oneMore, sooner, levels, health}, {levels, oneLevelLess, health, copies}, {health, levels, copies},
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
	const perCopy, forLevels, perLevel, forArrival, forHealth, perHealthStep, forLength = 0.004, 0.1, 0.005, 0.12, 0.15, 0.01, 0.4
	turned := func(steps int, atAll, each float64) float64 {
		return float64(min(1, steps*steps))*atAll + each*math.Abs(float64(steps))
	}
	return turned(a.copies, 0, perCopy) + turned(a.levels, forLevels, perLevel) + turned(a.sooner, forArrival, perLevel) +
		turned(a.health, forHealth, perHealthStep) + forLength*b.awkwardness(r)
}

// apportion shares out copies by Sainte-Laguë's method, under which no count falls as the total grows.
func (b *balancer) apportion(more int) []int {
	counts := make([]int, len(b.present))
	for i, present := range b.present {
		counts[i] = min(1, present)
		more += present - counts[i]
	}
	for range more {
		next := 0
		for i, count := range counts {
			if b.present[i]*(2*counts[next]+1) > b.present[next]*(2*count+1) {
				next = i
			}
		}
		counts[next]++
	}
	return counts
}

// changes spells out an alteration.
func (b *balancer) changes(a alteration) ([]Change, error) {
	levels := make([]int, len(b.foes))
	for _, i := range b.raised[:max(0, a.levels)] {
		levels[i]++
	}
	for _, i := range b.lowered[:max(0, -a.levels)] {
		levels[i]--
	}
	changes := []Change{}
	for i, count := range b.apportion(a.copies) {
		c := b.foes[i]
		first := c.members[0]
		change := Change{ID: first.ID, Name: cmp.Or(first.Seat.Group, first.Name), Was: len(c.members), Count: cmp.Or(count, len(c.members))}
		change.Level = shift(c.level, c.level+levels[i])
		if (a.sooner < 0 && i == b.reserve) || (a.sooner > 0 && c.round > b.soonest()) {
			change.Round = shift(c.round, max(b.soonest(), c.round-a.sooner))
		}
		if a.health != 0 && i == b.toughest {
			rescaled, err := b.altered(first.Character, change)
			if err != nil {
				return nil, err
			}
			own := b.set.Status(rescaled).MaxHealth
			if now := npc.Share(own, healthPercent(a.health)); now != own {
				change.Health = Shift{b.set.Status(first.Character).MaxHealth, now}
			}
		}
		if len(change.Parts()) > 0 {
			changes = append(changes, change)
		}
	}
	return changes, nil
}

// altered returns a character with the level and the health of a change.
func (b *balancer) altered(was *model.Character, change Change) (c *model.Character, err error) {
	c = was.Clone()
	if level := change.Level.Now; level > 0 {
		if c, err = b.maker.Rescale(c, level); err != nil {
			return nil, err
		}
	}
	if change.Health.Now > 0 {
		c.Choose(rules.KeyMaxHealth, model.Number(change.Health.Now))
	}
	if b.set.Status(c).Down && !b.set.Status(was).Down {
		return nil, fmt.Errorf("%s is too hurt for that", c.Name)
	}
	return c, nil
}

// stage makes the changes as the table would. The last of a contingent leave, or fresh copies of its first join.
func (b *balancer) stage(a alteration) (*rules.Situation, error) {
	changes, err := b.changes(a)
	f := scratchFight(b.set, b.situation)
	for i := 0; err == nil && i < len(changes); i++ {
		err = b.apply(f, changes[i])
	}
	return f.Situation, err
}

func (b *balancer) apply(f *fight.Fight, change Change) (err error) {
	members := b.foes[slices.IndexFunc(b.foes, func(c contingent) bool { return c.members[0].ID == change.ID })].members
	for i, member := range members {
		who := f.Figure(member.ID)
		if i >= change.Count {
			err = f.Remove(who)
		} else {
			who.Character, err = b.altered(who.Character, change)
		}
		if err != nil {
			return err
		}
		if change.Round.Now == 1 {
			who.Seat.Due = 0
		} else {
			who.Seat.Due = cmp.Or(change.Round.Now, who.Seat.Due)
		}
	}
	first := f.Figure(change.ID)
	for range change.Count - change.Was {
		who := &rules.Figure{Character: first.Fresh(), Seat: model.Combatant{Side: first.Seat.Side, Hidden: first.Seat.Hidden, Due: first.Seat.Due, Group: first.Seat.Group}}
		who.ID = model.NewID()
		if err := f.Join(who, rules.Call{}); err != nil {
			return err
		}
	}
	return nil
}
