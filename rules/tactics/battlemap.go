package tactics

import (
	"math"

	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// battleMap is the scene's own map. As at the table, nothing is measured to or from someone who has no token on it.
type battleMap struct {
	*Player
	arena *board.Arena
	// floor is the ground with the doors as they stand in this fight.
	floor *board.Floor
	// trip and way are the walk that was planned.
	trip *fight.Trip
	way  board.Way
	// marks and ranks are buffers.
	marks []*fighter
	ranks []float64
}

func (b *battleMap) reset() {
	b.floor = b.arena.First()
	b.fight.Ground = b.floor
}

func (who *fighter) piece() board.Piece { return board.Piece{At: who.Seat.Token.At, Size: who.size} }

func (b *battleMap) measures(who, target *fighter) bool {
	return who.Seat.Token.Placed && target.Seat.Token.Placed
}

func (b *battleMap) within(who, target *fighter, distance float64) bool {
	return !b.measures(who, target) || b.floor.Within(who.piece(), target.piece(), distance)
}

// handiest are the foes in contact, or else those in reach of the best move, or else those within a move of the nearest.
func (b *battleMap) handiest(who *fighter, foes []*fighter) []*fighter {
	const inContact, inReach = -2, -1
	b.ranks = b.ranks[:0]
	least := math.Inf(1)
	for _, foe := range foes {
		rank, options := math.Inf(1), who.optionsOn(foe)
		switch {
		case b.within(who, foe, 0):
			rank = inContact
		case least > inContact && len(options) > 0 && b.within(who, foe, options[0].within(true)):
			rank = inReach
		case least > inReach:
			rank = b.arena.Walk(who.Seat.Token.At, foe.Seat.Token.At)
		}
		b.ranks, least = append(b.ranks, rank), min(least, rank)
	}
	if least > inReach {
		least = max(least, who.speed)
	}
	kept := foes[:0]
	for i, foe := range foes {
		if b.ranks[i] <= least {
			kept = append(kept, foe)
		}
	}
	return kept
}

// aim points an area wherever it catches the most foes and no friend. It tries the target's place first, and for a move on several the other foes' too.
func (b *battleMap) aim(who *fighter, m *move, target *fighter) (rules.Attempt, bool) {
	attempt := rules.Attempt{Actor: who.Figure, Action: m.action, Inputs: m.inputs}
	if m.aim.Shape == rules.Single || !b.measures(who, target) {
		attempt.Targets = b.withOthers(who, m, target)
		return attempt, true
	}
	b.marks = append(b.marks[:0], target)
	if m.targets > 1 && m.aim.Shape != rules.Around {
		b.marks = append(b.marks, b.foesOf(who)...)
	}
	var best board.Area
	most := m.targets - 1
	for i, mark := range b.marks {
		if i > 0 && (mark == target || !b.measures(who, mark) || !b.within(who, mark, m.within(true))) {
			continue
		}
		area := b.floor.Aimed(m.aim, who.piece(), mark.Seat.Token.At)
		if caught := b.foesIn(area, who, m); caught > most {
			best, most, attempt.Toward = area, caught, mark.Seat.Token.At
		}
	}
	if most < m.targets {
		return attempt, false
	}
	for i := range b.fighters {
		if other := &b.fighters[i]; b.inside(best, who, m, other) && len(attempt.Targets) < m.most {
			attempt.Targets = append(attempt.Targets, other.Figure)
		}
	}
	return attempt, true
}

// inside reports whether someone who is still in the fight would be caught. Only a burst can catch the one who aims it.
func (b *battleMap) inside(area board.Area, who *fighter, m *move, other *fighter) bool {
	return (other != who || m.aim.Shape == rules.Burst) && b.floor.Placed(other.Figure) && !b.fight.Out(other.Figure) && b.floor.Catches(area, other.piece())
}

// foesIn counts those in an area. It is 0 if anyone else would be caught.
func (b *battleMap) foesIn(area board.Area, who *fighter, m *move) (count int) {
	for i := range b.fighters {
		switch other := &b.fighters[i]; {
		case !b.inside(area, who, m, other):
		case rules.Opposed(who.Figure, other.Figure):
			count++
		default:
			return 0
		}
	}
	return count
}

func (b *battleMap) plan(who, target *fighter, distance float64) approach {
	if b.way = (board.Way{}); !b.measures(who, target) || math.IsInf(b.arena.Walk(who.Seat.Token.At, target.Seat.Token.At), 1) {
		return approach{}
	}
	b.trip = b.fight.Trip(who.Figure, fight.Outlook{})
	legs := b.trip.Legs()
	if len(legs) == 0 {
		return approach{}
	}
	b.way = b.floor.Approach(b.trip.Ways, target.piece(), distance, legs[len(legs)-1].Distance)
	walk := approach{arrives: b.way.Arrives}
	for i := len(legs) - 1; i >= 0 && legs[i].Covers(b.way.Distance); i-- {
		walk.time = legs[i].Time
	}
	return walk
}

func (b *battleMap) walk(who *fighter) (moved bool, err error) {
	if len(b.way.Doors) > 0 {
		for _, door := range b.way.Doors {
			if err := b.hands.Open(who.Figure, door); err != nil {
				return false, err
			}
		}
		b.floor, b.fight.Ground = b.way.Floor, b.way.Floor
		b.trip = b.fight.Trip(who.Figure, fight.Outlook{})
	}
	if len(b.way.Stops) < 2 {
		return len(b.way.Doors) > 0, nil
	}
	journey := b.trip.Along(b.way.Route)
	if journey.Barred != "" {
		return false, nil
	}
	return true, b.hands.Go(journey, false)
}
