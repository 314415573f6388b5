package kit

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2/canvas"
)

// Dial is a disc of segments, filled clockwise from the top. Each on a screen needs a key of its own.
func Dial(key string, filled, segments int, ink Color, size float32) Node {
	return shape{size, size, func(v *view, at rect) {
		face := dial{filled, segments, max(1, v.pixels(size)), v.color(ink)}
		kept := keep(v, fmt.Sprint(key, face), func() picture {
			shown := canvas.NewImageFromImage(face.render())
			shown.ScaleMode = canvas.ImageScaleFastest
			return picture{shown}
		})
		v.place(kept.Image, rect{at.x, at.y + (at.h-size)/2, size, size})
	}}
}

type dial struct {
	filled, segments, pixels int
	ink                      color.Color
}

// render leaves a gap between the segments. An empty one is faint, so that no colour has to be told from another.
func (d dial) render() *image.NRGBA {
	const faint = 0.24
	made := image.NewNRGBA(image.Rect(0, 0, d.pixels, d.pixels))
	ink, _ := color.NRGBAModel.Convert(d.ink).(color.NRGBA)
	radius, sweep := float64(d.pixels)/2, 2*math.Pi/float64(d.segments)
	halfGap := max(0.5, radius*min(0.05, sweep/14))
	cover := func(inside float64) float64 { return max(0, min(1, inside+0.5)) }
	for y := range d.pixels {
		for x := range d.pixels {
			dx, dy := float64(x)+0.5-radius, float64(y)+0.5-radius
			away := math.Hypot(dx, dy)
			segment, along := math.Modf((math.Pi - math.Atan2(dx, dy)) / sweep)
			alpha := cover(radius-away) * cover(away*math.Sin(min(along, 1-along)*sweep)-halfGap)
			if int(segment) >= d.filled {
				alpha *= faint
			}
			ink.A = uint8(alpha * math.MaxUint8)
			made.SetNRGBA(x, y, ink)
		}
	}
	return made
}
