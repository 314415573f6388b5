package board

import (
	"math"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// ways are the rules.Ways of one walker.
type ways struct {
	Ground
	paths *Paths
	piece Piece
	odd   float64
	taken []Piece
	// escapes, if set, keeps the ways out that have been found, for a walker who wades.
	escapes map[Piece][]model.Point
	// stepped are the stops of the route that was last asked about, and trodden its steps.
	stepped []model.Point
	trodden []step
}

// Ways implements rules.Ground.
func (g Ground) Ways(walker rules.Walker) rules.Ways { return g.ways(walker) }

func (g Ground) ways(walker rules.Walker) *ways {
	w, _ := walker.Spare.(*ways)
	if w == nil {
		w = &ways{paths: &Paths{bodies: make([]body, 0, len(walker.Around))}, taken: make([]Piece, 0, len(walker.Off))}
	}
	*w = ways{Ground: g, paths: w.paths, piece: g.Piece(walker.Figure), odd: walker.Seat.Stride.Odd, taken: g.addPieces(w.taken[:0], walker.Off, walker.Figure)}
	*w.paths = Paths{Walls: g.Walls, from: g.Footing(w.piece.At), bodies: w.paths.bodies[:0], wading: g.HasRough() && !walker.Flies, known: walker.Known}
	for _, who := range walker.Around {
		if who == walker.Figure || !who.Seated() || !who.Seat.Token.Placed {
			continue
		}
		// One who stands on another has to be able to get off.
		other := g.Piece(who)
		contact := (w.piece.Size + other.Size) / 2
		if g.Grid == model.Hexes { // neighbours are a whole number of hexes apart
			contact = math.Floor(contact)
		}
		if radius := contact - graze; other.At.Minus(w.piece.At).Length() >= radius {
			w.paths.bodies = append(w.paths.bodies, body{other.At, radius})
		}
	}
	return w
}

// alone are the same walker's ways with nobody in them.
func (w *ways) alone() *ways {
	alone := *w
	alone.paths, alone.taken = w.paths.onFrom(w.piece.At), nil
	alone.paths.bodies = nil
	return &alone
}

func (w *ways) at(place model.Point) Piece { return Piece{place, w.piece.Size} }

func (w *ways) fits(at model.Point) bool {
	return at == w.piece.At || (w.Fits(w.at(at), w.taken) && w.paths.clear(at, at))
}

func (w *ways) To(places ...model.Point) rules.Route {
	stops, paths, open := []model.Point{w.piece.At}, w.paths, true
	for i, place := range places {
		if i > 0 {
			paths = paths.onFrom(stops[len(stops)-1])
		}
		goal := w.Snap(w.at(place))
		if i == len(places)-1 && !w.fits(goal) {
			goal = w.beside(paths, goal)
		}
		part, found := paths.To(goal)
		stops, open = append(stops, part[1:]...), open && found
	}
	return w.route(slices.Compact(stops), open)
}

// beside is the place by one that is taken that is soonest reached, or else the place where the paths begin.
func (w *ways) beside(paths *Paths, goal model.Point) model.Point {
	const widest, pull = 12, 1.1 // pull makes it worth a step to get a step nearer
	best, least := paths.from, math.Inf(1)
	ring, been := []model.Point{goal}, map[model.Point]bool{goal: true}
	for n := 0; n < widest && math.IsInf(least, 1); n++ {
		var next []model.Point
		for _, here := range ring {
			for _, at := range w.neighbours(w.at(here)) {
				if !been[at] && w.Passable(here, at) {
					next, been[at] = append(next, at), true
				}
			}
		}
		for _, at := range next {
			if !w.fits(at) {
				continue
			}
			stops, open := paths.To(at)
			cost := paths.toil(stops...) + pull*at.Minus(goal).Length()
			if !open {
				cost += far * far
			}
			if cost < least {
				best, least = at, cost
			}
		}
		ring = next
	}
	return best
}

// route measures a line as the ruler does, but rounds only once.
func (w *ways) route(stops []model.Point, open bool) rules.Route {
	cells := w.odd
	for i, to := range stops[1:] {
		length := to.Minus(stops[i]).Length()
		if w.Grid == model.Hexes {
			length = hexSteps(stops[i], to)
		}
		cells += length * w.paths.drag(stops[i], to)
	}
	rounded := max(0, math.Round(cells))
	if w.Grid == model.NoGrid {
		rounded = max(0, math.Round(cells*10)/10)
	}
	return rules.Route{Stops: stops, Distance: rounded * w.Scale.Cell, Odd: cells - rounded, Open: open}
}

func (w *ways) Within(distance float64) (spots []rules.Spot) {
	const slack = 1.1 // a way through the middles of squares is this much longer at most
	cells, from, rowHeight := distance/w.Scale.Cell+1, w.piece.At, 1.0
	if w.Grid == model.Hexes {
		rowHeight = HexRow
	}
	columns, rows := int(min(cells, MaxCells))+1, int(min(cells, MaxCells)/rowHeight)
	for row := -rows; row <= rows; row++ {
		for column := -columns; column <= columns; column++ {
			at := from.Plus(model.Pt(float64(column), float64(row)))
			if w.Grid == model.Hexes {
				at = NextHex(from, column, row)
			}
			if at.Minus(from).Length() > cells || w.Snap(w.at(at)) != at || !w.fits(at) {
				continue
			}
			if stops, open := w.paths.within(at, slack*cells+2); open {
				if route := w.route(stops, open); route.Distance <= distance+epsilon {
					spots = append(spots, rules.Spot{At: at, Distance: route.Distance})
				}
			}
		}
	}
	return spots
}

// step is a cell along a route, after so many of its stops.
type step struct {
	at    model.Point
	after int
}

func (w *ways) steps(route rules.Route) []step {
	if !slices.Equal(route.Stops, w.stepped) {
		w.stepped, w.trodden = route.Stops, w.tread(route)
	}
	return w.trodden
}

func (w *ways) tread(route rules.Route) []step {
	steps := append(make([]step, 0, int(route.Distance/w.Scale.Cell)+len(route.Stops)), step{route.Stops[0], 0})
	for i, to := range route.Stops[1:] {
		leg, count := between(route.Stops[i], to), w.paces(route.Stops[i], to)
		for n := 1.0; n <= count; n++ {
			on := leg.at(n / count)
			if at := w.Snap(w.at(on)); at != steps[len(steps)-1].at && w.Passable(on, at) {
				steps = append(steps, step{at, i + 1})
			}
		}
	}
	return steps
}

func (w *ways) Steps(route rules.Route) []model.Point {
	return lists.Map(w.steps(route), func(s step) model.Point { return s.at })
}

func (w *ways) Cut(route rules.Route, at int) rules.Route {
	steps := w.steps(route)
	for at > 0 && !w.fits(steps[at].at) {
		at--
	}
	return w.route(append(slices.Clone(route.Stops[:steps[at].after]), steps[at].at), route.Open)
}

func (w *ways) Passes(route rules.Route, other *rules.Figure) bool {
	const clearance = 2.5 // cells: a neighbour, seen from a step that is snapped to the grid
	piece := w.Piece(other)
	return distanceToLine(piece.At, route.Stops) <= clearance+w.piece.Size+piece.Size-2
}

func (w *ways) Touches(at model.Point, other *rules.Figure) bool {
	return w.adjacent(w.at(at), w.Piece(other))
}

// Screens implements rules.Ground.
func (g Ground) Screens(from, to, other *rules.Figure) bool {
	const solid = 0.4 // of its width, from its middle
	screen, line := g.Piece(other), between(from.Seat.Token.At, to.Seat.Token.At)
	return screen.Size >= g.Size(to) && line.distanceTo(screen.At) < solid*screen.Size
}
