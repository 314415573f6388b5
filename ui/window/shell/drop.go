package shell

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/exchange"
	"holoscreen/internal/lists"
	"holoscreen/storage"
	"holoscreen/ui/window/exchangedialog"
	"holoscreen/ui/window/mapscreen"
	"holoscreen/ui/window/parts"
)

// acceptImports takes files that are dropped on the window, and text that is pasted outside any box.
func (w *Window) acceptImports() {
	w.SetOnDropped(func(_ fyne.Position, files []fyne.URI) { w.Drop(lists.Map(files, fyne.URI.Path)) })
	w.Canvas().AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) {
		if w.campaign != nil && w.Canvas().Overlays().Top() == nil {
			exchangedialog.Paste(w.campaign.desk)
			w.Stage.Refresh()
		}
	})
}

var errDialogOpen = errors.New("close the dialog first, and drop the file again")

// Drop takes files that were dropped on the window.
func (w *Window) Drop(paths []string) {
	defer w.Stage.Refresh()
	switch c := w.campaign; {
	case len(paths) == 0:
	case c == nil && w.Canvas().Overlays().Top() != nil:
		w.welcome.Fail(errDialogOpen)
	case c == nil && storage.IsCampaign(paths[0]):
		w.welcome.Open(paths[0])
	case c == nil:
		w.welcome.Fail(errors.New("open or start a campaign first, and then drop the file to import it"))
	case w.Canvas().Overlays().Top() != nil:
		c.desk.Check(errDialogOpen)
	case w.Stage.Unfocus():
		c.drop(paths)
	}
}

func (c *campaign) drop(paths []string) {
	isPicture := slices.Contains(parts.PictureEndings, strings.ToLower(filepath.Ext(paths[0])))
	if isPicture && c.tab == notesTab {
		c.notes.DropPictures(paths)
		return
	}
	if inView := c.subjects(); isPicture && len(paths) == 1 && len(inView) == 1 && (c.tab == partyTab || c.tab == npcsTab) {
		parts.SetPortrait(c.desk, inView[0], paths[0])
		return
	}
	inputs := lists.Map(paths, exchange.File)
	for i, path := range paths {
		inputs[i].AsPage = c.tab == notesTab && exchange.IsMarkdown(path)
	}
	switch isMap := len(inputs) == 1 && inputs[0].IsMap(c.desk.Table); {
	case isMap && isPicture && c.inScenes():
		c.scenes.TakePicture(paths[0])
	case isMap && (c.tab == mapTab || c.inScenes()):
		mapscreen.Import(c.desk, c.desk.Table.Scenes().Open(), paths[0])
	default:
		exchangedialog.Import(c.desk, inputs...)
	}
}
