package board

import (
	"container/heap"
	"math"
	"slices"

	"holoscreen/model"
)

// Paths are the ways to walk from one place. A way round walls is looked for through the middles of squares.
type Paths struct {
	*Walls
	from model.Point
	// bodies are in the way as walls are. With wading, rough ground counts double. known, if set, is all the ground that may be used.
	bodies []body
	wading bool
	known  func(model.Point) bool
	// cost is how far each square is, and previous the one before it, or -1. Both are nil until a wall is in the way.
	cost     []float64
	previous []int
	edge     frontier
}

// body is a circle that a way has to keep out of.
type body struct {
	at     model.Point
	radius float64
}

// PathsFrom is cheap: the search goes only as far as it is needed, and never over the same ground twice.
func (w *Walls) PathsFrom(from model.Point) *Paths { return &Paths{Walls: w, from: w.Footing(from)} }

// onFrom is the paths among the same things from another place.
func (p *Paths) onFrom(from model.Point) *Paths {
	return &Paths{Walls: p.Walls, from: p.Footing(from), bodies: p.bodies, wading: p.wading, known: p.known}
}

// clear reports whether nothing is in the way of a straight line.
func (p *Paths) clear(from, to model.Point) bool {
	if !p.avoidsBodies(from, to) {
		return false
	}
	if p.known != nil {
		line := between(from, to)
		for n, count := 1.0, 2*p.paces(from, to); n <= count; n++ {
			if !p.known(line.at(n / count)) {
				return false
			}
		}
	}
	return p.Passable(from, to)
}

func (p *Paths) avoidsBodies(from, to model.Point) bool {
	line, box := between(from, to), model.Between(from, to)
	for _, b := range p.bodies {
		if b.at.X+b.radius > box.Min.X && b.at.X-b.radius < box.Max.X && b.at.Y+b.radius > box.Min.Y && b.at.Y-b.radius < box.Max.Y && line.distanceTo(b.at) < b.radius {
			return false
		}
	}
	return true
}

// paces is how many cells a straight line enters, and at least one.
func (p *Plane) paces(from, to model.Point) float64 {
	if p.Grid == model.Hexes {
		return max(1, hexSteps(from, to))
	}
	return max(1, math.Ceil(max(math.Abs(to.X-from.X), math.Abs(to.Y-from.Y))-epsilon))
}

// drag is how many times its length a straight line counts for: each rough cell that it enters counts twice.
func (p *Paths) drag(from, to model.Point) float64 {
	if !p.wading {
		return 1
	}
	line, count, rough := between(from, to), p.paces(from, to), 0.0
	for n := 1.0; n <= count; n++ {
		if p.Rough(p.Snap(Piece{line.at(n / count), 1})) {
			rough++
		}
	}
	return 1 + rough/count
}

// toil is the length of a line through points, in cells, with its drag.
func (p *Paths) toil(stops ...model.Point) (cells float64) {
	for i, to := range stops[1:] {
		cells += to.Minus(stops[i]).Length() * p.drag(stops[i], to)
	}
	return cells
}

// To returns the two ends of the way to a place, and between them its bends. If walls leave no way, it is the straight line.
// The way to a place on a wall ends just off it, on the nearer side.
func (p *Paths) To(to model.Point) (stops []model.Point, open bool) { return p.within(to, math.Inf(1)) }

// within is To that gives up on ways of more than so many cells.
func (p *Paths) within(to model.Point, limit float64) (stops []model.Point, open bool) {
	sides := p.sides(to)
	at := slices.IndexFunc(sides, func(side model.Point) bool { return p.clear(p.from, side) })
	straight := []model.Point{p.from, to}
	if open = at >= 0; open {
		if straight[1] = sides[at]; p.drag(p.from, sides[at]) == 1 {
			return straight, true
		}
		limit = min(limit, p.toil(straight...)+1)
	}
	last, end := p.search(sides, limit)
	if last < 0 {
		return straight, open
	}
	if stops = p.taut(last, end); open && p.toil(straight...) <= p.toil(stops...)+epsilon {
		return straight, true
	}
	return stops, true
}

