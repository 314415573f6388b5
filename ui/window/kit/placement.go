package kit

import "fyne.io/fyne/v2"

// PickAt is Pick at a point of the Surface with a key.
func (s *Stage) PickAt(key string, x, y float64, p *Picker) {
	corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(s.controls[key])
	s.from(rect{corner.X/zoom() + float32(x), corner.Y/zoom() + float32(y), 0, 0}, func() { s.Pick(p) })
}

// from runs a handler, any list of which opens at a place.
func (s *Stage) from(place rect, handler func()) {
	s.opening = &place
	handler()
	s.opening = nil
}

// anchor is where a list is to open: at the place given, by the pressed control, or else a spot near the top.
func (s *Stage) anchor() rect {
	if s.opening != nil {
		return *s.opening
	}
	if s.pressed == nil {
		return rect{s.canvas.Size().Width / zoom() / 3, 40, 0, 0}
	}
	return s.pressed.place()
}

// placement is where a list opens. Its top then stays put, so that nothing else comes under the mouse as the list grows and shrinks.
type placement struct {
	anchor rect
	// top holds for a window of one height.
	top, height float32
}

// beside sets a panel under the anchor, as far as the window allows.
func (p *placement) beside(width, tallest float32, panel Node) Node {
	const margin = 6
	return shape{paint: func(v *view, at rect) {
		height := min(panel.measure(v, width).Height, tallest)
		if p.height != at.h { // it moves up over its control rather than shrink to a slot
			p.top, p.height = max(margin, min(p.anchor.y+p.anchor.h+2, at.h-margin-height)), at.h
		}
		panel.draw(v, rect{max(margin, min(p.anchor.x, at.w-width-margin)), p.top, width, min(height, at.h-margin-p.top)})
	}}
}
