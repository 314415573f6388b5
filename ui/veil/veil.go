// Package veil paints the fog and the darkness over a map, for the window and for phones.
package veil

import (
	"cmp"
	"image"
	"math"

	"holoscreen/model"
	"holoscreen/rules/board"
)

// shades are premultiplied colours, for ground that is unseen, seen before and seen now, and for the stripes over the unseen.
type shades struct{ unseen, remembered, clear, stripe [4]byte }

// shadesOf lets the GM see through the unseen, which is striped so that a dark picture is not taken for it.
// A bare grid is dark already, so there what is in sight is lit.
func shadesOf(view *board.View) shades {
	night := [4]byte{5, 7, 11, 255} // as all round the players' map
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

// Veil is the picture of a view's fog and darkness, with a pixel for each speck.
type Veil struct {
	Of     *board.View
	Pixels *image.RGBA
	// Over is the ground that it covers. For the players that is no more than they have seen, so that its scaling tells nothing of the map's size.
	Over model.Rect
}

// Fits reports whether another view has the same veil.
func (v Veil) Fits(view *board.View) bool {
	was := v.Of
	return was != nil && shadesOf(was) == shadesOf(view) && was.Public == view.Public && was.Bounds() == view.Bounds() &&
		was.Fog.Equal(view.Fog) && was.InSight.Equal(view.InSight) && sameShine(was.Light, view.Light)
}

// New paints a view's veil.
func New(view *board.View) Veil { return Veil{}.Repaint(view) }

// Repaint is New in the room of a veil that is no longer shown. The players' is left alone, since several windows share it.
func (v Veil) Repaint(view *board.View) Veil {
	seen := view.Fog
	if seen == nil {
		seen = board.NewMask(view.Plane, []int{0, math.MaxInt})
	}
	now, s := cmp.Or(view.InSight, seen), shadesOf(view)
	box, over := image.Rect(0, 0, seen.Width, seen.Height), view.Bounds()
	if view.Public {
		box, over = seen.Box(), seen.Extent()
	}
	var pixels *image.RGBA
	if v.Of != nil && !v.Of.Public && !view.Public && v.Pixels.Rect.Size() == box.Size() {
		pixels = new(*v.Pixels) // a window knows a picture by its address
	} else {
		pixels = image.NewRGBA(image.Rectangle{Max: box.Size()})
	}
	byKnowledge, gap := [...][4]byte{s.unseen, s.remembered, s.clear}, max(6, seen.Grain/2)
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
	return Veil{view, pixels, over}
}

func fill(pixels []byte, shade [4]byte) {
	for done := copy(pixels, shade[:]); done < len(pixels); done *= 2 {
		copy(pixels[done:], pixels[:done])
	}
}
