package parts

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"github.com/adrg/xdg"

	"holoscreen/internal/filename"
	"holoscreen/internal/match"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/filedialog"
	"holoscreen/ui/window/kit"
)

// chooser picks a file to read where the system has no dialog. Fyne's own cannot be typed into, and opens the file itself.
type chooser struct {
	desk            *desk.Desk
	endings, places []string
	take            func(path string)
	dismiss         func()
	picker          *kit.Picker
	// visits counts the folders shown, each of which gets a fresh box and list.
	visits  int
	problem error
}

// AskFile has the GM pick a file to read, with one of the given endings, and passes on its path.
func AskFile(d *desk.Desk, title string, endings []string, take func(path string)) {
	request := filedialog.Request{Title: title, Folder: cmp.Or(d.Browsed, filepath.Dir(d.Table.Path())), Endings: endings}
	d.Stage.Choose(request, func(path string) {
		if info, err := os.Stat(path); err == nil && filename.SameFile(d.Table.Path(), info) {
			d.Check(errOwnFile)
			return
		}
		d.Browsed = filepath.Dir(path)
		take(path)
	}, func() { showChooser(d, request, take) })
}

// errOwnFile keeps the open campaign from being read, which would drop SQLite's locks.
var errOwnFile = errors.New("that is this campaign itself")

func showChooser(d *desk.Desk, r filedialog.Request, take func(path string)) {
	c := &chooser{desk: d, endings: r.Endings, places: usualPlaces(), take: take}
	if c.enter(r.Folder); c.picker == nil {
		c.show(xdg.Home, nil)
	}
	c.dismiss = d.Stage.Show(kit.Dialog{Title: r.Title, Width: 640, Focus: c.picker.FilterKey(), Confirm: "Open", Stay: true, Cancels: true, Body: c.body,
		Keys: func(key fyne.KeyName) { c.picker.Step(key) },
		Do: func() error {
			c.picker.Take()
			return nil
		}})
}

func (c *chooser) body() kit.Node {
	place := func(label, folder string) kit.Node {
		return kit.Button{Key: "files/" + label, Label: label, Do: func() { c.enter(folder) }}
	}
	places := []kit.Node{place("Up", filepath.Dir(c.desk.Browsed)), place("Campaign", filepath.Dir(c.desk.Table.Path())), place("Home", xdg.Home)}
	for _, folder := range c.places {
		places = append(places, place(cmp.Or(strings.Trim(filepath.Base(folder), `\/`), folder), folder))
	}
	return kit.Column(kit.Gap, kit.Flow(6, places...), kit.Wrap(kit.Long(c.desk.Browsed).Bold()).AtMost(2), c.picker.Filter("Type a name, or paste a path"),
		kit.Tall(300, c.picker.List()), kit.Caption("Showing "+strings.Join(c.endings, " ")), kit.Problem(c.problem))
}

// usualPlaces are where files are downloaded to and kept, and the drives, which Up cannot reach.
func usualPlaces() []string {
	folders := []string{xdg.UserDirs.Download, xdg.UserDirs.Pictures}
	for letter := 'C'; letter <= 'Z' && runtime.GOOS == "windows"; letter++ {
		folders = append(folders, string(letter)+`:\`)
	}
	return slices.DeleteFunc(folders, func(folder string) bool {
		_, err := os.Stat(folder)
		return err != nil || folder == xdg.Home
	})
}

func (c *chooser) enter(folder string) {
	folder, err := filepath.Abs(folder)
	entries, unread := os.ReadDir(folder)
	if err = cmp.Or(err, unread); err != nil {
		c.problem = fmt.Errorf("that folder cannot be read: %w", err)
		return
	}
	var options []kit.Option
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		isFolder := entry.IsDir()
		if entry.Type()&fs.ModeSymlink != 0 {
			info, err := os.Stat(path)
			isFolder = err == nil && info.IsDir()
		}
		switch option := (kit.Option{Group: "Files", Label: entry.Name(), Do: func() { c.open(path) }}); {
		case strings.HasPrefix(entry.Name(), "."):
		case isFolder:
			option.Group = "Folders"
			options = append(options, option)
		case slices.Contains(c.endings, strings.ToLower(filepath.Ext(path))):
			options = append(options, option)
		}
	}
	slices.SortFunc(options, func(a, b kit.Option) int {
		return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(match.Fold(a.Label), match.Fold(b.Label)))
	})
	c.show(folder, options)
}

func (c *chooser) show(folder string, options []kit.Option) {
	c.visits++
	c.desk.Browsed, c.problem = folder, nil
	c.picker = &kit.Picker{Key: fmt.Sprint("files/", c.visits), Options: options, Chosen: func() { c.picker.Take() }, Free: func(text string) kit.Option {
		return kit.Option{Label: "Open " + text, Do: func() { c.open(c.typed(text)) }}
	}}
	c.desk.Stage.Focus(c.picker.FilterKey())
}

// typed reads a path as a shell or a file manager would give it.
func (c *chooser) typed(text string) string {
	path := strings.Trim(strings.TrimSpace(text), `"`)
	if rest, atHome := strings.CutPrefix(path, "~"); atHome {
		return filepath.Join(xdg.Home, rest)
	}
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(c.desk.Browsed, path)
}

func (c *chooser) open(path string) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		c.problem = errors.New("there is no " + path)
	case err != nil:
		c.problem = err
	case info.IsDir():
		c.enter(path)
	case filename.SameFile(c.desk.Table.Path(), info):
		c.problem = errOwnFile
	default:
		c.desk.Browsed = filepath.Dir(path)
		c.dismiss()
		c.take(path)
	}
}

// Folder is a box for a folder's path, with a button to browse for one.
func Folder(stage *kit.Stage, key string, path *string) kit.Node {
	ours := func() {
		Browse(stage, *path, dialog.NewFolderOpen(func(chosen fyne.ListableURI, err error) {
			if err == nil && chosen != nil {
				*path = chosen.Path()
			}
			stage.Refresh()
		}, stage.Window))
	}
	browse := func() {
		request := filedialog.Request{Kind: filedialog.Folder, Title: "Choose a folder", Folder: cmp.Or(strings.TrimSpace(*path), xdg.Home)}
		stage.Choose(request, func(chosen string) { *path = chosen }, ours)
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
