package tactics

import (
	"math"
	"slices"
)

// state is what a step can ask of anyone. What is left out of a condition is not asked.
type state struct {
	// Has and Lacks name an effect.
	Has, Lacks string
	// HealthBelow and HealthAbove are percentages.
	HealthBelow int `toml:"health_below"`
	HealthAbove int `toml:"health_above"`
	// Tally is one of the game's own, which has to be below a count.
	Tally      string
	TallyBelow int `toml:"tally_below"`
}

// condition is what a step asks of its actor.
type condition struct {
	state
	sides
	// TimeLeft is the least that is left of their turn. Hidden is for one who has yet to give themselves away.
	TimeLeft int `toml:"time_left"`
	Hidden   bool
	// InMelee is for one who is within reach of a foe's blow.
	InMelee bool `toml:"in_melee"`
}

// sides is what a step can ask of the balance.
type sides struct {
	// SideBelow is a percentage of the side's health, or of its number in a game without health.
	SideBelow int `toml:"side_below"`
	// Friends is the fewest who stand beside them. The Outnumbered face twice their number, and the Outnumbering half of it.
	Friends                   int
	Outnumbered, Outnumbering bool
	// RoundsLeft is the fewest that it should still take to beat the foes. The Pressed cannot expect to win cheaply.
	RoundsLeft float64 `toml:"rounds_left"`
	Pressed    bool
}

// targetCondition is what a step asks of its target.
type targetCondition struct {
	state
	Down bool
	// Outlasts is the fewest of the actor's turns that they should take to fell.
	Outlasts float64
	// LongShot is for one who is in sight, but so far off that the actor's best attack does under half of its harm.
	LongShot bool `toml:"long_shot"`
}

// balance is how a side stands against its foes, reinforcements included.
type balance struct {
	known bool
	// left and full are the side's health.
	left, full int
	own, foes  force
}

// force is some who are standing. One who is unhurt has a strength of 1, and their threat is the strength that they take in a round.
type force struct {
	count            int
	strength, threat float64
}

// roundsToBeat is how long a force should take over another.
func (f force) roundsToBeat(other force) float64 {
	if f.threat == 0 {
		return math.Inf(1)
	}
	return other.strength / f.threat
}

// pressed goes by Lanchester's square law: a side that is four times as fast to win loses about an eighth of its strength.
func (b *balance) pressed() bool {
	const safeLead = 4
	return b.foes.roundsToBeat(b.own) <= safeLead*b.own.roundsToBeat(b.foes)
}

// weigh is the balance for whoever's turn it is, as it was when first asked for in that turn.
func (p *Player) weigh(who *fighter) *balance {
	b := &p.balance
	if b.known {
		return b
	}
	*b = balance{known: true}
	for i := range p.fighters {
		other, f := &p.fighters[i], &b.foes
		if !other.counts || other.camp.neutral {
			continue
		}
		if other.camp == who.camp {
			if f, b.full = &b.own, b.full+other.health.Max; !other.out {
				b.left += max(0, other.health.Left)
			}
		}
		if !other.out {
			f.count, f.strength, f.threat = f.count+1, f.strength+other.share, f.threat+other.threat
		}
	}
	return b
}

func (p *Player) isIn(who *fighter, s *state) bool {
	return (s.HealthBelow == 0 || 100*who.share < float64(s.HealthBelow)) && (s.HealthAbove == 0 || 100*who.share > float64(s.HealthAbove)) &&
		(s.Has == "" || who.Has(s.Has)) && (s.Lacks == "" || !who.Has(s.Lacks)) && (s.Tally == "" || who.Count(s.Tally) < s.TallyBelow)
}

func (p *Player) holds(who *fighter, c *condition) bool {
	return p.isIn(who, &c.state) && p.fits(who, c)
}

// fits asks all of a condition but its state.
func (p *Player) fits(who *fighter, c *condition) bool {
	if (c.Hidden && !who.Seat.Hidden) || (c.TimeLeft > 0 && p.fight.Left(who.Figure) < c.TimeLeft) {
		return false
	}
	if c.sides != (sides{}) && !p.weigh(who).meets(&c.sides) {
		return false
	}
	return !c.InMelee || slices.ContainsFunc(p.foesOf(who), func(foe *fighter) bool { return p.terrain.within(who, foe, 0) })
}

func (b *balance) meets(c *sides) bool {
	return (c.SideBelow == 0 || 100*b.left <= c.SideBelow*b.full) && b.own.count > c.Friends &&
		(!c.Outnumbered || b.foes.count >= 2*b.own.count) && (!c.Outnumbering || b.own.count >= 2*b.foes.count) &&
		b.own.roundsToBeat(b.foes) >= c.RoundsLeft && (!c.Pressed || b.pressed())
}

func (p *Player) matches(who, target *fighter, c *targetCondition) bool {
	if !p.isIn(target, &c.state) || (c.Down && !target.health.Down) {
		return false
	}
	if c.Outlasts == 0 && !c.LongShot {
		return true
	}
	options := who.optionsOn(target)
	if len(options) == 0 {
		return false
	}
	best := options[0]
	return target.strength >= c.Outlasts*best.harm &&
		(!c.LongShot || (!p.terrain.within(who, target, best.within(true)) && p.terrain.within(who, target, best.within(false))))
}
