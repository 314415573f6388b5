// Package playerscreen is the player screen: a second window with no controls, drawn from a view.View alone.
package playerscreen

import (
	"image"
	"reflect"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/table/view"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

// Layout is what the GM has the screen show.
type Layout int

// The layouts. With no map, those that have one show the order.
const (
	OrderAndMap Layout = iota
	MapOnly
	OrderOnly
	// Handout is a picture that the GM shows.
	Handout
)

// Settings are the GM's say in what is shown.
type Settings struct {
	Layout  Layout
	Blank   bool
	Picture *image.RGBA
}

// Window is the player screen.
type Window struct {
	fyne.Window
	stage    *kit.Stage
	painter  *mapview.Painter
	disc     func(model.Picture) image.Image
	view     view.View
	settings Settings
}

// Open shows the player screen. pictures and disc read the images that a view names, and queue is as in kit.Stage.
func Open(app fyne.App, pictures *mapview.Pictures, disc func(model.Picture) image.Image, queue func(func())) *Window {
	w := &Window{Window: app.NewWindow("Holoscreen: player screen"), disc: disc}
	w.stage = kit.NewStage(w.Window, content{w})
	w.stage.Queue, w.stage.Dark = queue, true
	w.painter = &mapview.Painter{Stage: w.stage, Pictures: pictures}
	w.Resize(fyne.NewSize(960, 540))
	w.Show()
	return w
}

// SetView draws again if anything is different.
func (w *Window) SetView(view view.View) {
	if !reflect.DeepEqual(view, w.view) {
		w.view = view
		w.stage.Refresh()
	}
}

// Configure draws again with other settings.
func (w *Window) Configure(settings Settings) {
	w.settings = settings
	w.stage.Refresh()
}

type content struct{ *Window }

// Key lets the window go full screen once it has been dragged to the TV, and come back.
func (s content) Key(key fyne.KeyName) {
	if key == fyne.KeyF11 || key == fyne.KeyEscape {
		s.SetFullScreen(key == fyne.KeyF11 && !s.FullScreen())
	}
}

func (content) Rune(rune) {}

func (s content) Build() kit.Node {
	switch {
	case s.settings.Blank:
		return handout(nil)
	case s.settings.Layout == Handout:
		return handout(s.settings.Picture)
	default:
		return kit.Layers(handout(nil), kit.ByWidth(func(width float32) kit.Node { return screen{Window: s.Window, unit: width / 1280}.node() }))
	}
}

// handout shows a picture as large as it fits on black, or with none only black.
func handout(picture *image.RGBA) kit.Node {
	return kit.Surface{Key: "tv/handout", Paint: func(pen *kit.Pen) {
		if pen.Box(0, 0, pen.Width, pen.Height, kit.Style{Fill: kit.Backdrop}); picture == nil {
			return
		}
		width, height := float64(picture.Rect.Dx()), float64(picture.Rect.Dy())
		scale := min(pen.Width/width, pen.Height/height)
		pen.Image((pen.Width-width*scale)/2, (pen.Height-height*scale)/2, width*scale, height*scale, picture, false)
	}}
}
