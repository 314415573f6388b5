// Package shell is the frame of the window: the top bar, the screens, the command bar, the menu and the keys.
package shell

import (
	"cmp"
	"errors"
	"path/filepath"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"holoscreen/internal/crash"
	"holoscreen/rules/forecast"
	"holoscreen/storage/backup"
	"holoscreen/table"
	"holoscreen/ui/leftrolls"
	"holoscreen/ui/phones"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/manualdialog"
	"holoscreen/ui/window/monitors"
	"holoscreen/ui/window/prefs"
	"holoscreen/ui/window/welcome"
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
	manual  manualdialog.Dialog
	options Options
	crashes *crash.Restarter
	// campaign is nil on the welcome screen.
	campaign *campaign
	// menuBar is nil except on macOS.
	menuBar *menuBar
	// shown is set by Shown. veiled keeps the window empty while it may be on the TV.
	shown, veiled bool
	// wary is set after crashes in a row, until a campaign is opened.
	wary bool
	// released is set once the window is gone.
	released atomic.Bool
}

// New makes the window, with the campaign at path open, or the last one if path is empty.
func New(app fyne.App, path string, crashes *crash.Restarter) *Window {
	return NewWith(app, path, crashes, Options{fyne.Do, forecast.UsualFights, backup.DefaultIntervals, phones.Addresses, monitors.System{}})
}

// Options are what tests change so as to be quick, and to stay on one goroutine.
type Options struct {
	// Queue runs work on the window's goroutine.
	Queue func(func())
	// Fights is how many a forecast plays.
	Fights  int
	Backups backup.Intervals
	// Addresses lists those at which players can be invited.
	Addresses func() []phones.Address
	Desktop   monitors.Desktop
}

// NewWith is New with other options than the usual.
func NewWith(app fyne.App, path string, crashes *crash.Restarter, options Options) *Window {
	w := &Window{Window: app.NewWindow("Holoscreen"), app: app, prefs: prefs.Of(app), options: options, crashes: crashes, wary: crashes.Looping()}
	app.Settings().SetTheme(w.prefs.Theme())
	w.Stage = kit.NewStage(w.Window, situation{w})
	w.Stage.Queue, w.manual.Stage = w.queue, w.Stage
	w.welcome = &welcome.Screen{Stage: w.Stage, Opening: crashes.Opening, Enter: w.enter, Restore: w.restore, ShowManual: w.showManual}
	w.loadKeys()
	w.acceptImports()
	w.SetMaster()
	w.SetCloseIntercept(w.Quit)
	w.Resize(fyne.NewSize(max(1280, narrowest*w.prefs.Theme().Zoom), 680))
	if len(options.Desktop.Monitors()) > 0 { // or Fyne would panic
		w.CenterOnScreen()
	}
	if crashes.Last != nil {
		w.prefs.SetScreen("") // it may be the screen that crashes
	}
	if path = cmp.Or(path, w.prefs.Open()); path != "" && !crashes.Looping() {
		w.welcome.Open(path)
	}
	if w.campaign == nil {
		w.welcome.Reset(w.prefs.Recent())
	}
	if crashes.Last != nil {
		w.tellOfCrash(*crashes.Last)
	}
	w.Stage.Refresh()
	return w
}

// Shown is for once the system has made the window.
func (w *Window) Shown() {
	w.shown = true
	w.options.Desktop.Watch(w.queue, w.monitorsChanged)
	if c := w.campaign; c != nil && c.keeper.resuming {
		c.resumePlayerScreen()
		w.Stage.Refresh()
	}
}

// Desk is the open campaign, or nil on the welcome screen.
func (w *Window) Desk() *desk.Desk {
	if w.campaign == nil {
		return nil
	}
	return w.campaign.desk
}

// Screen is the tab in view, while a campaign is open.
func (w *Window) Screen() kit.Content { return w.campaign.screen() }

// queue drops what comes after Release, which Fyne would run at once on the sender's goroutine.
func (w *Window) queue(work func()) {
	w.options.Queue(func() {
		if !w.released.Load() {
			work()
		}
	})
}

func (w *Window) enter(t *table.Table) {
	c := newCampaign(w, t)
	w.campaign = c
	w.entered()
	c.resumeSitting(w.wary)
	c.resumeRolls()
	w.wary, w.veiled = false, c.players.tv.left && !w.shown
	if w.shown {
		c.resumePlayerScreen()
	}
}

func (w *Window) entered() {
	t := w.campaign.desk.Table
	w.crashes.Opening(t.Path())
	w.prefs.SetOpen(t.Path())
	w.SetTitle(t.Campaign().Name + " (" + filepath.Base(t.Path()) + ") – Holoscreen")
}

// leave closes the campaign and goes back to the welcome screen.
func (w *Window) leave() {
	w.welcome.Fail(w.closeCampaign(func(c *campaign) error {
		c.closePlayerScreen()
		c.scheduler.Stop()
		return c.desk.Table.Close()
	}))
	w.crashes.Opening("")
	w.prefs.SetOpen("")
	w.prefs.SetScreen("")
	w.SetTitle("Holoscreen")
	w.welcome.Reset(w.prefs.Recent())
}

// Release saves what is being typed, backs the campaign up and closes its file, if one is open.
// It is for when Fyne has stopped: every window is gone by then, and closing one again would panic.
func (w *Window) Release() error {
	w.released.Store(true)
	return w.closeCampaign(func(c *campaign) error { return c.scheduler.Finish() })
}

func (w *Window) closeCampaign(closeFile func(*campaign) error) error {
	closing := w.campaign
	if closing == nil {
		return nil
	}
	closing.players.unsubscribe() // its window may be gone
	w.Stage.SaveEdit()
	w.campaign = nil
	// The sitting goes at once, or a kill during the backup would bring each roll back twice.
	left := errors.Join(leftrolls.Keep(closing.desk.Table), closing.keeper.forget())
	closing.phones.Close()
	closing.scenes.Stop()
	closing.desk.Pictures().Release()
	return errors.Join(closeFile(closing), left)
}

// situation passes the stage's calls to whichever of the two is showing.
type situation struct{ *Window }

func (s situation) current() kit.Content {
	if s.campaign != nil {
		return s.campaign
	}
	return s.welcome
}

func (s situation) Build() kit.Node {
	defer s.updateMenuBar()
	if s.veiled {
		return kit.Underlay(kit.Space(0, 0))
	}
	return kit.Underlay(s.current().Build())
}

func (s situation) Key(key fyne.KeyName) { s.current().Key(key) }
func (s situation) Rune(r rune)          { s.current().Rune(r) }
