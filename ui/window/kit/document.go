package kit

import (
	"sort"

	"fyne.io/fyne/v2"
)

// Document scrolls through a long text, and draws only the parts that are in sight.
type Document struct {
	Key   string
	Parts []Node
	// At is moved as the text is scrolled, and scrolls the text when it is moved.
	At *Bookmark
}

// Bookmark is a place in a Document, which holds at any width.
type Bookmark struct {
	// Part is the first in sight, as far as there is text enough after it.
	Part int
	// Seek scrolls on from there, if need be, to the first label that is Found.
	Seek bool
	// into is how much of the part is above the top, and height how much of the document is in sight.
	into, height float32
}

// Turn moves the bookmark by pages, or a share of one.
func (b *Bookmark) Turn(pages float32) {
	const overlap = 40
	b.into += pages * (b.height - overlap)
}

func (Document) measure(_ *view, limit float32) fyne.Size { return fyne.NewSize(limit, 0) }

func (d Document) draw(v *view, at rect) {
	kept := keep(v, d.Key, func() *scroller { return newScroller(v.stage) })
	v.place(kept.Scroll, at)
	width, tops := at.w-2*scrollBarRoom, make([]float32, len(d.Parts)+1)
	for i, part := range d.Parts {
		tops[i+1] = tops[i] + part.measure(v, width).Height
	}
	height := tops[len(d.Parts)]
	partAt := func(y float32) int { return sort.Search(len(d.Parts), func(i int) bool { return tops[i+1] > y+slack }) }
	mark := func(y float32) { *d.At = Bookmark{Part: partAt(y), into: y - tops[partAt(y)], height: at.h} }
	inSight := shape{paint: func(v *view, _ rect) {
		top := kept.Offset.Y / v.zoom
		for i := partAt(top); i < len(d.Parts) && tops[i] < top+at.h; i++ {
			d.Parts[i].draw(v, rect{0, tops[i], width, tops[i+1] - tops[i]})
		}
	}}
	scrollTo := func(y float32) {
		y = max(0, min(y, height-at.h))
		kept.OnScrolled = nil
		kept.show(inSight, fyne.NewSize(width, height), kept.Size(), func() {
			kept.Offset.Y = y * v.zoom
			kept.Refresh()
		})
		if d.At.height = at.h; d.At.into != 0 || d.At.Seek {
			mark(y)
		}
	}
	seek := d.At.Seek
	scrollTo(tops[min(d.At.Part, len(d.Parts))] + d.At.into)
	if found := kept.inner.found; seek && found.y > kept.Offset.Y/v.zoom+at.h*2/3 {
		d.At.Seek = true
		scrollTo(found.y - at.h/3)
	}
	kept.OnScrolled = func(offset fyne.Position) {
		mark(offset.Y / v.zoom)
		kept.inner.paint()
	}
	kept.inner.reveal = func(place rect) {
		kept.reveal(place)
		kept.OnScrolled(kept.Offset)
	}
}
