package board

import (
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

const (
	// epsilon forgives the rounding of what should be equal.
	epsilon = 1e-9
	// far is more cells than any map has across.
	far = 4 * MaxCells
)

// segment is a straight piece of wall.
type segment struct{ from, along model.Point }

func cross(a, b model.Point) float64 { return a.X*b.Y - a.Y*b.X }

// hit says after how many times way a line from a place meets the segment. Its ends count, so that corners do not leak.
func (s segment) hit(from, way model.Point) float64 {
	turn, gap := cross(way, s.along), s.from.Minus(from)
	if math.Abs(turn) < epsilon {
		return math.Inf(1)
	}
	times, share := cross(gap, s.along)/turn, cross(gap, way)/turn
	if times <= epsilon || share < -epsilon || share > 1+epsilon {
		return math.Inf(1)
	}
	return times
}

// distanceTo is how far a place is from the segment.
func (s segment) distanceTo(at model.Point) float64 {
	gap := at.Minus(s.from)
	share := (gap.X*s.along.X + gap.Y*s.along.Y) / max(epsilon, s.along.X*s.along.X+s.along.Y*s.along.Y)
	return gap.Minus(s.along.Times(max(0, min(1, share)))).Length()
}

// distanceToLine is how far a place is from the nearest part of a line through points.
func distanceToLine(at model.Point, points []model.Point) float64 {
	nearest := math.Inf(1)
	for i, to := range points {
		from := points[max(0, i-1)]
		nearest = min(nearest, segment{from, to.Minus(from)}.distanceTo(at))
	}
	return nearest
}

// Nearest returns the closest mark within reach of a place, of one of the kinds if any are given.
func Nearest(marks []model.Mark, at model.Point, reach float64, kinds ...model.MarkKind) (found model.Mark, ok bool) {
	for _, mark := range marks {
		if away := distanceToLine(at, mark.Points); away <= reach && (len(kinds) == 0 || slices.Contains(kinds, mark.Kind)) {
			found, ok, reach = mark, true, away
		}
	}
	return found, ok
}

// Walls is a plane with its walls and closed doors.
type Walls struct {
	Plane
	barriers []segment
}

// NewWalls returns a plane with those of the marks that block the way.
func NewWalls(plane Plane, marks []model.Mark) *Walls {
	w := &Walls{Plane: plane}
	for _, mark := range marks {
		if mark.Kind == model.Wall || (mark.Kind == model.Door && !mark.Open) {
			for i, to := range mark.Points[1:] {
				w.barriers = append(w.barriers, segment{mark.Points[i], to.Minus(mark.Points[i])})
			}
		}
	}
	return w
}

// raycast says after how many times way a line from a place first meets a barrier.
func (w *Walls) raycast(from, way model.Point) float64 {
	nearest := math.Inf(1)
	for _, barrier := range w.barriers {
		nearest = min(nearest, barrier.hit(from, way))
	}
	return nearest
}

// Open reports whether nothing stands between two places.
func (w *Walls) Open(from, to model.Point) bool { return w.raycast(from, to.Minus(from)) >= 1-epsilon }

// adjacent reports whether two pieces touch, with no wall between them.
func (w *Walls) adjacent(a, b Piece) bool {
	const nearEnough = 1.25 // without a grid, tokens are put together by eye
	return w.cells(a, b) <= nearEnough && w.Open(a.At, b.At)
}

// heading is the way from one place to another, one cell long. It is to the right if they are the same.
func heading(from, to model.Point) model.Point {
	way := to.Minus(from)
	if way.Length() < epsilon {
		return model.Pt(1, 0)
	}
	return way.Times(1 / way.Length())
}

// sight looks from a place at the middle of a piece and at both its flanks.
func (w *Walls) sight(from model.Point, to Piece) rules.Sight {
	const flank = 0.4
	way := heading(from, to.At)
	aside := model.Pt(-way.Y, way.X).Times(flank * to.Size)
	seen, hidden := false, false
	for _, part := range []model.Point{to.At, to.At.Plus(aside), to.At.Minus(aside)} {
		if w.Open(to.At, part) { // a flank that pokes through a wall is not really there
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

// clearance is how far a piece can be driven straight away from a place before a wall stops it.
func (w *Walls) clearance(from model.Point, target Piece) float64 {
	return max(0, min(far, w.raycast(target.At, heading(from, target.At))-target.Size/2)) * w.Scale.Cell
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
		if w.Open(target.At, landed.At) && w.vacant(landed, others) {
			return landed.At
		}
	}
	return target.At
}

func (w *Walls) vacant(piece Piece, others []Piece) bool {
	return !slices.ContainsFunc(others, func(other Piece) bool { return w.overlap(piece, other) })
}

// FreeSpot returns the nearest place for a piece that is free of the others, and not behind a wall if that can be helped.
func (w *Walls) FreeSpot(piece Piece, others []Piece) model.Point {
	const rings = 15
	start := w.Snap(piece)
	best, cost := start, math.Inf(1)
	for ring := 0; ring <= rings && cost > float64(ring); ring++ {
		for y := -ring; y <= ring; y++ {
			for x := -ring; x <= ring; x++ {
				at := w.Snap(Piece{start.Plus(model.Pt(float64(x), float64(y))), piece.Size})
				away := at.Minus(start).Length()
				if max(x, -x, y, -y) < ring || away >= cost || !w.vacant(Piece{at, piece.Size}, others) {
					continue
				}
				if !w.Open(start, at) {
					away += rings
				}
				if away < cost {
					best, cost = at, away
				}
			}
		}
	}
	return best
}
