package mapview

import (
	"bytes"
	"cmp"
	"image"
	"math"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/window/kit"
)

// shades are premultiplied colours, for ground that is unseen, seen before and seen now, and for the stripes over the unseen.
type shades struct{ unseen, remembered, clear, stripe [4]byte }

// shadesOf lets the GM see through the unseen, which is striped so that a dark picture is not taken for it.
// A bare grid is dark already, so there what is in sight is lit.
func shadesOf(view *board.View) shades {
	night := [4]byte{5, 7, 11, 255} // kit.Backdrop
	s := shades{unseen: night, stripe: night, remembered: [4]byte{3, 4, 7, 150}}
	if !view.Public {
		s = shades{unseen: [4]byte{3, 4, 7, 165}, stripe: [4]byte{38, 30, 56, 190}, remembered: [4]byte{2, 3, 5, 105}}
	}
	if view.Picture == "" {
		s.clear, s.remembered = [4]byte{30, 34, 40, 40}, [4]byte{1, 2, 3, 60}
	}
	if view.Light != nil {
		return darkShades(view, s)
	}
	return s
}

func sameMask(a, b *board.Mask) bool {
	return a == b || (a != nil && b != nil && a.Width == b.Width && bytes.Equal(a.Specks, b.Specks))
}

// veil is the picture of a view's fog and darkness, with a pixel for each speck.
type veil struct {
	of     *board.View
	pixels *image.RGBA
	// over is the ground that it covers. For the players that is no more than they have seen, so that its scaling tells nothing of the map's size.
	over model.Rect
}

func (v veil) fits(view *board.View) bool {
	was := v.of
	return was != nil && shadesOf(was) == shadesOf(view) && was.Public == view.Public && was.Bounds() == view.Bounds() &&
		sameMask(was.Fog, view.Fog) && sameMask(was.InSight, view.InSight) && sameShine(was.Light, view.Light)
}

// drawVeil makes the veil again only when it has changed.
func (p *Painter) drawVeil(c Canvas) {
	view, shared := c.view, &p.Pictures.publicVeil
	switch {
	case p.veil.fits(view):
	case shared.fits(view):
		p.veil = *shared
	default:
		p.veil = newVeil(view)
	}
	if p.veil.of = view; view.Public {
		*shared = p.veil
	}
	const fine = 8 // specks to a cell, from which smoothing shows next to nothing of the unseen
	c.stretch(p.veil.over, p.veil.pixels, view.Light == nil || view.Light.Grain < fine)
	if view.Public { // to the very units that stretch rounds to
		a, b := c.Drawn(p.veil.over.Min), c.Drawn(p.veil.over.Max)
		left, top, right, bottom, night := math.Round(a.X), math.Round(a.Y), math.Round(b.X), math.Round(b.Y), kit.Style{Fill: kit.Backdrop}
		c.Box(0, 0, max(0, left), c.Height, night)
		c.Box(0, 0, c.Width, max(0, top), night)
		c.Box(right, 0, max(0, c.Width-right), c.Height, night)
		c.Box(0, bottom, c.Width, max(0, c.Height-bottom), night)
	}
}

func newVeil(view *board.View) veil {
	seen := view.Fog
	if seen == nil {
		seen = board.NewMask(view.Plane, []int{0, math.MaxInt})
	}
	now, s := cmp.Or(view.InSight, seen), shadesOf(view)
	box, over := image.Rect(0, 0, seen.Width, seen.Height), view.Bounds()
	if view.Public {
		box, over = seen.Box(), seen.Extent()
	}
	pixels, byKnowledge, gap := image.NewRGBA(image.Rectangle{Max: box.Size()}), [...][4]byte{s.unseen, s.remembered, s.clear}, max(6, seen.Grain/2)
	for y := range box.Dy() {
		first := (box.Min.Y+y)*seen.Width + box.Min.X
		row, seen, now := pixels.Pix[y*pixels.Stride:], seen.Specks[first:][:box.Dx()], now.Specks[first:][:box.Dx()]
		for x := 0; x < len(seen); {
			run := board.RunOf(now[x:][:board.RunOf(seen[x:])])
			fill(row[4*x:4*(x+run)], byKnowledge[seen[x]+now[x]])
			x += run
		}
		for x := y % gap; x < len(seen) && s.stripe != s.unseen; x += gap {
			if seen[x] == 0 {
				*(*[4]byte)(row[4*x:]) = s.stripe
			}
		}
	}
	if view.Light != nil {
		light(pixels, box, view, now)
	}
	return veil{pixels: pixels, over: over}
}

func fill(pixels []byte, shade [4]byte) {
	for done := copy(pixels, shade[:]); done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
	}
}
