package board

import (
	"cmp"
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// exit is a place along an edge, and the way off the map from it.
type exit struct{ at, outward model.Point }

// Escape first looks for the way as if nobody were in it, which an arena can remember.
func (w *ways) Escape() rules.Route {
	stops, known := w.escapes[w.piece]
	if !known {
		if stops = w.alone().wayOut(); w.escapes != nil {
			keep(w.escapes, w.piece, stops)
		}
	}
	if stops != nil && !w.unhindered(stops) {
		stops = w.wayOut()
	}
	if stops == nil {
		return rules.Route{Stops: []model.Point{w.piece.At}}
	}
	return w.route(stops, true)
}

func (w *ways) unhindered(stops []model.Point) bool {
	for i, to := range stops {
		if !w.paths.avoidsBodies(stops[max(0, i-1)], to) {
			return false
		}
	}
	return true
}

// wayOut is nil if there is none.
func (w *ways) wayOut() []model.Point {
	from := w.piece.At
	if nearest := w.exitsFrom(from)[0]; w.leadsOut(nearest) && w.paths.clear(from, nearest.at) && w.paths.drag(from, nearest.at) == 1 {
		return slices.Compact([]model.Point{from, nearest.at})
	}
	if steps := w.searchOut(); steps != nil {
		return slices.Compact(w.paths.pulled(steps))
	}
	return nil
}

// exitsFrom are those straight across from a place, the nearest first.
func (w *ways) exitsFrom(place model.Point) [4]exit {
	size, half := w.Bounds().Max, w.piece.Size/2
	exits := [...]exit{
		{model.Pt(place.X, half), model.Pt(0, -1)}, {model.Pt(place.X, size.Y-half), model.Pt(0, 1)},
		{model.Pt(half, place.Y), model.Pt(-1, 0)}, {model.Pt(size.X-half, place.Y), model.Pt(1, 0)},
	}
	for i := range exits {
		exits[i].at = w.Snap(w.at(exits[i].at))
	}
	slices.SortStableFunc(exits[:], func(a, b exit) int { return cmp.Compare(a.at.Minus(place).Length(), b.at.Minus(place).Length()) })
	return exits
}

func (w *ways) leadsOut(e exit) bool {
	return w.paths.clear(e.at, e.at.Plus(e.outward.Times(w.piece.Size/2+0.5)))
}

// searchOut is A* toward the nearest edge. It returns the middles of the squares on the way and then the exit, or nil if there is none.
func (w *ways) searchOut() (steps []model.Point) {
	const fine = 1000 // parts of a cell
	p, size := w.paths, w.Bounds().Max
	toEdge := func(at model.Point) float64 { return max(0, min(at.X, at.Y, size.X-at.X, size.Y-at.Y)-w.piece.Size/2) }
	var been []stop
	var edge queue
	visited := make([]bool, p.Columns*p.Rows)
	reach := func(from model.Point, gone int32) {
		p.around(from, func(square int) {
			if to := p.middle(square); !visited[square] {
				gone := gone + int32(math.Round(fine*p.toil(from, to)))
				edge.push(stop{rank: gone + int32(fine*toEdge(to)), gone: gone, cell: int32(square), after: int32(len(been) - 1)})
			}
		})
	}
	for reach(p.from, 0); len(edge) > 0; {
		here, from := edge.pop(), p.from
		if here.after >= 0 {
			from = p.middle(int(been[here.after].cell))
		}
		at := p.middle(int(here.cell))
		if visited[here.cell] || !p.clear(from, at) {
			continue
		}
		visited[here.cell], been = true, append(been, here)
		if end, found := w.exitBeside(at, toEdge(at)); found {
			steps = []model.Point{end}
			for i := int32(len(been) - 1); i >= 0; i = been[i].after {
				steps = append(steps, p.middle(int(been[i].cell)))
			}
			slices.Reverse(steps)
			return steps
		}
		reach(at, here.gone)
	}
	return nil
}

// exitBeside finds an exit that can be stepped to from a place that is so far from the edge.
func (w *ways) exitBeside(at model.Point, toEdge float64) (model.Point, bool) {
	if toEdge >= 1 {
		return model.Point{}, false
	}
	for _, e := range w.exitsFrom(at) {
		if e.at.Minus(at).Length() < w.piece.Size && w.paths.clear(at, e.at) && w.leadsOut(e) {
			return e.at, true
		}
	}
	return model.Point{}, false
}
