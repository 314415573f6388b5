package kit

import "fyne.io/fyne/v2"

// styledText is a text with all that decides its width.
type styledText struct {
	text         string
	size         float32
	bold, italic bool
}

// widths remembers what has been measured lately. One drawing asks many thousand times, and Fyne's own cache takes a third of it.
type widths struct{ recent, older map[styledText]float32 }

func (w *widths) of(l styledText) float32 {
	const remembered = 3000
	width, known := w.recent[l]
	if known {
		return width
	}
	if width, known = w.older[l]; !known {
		width = fyne.MeasureText(l.text, l.size, styleFor(l.text, fyne.TextStyle{Bold: l.bold, Italic: l.italic})).Width
	}
	if w.recent == nil || len(w.recent) == remembered {
		w.recent, w.older = make(map[styledText]float32, remembered), w.recent
	}
	w.recent[l] = width
	return width
}
