package tactics

import (
	"cmp"
	"math"
	"slices"

	"holoscreen/model"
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
	// trip and way are the walk that was planned, with an outlook.
	trip    *fight.Trip
	way     board.Way
	outlook fight.Outlook
	// marks and ranks are buffers.
	marks []*fighter
	ranks []float64
}

func (b *battleMap) reset() {
	b.floor = b.arena.First()
	b.fight.Ground = b.floor
	for i := range b.fighters {
		b.locate(&b.fighters[i])
	}
}

func (b *battleMap) locate(who *fighter) {
	body := who.Figure
	if b.Vehicles && b.fight.Carried(body) {
		body = b.fight.Carrier(body)
	}
	who.token, who.size = &body.Seat.Token, b.floor.Size(body)
}

// alight sets a rider down beside their vehicle, as the GM would by placing their token.
func (b *battleMap) alight(who *fighter) error {
	at, found := b.floor.FreeSpot(board.Piece{At: who.token.At, Size: b.floor.Size(who.Figure)}, b.floor.Pieces(b.fight.Order, who.Figure))
	if !found {
		return nil
	}
	defer b.locate(who)
	defer b.look()
	who.Seat.Token.Placed, who.Seat.Token.At = true, at
	return b.fight.Resolve(fight.About(who.Figure, model.PlayEntry, "gets off"), func(r *rules.Resolution) { r.Edit(who.Figure).Aboard = model.Berth{} })
}

func (who *fighter) piece() board.Piece { return board.Piece{At: who.token.At, Size: who.size} }

func (b *battleMap) measures(who, target *fighter) bool {
	return who.token.Placed && target.token.Placed
}

func (b *battleMap) within(who, target *fighter, distance float64) bool {
	return !b.measures(who, target) || b.floor.Within(who.piece(), target.piece(), distance)
}

// handiest are the foes in contact, or else those in reach of the best move, or else the nearest and any within a move.
func (b *battleMap) handiest(who *fighter, foes []*fighter) []*fighter {
	const inContact, inReach = -2, -1
	b.ranks = b.ranks[:0]
	least := math.Inf(1)
	for _, foe := range foes {
		rank, options := math.Inf(1), who.optionsOn(foe)
		switch {
		case !b.measures(who, foe):
			rank = inReach
		case b.within(who, foe, 0):
			rank = inContact
		case least > inContact && len(options) > 0 && b.within(who, foe, options[0].within(true)):
			rank = inReach
		}
		b.ranks, least = append(b.ranks, rank), min(least, rank)
	}
	if least > inReach {
		least = b.rankByWalk(who, foes)
	}
	kept := foes[:0]
	for i, foe := range foes {
		if b.ranks[i] <= least {
			kept = append(kept, foe)
		}
	}
	return kept
}

// rankByWalk returns the longest walk that is still handy. It measures none that must be longer, since each takes a search of the map.
func (b *battleMap) rankByWalk(who *fighter, foes []*fighter) (handy float64) {
	atLeast := func(foe *fighter) float64 { return b.arena.AtLeast(who.token.At, foe.token.At) }
	closest := slices.MinFunc(foes, func(a, b *fighter) int { return cmp.Compare(atLeast(a), atLeast(b)) })
	handy = max(who.speed, b.arena.Walk(who.token.At, closest.token.At))
	for i, foe := range foes {
		if atLeast(foe) <= handy {
			b.ranks[i] = b.arena.Walk(who.token.At, foe.token.At)
			handy = max(who.speed, min(handy, b.ranks[i]))
		}
	}
	return handy
}

// aim points an area wherever it catches the most foes and no friend. It tries the target's place first, and for a move on several the other foes' too.
func (b *battleMap) aim(who *fighter, m *move, target *fighter) (*rules.Attempt, bool) {
	attempt := b.prepare(who, m, b.targets[:0])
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
		area := b.floor.Aimed(m.aim, who.piece(), mark.token.At)
		if caught := b.foesIn(area, who, m); caught > most {
			best, most, attempt.Toward = area, caught, mark.token.At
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
	return (other != who || m.aim.Shape == rules.Burst) && b.floor.Placed(other.Figure) && !other.out && b.floor.Catches(area, other.piece())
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

func (b *battleMap) plan(who, target *fighter, distance float64, toArrive bool) approach {
	if b.way = (board.Way{}); !who.Seat.Token.Placed || !target.token.Placed {
		return approach{}
	}
	b.setOut(who, fight.Outlook{})
	legs := b.trip.Legs()
	if len(legs) == 0 {
		return approach{}
	}
	limit, bulk := legs[len(legs)-1].Distance, (who.size+target.size)*b.floor.Scale.Cell
	if (toArrive && b.arena.AtLeast(who.token.At, target.token.At) > limit+distance+bulk) || math.IsInf(b.arena.Walk(who.token.At, target.token.At), 1) {
		return approach{}
	}
	if b.findWay(who, target, distance, limit); len(b.way.Stops) == 0 && !toArrive && b.fight.Scene.Round > b.lastDeed+2 {
		b.makeRoom(limit)
	}
	walk := approach{arrives: b.way.Arrives}
	for i := len(legs) - 1; i >= 0 && legs[i].Covers(b.way.Distance); i-- {
		walk.time = legs[i].Time
	}
	return walk
}

func (b *battleMap) setOut(who *fighter, outlook fight.Outlook) {
	b.trip, b.outlook = b.fight.Trip(who.Figure, outlook), outlook
}

// findWay ends on one of the fallen only if who can get no nearer otherwise, or a body in a doorway would end the fight.
func (b *battleMap) findWay(who, target *fighter, distance, limit float64) {
	b.way = b.floor.Approach(b.trip.Ways, target.piece(), distance, limit)
	inTheWay := func(other *rules.Figure) bool {
		return b.floor.Placed(other) && b.fight.Out(other) && b.arena.AtLeast(who.token.At, other.Seat.Token.At) <= limit
	}
	if len(b.way.Stops) == 0 && slices.ContainsFunc(b.fight.Order, inTheWay) {
		b.setOut(who, fight.Outlook{OverTheFallen: true})
		b.way = b.floor.Approach(b.trip.Ways, target.piece(), distance, limit)
	}
}

// makeRoom is a step to anywhere, for when two whole rounds have shown that everyone is in someone's way.
func (b *battleMap) makeRoom(limit float64) {
	if spots := b.trip.Within(limit); len(spots) > 0 {
		b.way.Route = b.trip.To(spots[b.whims.IntN(len(spots))].At)
	}
}

// walk has a rider, who can plan none, get off. A suggestion leaves that to the GM.
func (b *battleMap) walk(who *fighter) (moved bool, err error) {
	if b.Vehicles && b.asked == nil && b.fight.Carried(who.Figure) {
		err := b.alight(who)
		return who.Seat.Token.Placed, err
	}
	if len(b.way.Doors) > 0 {
		for _, door := range b.way.Doors {
			if err := b.hands.Open(who.Figure, door); err != nil {
				return false, err
			}
		}
		b.floor, b.fight.Ground = b.way.Floor, b.way.Floor
		b.setOut(who, b.outlook)
	}
	if len(b.way.Stops) < 2 {
		return len(b.way.Doors) > 0, nil
	}
	journey := b.trip.Along(b.way.Route)
	if journey.Barred != "" {
		return false, nil
	}
	defer b.look()
	b.lastDeed = b.fight.Scene.Round
	return true, b.hands.Go(journey, false)
}
