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
	// cost is how far each square is, and previous the one before it, or -1. Both are nil until a wall is in the way.
	cost     []float64
	previous []int
	edge     frontier
}

// PathsFrom is cheap: the search goes only as far as it is needed, and never over the same ground twice.
func (w *Walls) PathsFrom(from model.Point) *Paths { return &Paths{Walls: w, from: w.Footing(from)} }

// To returns the two ends of the way to a place, and between them its bends. If walls leave no way, it is the straight line.
// The way to a place on a wall ends just off it, on the nearer side.
func (p *Paths) To(to model.Point) (stops []model.Point, open bool) {
	sides := p.sides(to)
	for _, side := range sides {
		if p.Passable(p.from, side) {
			return []model.Point{p.from, side}, true
		}
	}
	last, end := p.search(sides)
	if last < 0 {
		return []model.Point{p.from, to}, false
	}
	steps := []model.Point{end}
	for ; last >= 0; last = p.previous[last] {
		steps = append(steps, p.middle(last))
	}
	slices.Reverse(steps)
	stops = []model.Point{p.from}
	for i, ahead := range steps[1:] {
		if !p.Passable(stops[len(stops)-1], ahead) {
			stops = append(stops, steps[i])
		}
	}
	return append(stops, end), true
}

// From is where the ways begin.
func (p *Paths) From() model.Point { return p.from }

// Near reports whether there is a way to a place that is not much longer than the straight line.
func (p *Paths) Near(to model.Point) bool {
	const longWayRound = 3 // cells more
	stops, open := p.To(to)
	return open && p.Walk(stops) <= p.Span(p.from, to)+longWayRound*p.Scale.Cell
}

// Walk is the distance along a line through points.
func (p Plane) Walk(stops []model.Point) (distance float64) {
	for i, to := range stops[1:] {
		distance += p.Span(stops[i], to)
	}
	return distance
}

// middle is that of a square. They are numbered row by row, whatever the grid.
func (p Plane) middle(square int) model.Point {
	return model.Pt(float64(square%p.Columns)+0.5, float64(square/p.Columns)+0.5)
}

// around visits the square at a place, and its neighbours.
func (p Plane) around(at model.Point, visit func(square int)) {
	column, row := int(at.X), int(at.Y)
	for y := max(0, row-1); y <= min(p.Rows-1, row+1); y++ {
		for x := max(0, column-1); x <= min(p.Columns-1, column+1); x++ {
			visit(y*p.Columns + x)
		}
	}
}

// search is Dijkstra's. It returns the nearest of some ends and the square before it, which is -1 if there is no way.
func (p *Paths) search(ends []model.Point) (last int, end model.Point) {
	if p.cost == nil {
		p.cost, p.previous = slices.Repeat([]float64{math.Inf(1)}, p.Columns*p.Rows), make([]int, p.Columns*p.Rows)
		p.stepFrom(p.from, reached{point: -1})
	}
	last, least := -1, math.Inf(1)
	for _, to := range ends {
		p.around(to, func(square int) {
			if !p.Passable(to, p.middle(square)) {
				return
			}
			for len(p.edge) > 0 && p.edge[0].cost < min(least, p.cost[square]) {
				if here, _ := heap.Pop(&p.edge).(reached); here.cost <= p.cost[here.point] {
					p.stepFrom(p.middle(here.point), here)
				}
			}
			if cost := p.cost[square] + p.middle(square).Minus(to).Length(); cost < least {
				last, end, least = square, to, cost
			}
		})
	}
	return last, end
}

func (p *Paths) stepFrom(at model.Point, here reached) {
	p.around(at, func(square int) {
		to := p.middle(square)
		if cost := here.cost + to.Minus(at).Length(); cost < p.cost[square] && p.Passable(at, to) {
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
