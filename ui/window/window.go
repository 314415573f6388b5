// Package window is the window.
package window

import (
	"context"
	"errors"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.3/glfw"

	"holoscreen/assets"
	"holoscreen/internal/crash"
	"holoscreen/ui/window/filedialog"
	"holoscreen/ui/window/shell"
)

// Details identify the application.
type Details struct{ ID, Name, Version string }

// Run opens the window on a campaign file, or on the last one used if path is empty, and returns when it is closed.
func Run(details Details, path string) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open the window on. See holoscreen --help for what works without one")
	}
	crashes := crash.Restart(details.Version)
	defer crash.Guard()
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	fileDialogs := filedialog.Find(ctx) // before Fyne looks for a session bus
	icon := fyne.NewStaticResource("holoscreen.png", assets.Icon)
	app.SetMetadata(fyne.AppMetadata{ID: details.ID, Name: details.Name, Version: details.Version, Icon: icon, Migrations: map[string]bool{"fyneDo": true}})
	application := stillApp{app.NewWithID(details.ID)}
	fyne.SetCurrentApp(application)
	window, err := open(application, details.Name, path, crashes)
	if err != nil {
		alert(details.Name, "Holoscreen cannot open its window.\n\nIt needs OpenGL 2.1, which this display does not offer.\n"+openGLAdvice)
		return err
	}
	window.Stage.FileDialogs = fileDialogs
	if runtime.GOOS == "darwin" {
		window.UseMenuBar()
	}
	window.Shown()
	application.Run()
	defer crashes.Opening("") // which ends any standby
	return window.Release()
}

const openGLAdvice = "Install or update the graphics driver.\nIn a virtual machine, turn on 3D acceleration."

var errNoOpenGL = errors.New("the window cannot open: it needs a display with OpenGL 2.1. See holoscreen --help for what works without one")

// open shows the window, or lets go of the campaign again if the system cannot give one.
func open(application fyne.App, name, path string, crashes *crash.Restarter) (window *shell.Window, err error) {
	// Fyne only logs such a failure, or else runs into a panic of GLFW's.
	defer func() {
		cause := recover()
		if _, fromGLFW := cause.(*glfw.Error); fromGLFW {
			err = errNoOpenGL
		} else if cause != nil {
			panic(cause)
		}
		if err != nil && window != nil {
			err = errors.Join(err, window.Release())
		}
	}()
	window = shell.New(application, path, crashes)
	window.Stage.LoadFonts()
	// Fyne uses neither buffer, but clears the first for every frame.
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	show(window, name)
	if !exists(window.Window) {
		return window, errNoOpenGL
	}
	return window, nil
}

// exists reports whether the system has made a window that was shown.
func exists(window fyne.Window) bool {
	made := true
	window.(driver.NativeWindow).RunNative(func(context any) {
		switch context {
		case driver.X11WindowContext{}, driver.WaylandWindowContext{}, driver.WindowsWindowContext{}, driver.MacWindowContext{}:
			made = false
		}
	})
	return made
}

// show opens a window under the app's name. X11 takes the first title for the window's class,
// by which a dock finds the menu entry and its icon.
func show(window fyne.Window, name string) {
	title := window.Title()
	window.SetTitle(name)
	window.Show()
	window.SetTitle(title)
}

// stillApp turns animations off. A blinking cursor repaints the whole window, and the GM is on battery.
type stillApp struct{ fyne.App }

func (a stillApp) Settings() fyne.Settings { return stillSettings{a.App.Settings()} }

type stillSettings struct{ fyne.Settings }

func (stillSettings) ShowAnimations() bool { return false }
