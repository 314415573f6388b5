package board

import (
	"cmp"
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

func (w *ways) Escape() rules.Route {
	from, exits := w.piece.At, w.exits()
	slices.SortStableFunc(exits, func(a, b model.Point) int { return cmp.Compare(a.Minus(from).Length(), b.Minus(from).Length()) })
	if len(exits) > 0 && w.paths.clear(from, exits[0]) && w.paths.drag(from, exits[0]) == 1 {
		return w.route(slices.Compact([]model.Point{from, exits[0]}), true)
	}
	last, end := w.paths.search(exits, math.Inf(1))
	if last < 0 {
		return rules.Route{Stops: []model.Point{from}}
	}
	return w.route(slices.Compact(w.paths.taut(last, end)), true)
}

// exits are the places along the edges from which the walker could step off the map.
func (w *ways) exits() (places []model.Point) {
	size, half := w.Bounds().Max, w.piece.Size/2
	try := func(inside, outward model.Point) {
		if at := w.Snap(w.at(inside)); w.paths.clear(at, at.Plus(outward.Times(half+0.5))) {
			places = append(places, at)
		}
	}
	across := func(x float64) {
		try(model.Pt(x, half), model.Pt(0, -1))
		try(model.Pt(x, size.Y-half), model.Pt(0, 1))
	}
	down := func(y float64) {
		try(model.Pt(half, y), model.Pt(-1, 0))
		try(model.Pt(size.X-half, y), model.Pt(1, 0))
	}
	across(w.piece.At.X) // without a grid, the nearest may lie between those below
	down(w.piece.At.Y)
	for x := half; x <= size.X-half; x++ {
		across(x)
	}
	for y := half; y <= size.Y-half; y++ {
		down(y)
	}
	return places
}
