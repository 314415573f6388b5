package windowtest

import (
	"context"
	"strings"

	"holoscreen/ui/window/filedialog"
)

// FileDialogs stands in for the system's.
type FileDialogs struct {
	g     GM
	shown chan shownDialog
}

type shownDialog struct {
	request filedialog.Request
	answer  chan func() (string, error)
}

// UseFileDialogs gives the desktop dialogs of its own.
func (g GM) UseFileDialogs() FileDialogs {
	f := FileDialogs{g, make(chan shownDialog, 1)}
	g.Stage.FileDialogs = f
	return f
}

// Ready implements filedialog.System.
func (FileDialogs) Ready() bool { return true }

// Choose implements filedialog.System. It answers even after ctx has ended, as a slow system may.
func (f FileDialogs) Choose(_ context.Context, r filedialog.Request) (string, error) {
	answer := make(chan func() (string, error))
	f.shown <- shownDialog{r, answer}
	return (<-answer)()
}

// Answer ends the dialog that is open, waits until the window has taken that in, and returns what was asked.
func (f FileDialogs) Answer(path string, err error) filedialog.Request {
	shown := <-f.shown
	shown.answer <- func() (string, error) { return path, err }
	for ok := true; ok; ok = strings.Contains(f.g.ScreenText(), "system’s window") {
		(<-f.g.Queued)()
	}
	return shown.request
}
