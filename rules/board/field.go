package board

// field is the walk to one goal from every cell, as far out as it has been asked for.
type field struct {
	// pages have one more than the cost of each cell that is settled. They are made as they are needed.
	pages [][]int32
	edge  queue
	store *fields
	// landmark, if set, stands in for the goal from afar, and onward is the cost from there.
	landmark *field
	onward   int32
}

// fields are by their goal, and kept counts the cells that they hold.
type fields struct {
	byGoal map[int32]*field
	kept   int
}

const pageSize = 256

// On a large map, a search of it all for each place where someone stands would take most of a fight's time.
// So a walk from afar heads for the middle of the goal's block of cells, and is exact once it is nearby.
const (
	largeMap = 64 * 64
	block    = 16
	nearby   = 18 * straightStep
)

// to returns the field of a goal among so many cells, and reports whether it is new.
func (s *fields) to(goal int32, cells int) (f *field, fresh bool) {
	const mostKept = 7 << 20 // every landmark of a map of 200 × 200
	if f = s.byGoal[goal]; f != nil {
		return f, false
	}
	if s.byGoal == nil || s.kept > mostKept {
		s.byGoal, s.kept = map[int32]*field{}, 0
	}
	f = &field{pages: make([][]int32, cells/pageSize+1), edge: queue{{cell: goal}}, store: s}
	s.byGoal[goal], s.kept = f, s.kept+cells/pageSize*6
	return f, true
}

func (n *network) fieldTo(goal int32) *field {
	f, fresh := n.goals.to(goal, len(n.cells))
	if fresh && len(n.cells) > largeMap {
		middle := n.number(int(goal)%n.usual.Columns/block*block+block/2, int(goal)/n.usual.Columns/block*block+block/2)
		if f.onward = n.exactly(f, middle, nearby); f.onward != noWay {
			f.landmark, _ = n.landmarks.to(middle, len(n.cells))
		}
	}
	return f
}

// cost is that of the walk from a cell. It is never too low, and some step from any cell but the goal lowers it.
func (n *network) cost(f *field, from int32) int32 {
	if f.landmark == nil {
		return n.exactly(f, from, noWay)
	}
	roundabout := min(noWay, n.exactly(f.landmark, from, noWay)+f.onward)
	if roundabout > nearby+3*f.onward { // the way back to the landmark costs twice the way from it at most
		return roundabout
	}
	return min(roundabout, n.exactly(f, from, nearby))
}

func (f *field) settled(at int32) (cost int32, known bool) {
	if page := f.pages[at/pageSize]; page != nil {
		return page[at%pageSize] - 1, page[at%pageSize] > 0
	}
	return 0, false
}

// exactly is Dijkstra's search, taken up again where it left off. A cost beyond the limit is noWay.
func (n *network) exactly(f *field, from, limit int32) int32 {
	for {
		if cost, known := f.settled(from); known && cost <= limit {
			return cost
		}
		if len(f.edge) == 0 || f.edge[0].rank > limit {
			return noWay
		}
		next := f.edge.pop()
		if _, known := f.settled(next.cell); known {
			continue
		}
		if page := &f.pages[next.cell/pageSize]; *page == nil {
			*page, f.store.kept = make([]int32, pageSize), f.store.kept+pageSize
		}
		f.pages[next.cell/pageSize][next.cell%pageSize] = next.rank + 1
		c := n.cell(next.cell)
		for _, step := range c.links {
			if _, known := f.settled(step.to); !known {
				f.edge.push(stop{cell: step.to, rank: min(noWay, next.rank+c.toil(step.length)+step.door)})
			}
		}
	}
}
