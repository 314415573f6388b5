package backupdialog

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"holoscreen/internal/crash"
	"holoscreen/internal/filename"
	"holoscreen/storage"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// Copy is a dialog that asks where a copy of a campaign should go, and writes it off the window's goroutine.
type Copy struct {
	Advice, Confirm string
	// Folder and Name are what it suggests. A name that is taken gets a number.
	Folder, Name string
	Write        func(ctx context.Context, path string) error
	// Then gets the copy's path, once the dialog has closed.
	Then func(path string)
}

func (c *Copy) path() string {
	return filepath.Join(strings.TrimSpace(c.Folder), filename.Safe(c.Name, storage.Extension))
}

// Ask opens the dialog. Closing it calls off a copy under way.
func (c *Copy) Ask(stage *kit.Stage) {
	for n, wanted := 2, c.Name; exists(c.path()) && n < 100; n++ {
		c.Name = fmt.Sprintf("%s %d", wanted, n)
	}
	saving := parts.Saving{Stage: stage, Title: "Save a copy", Folder: c.Folder, Name: filepath.Base(c.path()), NeverReplaces: true, Ours: func() { c.askHere(stage) }}
	saving.Write = func(path string) error {
		kit.Await(stage, "Copying…", func(ctx context.Context, _ func(float64)) (string, error) { return path, c.Write(ctx, path) }, func(path string, err error) {
			if saving.Fail(err); err == nil {
				c.Then(path)
			}
		})
		return nil
	}
	saving.Ask()
}

// askHere is for a desktop that has no dialog of its own.
func (c *Copy) askHere(stage *kit.Stage) {
	ctx, stop := context.WithCancel(context.Background())
	var dismiss func()
	var failure error
	writing := false
	save := func() error {
		path, err := filepath.Abs(c.path())
		if err != nil || writing {
			return err
		}
		writing, failure = true, nil
		crash.Go(func() {
			err := c.Write(ctx, path)
			stage.Post(func() {
				if writing, failure = false, err; err == nil && ctx.Err() == nil {
					dismiss()
					c.Then(path)
				}
			})
		})
		return nil
	}
	dismiss = stage.Show(kit.Dialog{Title: "Save a copy", Manual: "campaign-file.md", Width: 620, Focus: "copy/name", Confirm: c.Confirm, Do: save, Stay: true, Closed: stop, Body: func() kit.Node {
		name := kit.Entry{Key: "copy/name", Text: c.Name, Short: true, Changed: func(text string) { c.Name = text }}
		return kit.Column(kit.Gap, kit.Note(c.Advice),
			kit.Row(kit.Gap, kit.Grow(parts.Folder(stage, "copy/folder", &c.Folder)), kit.Wide(200, kit.Labelled("Name", name))),
			kit.If(writing, kit.Caption("Copying…")), kit.Problem(failure))
	}})
}

// Title is a campaign file's name without its folder and its ending.
func Title(path string) string { return strings.TrimSuffix(filepath.Base(path), storage.Extension) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
