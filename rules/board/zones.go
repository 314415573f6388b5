package board

import (
	"cmp"
	"math"
	"slices"

	"holoscreen/model"
)

// Zones returns the forces with the part of the map in which each sets up. The party and the foes always have one.
// One that has no zone of its own gets a strip so many cells deep: those two at the far ends, and others along the edges between.
func (p *Plane) Zones(scene *model.Scene, depth float64) []model.Force {
	forces := []model.Force{scene.Force(model.Party), scene.Force(model.Foes)}
	for _, force := range scene.Forces {
		if force.Side != model.Party && force.Side != model.Foes {
			forces = append(forces, force)
		}
	}
	strips := p.edgeStrips(depth)
	for i := range forces {
		zone := &forces[i].Zone
		if *zone = model.Between(p.Bounds().Clamp(zone.Min), p.Bounds().Clamp(zone.Max)); zone.Empty() {
			*zone = strips[i%len(strips)]
		}
	}
	return forces
}

// edgeStrips leave at least a third of the map between opposite ones.
func (p *Plane) edgeStrips(depth float64) [4]model.Rect {
	size := p.Bounds().Max
	x, y := min(depth, size.X/3), min(depth, size.Y/3)
	if p.Grid == model.Squares {
		x, y = max(1, math.Floor(x)), max(1, math.Floor(y))
	}
	strip := func(left, top, right, bottom float64) model.Rect {
		return model.Between(model.Pt(left, top), model.Pt(right, bottom))
	}
	if size.X >= size.Y {
		return [...]model.Rect{strip(0, 0, x, size.Y), strip(size.X-x, 0, size.X, size.Y), strip(x, 0, size.X-x, y), strip(x, size.Y-y, size.X-x, size.Y)}
	}
	return [...]model.Rect{strip(0, size.Y-y, size.X, size.Y), strip(0, 0, size.X, y), strip(0, y, x, size.Y-y), strip(size.X-x, y, size.X, size.Y-y)}
}

// SpotIn returns a free place for a piece wholly inside a zone, as near as may be to the middle of the map.
// While there is room it keeps a cell clear of the others, and keeps off what looks like rock.
func (r *Rooms) SpotIn(zone model.Rect, size float64, others []Piece) (model.Point, bool) {
	half, middle := model.Pt(size/2, size/2), r.Bounds().Max.Times(0.5)
	inner := model.Rect{Min: zone.Min.Plus(half).Minus(model.Pt(epsilon, epsilon)), Max: zone.Max.Minus(half).Plus(model.Pt(epsilon, epsilon))}
	var places, outside []model.Point
	for square, in := range r.of {
		if in == nil || r.unfitness(in, 0, false, false) == solid {
			continue
		}
		if at := r.Snap(Piece{r.middle(square), size}); inner.Has(at) && r.unfitness(in, 0, false, false) == beyond {
			outside = append(outside, at)
		} else if inner.Has(at) {
			places = append(places, at)
		}
	}
	if len(places) == 0 {
		places = outside
	}
	front := inner.Clamp(middle)
	slices.SortStableFunc(places, func(a, b model.Point) int { return cmp.Compare(a.Minus(front).Length(), b.Minus(front).Length()) })
	for _, elbowRoom := range []float64{1.9, 0} {
		for _, at := range places {
			if piece := (Piece{at, size}); r.Vacant(Piece{at, size + elbowRoom}, others) && r.Fits(piece, others) && !r.Astride(piece) {
				return at, true
			}
		}
	}
	return model.Point{}, false
}
