// Package filedialog shows the system's own dialogs for opening and saving. They only name a path, and never touch it.
package filedialog

import (
	"context"
	"os"
	"path/filepath"
)

// Kind is what a dialog asks for.
type Kind int

// The kinds of dialog.
const (
	Open Kind = iota
	Save
	Folder
)

// Request describes a dialog.
type Request struct {
	Kind  Kind
	Title string
	// Folder is where it starts, and Name is what it suggests for saving.
	Folder, Name string
	// Endings are those of the files to list, such as ".pdf".
	Endings []string
	// Parent is the X11 window over which it belongs, or 0.
	Parent uintptr
}

// System is a desktop's dialogs.
type System interface {
	// Ready reports at once whether there are any.
	Ready() bool
	// Choose waits for the answer, which is empty if the dialog is cancelled. It closes the dialog when ctx ends.
	Choose(ctx context.Context, r Request) (path string, err error)
}

// start is the nearest folder to the one asked for that exists.
func (r Request) start() string {
	folder, _ := filepath.Abs(r.Folder) // without a working folder, the system picks one
	for {
		if info, err := os.Stat(folder); (err == nil && info.IsDir()) || folder == filepath.Dir(folder) {
			return folder
		}
		folder = filepath.Dir(folder)
	}
}
