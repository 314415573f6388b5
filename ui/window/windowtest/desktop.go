package windowtest

import (
	"image"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"
	"github.com/stretchr/testify/require"

	"holoscreen/ui/window/monitors"
)

// The monitors of a GM's table.
var (
	Laptop = monitors.Monitor{Name: "laptop", Bounds: image.Rect(0, 0, 1366, 768)}
	TV     = monitors.Monitor{Name: "tv", Bounds: image.Rect(1366, 0, 3286, 1080)}
)

// Desktop is a monitors.Desktop on which windows open on the first monitor, and move at once.
type Desktop struct {
	monitors []monitors.Monitor
	opening  image.Rectangle
	moved    map[fyne.Window]image.Rectangle
	changed  func()
}

// NewDesktop has one monitor or more.
func NewDesktop(on ...monitors.Monitor) *Desktop {
	return &Desktop{monitors: on, opening: on[0].Centred(image.Pt(1280, 680)), moved: map[fyne.Window]image.Rectangle{}}
}

// Monitors implements monitors.Desktop.
func (d *Desktop) Monitors() []monitors.Monitor { return d.monitors }

// Watch implements monitors.Desktop.
func (d *Desktop) Watch(_ func(func()), changed func()) { d.changed = changed }

// Move implements monitors.Desktop.
func (d *Desktop) Move(window fyne.Window, to image.Rectangle) { d.moved[window] = to }

// Bounds implements monitors.Desktop.
func (d *Desktop) Bounds(window fyne.Window) image.Rectangle {
	if bounds, moved := d.moved[window]; moved {
		return bounds
	}
	return d.opening
}

// Plug leaves just some monitors on, and does the work that this gives the window.
func (g GM) Plug(on ...monitors.Monitor) {
	g.Desktop.monitors = on
	g.Desktop.changed()
	for len(g.Queued) > 0 {
		(<-g.Queued)()
	}
}

// Kill ends the program as a kill would: it lets go of the file and the port, but tidies nothing away.
func (g GM) Kill() {
	g.T.Helper()
	folder := filepath.Join(xdg.StateHome, "holoscreen", "sittings")
	require.NoError(g.T, os.Rename(folder, folder+" aside"))
	require.NoError(g.T, g.Release())
	require.NoError(g.T, os.Rename(folder+" aside", folder))
	require.NoError(g.T, os.RemoveAll(filepath.Join(xdg.StateHome, "holoscreen", "rolls")))
}
