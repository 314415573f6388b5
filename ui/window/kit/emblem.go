package kit

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"sync"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"holoscreen/assets"
	"holoscreen/model"
)

// stamp is an emblem as it is drawn. A lying one is turned on its side.
type stamp struct {
	emblem model.Emblem
	pixels int
	ink    color.Color
	lying  bool
}

// stamps holds the image of each stamp. There are few, since their sizes go in steps.
var stamps sync.Map

func (s stamp) image() *image.RGBA {
	steps := []int{12, 16, 20, 24, 32, 40, 48, 64, 80, 96, 128, 192, 256, 384, 512}
	wanted := s.pixels
	for _, s.pixels = range steps {
		if s.pixels >= wanted {
			break
		}
	}
	kept, ok := stamps.Load(s)
	if !ok {
		kept = s.render()
		stamps.Store(s, kept)
	}
	made, _ := kept.(*image.RGBA)
	return made
}

// render leaves the image clear for an emblem that this version has no drawing of.
func (s stamp) render() *image.RGBA {
	bounds := image.Rect(0, 0, s.pixels, s.pixels)
	made, paper, mask := image.NewRGBA(bounds), image.NewGray(bounds), image.NewAlpha(bounds)
	file, err := assets.Emblems.Open("emblems/" + strings.ReplaceAll(string(s.emblem), " ", "-") + ".svg")
	if err != nil {
		return made
	}
	drawing, err := oksvg.ReadIconStream(file)
	if err != nil {
		return made
	}
	side := float64(s.pixels)
	if drawing.SetTarget(0, 0, side, side); s.lying {
		drawing.Transform = rasterx.Identity.Translate(0, side).Rotate(-math.Pi / 2).Mult(drawing.Transform)
	}
	draw.Draw(paper, bounds, image.White, image.Point{}, draw.Src)
	drawing.Draw(rasterx.NewDasher(s.pixels, s.pixels, rasterx.NewScannerGV(s.pixels, s.pixels, paper, bounds)), 1)
	for i, light := range paper.Pix {
		mask.Pix[i] = math.MaxUint8 - light
	}
	draw.DrawMask(made, bounds, image.NewUniform(s.ink), image.Point{}, mask, image.Point{}, draw.Src)
	return made
}

// Emblem draws an emblem in a square, upright or lying on its side.
func (p *Pen) Emblem(x, y, side float64, emblem model.Emblem, ink Color, lying bool) {
	p.Image(x, y, side, side, stamp{emblem, int(side * p.Density()), p.color(ink), lying}.image(), false)
}

// Avatar is a disc with an emblem. Each on a screen needs a key of its own.
func Avatar(key string, emblem model.Emblem, size float32) Node {
	side := size * 0.64
	return shape{size, size, func(v *view, at rect) {
		at = rect{at.x, at.y + (at.h-size)/2, size, size}
		v.box(at, Control, Color{}, size)
		drawn := stamp{emblem: emblem, pixels: v.pixels(side), ink: v.color(Foreground)}.image()
		Sheet(key, drawn, side).draw(v, at.inset((size-side)/2, (size-side)/2))
	}}
}
