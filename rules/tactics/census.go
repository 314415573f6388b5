package tactics

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// status is how a fighter stood when the player last looked. A turn asks it of everyone many times, and changes it for few.
type status struct {
	role
	health rules.Health
	// share is what they have left of their health: none once they are out, and all until then in a game without health.
	// strength is that, halved by an effect that leaves them easy to finish.
	share, strength float64
}

// role is as much of a status as the camps are counted by.
type role struct {
	camp *camp
	// counts is set for one who has a part in the fight, though they may be out of it or yet to arrive.
	counts, arrived, out bool
}

// camp is a side as it is just now.
type camp struct {
	side           model.Side
	party, neutral bool
	// standing counts those who are not out. members have arrived, and foes are those of other sides who can be fought.
	standing      int
	members, foes []*fighter
}

// look brings everyone's status up to date.
func (p *Player) look() {
	recount := p.Vehicles // what befalls one of them can beat all aboard
	for _, who := range p.fight.Changed() {
		recount = p.lookAt(p.fighterOf(who)) || recount
	}
	if recount {
		p.count()
	}
}

// lookAt reports whether the camps have to be counted again.
func (p *Player) lookAt(who *fighter) (recount bool) {
	was, side := who.role, who.Side()
	if who.camp == nil || who.camp.side != side {
		who.camp = p.campOf(side)
	}
	who.counts, who.arrived, who.out = who.Seated() && !who.Seat.Idle, who.Seated() && who.Seat.Due == 0, true
	if who.health = (rules.Health{}); who.Seated() {
		who.health, who.out = p.fight.Health(who.Figure), p.fight.Out(who.Figure)
	}
	if who.health.Max == 0 {
		who.health.Left, who.health.Max = 1, 1
	}
	if who.share = 0; !who.out {
		who.share = float64(max(0, who.health.Left)) / float64(who.health.Max)
	}
	if who.strength = who.share; len(who.Effects) > 0 && slices.ContainsFunc(p.book.Weakening, who.Has) {
		who.strength /= 2
	}
	return who.role != was
}

func (p *Player) campOf(side model.Side) *camp {
	for _, known := range p.camps {
		if known.side == side {
			return known
		}
	}
	p.camps = append(p.camps, &camp{side: side, party: side == model.Party, neutral: side == model.Neutral})
	return p.camps[len(p.camps)-1]
}

func (p *Player) count() {
	for _, c := range p.camps {
		c.standing, c.members, c.foes = 0, c.members[:0], c.foes[:0]
	}
	p.partyStands, p.foesStand = false, false
	for i := range p.fighters {
		who := &p.fighters[i]
		if who.arrived {
			who.camp.members = append(who.camp.members, who)
		}
		if !who.counts || who.out {
			continue
		}
		who.camp.standing++
		for _, c := range p.camps {
			if c.opposedBy(who) {
				c.foes = append(c.foes, who)
			}
		}
		if !p.Vehicles || !p.Beaten(who.Figure) {
			p.partyStands, p.foesStand = p.partyStands || who.camp.party, p.foesStand || (!who.camp.party && !who.camp.neutral)
		}
	}
}

func (c *camp) opposedBy(who *fighter) bool {
	return who.counts && who.arrived && !who.out && who.camp != c && !who.camp.neutral
}

// Standing reports whether the party's side has anyone who is not Beaten, and whether its foes have. Reinforcements count.
func (p *Player) Standing() (party, foes bool) {
	p.look()
	return p.partyStands, p.foesStand
}
