package board

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
)

func arenaOf(plane Plane, marks ...model.Mark) *Arena {
	return NewArena(NewGround(nil, NewWalls(plane, marks), nil), nil)
}

func doorIn(x, y float64, locked bool) model.Mark {
	return model.Mark{Kind: model.Door, Locked: locked, Points: []model.Point{model.Pt(x, y), model.Pt(x, y+1)}}
}

// waysOn are those of a piece, with foes at some places.
func waysOn(floor *Floor, walker Piece, foes ...model.Point) rules.Ways {
	var figures []*rules.Figure
	for _, at := range slices.Insert(foes, 0, walker.At) {
		figures = append(figures, &rules.Figure{Character: &model.Character{}, Seat: model.Combatant{ID: "seat", Token: model.Token{Placed: true, At: at}}})
	}
	figures[0].ID, floor.allOne, floor.sizes = "walker", false, map[model.ID]float64{"": 1, "walker": walker.Size}
	return floor.Ways(rules.Walker{Figure: figures[0], Around: figures, Off: figures})
}

func closeIn(a *Arena, walker, goal Piece, limit float64) Way {
	return a.First().Approach(waysOn(a.First(), walker, goal.At), goal, 0, limit)
}

func TestHowFarItIsOnFoot(t *testing.T) {
	for name, c := range map[string]struct {
		marks []model.Mark
		feet  float64
	}{
		"six steps in the open":               {nil, 30},
		"two of them rough":                   {[]model.Mark{roughGround(4, 0, 6, 20)}, 40},
		"four diagonals round a wall":         {[]model.Mark{wall(5, 0, 5, 4)}, 4*7 + 2*5},
		"through a door":                      {[]model.Mark{wall(5, 0, 5, 20), doorIn(5, 2, false)}, 30},
		"by an open way before a locked door": {[]model.Mark{wall(5, 0, 5, 4), doorIn(5, 2, true)}, 4*7 + 2*5},
	} {
		assert.InDelta(t, c.feet, arenaOf(plane(model.Squares), c.marks...).Walk(cell(2, 2).At, cell(8, 2).At), epsilon, name)
	}
	assert.InDelta(t, 35, arenaOf(plane(model.Hexes)).Walk(hex(0, 0).At, hex(5, 4).At), epsilon)
	assert.True(t, math.IsInf(arenaOf(plane(model.Squares), wall(5, 0, 5, 20)).Walk(cell(2, 2).At, cell(8, 2).At), 1))
}

func TestOneWhoStandsOnAWallIsOnOneSideOfIt(t *testing.T) {
	a := arenaOf(plane(model.Squares), wall(5.5, 0, 5.5, 20))
	assert.False(t, math.IsInf(a.Walk(cell(5, 2).At, cell(9, 2).At), 1))
	assert.True(t, math.IsInf(a.Walk(cell(5, 2).At, cell(1, 2).At), 1))
	assert.True(t, math.IsInf(a.Walk(cell(1, 2).At, cell(5, 2).At), 1))
}

func TestAnApproachStopsAtItsLimitOrInReach(t *testing.T) {
	a := arenaOf(plane(model.Squares))
	short, whole := closeIn(a, cell(0, 2), cell(9, 2), 30), closeIn(a, cell(0, 2), cell(9, 2), 40)
	assert.Equal(t, []model.Point{cell(0, 2).At, cell(6, 2).At}, short.Stops)
	assert.False(t, short.Arrives)
	assert.Equal(t, cell(8, 2).At, whole.End())
	assert.True(t, whole.Arrives)
	assert.Equal(t, cell(5, 2).At, a.First().Approach(waysOn(a.First(), cell(0, 2)), cell(9, 2), 20, 40).End(), "a shot of 20 ft")
}

func TestADoorIsOpenedOnAFloorOfItsOwn(t *testing.T) {
	a := arenaOf(plane(model.Squares), wall(5, 0, 5, 20), doorIn(5, 2, true))
	way := closeIn(a, cell(2, 2), cell(5, 2), 30)
	assert.Equal(t, cell(4, 2).At, way.End())
	assert.Equal(t, []model.Point{model.Pt(5, 2.5)}, way.Doors)
	assert.True(t, way.Floor.Within(cell(4, 2), cell(5, 2), 0))
	assert.False(t, a.First().Within(cell(4, 2), cell(5, 2), 0))
}

