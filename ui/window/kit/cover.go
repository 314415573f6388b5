package kit

import "slices"

// Cover lays a content over the whole window, and returns what takes it away. All that is under it stays as it is, the focus included.
// closed runs however it goes, as it does with a dialog under it that closes by itself.
func (s *Stage) Cover(content Content, focus string, closed func()) (dismiss func()) {
	dimmed := shape{paint: func(v *view, at rect) { v.box(at, shade, Color{}, 0) }}
	return s.open(&overlay{build: func() Node { return Layers(dimmed, content.Build()) }, key: content.Key, typed: content.Rune, closed: closed}, focus)
}

// Manual is the page of the manual for the topmost dialog that names one. It is empty if none does.
func (s *Stage) Manual() string {
	for _, o := range slices.Backward(s.overlays) {
		if o.manual != "" {
			return o.manual
		}
	}
	return ""
}
