package board

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
)

// plane is 20 × 20 cells of 5 ft.
func plane(grid model.Grid) Plane {
	return Plane{Columns: 20, Rows: 20, Grid: grid, Scale: rules.Scale{Unit: "ft", Cell: 5}}
}

func cell(column, row float64) Piece {
	return Piece{At: model.Pt(column+0.5, row+0.5), Size: 1}
}

func hex(column, row int) Piece { return Piece{At: HexCentre(column, row), Size: 1} }

func wall(x1, y1, x2, y2 float64) model.Mark {
	return model.Mark{Kind: model.Wall, Points: []model.Point{model.Pt(x1, y1), model.Pt(x2, y2)}}
}

func TestDistances(t *testing.T) {
	large := Piece{At: model.Pt(1, 1), Size: 2}
	for name, c := range map[string]struct {
		grid model.Grid
		a, b Piece
		feet float64
	}{
		"3, 4, 5":                     {model.Squares, cell(0, 0), cell(3, 4), 25},
		"a diagonal neighbour":        {model.Squares, cell(0, 0), cell(1, 1), 5},
		"two diagonals are 2.8 cells": {model.Squares, cell(0, 0), cell(2, 2), 15},
		"from a large token's side":   {model.Squares, large, cell(4, 1), 15},
		"a large token's corner":      {model.Squares, large, cell(2, 2), 5},
		"along a row of hexes":        {model.Hexes, hex(0, 0), hex(4, 0), 20},
		"down a slant of hexes":       {model.Hexes, hex(0, 0), hex(2, 4), 20},
		"a slant and a row":           {model.Hexes, hex(0, 0), hex(5, 4), 35},
		"by tape":                     {model.NoGrid, cell(0, 0), cell(1.5, 2), 12.5},
	} {
		assert.InDelta(t, c.feet, new(plane(c.grid)).distance(c.a, c.b), 1e-9, name)
		assert.InDelta(t, c.feet, new(plane(c.grid)).distance(c.b, c.a), 1e-9, name)
	}
}

func TestADistanceTakesTheNameOfTheShortestLengthThatHoldsIt(t *testing.T) {
	p := Plane{Scale: rules.Scale{Unit: "cm", Lengths: []rules.Length{{Name: "Short", Distance: 7.5}, {Name: "Medium", Distance: 12}}}}
	assert.Equal(t, []string{"Short (7.5 cm)", "Medium (7.6 cm)", "13 cm"}, []string{p.Say(7.5), p.Say(7.6), p.Say(13)})
}

func TestWallsAndClosedDoorsBlockSight(t *testing.T) {
	barrier := wall(5, 0, 5, 5)
	field := NewWalls(plane(model.Squares), []model.Mark{barrier})
	from := cell(2, 2).At
	assert.Equal(t, rules.Blocked, field.sight(from, cell(7, 2)))
	assert.Equal(t, rules.Covered, field.sight(from, cell(7, 7)), "the line grazes the wall's end")
	assert.Equal(t, rules.Clear, field.sight(from, cell(7, 9)))
	assert.False(t, field.adjacent(cell(4, 2), cell(5, 2)))
	assert.True(t, field.adjacent(cell(4, 6), cell(5, 6)))

	barrier.Kind = model.Door
	assert.Equal(t, rules.Blocked, NewWalls(field.Plane, []model.Mark{barrier}).sight(from, cell(7, 2)))
	barrier.Open = true
	assert.Equal(t, rules.Clear, NewWalls(field.Plane, []model.Mark{barrier}).sight(from, cell(7, 2)))
}

func TestAreas(t *testing.T) {
	field := NewWalls(plane(model.Squares), []model.Mark{wall(9, 0, 9, 20)})
	arc := field.Aimed(rules.Aim{Shape: rules.Arc, Range: 15, Angle: 90}, cell(4, 4), cell(8, 4).At)
	for piece, caught := range map[Piece]bool{cell(7, 4): true, cell(8, 4): false, cell(6, 6): true, cell(5, 6): false, cell(3, 4): false} {
		assert.Equal(t, caught, field.catches(arc, piece), piece)
	}
	askew := field.Aimed(rules.Aim{Shape: rules.Arc, Range: 15, Angle: 90}, cell(4, 4), cell(8, 4.1).At)
	assert.True(t, field.catches(askew, cell(6, 2)) && field.catches(askew, cell(6, 6)), "both edges, though the aim is a little out")
	burst := field.Aimed(rules.Aim{Shape: rules.Burst, Range: 100, Radius: 10}, cell(4, 4), cell(15, 4).At)
	assert.True(t, field.catches(burst, cell(8, 6)), "it falls at the wall")
	assert.False(t, field.catches(burst, cell(9, 4)))
	assert.False(t, field.catches(burst, cell(15, 4)))
}

