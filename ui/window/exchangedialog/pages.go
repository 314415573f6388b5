package exchangedialog

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"holoscreen/exchange"
	"holoscreen/internal/filename"
	"holoscreen/rules/narrate"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/filedialog"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// AskImportPages has the GM pick a folder of Markdown files.
func AskImportPages(d *desk.Desk) {
	request := filedialog.Request{Kind: filedialog.Folder, Title: "A folder of Markdown files", Folder: cmp.Or(d.Browsed, filepath.Dir(d.Table.Path()))}
	d.Stage.Choose(request, func(folder string) { importPages(d, folder) }, func() { askPagesFolder(d) })
}

func importPages(d *desk.Desk, folder string) {
	input := exchange.File(folder)
	input.AsPage = true
	Import(d, input)
}

func askPagesFolder(d *desk.Desk) {
	folder, dismiss := "", func() {}
	dismiss = d.Stage.Show(kit.Dialog{
		Title: "Import Markdown files", Manual: "notes.md", Width: 600, Focus: "pages/folder", Confirm: "Read the folder", Stay: true, Cancels: true,
		Body: func() kit.Node {
			return kit.Column(kit.Gap, kit.Note("Each file becomes a page, with its folder, [[links]] and pictures. An Obsidian vault will do. You choose among the pages next."),
				parts.Folder(d.Stage, "pages/folder", &folder))
		},
		Do: func() error {
			path := strings.Trim(strings.TrimSpace(folder), `"`)
			if _, err := os.Stat(path); err != nil {
				return errors.New("there is no such folder. Browse for one, or paste its path")
			}
			dismiss()
			importPages(d, path)
			return nil
		},
	})
}

// AskExportPages asks where to make a folder of Markdown files.
func AskExportPages(d *desk.Desk) {
	within, name := filepath.Dir(d.Table.Path()), filename.Safe(d.Table.Campaign().Name+" notes", "")
	d.Stage.Show(kit.Dialog{
		Title: "Export the pages", Manual: "notes.md", Width: 640, Focus: "pages/name", Confirm: "Save",
		Body: func() kit.Node {
			return kit.Column(kit.Gap, kit.Note("A Markdown file for each page, in its folder, with its pictures. Obsidian can open it. Your secrets are in it."),
				kit.Row(kit.Gap, kit.Grow(parts.Folder(d.Stage, "pages/folder", &within)),
					kit.Wide(220, kit.Labelled("New folder in it", kit.Entry{Key: "pages/name", Text: name, Short: true, Changed: func(text string) { name = text }}))))
		},
		Do: func() error {
			folder := filepath.Join(strings.TrimSpace(within), filename.Safe(name, ""))
			pages, err := exchange.WritePages(d.Table, folder)
			if err == nil {
				d.Notice = desk.Notice{Text: "Saved " + narrate.Count(pages, "page") + " in " + folder}
			}
			return err
		},
	})
}
