package parts

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"holoscreen/ui/window/kit"
)

// Folder is a box for a folder's path, with a button to browse for one.
func Folder(stage *kit.Stage, key string, path *string) kit.Node {
	browse := func() {
		Browse(stage, *path, dialog.NewFolderOpen(func(chosen fyne.ListableURI, err error) {
			if err == nil && chosen != nil {
				*path = chosen.Path()
			}
			stage.Refresh()
		}, stage.Window))
	}
	return kit.Labelled("Folder", kit.Row(6,
		kit.Grow(kit.Entry{Key: key, Text: *path, Changed: func(text string) { *path = text }}),
		kit.Button{Key: key + "/browse", Label: "Browse…", Do: browse}))
}

// FileURL is how the system is asked to open a file or a folder.
func FileURL(path string) *url.URL {
	return &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
}

// Reveal opens a folder in the system's file manager.
func Reveal(folder string) error {
	if _, err := os.Stat(folder); err != nil {
		return errors.New("there is no folder " + folder)
	}
	if fyne.CurrentApp().OpenURL(FileURL(folder)) != nil {
		return errors.New("no file manager could be started. The folder is " + folder)
	}
	return nil
}

// Browse shows one of Fyne's file dialogs, starting in a folder if that exists.
func Browse(stage *kit.Stage, folder string, browser *dialog.FileDialog) {
	if start, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil {
		browser.SetLocation(start)
	}
	size := stage.Window.Canvas().Size()
	browser.Show()
	browser.Resize(fyne.NewSize(size.Width*0.7, size.Height*0.8))
}