func TestAPushStopsAtAWallAnEdgeOrAnotherToken(t *testing.T) {
	field := NewWalls(plane(model.Squares), []model.Mark{wall(9, 0, 9, 20)})
	assert.Equal(t, cell(7, 4).At, field.push(cell(4, 4).At, cell(5, 4), 10, nil))
	assert.Equal(t, cell(8, 4).At, field.push(cell(4, 4).At, cell(5, 4), 50, nil))
	assert.Equal(t, cell(7, 4).At, field.push(cell(4, 4).At, cell(5, 4), 50, []Piece{cell(8, 4)}))
	assert.Equal(t, cell(0, 4).At, field.push(cell(4, 4).At, cell(3, 4), 50, nil))
}

func scatter(rng *rand.Rand) model.Point { return model.Pt(20*rng.Float64(), 20*rng.Float64()) }

func randomField(rng *rand.Rand, grid model.Grid) *Walls {
	var walls []model.Mark
	for range 6 {
		walls = append(walls, model.Mark{Kind: model.Wall, Points: []model.Point{scatter(rng), scatter(rng)}})
	}
	return NewWalls(plane(grid), walls)
}

func TestNoPushGoesThroughAWallOrOffTheMap(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for i := range 1500 {
		field := randomField(rng, []model.Grid{model.Squares, model.Hexes, model.NoGrid}[i%3])
		target := Piece{At: field.Snap(Piece{At: scatter(rng), Size: 1}), Size: 1}
		landed := field.push(scatter(rng), target, 60*rng.Float64(), nil)
		require.True(t, field.Open(target.At, landed) && field.Bounds().Has(landed), "case %d", i)
	}
}

// The fog is lifted by a fan of rays, and a line of sight is one exact line. They may differ only at a shadow's edge.
func TestFogBySightAgreesWithTheLineOfSight(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	const probes = 500
	for i := range 20 {
		field, eye := randomField(rng, model.Squares), scatter(rng)
		mask := NewMask(field.Plane, nil)
		mask.Reveal(mask.SeenFrom(field, eye))
		require.Equal(t, mask, NewMask(field.Plane, mask.Runs()), "it is stored whole")
		differing := 0
		for range probes {
			if at := scatter(rng); mask.Revealed(at) != field.Open(eye, at) {
				differing++
			}
		}
		assert.LessOrEqual(t, differing, probes/100, "case %d", i)
	}
}

func TestSightEndsEvenlyAtADiagonalWall(t *testing.T) {
	field := NewWalls(plane(model.Squares), []model.Mark{wall(20, 0, 0, 20)})
	mask := NewMask(field.Plane, nil)
	mask.Reveal(mask.SeenFrom(field, cell(3, 4).At))
	for y := 50; y < 430; y++ { // of 480, away from the corners, which rays cut
		require.Equal(t, 479-y, runLength(mask.Specks[y*mask.Width:]), y)
	}
}

func TestThePlayersGetOnlyTheMarksOnRevealedGround(t *testing.T) {
	fog := NewMask(plane(model.Squares), nil)
	fog.Rect(model.Between(model.Pt(0, 0), model.Pt(5, 5)), true)
	drawn := wall(1, 2, 9, 2)
	drawn.Drawn = true
	label := func(text string, x float64) model.Mark {
		return model.Mark{Kind: model.Label, Text: text, Points: []model.Point{model.Pt(x, 1)}}
	}
	public := PublicMarks([]model.Mark{wall(1, 1, 4, 1), drawn, label("Hall", 2), label("Trap", 7)}, fog, nil)
	assert.Equal(t, []model.Mark{{Kind: model.Stroke, Points: []model.Point{model.Pt(1, 2), model.Pt(5, 2)}}, label("Hall", 2)}, public)
}

func TestAWalkGoesRoundWallsAndThroughOpenDoors(t *testing.T) {
	door := wall(5, 6, 5, 7)
	door.Kind = model.Door
	walk := func() (float64, bool) {
		field := NewWalls(plane(model.Squares), []model.Mark{wall(5, 0, 5, 6), door, wall(5, 7, 5, 20)})
		stops, open := field.PathsFrom(cell(4, 2).At).To(cell(5, 2).At)
		return field.Walk(stops), open
	}
	feet, open := walk()
	assert.False(t, open)
	assert.InDelta(t, 5, feet, 1e-9)

	door.Open = true
	feet, open = walk()
	assert.True(t, open)
	assert.InDelta(t, 45, feet, 1e-9, "four cells down, one through, four up")
}

func TestNoWalkGoesThroughAWall(t *testing.T) {
	rng, bent := rand.New(rand.NewPCG(3, 0)), 0
	for i := range 300 {
		field := randomField(rng, model.NoGrid)
		stops, open := field.PathsFrom(scatter(rng)).To(scatter(rng))
		for j, to := range stops[1:] {
			require.Equal(t, open, field.Open(stops[j], to), "case %d", i)
		}
		bent += min(1, len(stops)-2)
	}
	assert.Greater(t, bent, 50)
}
