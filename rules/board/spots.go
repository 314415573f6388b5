package board

import (
	"cmp"
	"math"
	"slices"

	"holoscreen/model"
)

// Vacant reports whether a piece is on none of the others.
func (w *Walls) Vacant(piece Piece, others []Piece) bool {
	return !slices.ContainsFunc(others, func(other Piece) bool { return w.overlap(piece, other) })
}

// Fits reports whether a piece is on none of the others, and its middle on no wall.
func (w *Walls) Fits(piece Piece, others []Piece) bool {
	return w.Vacant(piece, others) && !w.obstacles.within(piece.At, joint)
}

// Astride reports whether a wall runs well under a piece.
func (w *Walls) Astride(piece Piece) bool {
	const overhang = 0.35
	return w.obstacles.within(piece.At, piece.Size/2-overhang)
}

// FreeSpot returns the nearest place in the grid that a piece can walk to and fits in, if there is one.
// It goes a little further so as not to be astride a wall.
func (w *Walls) FreeSpot(piece Piece, others []Piece) (best model.Point, found bool) {
	const worthAvoiding = 2.5 // cells
	start, from, least := w.Snap(piece), w.Footing(piece.At), math.Inf(1)
	ring, been := []model.Point{from}, map[[2]int]bool{}
	for steps := 1.0; len(ring) > 0 && least > steps-1; steps++ {
		var next []model.Point
		for _, here := range ring {
			for _, at := range w.neighbours(Piece{here, piece.Size}) {
				if key := [2]int{int(math.Round(at.X * 4)), int(math.Round(at.Y * 4))}; !been[key] && w.Passable(here, at) {
					next, been[key] = append(next, at), true
				}
			}
		}
		slices.SortFunc(next, func(a, b model.Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) })
		for _, at := range next {
			cost := at.Minus(start).Length()
			if steps > 1 {
				cost = max(cost, steps)
			}
			if w.Astride(Piece{at, piece.Size}) {
				cost += worthAvoiding
			}
			if cost < least && w.Fits(Piece{at, piece.Size}, others) {
				best, found, least = at, true, cost
			}
		}
		ring = next
	}
	return best, found
}

// neighbours are the place in the grid that is nearest to a piece, and those a step from it.
func (p *Plane) neighbours(piece Piece) []model.Point {
	start := p.Snap(piece)
	places := make([]model.Point, 0, 9)
	for row := -1; row <= 1; row++ {
		for column := -1; column <= 1; column++ {
			at := start.Plus(model.Pt(float64(column), float64(row)))
			if p.Grid == model.Hexes {
				at = NextHex(start, column, row)
			}
			places = append(places, p.Snap(Piece{at, piece.Size}))
		}
	}
	return places
}
