// Package shell is the frame of the window: the top bar, the screens, the command bar, the menu and the keys.
package shell

import (
	"cmp"
	"path/filepath"

	"fyne.io/fyne/v2"

	"holoscreen/internal/forecast"
	"holoscreen/internal/table"
	"holoscreen/ui/internal/kit"
	"holoscreen/ui/internal/prefs"
	"holoscreen/ui/internal/welcome"
)

// narrowest is the least width, before zoom, in which every screen is usable.
const narrowest = 980

// Window shows a campaign, or the welcome screen while none is open.
type Window struct {
	fyne.Window
	Stage *kit.Stage

	app     fyne.App
	prefs   prefs.Prefs
	welcome *welcome.Screen
	fights  int
	// campaign is nil on the welcome screen.
	campaign *campaign
}

// New makes the window, with the campaign at path open, or the last one if path is empty.
func New(app fyne.App, path string) *Window {
	return open(app, path, pace{fyne.Do, forecast.UsualFights})
}

// pace is what tests change so as to be quick, and to stay on one goroutine.
type pace struct {
	queue func(func())
	// fights is how many a forecast plays.
	fights int
}

func open(app fyne.App, path string, pace pace) *Window {
	w := &Window{Window: app.NewWindow("Holoscreen"), app: app, prefs: prefs.Of(app)}
	app.Settings().SetTheme(w.prefs.Theme())
	w.Stage = kit.NewStage(w.Window, scene{w})
	w.Stage.Queue, w.fights = pace.queue, pace.fights
	w.welcome = &welcome.Screen{Stage: w.Stage, Enter: w.enter}
	w.bindKeys()
	w.acceptImports()
	w.SetMaster()
	w.Resize(fyne.NewSize(max(1280, narrowest*w.prefs.Theme().Zoom), 680))
	w.CenterOnScreen()
	if path = cmp.Or(path, w.prefs.Open()); path != "" {
		w.welcome.Open(path)
	}
	if w.campaign == nil {
		w.welcome.Reset(w.prefs.Recent())
	}
	w.Stage.Refresh()
	return w
}

func (w *Window) enter(t *table.Table) {
	w.campaign = newCampaign(w, t)
	w.prefs.SetOpen(t.Path())
	w.SetTitle(t.Campaign().Name + " (" + filepath.Base(t.Path()) + ") – Holoscreen")
}

// leave closes the campaign and goes back to the welcome screen.
func (w *Window) leave() {
	w.welcome.Failure = w.Release()
	w.prefs.SetOpen("")
	w.prefs.SetScreen("")
	w.SetTitle("Holoscreen")
	w.welcome.Reset(w.prefs.Recent())
}

// Release saves what is being typed and closes the campaign file, if one is open.
func (w *Window) Release() error {
	w.Stage.SaveEdit()
	closing := w.campaign
	if w.campaign = nil; closing == nil {
		return nil
	}
	closing.encounters.Stop()
	closing.closePlayerScreen()
	closing.desk.Pictures().Release()
	return closing.desk.Close()
}

// scene passes the stage's calls to whichever of the two is showing.
type scene struct{ *Window }

func (s scene) current() kit.Scene {
	if s.campaign != nil {
		return s.campaign
	}
	return s.welcome
}

func (s scene) Build() kit.Node      { return s.current().Build() }
func (s scene) Key(key fyne.KeyName) { s.current().Key(key) }
func (s scene) Rune(r rune)          { s.current().Rune(r) }
