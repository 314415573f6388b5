package board

import (
	"math"
	"slices"
	"sync"

	"holoscreen/model"
	"holoscreen/rules"
)

const (
	// epsilon forgives the rounding of what should be equal.
	epsilon = 1e-9
	// onWall is how near to a wall a place is on neither side of it.
	onWall = 1e-6
	// far is more cells than any map has across.
	far = 4 * MaxCells
)

// Walls is a plane with all that is built on it, and its areas. Nothing changes it once it is made.
type Walls struct {
	Plane
	// Marks are those that it was made from, with an opening cut wherever a door or a window lies along a wall.
	Marks []model.Mark
	// Uncut are the same without the openings.
	Uncut   []model.Mark
	outward func() []model.Mark
	// barriers stop eyes, and obstacles feet.
	barriers, obstacles, lowWalls index
	rough, cover                  polygons
	lamps                         []Source
}

// NewWalls returns a plane with those of the marks that are in the way, joined where they nearly meet.
func NewWalls(plane Plane, marks []model.Mark) *Walls {
	marks = drawnWithTheirWalls(plane, marks)
	w := &Walls{Plane: plane, Marks: cutOpenings(plane, marks), rough: polygonsOf(marks, model.Rough), cover: polygonsOf(marks, model.Cover)}
	w.Uncut, w.outward = marks, sync.OnceValue(func() []model.Mark { return outward(plane, marks) })
	w.barriers = joined(plane, segments(w.Marks, model.Mark.StopsEyes))
	if w.obstacles = w.barriers; slices.ContainsFunc(marks, ofKind(model.Window)) {
		w.obstacles = joined(plane, segments(w.Marks, model.Mark.StopsFeet))
	}
	w.lowWalls = joined(plane, segments(w.Marks, ofKind(model.LowWall)))
	w.lamps = lampsOf(marks)
	return w
}

// raycast says after how many times way a line from a place first meets a barrier.
func (w *Walls) raycast(from, way model.Point) float64 {
	return w.barriers.cast(from, way, math.Inf(1))
}

// Open reports whether nothing that stops sight and shots stands between two places, nor on the second.
func (w *Walls) Open(from, to model.Point) bool {
	return w.barriers.cast(from, to.Minus(from), 1+epsilon) > 1+epsilon
}

// Passable is Open for feet and hands, which a window stops too.
func (w *Walls) Passable(from, to model.Point) bool {
	return w.obstacles.cast(from, to.Minus(from), 1+epsilon) > 1+epsilon
}

// sides returns a place or, if it is on a wall, places just off it all round.
func (w *Walls) sides(at model.Point) (sides []model.Point) {
	const off, ways, askew = 0.01, 8, 0.3
	if !w.obstacles.within(at, onWall) {
		return []model.Point{at}
	}
	for i := range ways {
		sides = append(sides, at.Plus(Toward(askew+2*math.Pi*float64(i)/ways).Times(off)))
	}
	return sides
}

// Footing is where one who stands at a place sees and is seen from. On a wall, that is always the same side of it.
func (w *Walls) Footing(at model.Point) model.Point {
	if w.obstacles.within(at, onWall) {
		return w.sides(at)[0]
	}
	return at
}

// adjacent reports whether two pieces touch, with no wall between them.
func (w *Walls) adjacent(a, b Piece) bool {
	const nearEnough = 1.25 // without a grid, tokens are put together by eye
	return !apart(a, b, 1) && w.cells(a, b) <= nearEnough && w.Passable(w.Footing(a.At), w.Footing(b.At))
}

// heading is the way from one place to another, one cell long. It is to the right if they are the same.
func heading(from, to model.Point) model.Point {
	way := to.Minus(from)
	if way.Length() < epsilon {
		return model.Pt(1, 0)
	}
	return way.Times(1 / way.Length())
}

// sight looks from a place at the middle of a piece and along both its flanks.
func (w *Walls) sight(from model.Point, to Piece) rules.Sight {
	const flank = 0.4 // for each cell of its size
	from, middle := w.Footing(from), w.Footing(to.At)
	way := heading(from, middle)
	seen, hidden := false, false
	for n := -to.Size; n <= to.Size; n++ {
		part := middle.Plus(model.Pt(-way.Y, way.X).Times(flank * n))
		if n == 0 || w.Open(middle, part) { // a flank that pokes through a wall is not really there
			open := w.Open(from, part)
			seen, hidden = seen || open, hidden || !open
		}
	}
	switch {
	case !hidden:
		return rules.Clear
	case seen:
		return rules.Covered
	default:
		return rules.Blocked
	}
}

// Sees reports whether any of a piece can be seen from a place.
func (w *Walls) Sees(from model.Point, to Piece) bool { return w.sight(from, to) != rules.Blocked }

// clearance is how far a piece can be driven straight away from a place before a wall stops it.
func (w *Walls) clearance(from model.Point, target Piece) float64 {
	return max(0, min(far, w.obstacles.cast(w.Footing(target.At), heading(from, target.At), far)-target.Size/2)) * w.Scale.Cell
}

// push returns where a piece ends up when it is driven straight away from a place.
// It stops short of a wall and of the map's edge, and does not land on any of the others.
func (w *Walls) push(from model.Point, target Piece, distance float64, others []Piece) model.Point {
	const step = 0.25
	way := heading(from, target.At)
	for cells := min(distance, w.clearance(from, target)) / w.Scale.Cell; cells > 0; cells -= step {
		landed := Piece{target.At.Plus(way.Times(cells)), target.Size}
		if !w.Bounds().Has(landed.At) {
			continue
		}
		landed.At = w.Snap(landed)
		if w.Passable(w.Footing(target.At), landed.At) && w.Vacant(landed, others) {
			return landed.At
		}
	}
	return target.At
}
