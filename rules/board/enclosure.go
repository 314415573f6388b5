package board

import (
	"math"

	"holoscreen/model"
)

// Room is the ground around a place that walls, windows and doors close in, whether those are open or not.
func (m *Mask) Room(w *Walls, at model.Point) (patch Patch) {
	bounds := joined(w.Plane, segments(w.Marks, model.Mark.Encloses))
	first, found := m.speckBeside(&bounds, w.Footing(at))
	if !found {
		return nil
	}
	fences, reached := m.fences(bounds.segments), make([]bool, len(m.Specks))
	reached[first] = true
	for stack := []int{first}; len(stack) > 0; {
		speck := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		step := func(to int, open bool) {
			if open && !reached[to] {
				reached[to], stack = true, append(stack, to)
			}
		}
		x, y := speck%m.Width, speck/m.Width
		step(speck-m.Width, y > 0 && fences[speck]&fenceAbove == 0)
		step(speck+m.Width, y+1 < m.Height && fences[speck+m.Width]&fenceAbove == 0)
		step(speck-1, x > 0 && fences[speck]&fenceLeft == 0)
		step(speck+1, x+1 < m.Width && fences[speck+1]&fenceLeft == 0)
	}
	for speck, in := range reached {
		switch {
		case !in:
		case speck%m.Width > 0 && reached[speck-1]:
			patch[len(patch)-1][1]++
		default:
			patch = append(patch, [2]int{speck, speck + 1})
		}
	}
	return patch
}

// probe is the place in a speck that decides which room it is in: all but its middle, through which walls often pass exactly.
var probe = model.Pt(0.50013, 0.50029)

// speckBeside returns a speck at or next to a place, with no wall between them.
func (m *Mask) speckBeside(bounds *index, at model.Point) (speck int, found bool) {
	grain := float64(m.Grain)
	for _, by := range []model.Point{{}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
		corner := model.Pt(math.Floor(at.X*grain), math.Floor(at.Y*grain)).Plus(by)
		x, y := int(corner.X), int(corner.Y)
		if x >= 0 && y >= 0 && x < m.Width && y < m.Height && bounds.cast(at, corner.Plus(probe).Times(1/grain).Minus(at), 1) >= 1 {
			return y*m.Width + x, true
		}
	}
	return 0, false
}

// The sides of a speck on which a wall can part it from its neighbour.
const (
	fenceLeft byte = 1 << iota
	fenceAbove
)

func (m *Mask) fences(walls []segment) []byte {
	fences := make([]byte, len(m.Specks))
	for _, wall := range walls {
		a, b := wall.from.Times(float64(m.Grain)).Minus(probe), wall.at(1).Times(float64(m.Grain)).Minus(probe)
		crossRows(a, b, m.Width, m.Height, func(x, y int) { fences[y*m.Width+x] |= fenceLeft })
		crossRows(model.Pt(a.Y, a.X), model.Pt(b.Y, b.X), m.Height, m.Width, func(y, x int) { fences[y*m.Width+x] |= fenceAbove })
	}
	return fences
}

// crossRows visits, in each whole row that a line crosses, the first whole column past it.
func crossRows(a, b model.Point, columns, rows int, visit func(column, row int)) {
	for y := max(0, math.Ceil(min(a.Y, b.Y))); y < min(float64(rows), max(a.Y, b.Y)); y++ {
		if x := math.Ceil(a.X + (y-a.Y)/(b.Y-a.Y)*(b.X-a.X)); x >= 0 && x < float64(columns) {
			visit(int(x), int(y))
		}
	}
}

// Hide is the reverse of Reveal.
func (m *Mask) Hide(patch Patch) { m.paint(patch, false) }

// Rects returns the ground of a patch whose stretches each keep to one row.
func (m *Mask) Rects(patch Patch) (rects []model.Rect) {
	place := func(x, y int) model.Point { return model.Pt(float64(x), float64(y)).Times(1 / float64(m.Grain)) }
	above := map[[2]int]int{} // the rectangle that a stretch would continue
	for _, stretch := range patch {
		x, y := stretch[0]%m.Width, stretch[0]/m.Width
		at, continues := above[stretch]
		if !continues {
			at, rects = len(rects), append(rects, model.Rect{Min: place(x, y)})
		}
		rects[at].Max, above[[2]int{stretch[0] + m.Width, stretch[1] + m.Width}] = place(x+stretch[1]-stretch[0], y+1), at
	}
	return rects
}
