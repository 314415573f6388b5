package board

import (
	"slices"

	"holoscreen/model"
)

// Rough reports whether a place is on rough ground.
func (w *Walls) Rough(at model.Point) bool { return w.rough.have(at) }

// HasRough reports whether any ground is rough.
func (w *Walls) HasRough() bool { return len(w.rough) > 0 }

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
