// Package ui is the window.
package ui

import (
	"errors"
	"os"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"holoscreen/assets"
	"holoscreen/internal/crash"
	"holoscreen/ui/internal/shell"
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
	icon := fyne.NewStaticResource("holoscreen.png", assets.Icon)
	app.SetMetadata(fyne.AppMetadata{ID: details.ID, Name: details.Name, Version: details.Version, Icon: icon, Migrations: map[string]bool{"fyneDo": true}})
	application := stillApp{app.NewWithID(details.ID)}
	fyne.SetCurrentApp(application)
	window := shell.New(application, path, crashes)
	show(window, details.Name)
	application.Run()
	return window.Release()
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
