package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// scrollBarRoom keeps content clear of the scroll bar.
const scrollBarRoom = 8

// scroller is a view inside Fyne's scroll container.
type scroller struct {
	*container.Scroll
	inner *view
	atEnd bool
}

func newScroller(stage *Stage) *scroller {
	s := &scroller{inner: newView(stage)}
	s.Scroll = container.NewVScroll(s.inner)
	s.inner.reveal = s.reveal
	return s
}

func (s *scroller) retire() { s.inner.clear() }

// show lays a node of the given height out in a place of the given size.
func (s *scroller) show(node Node, height float32, size fyne.Size) {
	s.inner.root, s.inner.height = node, height
	if s.inner.zoom = zoom(); height*s.inner.zoom > size.Height+1 {
		s.inner.root = Abreast(0, Grow(node), Space(scrollBarRoom, 0))
	} else {
		s.inner.height = 0
	}
	s.Resize(size)
	s.Refresh()
}

func (s *scroller) reveal(at rect) {
	const margin = 4
	top, bottom := (at.y-margin)*s.inner.zoom, (at.y+at.h+margin)*s.inner.zoom
	if offset := max(0, min(top, max(s.Offset.Y, bottom-s.Size().Height))); offset != s.Offset.Y {
		s.Offset.Y = offset
		s.Refresh()
	}
}

// Scroll lets a node be taller than its place.
type Scroll struct {
	Key  string
	Node Node
	// AtEnd scrolls to the end when it becomes true.
	AtEnd bool
}

func (s Scroll) measure(v *view, limit float32) fyne.Size { return s.Node.measure(v, limit) }

func (s Scroll) draw(v *view, at rect) {
	kept := keep(v, s.Key, func() *scroller { return newScroller(v.stage) })
	height := s.Node.measure(v, at.w).Height
	if height > at.h+1 {
		height = s.Node.measure(v, at.w-scrollBarRoom).Height
	}
	v.place(kept.Scroll, at)
	kept.show(s.Node, height, kept.Size())
	if s.AtEnd && !kept.atEnd {
		kept.ScrollToBottom()
	}
	kept.atEnd = s.AtEnd
}
