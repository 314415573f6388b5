// Package playerscreen is the player screen: a second window with no controls, drawn from a view.View alone.
package playerscreen

import (
	"reflect"

	"fyne.io/fyne/v2"

	"holoscreen/table/view"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

// Layout is what the GM has the screen show.
type Layout int

// The layouts. With no map, those that have one show the scene's picture and the order.
const (
	OrderAndMap Layout = iota
	MapOnly
	OrderOnly
)

// Settings are the GM's say in what is shown.
type Settings struct {
	Layout Layout
	Blank  bool
	// Invitation, if set, is shown in place of the game.
	Invitation *Invitation
	// Viewport is shared by all that draw the same screen. A Mirror shows what another has turned it to.
	Viewport *mapview.Viewport
	Mirror   bool
}

// The size of the window, while it is not full screen.
const (
	Width  = 960
	Height = 540
)

// Window is the player screen.
type Window struct {
	fyne.Window
	// OnFullScreen is what F11 and Esc do. At first it is SetFullScreen.
	OnFullScreen func(full bool)

	stage    *kit.Stage
	picture  *Picture
	view     view.View
	settings Settings
}

// Open shows the player screen. queue is as in kit.Stage.
func Open(app fyne.App, pictures *mapview.Pictures, queue func(func())) *Window {
	w := &Window{Window: app.NewWindow("Holoscreen: player screen"), settings: Settings{Viewport: &mapview.Viewport{}}}
	w.stage = kit.NewStage(w.Window, content{w})
	w.stage.Queue = queue
	w.picture = NewPicture(w.stage, "tv", pictures)
	w.OnFullScreen = w.SetFullScreen
	w.Resize(fyne.NewSize(Width, Height))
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

// Bind is as in kit.Stage.
func (w *Window) Bind(bound *keys.Map, take func(keys.Action)) { w.stage.Bind(bound, take) }

type content struct{ *Window }

// Key lets the window go full screen once it has been dragged to the TV, and come back. The arrows pan the map.
func (s content) Key(key fyne.KeyName) {
	s.settings.Viewport.Pan(mapview.ArrowWays[key])
	if key == fyne.KeyF11 || key == fyne.KeyEscape {
		s.OnFullScreen(key == fyne.KeyF11 && !s.FullScreen())
	}
}

func (content) Rune(rune) {}

func (s content) Build() kit.Node { return s.picture.fill(s.view, s.settings) }
