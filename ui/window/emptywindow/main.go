// Emptywindow is the yardstick for the start time, memory and idle work in docs/speed.md: all that Fyne needs by itself.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.New().NewWindow("Empty")
	window.SetContent(widget.NewLabel("Empty"))
	window.Resize(fyne.NewSize(1280, 680))
	window.ShowAndRun()
}
