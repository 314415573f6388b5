package board

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Thing is a model.Thing as a map shows it.
type Thing struct {
	// ID is empty in the players' view.
	ID   model.ID
	Name string
	At   model.Point
	// Carrier is the name of whoever has it, if anyone.
	Carrier string
	// Hidden things are the GM's alone.
	Objective, Fixed, Hidden bool
}

// Counter is a thing where it is drawn.
type Counter struct {
	Thing
	Middle model.Point
	// Radius is in cells. One that shares its cell is Tucked at the edge, and is smaller.
	Radius float64
	Tucked bool
}

// Counters lays out a view's things, so that none is under a token or under another.
func (v *View) Counters() []Counter {
	const alone, tucked, firstSeat, seatsApart = 0.3, 0.19, 2.45, 0.75
	counters, inCell := make([]Counter, len(v.Things)), map[model.Point]int{}
	for i, thing := range v.Things {
		counters[i] = Counter{Thing: thing, Middle: thing.At, Radius: alone}
		centre, edge, seat := thing.At, 0.5, inCell[thing.At]
		under := slices.IndexFunc(v.Tokens, func(t Token) bool { return t.At.Minus(thing.At).Length() < t.Size/2 })
		if under >= 0 {
			centre, edge = v.Tokens[under].At, v.Tokens[under].Size/2
		}
		if inCell[thing.At]++; under >= 0 || seat > 0 {
			counters[i] = Counter{thing, centre.Plus(Toward(firstSeat + seatsApart*float64(seat)).Times(edge)), tucked, true}
		}
	}
	return counters
}

// DistanceTo implements rules.Ground.
func (g Ground) DistanceTo(f *rules.Figure, place model.Point) float64 {
	if place == f.Seat.Token.At {
		return 0
	}
	return g.distance(g.Piece(f), Piece{place, 1})
}

// Touches implements rules.Ground.
func (g Ground) Touches(f *rules.Figure, place model.Point) bool {
	return g.Reaches(g.Piece(f), place)
}

// Reaches reports whether a place is under a piece, or beside it with no wall between.
func (w *Walls) Reaches(piece Piece, place model.Point) bool {
	return place == piece.At || w.adjacent(piece, Piece{place, 1})
}

// Landing implements rules.Ground.
func (g Ground) Landing(aim rules.Aim, actor *rules.Figure, toward model.Point) model.Point {
	return g.Aimed(aim, g.Piece(actor), toward).Origin.At
}
