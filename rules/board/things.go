package board

import (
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
