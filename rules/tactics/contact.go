package tactics

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// placeNewcomers stands those who have no token beside the first of their side who has, as the table would. A vehicle goes only beside another.
// In a running fight they stay unmeasured.
func (p *Plan) placeNewcomers() {
	ground, onMap := p.Situation.Ground.(board.Ground)
	if !onMap || p.Situation.Scene.Running() {
		return
	}
	cast := p.Situation.Combatants()
	for _, who := range cast {
		ally, found := lists.Find(cast, func(other *rules.Figure) bool {
			return other.Seat.Token.Placed && other.Seat.Side == who.Seat.Side && (other.Vehicle || !who.Vehicle)
		})
		if token := &who.Seat.Token; found && !token.Placed && p.Situation.Carrier(who) == nil {
			token.At, token.Placed = ground.FreeSpot(board.Piece{At: ally.Seat.Token.At, Size: ground.Size(who)}, ground.Pieces(cast, who))
		}
	}
}

// makeContact has the party explore until one of them and a foe can see each other, since no fight starts before that.
// Warbands begin where they were deployed.
func (p *Plan) makeContact(ctx context.Context) error {
	if p.Situation.Ground == nil || p.Situation.Scene.Running() || p.Set.About().BySide {
		return nil
	}
	f := &fight.Fight{Situation: p.Situation, Rules: p.Set}
	player := p.NewPlayer(f, Direct{f}, rand.New(&rand.PCG{}))
	b, onMap := player.terrain.(*battleMap)
	if !onMap {
		return nil
	}
	player.Seat(f.Order)
	player.look()
	defer func() { p.Situation.Ground = b.floor.Ground }()
	for moved := true; moved; f.Log = nil {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		moved = false
		for i := range b.fighters {
			who := &b.fighters[i]
			if who.Seat.Side != model.Party || !b.floor.Placed(who.Figure) || f.Out(who.Figure) {
				continue
			}
			stepped, met, err := b.explore(who)
			if met || err != nil {
				return err
			}
			moved = moved || stepped
		}
	}
	return nil
}

// explore takes who a step toward the nearest foe, unless anyone of their side has met one.
func (b *battleMap) explore(who *fighter) (moved, met bool, err error) {
	const pace, longestPace = 1.5, 12 // cells: it takes more than a step to pass someone in a corridor
	var foes []*fighter
	for i := range b.fighters {
		foe := &b.fighters[i]
		if !b.isFoe(who, foe) {
			continue
		}
		for j := range b.fighters {
			if friend := &b.fighters[j]; friend.Seat.Side == who.Seat.Side && b.floor.Placed(friend.Figure) && b.within(friend, foe, math.Inf(1)) {
				return false, true, nil
			}
		}
		foes = append(foes, foe)
	}
	if len(foes) == 0 {
		return false, false, nil
	}
	b.ranks = slices.Repeat([]float64{math.Inf(1)}, len(foes))
	if math.IsInf(b.rankByWalk(who, foes), 1) {
		return false, false, nil
	}
	nearest := foes[slices.Index(b.ranks, slices.Min(b.ranks))]
	b.setOut(who, fight.Outlook{})
	b.way = board.Way{}
	for cells := pace; cells <= longestPace && len(b.way.Stops) == 0; cells *= 2 {
		b.way = b.floor.Approach(b.trip.Ways, nearest.piece(), 0, cells*b.floor.Scale.Cell)
	}
	moved, err = b.walk(who)
	return moved, false, err
}
