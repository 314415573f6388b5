// Package veil paints the fog and the darkness over a map, for the window and for phones.
package veil

import (
	"bytes"
	"cmp"
	"image"
	"math"

	"holoscreen/model"
	"holoscreen/rules/board"
)

// shades are premultiplied colours, for ground that is unseen, seen before and seen now, and for the stripes over the unseen.
type shades struct{ unseen, remembered, clear, stripe [4]byte }

// night is as all round the players' map.
var night = [4]byte{5, 7, 11, 255}

// shadesOf lets the GM see through the unseen, which is striped so that a dark picture is not taken for it.
// A bare grid is dark already, so there what is in sight is lit.
func shadesOf(view *board.View) shades {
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
	return v.alike(view) && was.Fog.Equal(view.Fog) && was.InSight.Equal(view.InSight) && was.Light.Equal(view.Light)
}

// alike reports whether another view is of the same ground, in the same colours.
func (v Veil) alike(view *board.View) bool {
	was := v.Of
	return was != nil && shadesOf(was) == shadesOf(view) && lightingOf(was) == lightingOf(view) && was.Public == view.Public && was.Bounds() == view.Bounds()
}

// New paints a view's veil.
func New(view *board.View) Veil { return Veil{}.Repaint(view) }

// Repaint is New in the room of a veil that is no longer shown, and only for the rows that differ.
// The players' is left alone, since several windows share it.
func (v Veil) Repaint(view *board.View) Veil {
	now := knowledgeOf(view)
	box, over := image.Rect(0, 0, now.seen.Width, now.seen.Height), view.Bounds()
	if view.Public {
		box, over = now.seen.Box(), now.seen.Extent()
	}
	var pixels *image.RGBA
	var was *knowledge
	if !view.Public && v.alike(view) {
		pixels, was = new(*v.Pixels), new(knowledgeOf(v.Of)) // a window knows a picture by its address
	} else {
		pixels = image.NewRGBA(image.Rectangle{Max: box.Size()})
	}
	brush := newBrush(view, box, now.seen.Grain)
	for y := range box.Dy() {
		if row := now.row(box, y); was == nil || !row.equal(was.row(box, y)) {
			brush.paint(pixels.Pix[y*pixels.Stride:][:4*box.Dx()], row, y)
		}
	}
	return Veil{view, pixels, over}
}

// knowledge is all that a veil is painted from.
type knowledge struct {
	seen, now *board.Mask
	light     *board.Shine
}

func knowledgeOf(view *board.View) knowledge {
	seen := view.Fog
	if seen == nil {
		seen = board.NewMask(view.Plane, []int{0, math.MaxInt})
	}
	return knowledge{seen, cmp.Or(view.InSight, seen), view.Light}
}

// row is one row of that, within a box that has all of its light.
type row struct {
	seen, now []byte
	light     board.LitRow
}

func (k knowledge) row(box image.Rectangle, y int) row {
	first := (box.Min.Y+y)*k.seen.Width + box.Min.X
	r := row{seen: k.seen.Specks[first:][:box.Dx()], now: k.now.Specks[first:][:box.Dx()]}
	if k.light != nil {
		r.light = k.light.Rows[box.Min.Y+y]
	}
	return r
}

func (r row) equal(other row) bool {
	return bytes.Equal(r.seen, other.seen) && bytes.Equal(r.now, other.now) && r.light.Equal(other.light)
}
