package mapview

import (
	"math"

	"holoscreen/ui/window/kit"
)

// drawVeil makes the veil again only when it has changed.
func (p *Painter) drawVeil(c Canvas) {
	view, shared := c.view, &p.Pictures.publicVeil
	switch {
	case p.veil.Fits(view):
	case shared.Fits(view):
		p.veil = *shared
	default:
		p.veil = p.veil.Repaint(view)
	}
	if p.veil.Of = view; view.Public {
		*shared = p.veil
	}
	const fine = 8 // specks to a cell, from which smoothing shows next to nothing of the unseen
	c.stretch(p.veil.Over, p.veil.Pixels, view.Light == nil || view.Light.Grain < fine)
	if view.Public { // to the very units that stretch rounds to
		a, b := c.Drawn(p.veil.Over.Min), c.Drawn(p.veil.Over.Max)
		left, top, right, bottom, night := math.Round(a.X), math.Round(a.Y), math.Round(b.X), math.Round(b.Y), kit.Style{Fill: kit.Backdrop}
		c.Box(0, 0, max(0, left), c.Height, night)
		c.Box(0, 0, c.Width, max(0, top), night)
		c.Box(right, 0, max(0, c.Width-right), c.Height, night)
		c.Box(0, bottom, c.Width, max(0, c.Height-bottom), night)
	}
}
