package board

import (
	"math"
	"slices"

	"holoscreen/model"
)

// What a step between cells costs. A door that is locked or secret is gone through only if there is no other way.
const (
	straightStep, diagonalStep = 10, 14
	forcedDoor                 = 1_000_000
	noWay                      = math.MaxInt32 / 2
)

// network is the steps from cell to cell, and the walks that they add up to. It works each out when first asked, and remembers it.
type network struct {
	// usual has the doors open that anyone can open, and forced has all of them open.
	usual, forced *Walls
	rows          int
	cells         []node
	// goals come and go with the tokens, while landmarks serve fight after fight.
	goals, landmarks fields
	search           search
}

// node is what is known of a cell.
type node struct {
	links []link
	// walled is set if a wall runs through its centre. No step leads to such a cell.
	linked, rough, walled bool
}

// link is a step to a neighbouring cell, with its cost over open ground, and any for a door.
type link struct{ to, length, door int32 }

func newNetwork(w *Walls) *network {
	n := &network{rows: w.Rows}
	n.usual = withOpen(w, func(door model.Mark) bool { return !door.Locked && !door.Secret })
	n.forced = withOpen(n.usual, func(model.Mark) bool { return true })
	if w.Grid == model.Hexes {
		n.rows = int(float64(w.Rows)/HexRow) + 1
	}
	n.cells = make([]node, w.Columns*n.rows)
	return n
}

// withOpen returns the walls with some more of their doors open.
func withOpen(w *Walls, opens func(door model.Mark) bool) *Walls {
	marks, changed := slices.Clone(w.Uncut), false
	for i, mark := range marks {
		if mark.Kind == model.Door && !mark.Open && opens(mark) {
			marks[i].Open, changed = true, true
		}
	}
	if !changed {
		return w
	}
	return NewWalls(w.Plane, marks)
}

func (n *network) centre(at int32) model.Point {
	columns := int32(n.usual.Columns)
	if n.usual.Grid == model.Hexes {
		return HexCentre(int(at%columns), int(at/columns))
	}
	return model.Pt(float64(at%columns)+0.5, float64(at/columns)+0.5)
}

func (n *network) number(column, row int) int32 {
	return int32(max(0, min(row, n.rows-1))*n.usual.Columns + max(0, min(column, n.usual.Columns-1)))
}

// around visits the cells next to one.
func (n *network) around(at int32, visit func(next int32)) {
	const furthest = 1.5
	column, row, centre := int(at)%n.usual.Columns, int(at)/n.usual.Columns, n.centre(at)
	for y := max(0, row-1); y <= min(n.rows-1, row+1); y++ {
		for x := max(0, column-1); x <= min(n.usual.Columns-1, column+1); x++ {
			if next := n.number(x, y); next != at && n.centre(next).Minus(centre).Length() < furthest && n.usual.Bounds().Has(n.centre(next)) {
				visit(next)
			}
		}
	}
}

// cellAt is the cell of a place or, if a wall hides its centre, the nearest one beside it that can be stepped to.
func (n *network) cellAt(place model.Point) int32 {
	at := n.number(int(place.X), int(place.Y))
	if n.usual.Grid == model.Hexes {
		at = n.number(hexAt(place))
	}
	if n.centre(at) == place && !n.cell(at).walled {
		return at
	}
	footing := n.usual.Footing(place)
	if n.usual.Passable(footing, n.centre(at)) {
		return at
	}
	best, least := at, math.Inf(1)
	n.around(at, func(next int32) {
		if away := n.centre(next).Minus(place).Length(); away < least && n.usual.Passable(footing, n.centre(next)) {
			best, least = next, away
		}
	})
	return best
}

func (n *network) cell(at int32) *node {
	c := &n.cells[at]
	if c.linked {
		return c
	}
	from := n.centre(at)
	footing := n.forced.Footing(from)
	c.linked, c.rough, c.walled = true, n.usual.Rough(from), footing != from
	n.around(at, func(next int32) {
		to := n.centre(next)
		step := link{to: next, length: straightStep}
		if to.Minus(from).Length() > 1+joint {
			step.length = diagonalStep
		}
		if !n.usual.Passable(footing, to) {
			if step.door = forcedDoor; n.forced == n.usual || !n.forced.Passable(footing, to) {
				return
			}
		}
		c.links = append(c.links, step)
	})
	return c
}

// toil is what a step of some length into the cell costs.
func (c *node) toil(length int32) int32 {
	if c.rough {
		return 2 * length
	}
	return length
}

// Walk is about how far it is on foot between two places, through doors and with nobody in the way. It is infinite if there is no way.
func (n *network) Walk(from, to model.Point) float64 {
	cost := n.cost(n.fieldTo(n.cellAt(to)), n.cellAt(from))
	if cost == noWay {
		return math.Inf(1)
	}
	return float64(cost) / straightStep * n.usual.Scale.Cell
}

// AtLeast is a quick bound that Walk never falls below.
func (n *network) AtLeast(from, to model.Point) float64 {
	const shortcut, offCentre = 0.98, 4 // a diagonal step is rounded down, and either place may count as the next cell
	return max(0, shortcut*to.Minus(from).Length()-offCentre) * n.usual.Scale.Cell
}

// stop is a cell that a search has come to. In an approach, gone is the cost so far, and after is the index of the stop before.
type stop struct{ rank, gone, cell, after int32 }

// before breaks ties toward the stop that has come furthest, which spares a search the many ways that are as good.
func (s stop) before(other stop) bool {
	return s.rank < other.rank || (s.rank == other.rank && s.gone > other.gone)
}

// queue is a heap. container/heap would allocate for each stop.
type queue []stop

func (q *queue) push(s stop) {
	*q = append(*q, s)
	heap := *q
	for at := len(heap) - 1; at > 0 && heap[at].before(heap[(at-1)/2]); at = (at - 1) / 2 {
		heap[at], heap[(at-1)/2] = heap[(at-1)/2], heap[at]
	}
}

func (q *queue) pop() stop {
	heap, first := (*q)[:len(*q)-1], (*q)[0]
	(*q)[0] = (*q)[len(heap)]
	for at, child := 0, 1; child < len(heap); at, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1].before(heap[child]) {
			child++
		}
		if !heap[child].before(heap[at]) {
			break
		}
		heap[at], heap[child] = heap[child], heap[at]
	}
	*q = heap
	return first
}
