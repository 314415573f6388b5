package board

import (
	"math"
	"slices"

	"holoscreen/model"
)

// Pointing is what is being pointed out on a map just now.
type Pointing struct {
	Pings       []Ping
	Ruler, Path Trail
	// From is who acts, if there are Targets or an Area.
	From    Piece
	Targets []Piece
	// Area is the outline of an arc or a burst.
	Area []model.Point
}

// Ping draws the eye to a place. By names the player character whose it is, and is empty for the GM's.
type Ping struct {
	At model.Point
	By string
}

// Trail is a line through some stops, and how long it is in words.
type Trail struct {
	Stops  []model.Point
	Length string
}

// Reach is how many cells a line from one place to another goes before it leaves revealed ground.
func (m *Mask) Reach(from, to model.Point) float64 {
	length, way := to.Minus(from).Length(), heading(from, to)
	if m == nil {
		return length
	}
	// A line from the middle of a cell runs along the edges of specks, where the last digits of its unseen end would decide.
	speck, from := 1/float64(m.Grain), from.Plus(model.Pt(onWall, onWall))
	for step := 0.0; step*speck < length-onWall; step++ {
		if !m.Revealed(from.Plus(way.Times(step * speck))) {
			return max(0, step-1) * speck
		}
	}
	if !m.Revealed(to) {
		return max(0, math.Ceil(length/speck)-1) * speck
	}
	return length
}

// Shows reports whether all of a line through points is on revealed ground, but for the corners of the unseen that it grazes.
func (m *Mask) Shows(points []model.Point) bool {
	const grazed = 0.5 // cells
	if len(points) < 2 || slices.ContainsFunc([]model.Point{points[0], points[len(points)-1]}, func(end model.Point) bool { return !m.Revealed(end) }) {
		return false
	}
	hidden := lineLength(points)
	for _, part := range m.Clipper().Clip(points) {
		hidden -= lineLength(part)
	}
	return hidden < grazed
}

// SeenOutline is Outline, cut short at the map's edge and wherever the area leaves revealed ground.
func (w *Walls) SeenOutline(area Area, seen *Mask) []model.Point {
	corners, from := w.Outline(area), area.Origin.At
	for i, corner := range corners {
		way := corner.Minus(from)
		_, acrossEnds := sharesBetween(from.X, way.X, 0, float64(w.Columns))
		_, downEnds := sharesBetween(from.Y, way.Y, 0, float64(w.Rows))
		corner = from.Plus(way.Times(max(0, min(1, acrossEnds, downEnds))))
		corners[i] = roundedAlong(from, from.Plus(heading(from, corner).Times(seen.Reach(from, corner))), 1)
	}
	return corners
}
