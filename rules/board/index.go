package board

import (
	"iter"
	"math"
	"slices"

	"holoscreen/model"
)

// margin is how many cells of the ground beyond a map's edge are indexed.
const margin = 1.3

// index sorts segments into square buckets, so that a question looks only at those nearby.
type index struct {
	segments      []segment
	side          float64
	columns, rows int
	// buckets list, row by row, the segments that pass through or within a joint of each.
	buckets [][]int32
}

func newIndex(plane Plane, segments []segment) index {
	if len(segments) == 0 {
		return index{}
	}
	// There are about as many buckets as segments, and the average segment is in no more than a few.
	const bucketsInSegment = 6
	size, count, length := plane.Bounds().Max.Plus(model.Pt(2*margin, 2*margin)), float64(len(segments)), 0.0
	for _, s := range segments {
		length += min(s.along.Length(), size.Length())
	}
	x := index{segments: segments, side: max(math.Sqrt(size.X*size.Y/count), length/count/bucketsInSegment, 4*joint)}
	x.columns, x.rows = int(size.X/x.side)+1, int(size.Y/x.side)+1
	x.buckets = make([][]int32, x.columns*x.rows)
	for i := range segments {
		x.enter(i)
	}
	return x
}

func (x *index) enter(i int) {
	for bucket := range x.bucketsNear(x.segments[i], joint) {
		x.buckets[bucket] = append(x.buckets[bucket], int32(i))
	}
}

// line is the column or the row of a coordinate.
func (x *index) line(at float64) int { return int(math.Floor((at + margin) / x.side)) }

// bucketsNear yields at least the buckets that are within reach of a segment.
func (x *index) bucketsNear(s segment, reach float64) iter.Seq[int] {
	return func(yield func(int) bool) {
		end := s.at(1)
		for row := max(0, x.line(min(s.from.Y, end.Y)-reach)); row < min(x.rows, x.line(max(s.from.Y, end.Y)+reach)+1); row++ {
			a, b := s.from.X, end.X
			if top := float64(row)*x.side - margin - s.from.Y; s.along.Y != 0 {
				a, b = s.at(max(0, min(1, (top-reach)/s.along.Y))).X, s.at(max(0, min(1, (top+x.side+reach)/s.along.Y))).X
			}
			for column := max(0, x.line(min(a, b)-reach)); column < min(x.columns, x.line(max(a, b)+reach)+1); column++ {
				if !yield(row*x.columns + column) {
					return
				}
			}
		}
	}
}

// near yields at least the segments that are within a joint, or within reach, of another. It may repeat them.
func (x *index) near(s segment, reach float64) iter.Seq[segment] {
	return func(yield func(segment) bool) {
		for bucket := range x.bucketsNear(s, max(0, reach-joint)) {
			for _, i := range x.buckets[bucket] {
				if !yield(x.segments[i]) {
					return
				}
			}
		}
	}
}

// within reports whether a segment comes within reach of a place.
func (x *index) within(at model.Point, reach float64) bool {
	if column, row := x.line(at.X), x.line(at.Y); reach <= joint && column >= 0 && column < x.columns && row >= 0 && row < x.rows {
		return slices.ContainsFunc(x.buckets[row*x.columns+column], func(i int32) bool { return x.segments[i].distanceTo(at) <= reach })
	}
	for s := range x.near(segment{from: at}, reach) {
		if s.distanceTo(at) <= reach {
			return true
		}
	}
	return false
}

// cast says after how many times way a line from a place first meets a segment. It need not look further than limit.
func (x *index) cast(from, way model.Point, limit float64) float64 {
	nearest := math.Inf(1)
	if x.buckets == nil {
		return nearest
	}
	across, down := x.crossing(from.X, way.X), x.crossing(from.Y, way.Y)
	column, row, nextColumn, nextRow := across.line, down.line, across.next, down.next
	for uint(column) < uint(x.columns) && uint(row) < uint(x.rows) {
		for _, i := range x.buckets[row*x.columns+column] {
			if times := x.segments[i].hit(from, way); times < nearest {
				nearest = times
			}
		}
		left := nextColumn
		if nextRow < nextColumn {
			left, row, nextRow = nextRow, row+down.step, nextRow+down.every
		} else {
			column, nextColumn = column+across.step, nextColumn+across.every
		}
		if left >= nearest || left >= limit {
			break
		}
	}
	return nearest
}

// crossing follows a ray over the columns or the rows: it is in one, leaves that at next, and each after it in every.
type crossing struct {
	line, step  int
	next, every float64
}

func (x *index) crossing(from, way float64) crossing {
	line := x.line(from)
	behind := float64(line)*x.side - margin - from
	switch {
	case way > 0:
		return crossing{line, 1, (behind + x.side) / way, x.side / way}
	case way < 0:
		return crossing{line, -1, behind / way, -x.side / way}
	default:
		return crossing{line: line, next: math.Inf(1)}
	}
}
