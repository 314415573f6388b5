package tactics

import (
	"math"
	"slices"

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
	// ranks is a buffer.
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
	marks := []*fighter{target}
	if m.targets > 1 && m.aim.Shape != rules.Around {
		marks = append(marks, b.foesOf(who)...)
	}
	for i, mark := range marks {
		if i > 0 && (mark == target || !b.measures(who, mark) || !b.within(who, mark, m.within(true))) {
			continue
		}
		if caught := b.caught(who, m, mark); len(caught) > len(attempt.Targets) {
			attempt.Targets, attempt.Toward = caught, mark.Seat.Token.At
		}
	}
	return attempt, len(attempt.Targets) >= m.targets
}

// caught lists the foes in an area that is aimed at one of them, or none if it would take in anyone else or cannot hold enough.
func (b *battleMap) caught(who *fighter, m *move, mark *fighter) []*rules.Figure {
	middle, radius, near := who, m.within(false), 0
	if m.aim.Shape == rules.Burst {
		middle, radius = mark, m.aim.Radius
	}
	for i := range b.fighters {
		if other := &b.fighters[i]; b.floor.Near(middle.piece(), other.piece(), radius) && b.isFoe(who, other) {
			near++
		}
	}
	if near < m.targets {
		return nil
	}
	caught := slices.DeleteFunc(b.floor.Caught(m.aim, who.Figure, mark.Seat.Token.At, b.fight.Order), func(other *rules.Figure) bool {
		return (other == who.Figure && m.aim.Shape != rules.Burst) || b.fight.Out(other)
	})
	if slices.ContainsFunc(caught, func(other *rules.Figure) bool { return !rules.Opposed(who.Figure, other) }) {
		return nil
	}
	return caught[:min(len(caught), m.most)]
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
