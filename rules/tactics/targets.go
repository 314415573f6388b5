package tactics

import (
	"slices"

	"holoscreen/rules"
)

func (p *Player) isFoe(who, other *fighter) bool {
	return who.camp.opposedBy(other) && (!p.Vehicles || p.exposed(other))
}

// exposed is false for one who is safe inside a vehicle, or beaten along with it.
func (p *Player) exposed(who *fighter) bool {
	return !p.Beaten(who.Figure) && p.Set.Enclosure(p.fight.Situation, who.Figure) == nil
}

// foesOf lists those whom who could go for, until the next call. The hidden are left alone while there is anyone else.
func (p *Player) foesOf(who *fighter) []*fighter {
	foes, hidden := p.candidates[:0], 0
	for _, other := range who.camp.foes {
		if !p.Vehicles || p.exposed(other) {
			if foes = append(foes, other); other.Seat.Hidden {
				hidden++
			}
		}
	}
	if p.candidates = foes; hidden > 0 && hidden < len(foes) {
		return slices.DeleteFunc(foes, func(foe *fighter) bool { return foe.Seat.Hidden })
	}
	return foes
}

// optionsOn are the moves that are worth making on a foe, the best first.
func (b *playbook) optionsOn(foe *fighter) []option {
	if b.against != nil && b.against[foe.kind] != nil {
		return b.against[foe.kind]
	}
	return b.options
}

// pickTarget chooses a foe by who's manner, from those who are easiest to get at. It returns nil if there is none.
func (p *Player) pickTarget(who *fighter) *fighter {
	if last := who.target; who.Targets == anyFoe && last != nil && !p.apart() && !last.Seat.Hidden && p.isFoe(who, last) {
		return last
	}
	foes := p.foesOf(who)
	if len(p.passedOver) > 0 {
		foes = slices.DeleteFunc(foes, func(foe *fighter) bool { return slices.Contains(p.passedOver, foe) })
	}
	if len(foes) > 1 && p.apart() {
		foes = p.terrain.handiest(who, foes)
	}
	who.target = p.choose(who, foes)
	return who.target
}

// badlyHurt is the share of their strength at which someone is worth finishing off.
const badlyHurt = 0.5

func (p *Player) choose(who *fighter, foes []*fighter) (chosen *fighter) {
	switch who.Targets {
	case dangerousFoe:
		most := -1.0
		for _, foe := range foes {
			if urgency := p.urgency(who, foe); urgency > most {
				chosen, most = foe, urgency
			}
		}
	case hurtFoe:
		least := badlyHurt
		for _, foe := range foes {
			if foe.strength < least || (foe.strength == least && (chosen == nil || foe == who.target)) {
				chosen, least = foe, foe.strength
			}
		}
	case anyFoe:
	}
	switch {
	case chosen != nil:
		return chosen
	case slices.Contains(foes, who.target):
		return who.target
	default:
		return p.atRandom(foes)
	}
}

// urgency is a foe's threat for each turn that who would take to fell them. Going by it leaves the least harm to be borne.
func (p *Player) urgency(who, foe *fighter) float64 {
	const harmless, overkill = 0.01, 0.5 // the second is the turns that are lost on the last blow
	options := who.optionsOn(foe)
	if len(options) == 0 || options[0].harm == 0 {
		return 0
	}
	threat := foe.threat
	if len(foe.Effects) > 0 && slices.ContainsFunc(p.book.Disabling, foe.Has) {
		threat = 0
	}
	return (threat + harmless) / (foe.strength/options[0].harm + overkill)
}

func (p *Player) atRandom(foes []*fighter) *fighter {
	switch len(foes) {
	case 0:
		return nil
	case 1:
		return foes[0]
	default:
		return foes[p.whims.IntN(len(foes))]
	}
}

// withOthers lists a target and, for a move on several, as many more who are in reach, until the next call.
func (p *Player) withOthers(who *fighter, m *move, target *fighter) []*rules.Figure {
	if p.only(target); m.targets == 1 {
		return p.targets
	}
	others := slices.DeleteFunc(p.foesOf(who), func(foe *fighter) bool { return foe == target || !p.terrain.within(who, foe, m.within(true)) })
	for len(p.targets) < m.targets && len(others) > 0 {
		at := p.whims.IntN(len(others))
		p.targets = append(p.targets, others[at].Figure)
		others = slices.Delete(others, at, at+1)
	}
	return p.targets
}
