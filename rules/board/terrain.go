package board

import (
	"math"
	"slices"

	"holoscreen/model"
)

// Rough reports whether a place is on rough ground.
func (w *Walls) Rough(at model.Point) bool { return w.rough.have(at) }

// HasRough reports whether any ground is rough.
func (w *Walls) HasRough() bool { return len(w.rough) > 0 }

// behindLowWall reports whether a shot crosses a low wall. One that only the shooter is up against is leant over, and does not count.
func (w *Walls) behindLowWall(shooter, target Piece) bool {
	const armsLength = 0.25
	against := func(wall segment, piece Piece) bool {
		return w.lowWalls.continues(wall, piece.At, piece.Size/2+armsLength)
	}
	shot := between(shooter.At, target.At)
	for wall := range w.lowWalls.near(shot, 0) {
		if wall.hit(shot.from, shot.along) <= 1+epsilon && (against(wall, target) || !against(wall, shooter)) {
			return true
		}
	}
	return false
}

// continues reports whether a segment, or another on the same straight line, comes within reach of a place.
func (x *index) continues(s segment, at model.Point, reach float64) bool {
	way := heading(model.Point{}, s.along)
	inLine := func(end model.Point) bool { return math.Abs(cross(way, end.Minus(s.from))) <= joint }
	for other := range x.near(segment{from: at}, reach) {
		if other.distanceTo(at) <= reach && inLine(other.from) && inLine(other.at(1)) {
			return true
		}
	}
	return false
}

// NearestCorner returns the closest point of a wall, a door or an area, if one is within reach of a place.
func NearestCorner(marks []model.Mark, at model.Point, reach float64) (corner model.Point, found bool) {
	for _, mark := range marks {
		for _, point := range mark.Points {
			if away := point.Minus(at).Length(); away <= reach && (mark.Built() || mark.Area()) {
				corner, found, reach = point, true, away
			}
		}
	}
	return corner, found
}

// MoveCorner returns the walls, doors and areas that meet at a corner, with that moved.
func MoveCorner(marks []model.Mark, corner, to model.Point) (moved []model.Mark) {
	meets := func(at model.Point) bool { return at.Minus(corner).Length() <= joint }
	for _, mark := range marks {
		if (!mark.Built() && !mark.Area()) || !slices.ContainsFunc(mark.Points, meets) {
			continue
		}
		mark.Points = slices.Clone(mark.Points)
		for i, at := range mark.Points {
			if meets(at) {
				mark.Points[i] = to
			}
		}
		moved = append(moved, mark)
	}
	return moved
}

// OnWall returns the closest place on a wall or a door, if one is within reach of a place.
func OnWall(marks []model.Mark, at model.Point, reach float64) (on model.Point, found bool) {
	for _, s := range segments(marks, model.Mark.Built) {
		if away := s.distanceTo(at); away <= reach {
			on, found, reach = s.nearest(at), true, away
		}
	}
	return on, found
}

type polygon struct {
	corners []model.Point
	bounds  model.Rect
}

type polygons []polygon

func polygonsOf(marks []model.Mark, kind model.MarkKind) (found polygons) {
	for _, mark := range marks {
		if mark.Kind == kind {
			found = append(found, polygon{mark.Points, boundsOf(mark.Points)})
		}
	}
	return found
}

func (all polygons) have(at model.Point) bool {
	return slices.ContainsFunc(all, func(p polygon) bool { return p.bounds.Has(at) && Inside(at, p.corners) })
}

func boundsOf(points []model.Point) model.Rect {
	bounds := model.Rect{Min: points[0], Max: points[0]}
	for _, p := range points {
		bounds = model.Rect{Min: model.Between(bounds.Min, p).Min, Max: model.Between(bounds.Max, p).Max}
	}
	return bounds
}

// Inside reports whether a place is within a polygon. Of two that share an edge, only one has a place on it.
func Inside(at model.Point, corners []model.Point) (inside bool) {
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if (a.Y > at.Y) != (b.Y > at.Y) && at.X < a.X+(at.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
	}
	return inside
}
