package board

import (
	"math"
	"slices"

	"holoscreen/model"
)

// Lattice is a square grid that is being laid on a picture: how wide a cell is, and where one has its corner.
type Lattice struct {
	Cell   float64
	Corner model.Point
}

// Pin says where a crossing of a lattice's lines lies. Crossings are counted in cells from its Corner.
type Pin struct{ At, Crossing model.Point }

// Through returns the lattice that passes closest to some pins, by least squares. One pin only shifts it.
func (l Lattice) Through(pins []Pin) Lattice {
	if len(pins) == 0 {
		return l
	}
	var mean Pin
	for _, pin := range pins {
		share := 1 / float64(len(pins))
		mean = Pin{mean.At.Plus(pin.At.Times(share)), mean.Crossing.Plus(pin.Crossing.Times(share))}
	}
	var together, spread float64
	for _, pin := range pins {
		off := pin.Crossing.Minus(mean.Crossing)
		together, spread = together+dot(off, pin.At.Minus(mean.At)), spread+dot(off, off)
	}
	if spread > epsilon {
		l.Cell = together / spread
	}
	l.Corner = mean.At.Minus(mean.Crossing.Times(l.Cell))
	return l
}

// Pinned returns the pins with the crossing that is nearest to a place pinned there.
func (l Lattice) Pinned(pins []Pin, at model.Point) []Pin {
	cells := at.Minus(l.Corner).Times(1 / l.Cell)
	pin := Pin{at, model.Pt(math.Round(cells.X), math.Round(cells.Y))}
	return append(slices.DeleteFunc(slices.Clone(pins), func(old Pin) bool { return old.Crossing == pin.Crossing }), pin)
}

// FromEdges returns the same lattice, with the corner that is first from 0,0.
func (l Lattice) FromEdges() Lattice {
	first := func(at float64) float64 { return max(0, at-l.Cell*math.Floor(at/l.Cell+onWall)) }
	return Lattice{l.Cell, model.Pt(first(l.Corner.X), first(l.Corner.Y))}
}

// OnPicture returns a lattice of a map's cells in the pixels of its picture.
func (l Lattice) OnPicture(m *model.Map) Lattice {
	density := float64(m.Pixels) / m.Frame.Size().X
	return Lattice{l.Cell * density, l.Corner.Minus(m.Frame.Min).Times(density)}.FromEdges()
}
