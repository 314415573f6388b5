package layout

import (
	"math"
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules/board"
)

const (
	// rulerWidth and rulerHeight are the room for the coordinates.
	rulerWidth, rulerHeight = 16, 12
	// A map takes the whole page only if its cells would otherwise be smaller than goodCell. Below finestGrid, they are not all drawn.
	largestCell, goodCell, finestGrid = 28, 13, 4
)

var (
	rulerStyle = style{regular, 6, black}
	gridPen    = pen{0.25, 140}
	wallPen    = pen{1.8, black}
	strokePen  = pen{1, grey}
)

// cellIn is the width of a map's cells in so much height, or 0 if that would make them much smaller than they should be.
func cellIn(plane board.Plane, f *flow, height float64) float64 {
	const around, usualShare, leastShare = sectionGap + rulerHeight + 30, 0.55, 0.7
	fitting := func(height float64) float64 {
		return min(largestCell, (f.width-rulerWidth-wallPen.width)/float64(plane.Columns), (height-around)/float64(plane.Rows))
	}
	best := max(fitting(f.pageHeight()*usualShare), min(goodCell, fitting(f.pageHeight())))
	if fitting(height) < best*leastShare {
		return 0
	}
	return min(best, fitting(height))
}

// placeMap places the GM's copy of a scene's map, with its key beside it or below.
func placeMap(f *flow, scene Scene) {
	if cellIn(scene.Map.Plane, f, f.room()) == 0 {
		f.turnPage()
	}
	c := chart{View: scene.Map, cell: cellIn(scene.Map.Plane, f, f.room())}
	c.height = c.at(c.Bounds().Max).y + inset
	if scene.Ground != nil {
		corner, size := c.at(c.Frame.Min), c.Frame.Size().Times(c.cell)
		c.add(photo{corner.x, corner.y, size.X, size.Y, scene.Ground})
	}
	c.drawGrid()
	c.drawZones()
	c.drawMarks()
	entries := slices.Concat(c.legend(), c.drawTokens(scene.Situation), c.drawThings(), c.drawLabels())
	if x := c.at(c.Bounds().Max).x + columnGap; f.width-x >= keyColumn {
		f.stackSideBySide([]strip{c.strip}, spaced(sectionGap+rulerHeight, key(entries, f.width-x)), x)
	} else {
		f.stack(0, append([]strip{c.strip}, key(entries, f.width)...)...)
	}
}

// chart is a map being drawn.
type chart struct {
	strip
	*board.View
	cell float64
	// taken is where tokens and labels stand.
	taken []box
}

func (c *chart) at(p model.Point) point {
	return point{rulerWidth + p.X*c.cell, sectionGap + rulerHeight + p.Y*c.cell}
}

// join draws the part of a line that is on the map. Walls may lie beside it.
func (c *chart) join(a, b model.Point, with pen) {
	way, from, to := b.Minus(a), 0.0, 1.0
	for _, axis := range [][3]float64{{a.X, way.X, float64(c.Columns)}, {a.Y, way.Y, float64(c.Rows)}} {
		start, step, size := axis[0], axis[1], axis[2]
		if step != 0 {
			near, far := -start/step, (size-start)/step
			from, to = max(from, min(near, far)), min(to, max(near, far))
		} else if start < 0 || start > size {
			return
		}
	}
	if p, q := c.at(a.Plus(way.Times(from))), c.at(a.Plus(way.Times(to))); from < to && p != q {
		c.add(line{p.x, p.y, q.x, q.y, with})
	}
}

// drawGrid numbers the cells as commands do.
func (c *chart) drawGrid() {
	const numberRoom = 12
	every, size := 1, c.Bounds().Max
	for _, step := range []int{2, 5, 10, 20} {
		if float64(every)*c.cell < numberRoom {
			every = step
		}
	}
	ruled := func(n int) bool { return c.Grid == model.Squares && (c.cell >= finestGrid || n%every == 0) }
	for x := range c.Columns {
		if ruled(x) {
			c.join(model.Pt(float64(x), 0), model.Pt(float64(x), size.Y), gridPen)
		}
		if at, number := c.at(model.Pt(float64(x)+0.5, 0)), strconv.Itoa(x); x%every == 0 {
			c.add(text{at.x - rulerStyle.width(number)/2, at.y - inset, number, rulerStyle})
		}
	}
	for y := range c.Rows {
		if ruled(y) {
			c.join(model.Pt(0, float64(y)), model.Pt(size.X, float64(y)), gridPen)
		}
		if at, number := c.at(model.Pt(0, float64(y)+0.5)), strconv.Itoa(y); y%every == 0 {
			c.centre(number, rulerStyle, point{at.x - inset - rulerStyle.width(number)/2, at.y})
		}
	}
	if c.Grid == model.Hexes && c.cell >= finestGrid {
		c.drawHexes()
	}
	corner := c.at(model.Point{})
	c.add(box{corner.x, corner.y, size.X * c.cell, size.Y * c.cell, 0, tickPen})
}

// drawHexes draws three sides of each. Its neighbours have the others.
func (c *chart) drawHexes() {
	for row := -1; float64(row)*board.HexRow < float64(c.Rows); row++ {
		for column := -1; column <= c.Columns; column++ {
			corner := func(n int) model.Point {
				return board.HexCentre(column, row).Plus(board.Toward(float64(2*n-1) * math.Pi / 6).Times(1 / math.Sqrt(3)))
			}
			for side := range 3 {
				c.join(corner(side), corner(side+1), gridPen)
			}
		}
	}
}

// drawZones outlines where each side sets up, with its name at the top.
func (c *chart) drawZones() {
	for _, force := range c.Zones {
		corner, size := c.at(force.Zone.Min), force.Zone.Size().Times(c.cell)
		c.add(box{corner.x, corner.y, size.X, size.Y, 0, strokePen})
		for i, words := range smallStyle.wrap(force.Title(), max(keySymbol, size.X-2*inset)) {
			c.centre(words, smallStyle, point{corner.x + size.X/2, corner.y + float64(i+1)*smallStyle.leading()})
		}
	}
}

// centre writes words around a place.
func (s *strip) centre(words string, style style, at point) {
	const halfCapital = 0.36
	s.add(text{at.x - style.width(words)/2, at.y + style.size*halfCapital, words, style})
}
