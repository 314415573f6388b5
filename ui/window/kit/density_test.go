package kit

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
)

// macCanvas has a scale of 1, whatever the density of its screen.
type macCanvas struct {
	fyne.Canvas
	density *float32
}

func (c macCanvas) PixelCoordinateForPosition(at fyne.Position) (x, y int) {
	return int(at.X * *c.density), int(at.Y * *c.density)
}

type macWindow struct {
	fyne.Window
	density *float32
}

func (w macWindow) Canvas() fyne.Canvas { return macCanvas{w.Window.Canvas(), w.density} }

type still struct{ Node }

func (s still) Build() Node    { return s.Node }
func (still) Key(fyne.KeyName) {}
func (still) Rune(rune)        {}

func imageWidths(object fyne.CanvasObject) (widths []int) {
	switch object := object.(type) {
	case *canvas.Image:
		return []int{object.Image.Bounds().Dx()}
	case fyne.Widget:
		for _, child := range test.WidgetRenderer(object).Objects() {
			widths = append(widths, imageWidths(child)...)
		}
	}
	return widths
}

func TestPicturesAreDrawnAgainOnARetinaScreen(t *testing.T) {
	app, density := test.NewTempApp(t), float32(1)
	app.Settings().SetTheme(Theme{Zoom: 1})
	square := func(pixels int) *image.RGBA { return image.NewRGBA(image.Rect(0, 0, pixels, pixels)) }
	surface := Surface{Key: "map", Paint: func(pen *Pen) {
		pen.Square(0, 0, 70, square)
		pen.Emblem(0, 0, 128, "droid", Foreground, false)
	}}
	stage := NewStage(macWindow{app.NewWindow(""), &density}, still{Column(0, Dial("dial", 1, 4, Accent, 30), Avatar("emblem", "droid", 50), Image("portrait", square, 44), Tall(200, surface))})
	var queued []func()
	stage.Queue = func(do func()) { queued = append(queued, do) }
	stage.Window.Resize(fyne.NewSize(400, 400))
	stage.Refresh()
	assert.Equal(t, []int{30, 32, 44, 70, 128}, imageWidths(stage.root))

	density = 2
	imageWidths(stage.root) // as painting does
	if assert.Len(t, queued, 1) {
		queued[0]()
	}
	assert.Equal(t, []int{60, 64, 88, 140, 256}, imageWidths(stage.root))
	assert.Equal(t, 200, stage.Pixels(100))
}
