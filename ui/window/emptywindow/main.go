// Emptywindow is the yardstick of docs/speed.md: all that Fyne needs by itself to start, to idle and to answer a key.
package main

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window, label, keys := app.New().NewWindow("Empty"), widget.NewLabel("Empty"), 0
	window.SetContent(label)
	window.Canvas().SetOnTypedKey(func(*fyne.KeyEvent) {
		keys++
		label.SetText(strconv.Itoa(keys))
	})
	window.Resize(fyne.NewSize(1280, 680))
	window.ShowAndRun()
}
