package board

import (
	"container/heap"
	"math"
	"slices"

	"holoscreen/model"
)

// A way round walls is looked for among points a cell apart, as far as detour from where it begins.
const (
	detour  = 30
	lattice = 2*detour + 1
	origin  = detour*lattice + detour
)

// Paths are the ways to walk from one place.
type Paths struct {
	*Walls
	from model.Point
	// cost is how far each point of the lattice is, and previous the one before it. Both are nil until a wall is in the way.
	cost     []float64
	previous []int
}

// PathsFrom is cheap: the search is made once, when it is first needed.
func (w *Walls) PathsFrom(from model.Point) *Paths { return &Paths{Walls: w, from: from} }

// To returns the two ends of the way to a place, and between them its bends. If walls leave no way, it is the straight line.
func (p *Paths) To(to model.Point) (stops []model.Point, open bool) {
	straight := []model.Point{p.from, to}
	if p.Open(p.from, to) {
		return straight, true
	}
	if p.cost == nil {
		p.search()
	}
	last, least := -1, math.Inf(1)
	p.around(to, func(i int) {
		if cost := p.cost[i] + p.point(i).Minus(to).Length(); cost < least && p.Open(p.point(i), to) {
			last, least = i, cost
		}
	})
	if last < 0 {
		return straight, false
	}
	steps := []model.Point{to}
	for ; last != origin; last = p.previous[last] {
		steps = append(steps, p.point(last))
	}
	slices.Reverse(steps)
	stops = []model.Point{p.from}
	for i, ahead := range steps[1:] {
		if !p.Open(stops[len(stops)-1], ahead) {
			stops = append(stops, steps[i])
		}
	}
	return append(stops, to), true
}

// Walk is the distance along a line through points.
func (p Plane) Walk(stops []model.Point) (distance float64) {
	for i, to := range stops[1:] {
		distance += p.Span(stops[i], to)
	}
	return distance
}

func (p *Paths) point(i int) model.Point {
	return p.from.Plus(model.Pt(float64(i%lattice-detour), float64(i/lattice-detour)))
}

// around visits the point of the lattice that is nearest to a place, and its neighbours.
func (p *Paths) around(at model.Point, visit func(i int)) {
	column, row := int(math.Round(at.X-p.from.X))+detour, int(math.Round(at.Y-p.from.Y))+detour
	for y := max(0, row-1); y <= min(lattice-1, row+1); y++ {
		for x := max(0, column-1); x <= min(lattice-1, column+1); x++ {
			visit(y*lattice + x)
		}
	}
}

// nearby lists, for each point of the lattice, the barriers that a step from it could meet.
func (p *Paths) nearby() [][]segment {
	const samplesInCell = 3
	near := make([][]segment, lattice*lattice)
	for _, barrier := range p.barriers {
		if barrier.distanceTo(p.from) > 2*detour {
			continue
		}
		samples := math.Floor(barrier.along.Length()*samplesInCell) + 1
		for n := 0.0; n <= samples; n++ {
			p.around(barrier.from.Plus(barrier.along.Times(n/samples)), func(i int) {
				if len(near[i]) == 0 || near[i][len(near[i])-1] != barrier {
					near[i] = append(near[i], barrier)
				}
			})
		}
	}
	return near
}

// search is Dijkstra's.
func (p *Paths) search() {
	p.cost, p.previous = slices.Repeat([]float64{math.Inf(1)}, lattice*lattice), make([]int, lattice*lattice)
	p.cost[origin] = 0
	near, bounds := p.nearby(), p.Bounds()
	for edge := (&frontier{{origin, 0}}); edge.Len() > 0; {
		here, _ := heap.Pop(edge).(reached)
		if here.cost > p.cost[here.point] {
			continue
		}
		at := p.point(here.point)
		p.around(at, func(i int) {
			way := p.point(i).Minus(at)
			cost := here.cost + way.Length()
			// A step that ends on a wall is barred, or the next would set off from its other side.
			if cost < p.cost[i] && bounds.Has(at.Plus(way)) && !slices.ContainsFunc(near[here.point], func(s segment) bool { return s.hit(at, way) <= 1+epsilon }) {
				p.cost[i], p.previous[i] = cost, here.point
				heap.Push(edge, reached{i, cost})
			}
		})
	}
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
