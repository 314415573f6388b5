package board

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
)

func doorAt(x1, y1, x2, y2 float64, open bool) model.Mark {
	door := wall(x1, y1, x2, y2)
	door.Kind, door.Open = model.Door, open
	return door
}

func among(marks ...model.Mark) *Walls { return NewWalls(plane(model.Squares), marks) }

func TestWallsThatNearlyMeetAreJoined(t *testing.T) {
	for name, c := range map[string]struct {
		walls *Walls
		open  bool
	}{
		"end to end":            {among(wall(5, 0, 5, 1.98), wall(5, 2.02, 5, 9)), false},
		"a short door":          {among(wall(5, 0, 5, 1.99), doorAt(5, 2.01, 5, 3, false)), false},
		"a T":                   {among(wall(0, 1.98, 9, 1.98), wall(5, 2.02, 5, 9)), false},
		"an arrow slit is kept": {among(wall(5, 0, 5, 1.95), wall(5, 2.05, 5, 9)), true},
	} {
		assert.Equal(t, c.open, c.walls.Open(model.Pt(2, 2), model.Pt(8, 2)), name)
	}
}

func TestADoorAlongAWallCutsADoorway(t *testing.T) {
	long := wall(5, 0, 5, 8)
	assert.False(t, among(long, doorAt(5.03, 4, 5.03, 2, false)).Sees(cell(2, 2).At, cell(7, 2)))
	opened := among(long, doorAt(5.03, 4, 5.03, 2, true))
	assert.True(t, opened.Sees(cell(2, 2).At, cell(7, 2)))
	assert.Equal(t, []model.Mark{wall(5, 0, 5, 2), wall(5, 4, 5, 8)}, opened.Marks[:2])
	assert.Equal(t, long, among(long, doorAt(4, 2, 6, 2, true)).Marks[0], "one across it cuts nothing")
}

func TestAPieceOnAWallIsOnOneSideOfIt(t *testing.T) {
	for name, c := range map[string]struct {
		walls      *Walls
		on         Piece
		this, that Piece
	}{
		"a diagonal":   {among(wall(0, 0, 20, 20)), cell(3, 3), cell(4, 3), cell(3, 4)},
		"a large one":  {among(wall(5, 0, 5, 20)), Piece{model.Pt(5, 5), 2}, cell(6, 4), cell(3, 4)},
		"a larger one": {among(wall(5, 0, 5, 20)), Piece{model.Pt(5.5, 5.5), 3}, cell(7, 4), cell(3, 4)},
	} {
		mask := NewMask(c.walls.Plane, nil)
		mask.Reveal(mask.SeenFrom(c.walls, c.on.At))
		mask.Reveal(mask.Under(c.walls, c.on))
		for other, want := range map[Piece]bool{c.this: true, c.that: false} {
			assert.Equal(t, []bool{want, want, want, want},
				[]bool{c.walls.Sees(c.on.At, other), c.walls.Sees(other.At, c.on), c.walls.adjacent(c.on, other), mask.Revealed(other.At)}, name)
		}
	}
}

func TestAHugePieceIsSeenThroughADoorway(t *testing.T) {
	walls := among(wall(10, 0, 10, 9), wall(10, 10, 10, 20))
	assert.Equal(t, rules.Covered, walls.sight(cell(0, 9).At, Piece{model.Pt(13, 10.7), 6}))
}

func TestTheIndexFindsWhatTryingEveryWallDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 0))
	place := func() model.Point { return model.Pt(float64(rng.IntN(41))/2, float64(rng.IntN(41))/2) }
	for range 50 {
		var all []segment
		for range 1 + rng.IntN(200) {
			from := place()
			all = append(all, between(from, new(plane(model.NoGrid)).Bounds().Clamp(from.Plus(place().Minus(from).Times(0.2)))))
		}
		x := newIndex(plane(model.Squares), all)
		for range 200 {
			from, way, want := place(), place().Minus(place()), math.Inf(1)
			for _, s := range all {
				want = min(want, s.hit(from, way))
			}
			require.InDelta(t, min(far, want), min(far, x.cast(from, way, math.Inf(1))), 1e-9)
		}
	}
}

func TestAWayIsFoundHoweverLong(t *testing.T) {
	walls := NewWalls(Plane{Columns: 9, Rows: 200, Grid: model.Squares}, []model.Mark{wall(5, 0, 5, 199)})
	_, open := walls.PathsFrom(cell(4, 0).At).To(cell(5, 0).At)
	assert.True(t, open)
}