// taut is the way that the search found, without the bends that it can do without.
func (p *Paths) taut(last int, end model.Point) []model.Point {
	steps := []model.Point{end}
	for ; last >= 0; last = p.previous[last] {
		steps = append(steps, p.middle(last))
	}
	slices.Reverse(steps)
	return p.pulled(steps)
}

// pulled is the line from the start through some steps, with only the bends that it needs.
func (p *Paths) pulled(steps []model.Point) (stops []model.Point) {
	stops = []model.Point{p.from}
	for i, ahead := range steps[1:] {
		if from := stops[len(stops)-1]; !p.clear(from, ahead) || (p.wading && p.toil(from, ahead) > p.toil(from, steps[i], ahead)+epsilon) {
			stops = append(stops, steps[i])
		}
	}
	return append(stops, steps[len(steps)-1])
}

// From is where the ways begin.
func (p *Paths) From() model.Point { return p.from }

// Near reports whether there is a way to a place that is not much longer than the straight line.
func (p *Paths) Near(to model.Point) bool {
	const longWayRound = 3 // cells more
	stops, open := p.To(to)
	return open && p.Walk(stops) <= p.Span(p.from, to)+longWayRound*p.Scale.Cell
}

// Beside reports whether a place in the next cell can be stepped to, if only round a corner.
func (p *Paths) Beside(to model.Point) bool {
	const roundACorner = 2.1 // cells
	_, open := p.within(to, roundACorner)
	return open
}

// Walk is the distance along a line through points.
func (p *Plane) Walk(stops []model.Point) (distance float64) {
	for i, to := range stops[1:] {
		distance += p.Span(stops[i], to)
	}
	return distance
}

// middle is that of a square. They are numbered row by row, whatever the grid.
func (p *Plane) middle(square int) model.Point {
	return model.Pt(float64(square%p.Columns)+0.5, float64(square/p.Columns)+0.5)
}

// around visits the square at a place, and its neighbours.
func (p *Plane) around(at model.Point, visit func(square int)) {
	column, row := int(at.X), int(at.Y)
	for y := max(0, row-1); y <= min(p.Rows-1, row+1); y++ {
		for x := max(0, column-1); x <= min(p.Columns-1, column+1); x++ {
			visit(y*p.Columns + x)
		}
	}
}

// search is Dijkstra's. It returns the nearest of some ends and the square before it, which is -1 if there is no way.
func (p *Paths) search(ends []model.Point, limit float64) (last int, end model.Point) {
	if p.cost == nil {
		p.cost, p.previous = slices.Repeat([]float64{math.Inf(1)}, p.Columns*p.Rows), make([]int, p.Columns*p.Rows)
		p.stepFrom(p.from, reached{point: -1})
	}
	last, least := -1, limit
	for _, to := range ends {
		p.around(to, func(square int) {
			if !p.clear(p.middle(square), to) {
				return
			}
			for len(p.edge) > 0 && p.edge[0].cost < min(least, p.cost[square]) {
				if here, _ := heap.Pop(&p.edge).(reached); here.cost <= p.cost[here.point] {
					p.stepFrom(p.middle(here.point), here)
				}
			}
			if cost := p.cost[square] + p.toil(p.middle(square), to); cost < least {
				last, end, least = square, to, cost
			}
		})
	}
	return last, end
}

func (p *Paths) stepFrom(at model.Point, here reached) {
	p.around(at, func(square int) {
		to := p.middle(square)
		length := to.Minus(at).Length()
		if here.cost+length >= p.cost[square] {
			return
		}
		if cost := here.cost + length*p.drag(at, to); cost < p.cost[square] && p.clear(at, to) {
			p.cost[square], p.previous[square] = cost, here.point
			heap.Push(&p.edge, reached{square, cost})
		}
	})
}

type reached struct {
	point int
	cost  float64
}

// frontier is a heap, with the nearest point first.
type frontier []reached

func (f *frontier) Len() int           { return len(*f) }
func (f *frontier) Less(i, j int) bool { return (*f)[i].cost < (*f)[j].cost }
func (f *frontier) Swap(i, j int)      { (*f)[i], (*f)[j] = (*f)[j], (*f)[i] }

func (f *frontier) Push(item any) {
	next, _ := item.(reached)
	*f = append(*f, next)
}

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
