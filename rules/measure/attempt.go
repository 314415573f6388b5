package measure

import (
	"math"
	"slices"

	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/rules/npc"
)

const (
	// mostFoes and mostBosses are the most that are made unless the count is given, and crowd how many to a hero are still a pleasure to run.
	mostFoes, mostBosses, crowd = 30, 4, 3
	foeAttempts                 = 16
	// bossRounds is how long a boss should last with the whole party on them.
	bossRounds = 3
	// lastRoundShare is how much of a fight's last round is not played, on average.
	lastRoundShare = 0.5
	// slightHealth is how many steps of health anyone but a boss may gain or lose, if they have tunableHealth.
	slightHealth, tunableHealth = 3, 5
)

// attempt turns the knobs from the coarsest to the finest.
func (t *tailor) attempt(n int) {
	c := t.tuneRank(t.opening(n))
	if t.outclassed(c) && !t.boss() {
		c = t.tuneCount(c, crowd*t.party)
	}
	if t.outclassed(c) && t.dark != nil && !c.dark {
		c, t.pace = t.fresh(n, true), 0
		c = t.tuneRank(c)
	}
	top := len(t.grades(c)) - 1
	if t.outclassed(c) {
		c = t.tune(c, rankOf, 0, top)
	}
	if t.boss() {
		c = t.tuneEscort(c)
	}
	c = t.tuneCount(c, mostFoes)
	c = t.tune(c, func(c *cut) *int { return &c.veterans }, min(c.rank, 1)*(1-c.count), min(top-c.rank, 1)*(c.count-1))
	switch health := func(c *cut) *int { return &c.health }; {
	case t.ownHealth(c) < tunableHealth:
	case t.boss():
		t.tune(c, health, leastHealthStep, mostHealthStep)
	default:
		t.tune(c, health, -slightHealth, slightHealth)
	}
}

func rankOf(c *cut) *int { return &c.rank }

// opening is where an attempt begins: with another number of foes or, every other time while the best so far is off its aim, with other builds of that.
// One that is on its aim and still not good enough has found the band too narrow there, and only another shape of fight can help.
func (t *tailor) opening(n int) cut {
	best := t.leader()
	if best == nil {
		return t.fresh(n, false)
	}
	again := n%2 == 0 && math.Abs(best.aim.Lean) > centred
	if !again {
		t.shapes++
	}
	c := t.fresh(n, best.setting.dark)
	if c.rank = best.setting.rank; again || (c.rank >= t.lastUsualRank(c) && c.count+c.escort < best.setting.count+best.setting.escort) {
		c.count, c.escort, c.escortRank = best.setting.count, best.setting.escort, best.setting.escortRank
	}
	return c
}

// fresh has the usual level, and one of a few usual numbers.
func (t *tailor) fresh(n int, dark bool) cut {
	// heads are how many come against one hero. A boss's are the escort.
	heads := [...][]float64{rules.Minion: {1.5, 2.5, 0.8, 3, 0.5, 2}, rules.Elite: {1, 0.4, 1.8, 0.2, 2.5, 0.7}, rules.Boss: {0.6, 0, 1.5, 0, 2, 0.3}}[t.rolled.Threat]
	number := min(mostFoes-mostBosses, int(math.Round(heads[t.shapes%len(heads)]*float64(t.party))))
	c := cut{variant: n, dark: dark, count: t.Brief.Count}
	if t.rolled.Character.Vehicle { // stock has no other builds
		c.variant = 0
	}
	switch {
	case c.count > 0:
	case t.boss():
		c.count, c.escort = 1, max(number, t.locked()-1)
	default:
		c.count = max(1, number, t.locked())
	}
	c.rank = max(0, slices.IndexFunc(t.grades(c), func(g grade) bool { return g.level == t.rolled.Level }))
	return c
}

// lastUsualRank is that of the rule set's highest level. Any beyond it are a last resort.
func (t *tailor) lastUsualRank(c cut) int {
	return len(slices.DeleteFunc(t.grades(c), func(g grade) bool { return g.level > t.maker.Levels().Max })) - 1
}

// outclassed reports whether the foes are of the rule set's highest level, and still far too weak.
func (t *tailor) outclassed(c cut) bool {
	const nobody = 0.1
	tried := t.look(c)
	return c.rank >= t.lastUsualRank(c) && tried.aim.Lean < -safeDepth && tried.aim.Depth < 0 && (!t.boss() || tried.pooled.HeroesDown < nobody)
}

