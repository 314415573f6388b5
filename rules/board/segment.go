package board

import (
	"math"
	"slices"

	"holoscreen/model"
)

// segment is a straight piece of wall.
type segment struct{ from, along model.Point }

func between(from, to model.Point) segment { return segment{from, to.Minus(from)} }

// segments are the straight pieces of the marks that are wanted.
func segments(marks []model.Mark, wanted func(model.Mark) bool) (pieces []segment) {
	for _, mark := range marks {
		if !wanted(mark) {
			continue
		}
		for i, to := range mark.Points[1:] {
			if to != mark.Points[i] {
				pieces = append(pieces, between(mark.Points[i], to))
			}
		}
	}
	return pieces
}

func dot(a, b model.Point) float64   { return a.X*b.X + a.Y*b.Y }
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

// at is the place that lies a share of the way along.
func (s segment) at(share float64) model.Point { return s.from.Plus(s.along.Times(share)) }

// nearest is the segment's closest point to a place.
func (s segment) nearest(to model.Point) model.Point {
	switch ahead, whole := dot(to.Minus(s.from), s.along), dot(s.along, s.along); {
	case ahead <= 0:
		return s.from
	case ahead >= whole:
		return s.at(1)
	default:
		return s.at(ahead / whole)
	}
}

// distanceTo is how far a place is from the segment.
func (s segment) distanceTo(at model.Point) float64 { return s.nearest(at).Minus(at).Length() }

// distanceToLine is how far a place is from the nearest part of a line through points.
func distanceToLine(at model.Point, points []model.Point) float64 {
	nearest := math.Inf(1)
	for i, to := range points {
		from := points[max(0, i-1)]
		nearest = min(nearest, between(from, to).distanceTo(at))
	}
	return nearest
}

// Nearest returns the closest mark within reach of a place, of one of the kinds if any are given.
// What is set in a wall comes before the wall. With none in reach, it is the last area that the place is in.
func Nearest(marks []model.Mark, at model.Point, reach float64, kinds ...model.MarkKind) (found model.Mark, ok bool) {
	least := math.Inf(1)
	for _, mark := range marks {
		away := distanceToLine(at, mark.Points)
		switch {
		case len(kinds) > 0 && !slices.Contains(kinds, mark.Kind):
			continue
		case away > reach && mark.Area() && Inside(at, mark.Points):
			away = reach + 2*joint
		case away > reach:
			continue
		case mark.Kind == model.Wall:
			away += joint
		}
		if away <= least {
			found, ok, least = mark, true, away
		}
	}
	return found, ok
}
