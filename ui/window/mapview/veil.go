package mapview

import (
	"bytes"
	"image"

	"holoscreen/rules/board"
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
	return s
}

func sameMask(a, b *board.Mask) bool {
	return a == b || (a != nil && b != nil && a.Width == b.Width && bytes.Equal(a.Specks, b.Specks))
}

// fog has a pixel for each speck. It is made again only when it has changed.
func (p *Painter) fog(view *board.View) *image.RGBA {
	was, mask, s := p.veiled, view.Fog, shadesOf(view)
	if p.veiled = view; was != nil && shadesOf(was) == s && sameMask(was.Fog, mask) && sameMask(was.InSight, view.InSight) {
		return p.veil
	}
	now := mask
	if view.InSight != nil {
		now = view.InSight
	}
	p.veil = image.NewRGBA(image.Rect(0, 0, mask.Width, mask.Height))
	pixels, byKnowledge := p.veil.Pix, [...][4]byte{s.unseen, s.remembered, s.clear}
	for i, seen := range mask.Specks {
		*(*[4]byte)(pixels[4*i:]) = byKnowledge[seen+now.Specks[i]]
	}
	gap := max(6, mask.Grain/2)
	for y := 0; y < mask.Height && s.stripe != s.unseen; y++ {
		for i := y*mask.Width + y%gap; i < (y+1)*mask.Width; i += gap {
			if mask.Specks[i] == 0 {
				*(*[4]byte)(pixels[4*i:]) = s.stripe
			}
		}
	}
	return p.veil
}