// tuneRank finds the rank, and for a boss the health to last at it.
func (t *tailor) tuneRank(c cut) cut {
	top := max(c.rank, t.lastUsualRank(c))
	if t.pace == 0 {
		c = t.tune(c, rankOf, 0, top)
	}
	if !t.boss() {
		return c
	}
	return t.tune(t.toughened(t.tune(t.toughened(c), rankOf, 0, top)), rankOf, 0, top)
}

// tuneCount makes more than one boss only where nothing else is enough.
func (t *tailor) tuneCount(c cut, most int) cut {
	count, least := func(c *cut) *int { return &c.count }, max(1, t.locked())
	switch {
	case t.Brief.Count > 0:
		return c
	case !t.boss():
		c.veterans = 0
		return t.tune(c, count, least, max(least, c.count, min(most, mostFoes)))
	case c.count > 1 || (c.rank == len(t.grades(c))-1 && t.look(c).aim.Lean < -farOff && t.locked() == 0):
		return t.tune(c, count, 1, mostBosses)
	default:
		return c
	}
}

// tuneEscort finds how many minions a boss brings, and then their level.
func (t *tailor) tuneEscort(c cut) cut {
	if t.Brief.Count > 0 {
		return c
	}
	grades := t.grades(c)
	least, most, highest := max(0, t.locked()-1), 2*t.party, grades[c.rank].level
	if c.rank == len(grades)-1 { // only a boss who can rise no further has a crowd, or is outranked
		most, highest = crowd*t.party, max(highest, t.maker.Levels().Max+t.first(c).Role.Beyond[rules.Minion])
	}
	if c = t.tune(c, func(c *cut) *int { return &c.escort }, least, max(least, min(most, mostFoes-mostBosses))); c.escort == 0 {
		return c
	}
	usual := escortLevel(grades[c.rank].level)
	return t.tune(c, func(c *cut) *int { return &c.escortRank }, 1-usual, highest-usual)
}

// toughened gives a boss the least health that lasts against the whole party, or their own if that does.
func (t *tailor) toughened(c cut) cut {
	if c.health = 0; t.ownHealth(c) == 0 {
		return c
	}
	if t.pace == 0 {
		t.pace = t.paceAgainst(c)
	}
	for t.pace > 0 && c.health < mostHealthStep && t.lasts(c) < bossRounds {
		c.health++
	}
	return c
}

// paceAgainst plays the boss alone, to see how much health they lose in a round.
func (t *tailor) paceAgainst(c cut) float64 {
	squad, err := t.squad(c)
	if err != nil {
		return 0
	}
	alone := t.situation.Copy()
	alone.Order = slices.DeleteFunc(alone.Order, func(who *rules.Figure) bool { return who.Seat.Side.Hostile() && !alone.Scene.Running() })
	if alone, err = t.seat(alone, squad.Members[:1]); err != nil {
		return 0
	}
	rounds := t.glance(alone).MeanRounds - float64(max(0, alone.Scene.Round-1))
	return float64(t.ownHealth(c)) / max(lastRoundShare, rounds-lastRoundShare)
}

// lasts estimates the round in which a boss falls to the whole party.
func (t *tailor) lasts(c cut) float64 {
	return lastRoundShare + float64(npc.Share(t.ownHealth(c), healthPercent(c.health)))/t.pace
}

func (t *tailor) flaw(c cut, r forecast.Result) float64 {
	const perHead, perHealthStep, perRankBeyond, perRoundShort, perExtraBoss, perCrowding = 0.002, 0.016, 0.02, 0.6, 0.3, 0.15
	heads := float64(c.count + c.escort)
	flaw := t.awkwardness(r) + perHead*heads + perHealthStep*math.Abs(float64(c.health)) + perRankBeyond*float64(max(0, c.rank-t.lastUsualRank(c)))
	if t.Brief.Count == 0 {
		flaw += perCrowding * max(0, heads/float64(t.party)-crowd)
	}
	if t.Brief.Count == 0 && t.boss() {
		flaw += perExtraBoss * float64(c.count-1)
	}
	if t.pace > 0 && r.Aim(t.Want).Depth > -farOff {
		flaw += perRoundShort * max(0, bossRounds-t.lasts(c))
	}
	return flaw
}
