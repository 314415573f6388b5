package mapview

import (
	"math"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/window/kit"
)

// InkColor is the colour of a pen's ink.
func InkColor(ink model.Ink) kit.Color {
	switch ink {
	case model.Red:
		return kit.Danger
	case model.Yellow:
		return kit.Warning
	case model.Green:
		return kit.Good
	case model.Blue:
		return kit.Accent
	default:
		return kit.Foreground
	}
}

// grid leaves out cells too small to tell apart.
func (c Canvas) grid() {
	const leastSquare, leastHex = 8, 18
	bounds, ink := c.view.Bounds(), kit.Muted.Translucent(0.72)
	if c.view.Picture != "" {
		ink = kit.Foreground.Translucent(0.7)
	}
	first, last := bounds.Clamp(c.seen().Min), bounds.Clamp(c.seen().Max)
	switch {
	case c.view.Grid == model.Squares && c.Zoom >= leastSquare:
		for x := math.Ceil(first.X); x <= last.X; x++ {
			c.Path(1, ink, model.Pt(x, first.Y), model.Pt(x, last.Y))
		}
		for y := math.Ceil(first.Y); y <= last.Y; y++ {
			c.Path(1, ink, model.Pt(first.X, y), model.Pt(last.X, y))
		}
	case c.view.Grid == model.Hexes && c.Zoom >= leastHex:
		const corner = board.HexRow * 2 / 3
		for row := int(first.Y/board.HexRow) - 1; float64(row)*board.HexRow <= last.Y; row++ {
			for column := int(first.X) - 1; float64(column) <= last.X; column++ {
				at := board.HexCentre(column, row)
				edges := [...]model.Point{{X: -0.5, Y: corner / 2}, {X: -0.5, Y: -corner / 2}, {Y: -corner}, {X: 0.5, Y: -corner / 2}}
				for i := 1; i < len(edges); i++ {
					if a, b := at.Plus(edges[i-1]), at.Plus(edges[i]); bounds.Has(a) && bounds.Has(b) {
						c.Path(1, ink, a, b)
					}
				}
			}
		}
	}
}

// Corners puts a dot where a lattice's lines cross. Of small cells it marks every second corner, or fewer.
func (c Canvas) Corners(lattice board.Lattice, ink kit.Color) {
	const leastGap, radius = 16, 2.5
	bounds, every := c.view.Bounds(), lattice.Cell*math.Ceil(leastGap/c.Zoom/lattice.Cell)
	first, last := bounds.Clamp(c.seen().Min).Minus(lattice.Corner), bounds.Clamp(c.seen().Max).Minus(lattice.Corner)
	for y := every * math.Ceil(first.Y/every); y <= last.Y; y += every {
		for x := every * math.Ceil(first.X/every); x <= last.X; x += every {
			c.Disc(model.Pt(x, y).Plus(lattice.Corner), radius/c.Zoom, kit.Style{Fill: ink, Border: kit.Backdrop, Width: 0.5})
		}
	}
}

// Mark draws a mark of any kind. A wall that the players do not see has the colour of secrets.
func (c Canvas) Mark(mark model.Mark) {
	width := c.wallWidth()
	switch {
	case mark.Kind == model.Lamp:
		c.Lamp(mark.Points[0], mark.Light)
	case mark.Kind == model.Label && mark.Secret:
		c.Tag(mark.Points[0], 0, kit.Text("GM: "+mark.Text).Size(c.textSize(0.3, 10, 20)).In(kit.OnAccent), secretFill(mark.Ink))
	case mark.Kind == model.Label:
		c.Tag(mark.Points[0], 0, kit.Text(mark.Text).Size(c.textSize(0.3, 10, 20)).In(InkColor(mark.Ink)), kit.PaneColor.Translucent(0.25))
	case mark.Kind == model.Door:
		c.door(mark)
	case mark.Kind == model.Window:
		c.window(mark)
	case mark.Kind == model.LowWall:
		c.lowWall(mark)
	case mark.Area():
		c.area(mark)
	case mark.Kind == model.Wall && !mark.Drawn:
		c.Path(width, kit.Secret, mark.Points...)
	default:
		c.Path(width, InkColor(mark.Ink), mark.Points...)
	}
}

func secretFill(ink model.Ink) kit.Color {
	if ink == model.PlainInk {
		return kit.Secret
	}
	return InkColor(ink)
}

// textSize is a share of a cell, within limits. It is a whole number, since each size of a text is drawn and kept anew.
func (c Canvas) textSize(share, least, most float64) float32 {
	return float32(math.Round(max(least, min(most, share*c.Zoom))))
}
