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
	// last is how far the last drawing could be scrolled.
	last float32
}

func newScroller(stage *Stage) *scroller {
	s := &scroller{inner: newView(stage)}
	s.Scroll = container.NewVScroll(s.inner)
	s.inner.scroll, s.inner.reveal, s.inner.wheel = s.Scroll, s.reveal, s.Scrolled
	return s
}

func (s *scroller) retire() { s.inner.clear() }

// show lays a node out at exactly the width that it was measured for, whatever pixels the place rounds to.
// It is drawn after move, which may scroll.
func (s *scroller) show(node Node, content, place fyne.Size, move func()) {
	s.inner.zoom, s.inner.height = zoom(), content.Height
	s.inner.root = shape{paint: func(v *view, at rect) { node.draw(v, rect{0, 0, content.Width, at.h}) }}
	if content.Height*s.inner.zoom <= place.Height+1 {
		s.inner.height = 0
	}
	s.inner.waiting = true
	s.Resize(place)
	s.Refresh()
	move()
	s.inner.waiting = false
	s.inner.paint()
}

// contentSize leaves room for a scroll bar if the node needs one.
func contentSize(v *view, node Node, at rect) fyne.Size {
	if height := node.measure(v, at.w).Height; height <= at.h+1 {
		return fyne.NewSize(at.w, height)
	}
	return fyne.NewSize(at.w-scrollBarRoom, node.measure(v, at.w-scrollBarRoom).Height)
}

func (s *scroller) page(down bool) {
	step := s.Size().Height * 0.8
	if !down {
		step = -step
	}
	s.Offset.Y = max(0, min(s.Offset.Y+step, s.inner.Size().Height-s.Size().Height))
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
	// AtEnd scrolls to the end when it becomes true, and stays there as the node grows unless it has been scrolled away.
	AtEnd bool
	// Paged marks the one that Page Up and Page Down move.
	Paged bool
}

func (s Scroll) measure(v *view, limit float32) fyne.Size { return s.Node.measure(v, limit) }

func (s Scroll) draw(v *view, at rect) {
	kept := keep(v, s.Key, func() *scroller { return newScroller(v.stage) })
	const near = 2
	follows := s.AtEnd && (!kept.atEnd || kept.Offset.Y >= kept.last-near)
	v.place(kept.Scroll, at)
	kept.show(s.Node, contentSize(v, s.Node, at), kept.Size(), func() {
		if follows {
			kept.ScrollToBottom()
		}
	})
	if s.Paged {
		v.stage.paged = kept
	}
	kept.atEnd, kept.last = s.AtEnd, kept.inner.height*kept.inner.zoom-kept.Size().Height
}
