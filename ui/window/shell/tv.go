package shell

import (
	"image"
	"time"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/monitors"
	"holoscreen/ui/window/playerscreen"
)

// tv is the monitor that the GM has had the player screen fill, if that is not the GM's own.
type tv struct {
	name string
	// left is set from when the monitor goes until the player screen fills it again.
	left bool
}

func (w *Window) findMonitor(wanted func(monitors.Monitor) bool) (monitors.Monitor, bool) {
	return lists.Find(w.options.Desktop.Monitors(), wanted)
}

func (w *Window) monitorUnder(window fyne.Window) (monitors.Monitor, bool) {
	bounds := w.options.Desktop.Bounds(window)
	return w.findMonitor(func(m monitors.Monitor) bool { return m.Holds(bounds) })
}

func (w *Window) isOn(m monitors.Monitor) bool { return m.Holds(w.options.Desktop.Bounds(w.Window)) }

func (c *campaign) findTV() (monitors.Monitor, bool) {
	return c.window.findMonitor(func(m monitors.Monitor) bool { return m.Name == c.players.tv.name })
}

// move puts a window on a monitor. The system takes a moment over that, or refuses; then is told which.
func (w *Window) move(window fyne.Window, to monitors.Monitor, size image.Point, then func(arrived bool)) {
	const tries, pause = 20, 100 * time.Millisecond
	var try func(left int)
	try = func(left int) {
		w.options.Desktop.Move(window, to.Centred(size))
		if arrived := to.Holds(w.options.Desktop.Bounds(window)); arrived || left == 0 {
			then(arrived)
			return
		}
		time.AfterFunc(pause, func() { w.Stage.Post(func() { try(left - 1) }) })
	}
	try(tries)
}

// setFullScreen is the GM's own wish, for the monitor that the player screen is on.
func (c *campaign) setFullScreen(full bool) {
	w, p := c.window, &c.players
	if p.window == nil || len(w.options.Desktop.Monitors()) == 0 { // Fyne would panic
		return
	}
	p.tv = tv{}
	if under, found := w.monitorUnder(p.window.Window); full && found && !w.isOn(under) {
		p.tv.name = under.Name
	}
	p.window.SetFullScreen(full)
	w.Stage.Refresh()
}

// monitorsChanged notes at once that the TV has gone, since it may be back before anything can be done.
func (w *Window) monitorsChanged() {
	c := w.campaign
	if c == nil || c.players.tv.name == "" {
		return
	}
	if _, on := c.findTV(); !on {
		c.players.tv.left = true
	}
	w.Stage.Post(c.followTV)
}

// followTV takes the player screen off a TV that has gone, where it would come to cover the GM's window, and puts it back on one that has returned.
func (c *campaign) followTV() {
	w, p := c.window, &c.players
	screen, present := p.window, w.options.Desktop.Monitors()
	if screen == nil || !p.tv.left || len(present) == 0 {
		return
	}
	if screen.FullScreen() {
		screen.SetFullScreen(false)
	}
	size := image.Pt(playerscreen.Width, playerscreen.Height)
	set, on := c.findTV()
	if !on || w.isOn(set) {
		own, found := w.monitorUnder(w.Window)
		if !found {
			own = present[0]
		}
		w.options.Desktop.Move(screen.Window, own.Centred(size))
		w.RequestFocus()
		c.desk.Notice = desk.Notice{Text: tvGone}
		return
	}
	w.move(screen.Window, set, size, func(arrived bool) {
		if now, on := c.findTV(); p.window != screen || !p.tv.left || !on || now != set {
			c.followTV() // things have changed meanwhile
			return
		}
		if !arrived || w.isOn(set) {
			p.tv, c.desk.Notice = tv{}, desk.Notice{Text: dragToTV}
			return
		}
		p.tv.left = false
		screen.SetFullScreen(true)
		w.RequestFocus()
		if c.desk.Notice.Text == tvGone {
			c.desk.Notice = desk.Notice{}
		}
	})
}

const (
	tvGone   = "The TV is off or unplugged. The player screen goes back to it when it returns."
	dragToTV = "Drag the player screen to the TV, then press F11 in it, or choose Full screen here."
)

// leaveTV moves the GM's window off the TV, where the system may have opened it, and then goes on.
func (c *campaign) leaveTV(then func()) {
	w := c.window
	set, on := c.findTV()
	other, found := w.findMonitor(func(m monitors.Monitor) bool { return !m.Bounds.Overlaps(set.Bounds) })
	if !on || !found || !w.isOn(set) {
		then()
		return
	}
	w.move(w.Window, other, w.options.Desktop.Bounds(w.Window).Size(), func(bool) { then() })
}
