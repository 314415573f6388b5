// Package monitors says which monitors there are, and moves windows among them, which Fyne has no calls for.
package monitors

import (
	"fmt"
	"image"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// Monitor is one that is on.
type Monitor struct {
	// Name is the same when it is plugged in again.
	Name   string
	Bounds image.Rectangle
}

// Desktop is all the monitors. Its methods are for the window's goroutine, once a window has been made.
type Desktop interface {
	// Monitors is empty while all are off.
	Monitors() []Monitor
	// Watch has changed called when one comes or goes. It must not touch a window. queue is as in kit.Stage.
	Watch(queue func(func()), changed func())
	// Bounds is where a window is. Move asks for a change, which the system makes when and if it likes.
	Bounds(window fyne.Window) image.Rectangle
	Move(window fyne.Window, to image.Rectangle)
}

// System is the real Desktop. It asks GLFW, on which Fyne is built.
type System struct{}

// Monitors implements Desktop.
func (System) Monitors() (all []Monitor) {
	alike := map[string]int{}
	for _, monitor := range glfw.GetMonitors() {
		mode := monitor.GetVideoMode()
		if mode == nil { // it is going
			continue
		}
		width, height := monitor.GetPhysicalSize() // Windows gives most monitors the same name
		name := fmt.Sprintf("%s, %d by %d mm", monitor.GetName(), width, height)
		alike[name]++
		all = append(all, Monitor{fmt.Sprintf("%s, %d", name, alike[name]), image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(monitor.GetPos()))})
	}
	return all
}

// Watch implements Desktop. A TV that is starting comes and goes a few times, so its coming is told only once it has stayed.
func (System) Watch(queue func(func()), changed func()) {
	const steady = time.Second
	settled := time.AfterFunc(steady, func() { queue(changed) })
	settled.Stop()
	glfw.SetMonitorCallback(func(_ *glfw.Monitor, event glfw.PeripheralEvent) {
		if settled.Reset(steady); event == glfw.Disconnected {
			changed()
		}
	})
}

// Bounds implements Desktop.
func (System) Bounds(window fyne.Window) image.Rectangle {
	native := nativeOf(window)
	if native == nil {
		return image.Rectangle{}
	}
	return image.Rectangle{Max: image.Pt(native.GetSize())}.Add(image.Pt(native.GetPos()))
}

// Move implements Desktop.
func (System) Move(window fyne.Window, to image.Rectangle) {
	if native := nativeOf(window); native != nil {
		native.SetSize(to.Dx(), to.Dy())
		native.SetPos(to.Min.X, to.Min.Y)
	}
}

// nativeOf finds GLFW's window by its OpenGL context. It is nil unless the window is showing.
func nativeOf(window fyne.Window) (native *glfw.Window) {
	if drawn, ok := window.(interface{ RunWithContext(func()) }); ok {
		drawn.RunWithContext(func() { native = glfw.GetCurrentContext() })
	}
	return native
}

// Holds reports whether the middle of a window is on the monitor.
func (m Monitor) Holds(window image.Rectangle) bool { return middle(window).In(m.Bounds) }

// Centred is the place for a window in the middle of the monitor, made smaller if it would not fit.
func (m Monitor) Centred(size image.Point) image.Rectangle {
	return image.Rectangle{Max: size}.Add(middle(m.Bounds).Sub(size.Div(2))).Intersect(m.Bounds)
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
