package parts

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"holoscreen/ui/window/filedialog"
	"holoscreen/ui/window/kit"
)

// Saving is a file for which the system's dialog asks a place.
type Saving struct {
	Stage *kit.Stage
	// Folder and Name are what it suggests. The file gets the name's ending, whatever is typed.
	Title, Folder, Name string
	// Write makes its own checks: that the GM has agreed to replace a file does not make it safe to.
	Write func(path string) error
	// NeverReplaces is set if Write refuses any file that is there.
	NeverReplaces bool
	// Ours is run where the system has no dialog.
	Ours func()
}

// Ask opens the system's dialog.
func (s Saving) Ask() {
	request := filedialog.Request{Kind: filedialog.Save, Title: s.Title, Folder: s.Folder, Name: s.Name, Endings: []string{filepath.Ext(s.Name)}}
	s.Stage.Choose(request, s.take, s.Ours)
}

func (s Saving) take(chosen string) {
	path := chosen
	if ending := filepath.Ext(s.Name); !strings.EqualFold(filepath.Ext(path), ending) {
		path += ending
	}
	s.Folder = filepath.Dir(path)
	write := func() { s.Fail(s.Write(path)) }
	if _, err := os.Lstat(path); err != nil || path == chosen || s.NeverReplaces {
		write()
		return
	}
	// The system has asked about the name without its ending.
	s.Stage.Show(kit.Dialog{Title: "Replace the file?", Confirm: "Replace", Then: write, Body: func() kit.Node {
		return kit.Wrap(kit.Long(filepath.Base(path) + " is there already. Replacing it cannot be undone."))
	}})
}

// Fail says why the file was not saved, if there is an error, and offers to ask again.
func (s Saving) Fail(err error) {
	if err != nil {
		s.Stage.Show(kit.Dialog{Title: "Not saved", Width: 560, Confirm: "Choose again…", Then: s.Ask, Body: func() kit.Node { return kit.Problem(err) }})
	}
}

// Destination is where a dialog saves a file.
type Destination struct {
	Folder string
	// warned is the existing file that the GM has been told will be replaced.
	warned string
}

// Save writes a file where the system's dialog says, or without one, in the folder.
func (d *Destination) Save(stage *kit.Stage, title, name string, write func(path string) error) error {
	if !stage.HasFileDialogs() {
		return d.SaveHere(name, write)
	}
	Saving{Stage: stage, Title: title, Folder: strings.TrimSpace(d.Folder), Name: name, Write: write, Ours: func() {
		stage.Show(kit.Dialog{Title: "Not saved", Body: func() kit.Node {
			return kit.Note("The system’s dialog did not work. Give the folder and the file name here, and save again.")
		}})
	}}.Ask()
	return nil
}

// SaveHere writes a file in the folder. One that is there already is refused once, since undo does not cover replacing it.
func (d *Destination) SaveHere(name string, write func(path string) error) error {
	path, err := filepath.Abs(filepath.Join(strings.TrimSpace(d.Folder), name))
	if err != nil {
		return err
	}
	if _, err := os.Stat(path); err == nil && d.warned != path {
		d.warned = path
		return fmt.Errorf("%s is there already. Press again to replace it, or change the name", name)
	}
	return write(path)
}

// SaveLabel ends the label of a button that calls Save with dots, if it will ask for more.
func SaveLabel(stage *kit.Stage, label string) string {
	if stage.HasFileDialogs() {
		return label + "…"
	}
	return label
}
