package mapview

import (
	"image"
	"math"

	"holoscreen/ui/veil"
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
	drawn, crisp := p.veil, view.Light == nil || view.Light.Grain < fine
	if crisp {
		drawn = p.smooth.of(p.veil, p.veil.Closeup(c.seen(), c.Zoom*c.Density()))
	}
	c.stretch(drawn.Over, drawn.Pixels, crisp)
	if view.Public { // to the very units that stretch rounds to
		a, b := c.Drawn(drawn.Over.Min), c.Drawn(drawn.Over.Max)
		left, top, right, bottom, night := math.Round(a.X), math.Round(a.Y), math.Round(b.X), math.Round(b.Y), kit.Style{Fill: kit.Backdrop}
		c.Box(0, 0, max(0, left), c.Height, night)
		c.Box(0, 0, c.Width, max(0, top), night)
		c.Box(right, 0, max(0, c.Width-right), c.Height, night)
		c.Box(0, bottom, c.Width, max(0, c.Height-bottom), night)
	}
}

// smoothVeil is the closeup that was last made, from the pixels of whole.
type smoothVeil struct {
	veil.Veil
	whole   *image.RGBA
	closeup veil.Closeup
}

func (s *smoothVeil) of(whole veil.Veil, closeup veil.Closeup) veil.Veil {
	switch {
	case closeup == veil.Closeup{}:
		*s = smoothVeil{}
		return whole
	case s.whole != whole.Pixels || s.closeup != closeup:
		*s = smoothVeil{whole.Smoothed(closeup), whole.Pixels, closeup}
	}
	return s.Veil
}
