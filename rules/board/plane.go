// Package board is the geometry of a battle map: distance, areas, sight, fog and pushes.
// Places are in cells, and distances in the rule set's unit.
package board

import (
	"cmp"
	"math"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
)

// MaxCells is the most that a map can be across or down.
const MaxCells = 500

// HexRow is how far apart the rows of hexes are. Their points are up, and neighbours' centres a cell apart.
const HexRow = 0.8660254037844386

// Plane is a map's size, grid and scale.
type Plane struct {
	Columns, Rows int
	Grid          model.Grid
	// Scale has this map's width of a cell.
	Scale rules.Scale
}

// PlaneOf returns a map's plane, given the rule set's usual scale.
func PlaneOf(m *model.Map, usual rules.Scale) Plane {
	usual.Cell = cmp.Or(m.Cell, usual.Cell)
	return Plane{Columns: m.Columns, Rows: m.Rows, Grid: m.Grid, Scale: usual}
}

// LineUp lays a map's grid on its picture: a cell is some pixels across, and one has its corner at a pixel.
func LineUp(m *model.Map, pixels float64, corner model.Point) {
	sliver := min(0.02, 1/pixels) // of a cell, which is not worth a row of its own
	margin := func(at float64) float64 {
		if share := math.Ceil(at/pixels) - at/pixels; share < 1-sliver {
			return share
		}
		return 0
	}
	size := m.Frame.Size().Times(float64(m.Pixels) / m.Frame.Size().X / pixels)
	m.Frame.Min = model.Pt(margin(corner.X), margin(corner.Y))
	m.Frame.Max = m.Frame.Min.Plus(size)
	m.Columns, m.Rows = int(math.Ceil(m.Frame.Max.X-sliver)), int(math.Ceil(m.Frame.Max.Y-sliver))
	m.Frame.Max = model.Rect{Max: model.Pt(float64(m.Columns), float64(m.Rows))}.Clamp(m.Frame.Max)
}

// Piece is the room that a token takes: its centre, and how many cells it is across.
type Piece struct {
	At   model.Point
	Size float64
}

// Bounds is the whole map.
func (p *Plane) Bounds() model.Rect {
	return model.Rect{Max: model.Pt(float64(p.Columns), float64(p.Rows))}
}

// HexCentre is the middle of a hex. Odd rows lie half a cell to the right.
func HexCentre(column, row int) model.Point {
	return model.Pt(float64(column)+0.5+float64(row&1)/2, 0.5+float64(row)*HexRow)
}

func hexAt(at model.Point) (column, row int) {
	nearest, above := math.Inf(1), int(math.Floor((at.Y-0.5)/HexRow))
	for r := above; r <= above+1; r++ {
		c := int(math.Floor(at.X - float64(r&1)/2))
		if away := HexCentre(c, r).Minus(at).Length(); away < nearest {
			nearest, column, row = away, c, r
		}
	}
	return column, row
}

// NextHex is the middle of the hex that is some columns and rows from the one at a place.
func NextHex(at model.Point, columns, rows int) model.Point {
	column, row := hexAt(at)
	return HexCentre(column+columns, row+rows)
}

func hexSteps(a, b model.Point) float64 {
	way := HexCentre(hexAt(b)).Minus(HexCentre(hexAt(a)))
	rows := math.Abs(way.Y) / HexRow
	return math.Round(rows + max(0, math.Abs(way.X)-rows/2))
}

// Snap returns the nearest place on the map where a piece sits in the grid.
func (p *Plane) Snap(piece Piece) model.Point {
	half := model.Pt(min(piece.Size, float64(p.Columns))/2, min(piece.Size, float64(p.Rows))/2)
	at := model.Rect{Min: half, Max: p.Bounds().Max.Minus(half)}.Clamp(piece.At)
	switch p.Grid {
	case model.Squares:
		return model.Pt(round(at.X-half.X), round(at.Y-half.Y)).Plus(half)
	case model.Hexes:
		return HexCentre(hexAt(at))
	default:
		return at
	}
}

// cells is how far apart two pieces are, where neighbours are 1. On squares it is the straight line, to the nearest cell.
func (p *Plane) cells(a, b Piece) float64 {
	bulk, way := (a.Size+b.Size)/2-1, b.At.Minus(a.At)
	switch p.Grid {
	case model.Squares:
		return round(model.Pt(excess(way.X, bulk), excess(way.Y, bulk)).Length())
	case model.Hexes:
		return max(0, math.Ceil(hexSteps(a.At, b.At)-bulk))
	default:
		return max(0, math.Round((way.Length()-bulk)*10)/10)
	}
}

// round is math.Round for what is not negative, at a fraction of its cost.
func round(length float64) float64 { return math.Floor(length + 0.5) }

// excess is by how much a length, in either direction, is more than a bulk.
func excess(length, bulk float64) float64 {
	if over := math.Abs(length) - bulk; over > 0 {
		return over
	}
	return 0
}

// distance is between two pieces. Those in neighbouring cells are a cell apart, whatever their size.
func (p *Plane) distance(a, b Piece) float64 { return max(1, p.cells(a, b)) * p.Scale.Cell }

// Span is the distance between two places.
func (p *Plane) Span(a, b model.Point) float64 {
	return p.cells(Piece{a, 1}, Piece{b, 1}) * p.Scale.Cell
}

// overlap reports whether two pieces are on the same ground.
func (p *Plane) overlap(a, b Piece) bool {
	return !apart(a, b, 1) && p.cells(a, b) < 0.9
}

// apart is a quick look at whether two pieces are well over so many cells apart, on any grid.
func apart(a, b Piece, cells float64) bool {
	reach := (a.Size+b.Size)/2 + cells
	return math.Abs(a.At.X-b.At.X) > reach || math.Abs(a.At.Y-b.At.Y) > reach
}

// Say writes a distance with its unit, and its name in a game that has names for lengths.
func (p *Plane) Say(distance float64) string {
	text := p.Scale.Say(distance)
	for _, length := range p.Scale.Lengths {
		if distance <= length.Distance+epsilon {
			return length.Name + " (" + text + ")"
		}
	}
	return text
}

// FormatDistance writes a distance to a tenth, without its unit.
func FormatDistance(distance float64) string {
	return strconv.FormatFloat(math.Round(distance*10)/10, 'f', -1, 64)
}
