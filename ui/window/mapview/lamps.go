package mapview

import (
	"cmp"
	"math"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/window/kit"
)

// LightColor is a light's colour.
func LightColor(colour model.Colour) kit.Color {
	colour = cmp.Or(colour, model.Lamplight)
	return kit.RGB(colour.R, colour.G, colour.B)
}

// Lamp draws a small sun, for the GM. It has no rays where cells are small.
func (c Canvas) Lamp(at model.Point, light model.Light) {
	const rays, leastZoom = 8, 14
	radius, ink := max(3, min(7, c.Zoom/7))/c.Zoom, LightColor(light.Colour)
	for i := 0; i < rays && c.Zoom >= leastZoom; i++ {
		way := board.Toward(2 * math.Pi * float64(i) / rays).Times(radius)
		c.Path(1.5, ink, at.Plus(way.Times(1.4)), at.Plus(way.Times(2)))
	}
	c.Disc(at, radius, kit.Style{Fill: ink, Border: kit.Backdrop, Width: 1})
}
