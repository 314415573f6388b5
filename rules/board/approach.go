package board

import (
	"slices"

	"holoscreen/internal/hash"
	"holoscreen/model"
	"holoscreen/rules"
)

// Way is a walk toward someone. Its route has no stops if the walker can get no nearer.
type Way struct {
	rules.Route
	// Arrives is set if it ends as near to them as was wanted.
	Arrives bool
	// Doors are places on those that have to be opened first, and Floor is the ground once they are.
	Doors []model.Point
	Floor *Floor
}

// search is an approach under way. Its buffers serve one after another.
type search struct {
	*Floor
	walker *ways
	goal   Piece
	field  *field
	// through are the walls with those doors open that the walker may open.
	through *Walls

	edge queue
	// been are the stops reached, and visited has the number of the last search to reach each cell.
	been    []stop
	visited []uint32
	number  uint32
	points  []model.Point
}

// errand is a hash of all that an approach depends on while nobody is in the way.
type errand uint64

func (w *ways) errand(goal Piece, distance, limit float64) errand {
	key := hash.Floats(w.piece.At.X, w.piece.At.Y, w.piece.Size, goal.At.X, goal.At.Y, goal.Size, distance, limit, w.odd)
	if w.paths.wading {
		key++
	}
	return errand(key)
}

// Approach finds a walk of no more than a limit, round those in the way, to where Within holds for a goal and a distance.
// If there is none, it gets as near as it can. The ways must be this floor's, and the Way's stops must not be changed.
// It first looks as if nobody were in the way, which the floor can remember.
func (f *Floor) Approach(walker rules.Ways, goal Piece, distance, limit float64) Way {
	w, _ := walker.(*ways)
	key := w.errand(goal, distance, limit)
	way := f.errands[key]
	if way == nil {
		alone := w.alone()
		alone.taken = []Piece{goal}
		way = new(f.search(alone, goal, distance, limit))
		keep(f.errands, key, way)
	}
	if len(way.Stops) > 0 && w.Vacant(w.at(way.End()), w.taken) && w.unhindered(way.Stops) {
		return *way
	}
	return f.search(w, goal, distance, limit)
}

func (f *Floor) search(walker *ways, goal Piece, distance, limit float64) Way {
	a := f.arena
	s := &a.search
	if s.visited == nil {
		s.visited = make([]uint32, len(a.cells))
	}
	s.Floor, s.walker, s.goal, s.field, s.number = f, walker, goal, a.fieldTo(a.cellAt(goal.At)), s.number+1
	if s.through = a.usual; a.cost(s.field, a.cellAt(s.walker.piece.At)) >= forcedDoor {
		s.through = a.forced
	}
	end, arrives := s.run(distance, limit)
	// A line that is pulled taut is a little shorter than its steps, so the search may have gone a step too far.
	for ; end > 0 || (end == 0 && arrives); end, arrives = int(s.been[end].after), false {
		if !s.canStop(end) || (end > 0 && s.place(end) == s.place(0)) {
			continue
		}
		if route := s.route(end); route.Distance <= limit+epsilon {
			return s.throughDoors(route, arrives)
		}
	}
	return Way{}
}

// run is A*, with the field as its estimate. That is exact but for those in the way, so it seldom leaves the path.
func (s *search) run(distance, limit float64) (end int, arrives bool) {
	const slack, detours = 1.05, 40
	a := s.arena
	budget := int32(slack * straightStep * (limit/s.Scale.Cell + 0.5 - s.walker.odd))
	s.been, s.edge = s.been[:0], append(s.edge[:0], stop{cell: a.cellAt(s.walker.piece.At), after: -1})
	for len(s.edge) > 0 && len(s.been) < detours+int(3*budget/straightStep) {
		here := s.edge.pop()
		if s.visited[here.cell] == s.number || (here.after >= 0 && !s.walker.paths.avoidsBodies(s.place(int(here.after)), s.placeIn(here.cell))) {
			continue
		}
		if here.gone > budget {
			if end = s.nearest(); end > 0 {
				return end, false
			}
			continue // there is no room anywhere on the best way
		}
		s.visited[here.cell], s.been = s.number, append(s.been, here)
		if end = len(s.been) - 1; s.reaches(s.place(end), distance) && s.canStop(end) {
			return end, true
		}
		for _, step := range a.cell(here.cell).links {
			if s.visited[step.to] != s.number && (step.door == 0 || s.through == a.forced) {
				gone := here.gone + a.cell(step.to).toil(step.length)
				s.edge.push(stop{rank: gone + step.door + a.cost(s.field, step.to), gone: gone, cell: step.to, after: int32(end)})
			}
		}
	}
	return s.nearest(), false
}

