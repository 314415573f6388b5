package kit

import (
	"math"

	"fyne.io/fyne/v2"
)

// densityOf is how many of the screen's pixels one of Fyne's units is. The canvas's Scale would say 1 on a Retina Mac.
func densityOf(canvas fyne.Canvas) float32 {
	const far = 1000
	x, _ := canvas.PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return float32(x) / far
}

// followDensity draws again if the window has come onto a screen of another density, of which Fyne tells nobody.
func (s *Stage) followDensity() {
	if now := densityOf(s.canvas); now != s.density {
		s.density = now
		s.Post(func() {})
	}
}

// Pixels is how many of the screen's pixels a length takes.
func (s *Stage) Pixels(length float32) int { return int(length*zoom()*s.density + 0.5) }

// pixels is Stage.Pixels in a view, which may be scaled.
func (v *view) pixels(length float32) int { return int(length*v.zoom*v.stage.density + 0.5) }

// snap turns a length into Fyne's units: whole ones, or halves on a screen that has two pixels to each.
func (v *view) snap(length float32) float32 {
	parts := float64(max(1, int(v.stage.density)))
	return float32(math.Round(float64(length*v.zoom)*parts) / parts)
}

// Density is how many of the screen's pixels a unit is.
func (p *Pen) Density() float64 { return float64(p.view.zoom * p.view.stage.density) }
