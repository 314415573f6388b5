package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Underlay fills a window's background around a node's panes.
//
// Panes are most of a window, and without a graphics card to fill them is the largest part of a frame.
// So the theme has Fyne clear the window in their colour, which is nearly free, and only what lies between them is painted.
func Underlay(node Node) Node {
	return shape{paint: func(v *view, at rect) {
		first := len(v.objects)
		v.bare = []rect{at}
		node.draw(v, at)
		content := len(v.objects)
		for _, part := range v.bare {
			v.rectangle(part.inset(0, -1), Background, Color{}, 0) // they overlap, so that rounding leaves no seam
		}
		v.objects, v.bare = slices.Concat(v.objects[:first], v.objects[content:], v.objects[first:content]), nil
	}}
}

// cover tells the Underlay, if there is one, that it need not paint a place.
func (v *view) cover(at rect) {
	var left []rect
	for _, part := range v.bare {
		left = append(left, part.without(at)...)
	}
	v.bare = left
}

// cleared reports whether a place of an Underlay is still as Fyne has cleared it.
func (v *view) cleared(at rect) bool {
	return v.bare != nil && !slices.ContainsFunc(v.objects, func(object fyne.CanvasObject) bool {
		place, size := object.Position(), object.Size()
		return at.overlaps(rect{place.X / v.zoom, place.Y / v.zoom, size.Width / v.zoom, size.Height / v.zoom})
	})
}

func (r rect) overlaps(other rect) bool {
	return r.x < other.x+other.w && other.x < r.x+r.w && r.y < other.y+other.h && other.y < r.y+r.h
}

// without returns what lies above, below and on either side of a hole.
func (r rect) without(hole rect) []rect {
	if !r.overlaps(hole) {
		return []rect{r}
	}
	top, bottom, right := max(r.y, hole.y), min(r.y+r.h, hole.y+hole.h), hole.x+hole.w
	parts := []rect{
		{r.x, r.y, r.w, top - r.y}, {r.x, bottom, r.w, r.y + r.h - bottom},
		{r.x, top, hole.x - r.x, bottom - top}, {right, top, r.x + r.w - right, bottom - top},
	}
	return slices.DeleteFunc(parts, func(part rect) bool { return part.w <= 0 || part.h <= 0 })
}