func TestALockedDoorStaysShutWhileThereIsAnotherWay(t *testing.T) {
	way := closeIn(arenaOf(plane(model.Squares), wall(5, 0, 5, 5), doorIn(5, 2, true)), cell(4, 2), cell(5, 2), 60)
	assert.Empty(t, way.Doors)
	assert.Equal(t, cell(5, 3).At, way.End())
}

func TestAHexInADoorwayCanBeStoodOn(t *testing.T) {
	way := closeIn(arenaOf(plane(model.Hexes), wall(9, 0, 9, 20), doorIn(9, 4, false)), hex(7, 5), hex(9, 5), 5)
	assert.Equal(t, hex(8, 5).At, way.End())
	assert.Len(t, way.Doors, 1)
}

func TestALargePieceGoesAsFarEachWayAndAlongAWall(t *testing.T) {
	a, large := arenaOf(plane(model.Squares), wall(0, 9, 20, 9)), func(x, y float64) Piece { return Piece{model.Pt(x, y), 2} }
	assert.Equal(t, model.Pt(11, 4), closeIn(a, large(10, 4), cell(19, 4), 5).End())
	assert.Equal(t, model.Pt(9, 4), closeIn(a, large(10, 4), cell(0, 4), 5).End())
	assert.True(t, closeIn(a, large(10, 10), cell(2, 9), 30).Arrives)
}

func TestOnALargeMapEveryWalkStillArrives(t *testing.T) {
	rng, large := rand.New(rand.NewPCG(21, 0)), plane(model.Squares)
	large.Columns, large.Rows = 80, 80
	whole := func() float64 { return float64(rng.IntN(70)) }
	var marks []model.Mark
	for range 40 {
		x := whole()
		y := whole()
		marks = append(marks, wall(x, y, x, y+9), roughGround(y, x, y+3, x+3))
	}
	used := arenaOf(large, marks...)
	for range 20 {
		walker, goal := cell(whole(), whole()), cell(whole(), whole())
		left := used.Walk(walker.At, goal.At)
		require.InDelta(t, arenaOf(large, marks...).Walk(walker.At, goal.At), left, 0, "whatever it remembers")
		require.LessOrEqual(t, used.AtLeast(walker.At, goal.At), left)
		for way := closeIn(used, walker, goal, 30); !way.Arrives; way = closeIn(used, walker, goal, 30) {
			require.NotEmpty(t, way.Stops)
			require.Less(t, used.Walk(way.End(), goal.At), left)
			walker.At, left = way.End(), used.Walk(way.End(), goal.At)
		}
	}
}

func TestAnEscapeThatIsRememberedStillGoesRoundThoseInTheWay(t *testing.T) {
	floor := arenaOf(plane(model.Squares)).First()
	straight := []model.Point{cell(3, 9).At, cell(0, 9).At}
	assert.Equal(t, straight, waysOn(floor, cell(3, 9)).Escape().Stops)
	assert.NotEqual(t, straight, waysOn(floor, cell(3, 9), cell(1, 9).At).Escape().Stops)
	assert.Equal(t, straight, waysOn(floor, cell(3, 9)).Escape().Stops)
}

func TestOnHexesAPieceTwoAcrossCanGetIntoContact(t *testing.T) {
	way := closeIn(arenaOf(plane(model.Hexes)), Piece{hex(2, 4).At, 2}, hex(6, 4), 30)
	assert.True(t, way.Arrives)
	assert.Equal(t, hex(5, 4).At, way.End())
}

func TestAWalkThatIsRememberedIsNotMadeThroughANewcomer(t *testing.T) {
	floor, walker, goal := arenaOf(plane(model.Squares)).First(), cell(2, 5), cell(8, 5)
	among := func(others ...model.Point) Way {
		return floor.Approach(waysOn(floor, walker, append(others, goal.At)...), goal, 0, 60)
	}
	straight := []model.Point{walker.At, cell(7, 5).At}
	assert.Equal(t, straight, among().Stops)
	assert.NotEqual(t, cell(7, 5).At, among(cell(7, 5).At).End(), "its end is taken")
	round := among(cell(5, 5).At)
	assert.True(t, round.Arrives)
	assert.Greater(t, distanceToLine(cell(5, 5).At, round.Stops), 0.5)
	assert.Equal(t, straight, among().Stops)
}
