package kit

import (
	"image"

	"fyne.io/fyne/v2/canvas"
)

// Sheet shows an image of any shape at a width. It is sharp if it was drawn Stage.Pixels wide.
func Sheet(key string, drawn image.Image, width float32) Node {
	size := drawn.Bounds().Size()
	height := width * float32(size.Y) / float32(max(1, size.X))
	return shape{width, height, func(v *view, at rect) {
		kept := keep(v, key, func() picture {
			shown := canvas.NewImageFromImage(drawn)
			shown.ScaleMode = canvas.ImageScaleFastest
			return picture{shown}
		})
		v.place(kept.Image, rect{at.x, at.y, width, height})
	}}
}

// Pixels is how many of the screen's pixels a length takes.
func (s *Stage) Pixels(length float32) int { return int(length*zoom()*s.canvas.Scale() + 0.5) }

// Height is the window's, in the units of a Node.
func (s *Stage) Height() float32 { return s.canvas.Size().Height / zoom() }