// nearest is the stop with room that has the least walk left. A place that is off its cell's centre has to be a gain as the next search will see it.
func (s *search) nearest() (end int) {
	a := s.arena
	atFirst := a.cost(s.field, s.been[0].cell)
	for i, least := len(s.been)-1, atFirst; i > 0; i-- {
		if left := a.cost(s.field, s.been[i].cell); left < least && s.canStop(i) && a.cost(s.field, a.cellAt(s.place(i))) < atFirst {
			end, least = i, left
		}
	}
	return end
}

// reaches counts a goal that only a door keeps out of arm's length.
func (s *search) reaches(at model.Point, distance float64) bool {
	piece := s.walker.at(at)
	return s.Within(piece, s.goal, distance) || (len(s.arena.doors) > 0 && s.through.adjacent(piece, s.goal))
}

// place is where the walker stands at one of the stops.
func (s *search) place(stop int) model.Point {
	if stop == 0 {
		return s.walker.piece.At
	}
	return s.placeIn(s.been[stop].cell)
}

func (s *search) placeIn(cell int32) model.Point {
	const beside = 2 // cells
	at, size := s.arena.centre(cell), s.walker.piece.Size
	switch {
	case s.Grid == model.NoGrid && s.cells(Piece{at, size}, s.goal) < beside && at != s.goal.At: // no cell need be in contact with the goal
		return s.goal.At.Plus(heading(s.goal.At, at).Times((size + s.goal.Size) / 2))
	case size > 1 && s.Grid == model.Squares:
		return s.corner(at, size)
	case size > 1:
		return s.Snap(Piece{at, size})
	default:
		return at
	}
}

// corner is where a large piece sits for a square. One of an even size has its middle on a corner, and takes the first that is on no wall.
func (s *search) corner(centre model.Point, size float64) (at model.Point) {
	for _, lean := range [...]model.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		if at = s.Snap(Piece{centre.Plus(lean.Times(joint)), size}); !s.obstacles.within(at, joint) {
			break
		}
	}
	return at
}

// canStop allows a place in a doorway, where a hex may have its centre.
func (s *search) canStop(stop int) bool {
	at, centre := s.place(stop), s.arena.centre(s.been[stop].cell)
	return stop == 0 || (s.through.Fits(s.walker.at(at), s.walker.taken) && s.Snap(s.walker.at(at)) == at && (at == centre || s.through.Passable(centre, at)))
}

// route is the way to a stop, pulled taut.
func (s *search) route(end int) rules.Route {
	paths := *s.walker.paths
	if paths.Walls = s.arena.usual; s.arena.cost(s.field, s.been[0].cell)-s.arena.cost(s.field, s.been[end].cell) > forcedDoor/2 {
		paths.Walls = s.through
	}
	from, to := s.walker.piece.At, s.place(end)
	switch {
	case end == 0:
		return rules.Route{Stops: []model.Point{from}, Open: true}
	case paths.clear(paths.from, to) && paths.drag(from, to) == 1:
		return s.walker.route([]model.Point{from, to}, true)
	}
	s.points = append(s.points[:0], to)
	for at := end; at >= 0; at = int(s.been[at].after) {
		s.points = append(s.points, s.arena.centre(s.been[at].cell))
	}
	slices.Reverse(s.points)
	stops := paths.pulled(slices.Compact(s.points))
	stops[0] = from
	return s.walker.route(slices.Compact(stops), true)
}

// throughDoors opens the doors along a route, and any between its end and a goal that is just beyond.
func (s *search) throughDoors(route rules.Route, arrives bool) Way {
	way := Way{Route: route, Arrives: arrives, Floor: s.Floor}
	if len(s.arena.doors) == 0 {
		return way
	}
	stops := route.Stops
	if arrives && s.through.adjacent(s.walker.at(route.End()), s.goal) {
		stops = append(slices.Clip(stops), s.Footing(s.goal.At))
	}
	for i, to := range stops[1:] {
		from := way.Floor.Footing(stops[i])
		if way.Floor.Passable(from, to) {
			continue
		}
		floor, doors := way.Floor.opening(from, to)
		way.Floor, way.Doors = floor, append(way.Doors, doors...)
	}
	return way
}
