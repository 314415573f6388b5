package exchangedialog

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/exchange"
	"holoscreen/internal/filename"
	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

var exportFormats = []struct {
	exchange.Format
	label, advice string
}{
	{exchange.JSON, "Holoscreen (JSON)", "For another campaign or another GM. It has portraits, your notes and secret lines, and each scene as it was before it was played."},
	{exchange.XLSX, "Excel", "One character a row, to edit and import again. Your notes are in it."},
	{exchange.CSV, "CSV", "One character a row, to edit and import again. Your notes are in it."},
	{exchange.Markdown, "Markdown", "Stat blocks and the log, for a wiki or a chat."},
}

// The choices of how much of the log to export.
const (
	noLog = iota
	tonightsLog
	wholeLog
)

// exportDialog is the state of the export dialog.
type exportDialog struct {
	desk                                      *desk.Desk
	cast                                      []model.Listing
	ticked                                    map[model.ID]bool
	format, log                               int
	rules, maps, pages, public, stash, clocks bool
	name                                      string
	shownCast, shownScenes, shownWarbands     pager
	to                                        parts.Destination
	dismiss                                   func()
}

// AskExport offers the roster and the scenes. It ticks the characters or warbands given, or else the party.
func AskExport(d *desk.Desk, ids []model.ID) {
	x := &exportDialog{desk: d, ticked: map[model.ID]bool{}, stash: len(ids) == 0, clocks: len(ids) == 0, to: parts.Destination{Folder: filepath.Dir(d.Table.Path())}}
	for _, id := range ids {
		if c := d.Find(id); c != nil {
			x.cast, x.ticked[id] = append(x.cast, c.Listing()), true
		}
	}
	for _, listing := range slices.Concat(d.Table.Roster().List(model.PC), d.Table.Roster().List(model.NPC)) {
		if !x.ticked[listing.ID] {
			x.cast, x.ticked[listing.ID] = append(x.cast, listing), len(ids) == 0 && listing.Kind == model.PC
		}
	}
	for _, id := range ids {
		x.ticked[id] = true
	}
	x.dismiss = d.Stage.Show(kit.Dialog{
		Title: "Export", Manual: "import-export.md", Width: 700, Body: x.body, Stay: true, Cancels: true,
		Relabel: func() string { return parts.SaveLabel(d.Stage, "Save") }, Do: x.save, Other: []kit.Choice{{Label: "Copy", Do: x.copy}},
	})
}

func (x *exportDialog) is(format exchange.Format) bool {
	return exportFormats[x.format].Format == format
}

// export holds only what the chosen format offers.
func (x *exportDialog) export() (e exchange.Export) {
	for _, listing := range x.cast {
		if x.ticked[listing.ID] {
			e.Characters = append(e.Characters, listing.ID)
		}
	}
	for _, scene := range x.desk.Table.Scenes().All() {
		if x.ticked[scene.ID] {
			e.Scenes = append(e.Scenes, scene.ID)
		}
	}
	for _, band := range x.desk.Table.Warbands().All() {
		if x.ticked[band.ID] {
			e.Warbands = append(e.Warbands, band.ID)
		}
	}
	if x.is(exchange.JSON) {
		e.Rules, e.Maps, e.Pages = x.rules, x.maps, x.pages
	}
	e.Stash = x.stash && x.offersStash()
	e.Clocks = x.clocks && x.offersClocks()
	e.Public = x.public && x.is(exchange.Markdown)
	e.Log = x.log != noLog && (x.is(exchange.JSON) || x.is(exchange.Markdown))
	if e.Log && x.log == tonightsLog {
		e.Night = x.desk.Table.Campaign().Night()
	}
	return e
}

func (x *exportDialog) offersStash() bool {
	return !x.desk.Table.Stashed().Empty() && (x.is(exchange.JSON) || x.is(exchange.Markdown))
}

// offersClocks leaves a scene's out of it for JSON, where they go with their scene.
func (x *exportDialog) offersClocks() bool {
	ofScenes := slices.ContainsFunc(x.desk.Table.Scenes().All(), func(e *model.Scene) bool { return len(e.Clocks) > 0 })
	lasting := len(x.desk.Table.Campaign().Clocks) > 0
	return (x.is(exchange.JSON) && lasting) || (x.is(exchange.Markdown) && (lasting || ofScenes))
}

func (x *exportDialog) fileName() string {
	title := strings.TrimSpace(x.name)
	if e := x.export(); title == "" && len(e.Characters) == 1 && len(e.Scenes) == 0 && !e.Maps && !e.Pages && !e.Log && !e.Public {
		title = x.cast[slices.IndexFunc(x.cast, func(l model.Listing) bool { return l.ID == e.Characters[0] })].Name
	} else if band, found := lists.Find(x.desk.Table.Warbands().All(), func(w model.Warband) bool { return x.ticked[w.ID] }); found && title == "" && len(e.Characters)+len(e.Scenes)+len(e.Warbands) == 1 {
		title = band.Name
	} else if title == "" {
		title = x.desk.Table.Campaign().Name
	}
	return filename.Safe(title, string(exportFormats[x.format].Format))
}

func (x *exportDialog) body() kit.Node {
	var labels []string
	for _, format := range exportFormats {
		labels = append(labels, format.label)
	}
	name := kit.Entry{Key: "export/name", Text: x.name, Hint: x.fileName(), Changed: func(text string) { x.name = text }}
	place := kit.Row(kit.Gap, kit.Grow(parts.Folder(x.desk.Stage, "export/folder", &x.to.Folder)), kit.Wide(220, kit.Labelled("File name", name)))
	return kit.Column(kit.Gap,
		kit.Segments("export/format", labels, x.format, func(i int) { x.format = i }), kit.Note(exportFormats[x.format].advice), x.options(),
		kit.If(!x.desk.Stage.HasFileDialogs(), place), x.warbands(), x.characters(), x.scenes())
}

func (x *exportDialog) options() kit.Node {
	log := kit.Segments("export/log", []string{"No log", "Tonight’s log", "Whole log"}, x.log, func(i int) { x.log = i })
	switch {
	case x.is(exchange.JSON):
		return kit.Column(kit.Gap,
			kit.Row(kit.Gap, kit.Toggle("export/rules", "House rules and all your own content", x.rules, func(on bool) { x.rules = on }),
				kit.Toggle("export/pages", "Pages and handouts", x.pages, func(on bool) { x.pages = on }),
				kit.Toggle("export/maps", "All maps", x.maps, func(on bool) { x.maps = on })),
			kit.Row(kit.Gap, log, kit.Spring(), kit.Button{Key: "export/everything", Label: "Tick everything", Do: x.tickEverything}))
	case x.is(exchange.Markdown):
		return kit.Row(kit.Gap, log, kit.Toggle("export/public", "Only what players may see", x.public, func(on bool) { x.public = on }))
	default:
		return nil
	}
}

func (x *exportDialog) tickEverything() {
	all := x.desk.Table.Bundles().Everything()
	for _, id := range slices.Concat(all.Characters, all.Scenes, all.Warbands) {
		x.ticked[id] = true
	}
	x.rules, x.maps, x.pages, x.stash, x.clocks, x.log = true, true, true, true, true, wholeLog
}

func (x *exportDialog) toggle(id model.ID, name string) kit.Node {
	return kit.Toggle("export/"+string(id), name, x.ticked[id], func(on bool) { x.ticked[id] = on })
}

func (x *exportDialog) characters() kit.Node {
	only := func(label string, kinds ...model.Kind) kit.Node {
		return kit.Button{Key: "export/" + label, Label: label, Do: func() {
			x.stash = slices.Contains(kinds, model.PC)
			x.clocks = x.stash
			for _, listing := range x.cast {
				x.ticked[listing.ID] = slices.Contains(kinds, listing.Kind)
			}
		}}
	}
	toggles, more := x.shownCast.nodes("export/more", len(x.cast), func(i int) kit.Node { return x.toggle(x.cast[i].ID, x.cast[i].Name) })
	if x.offersClocks() {
		toggles = append(toggles, kit.Toggle("export/clocks", "Clocks", x.clocks, func(on bool) { x.clocks = on }))
	}
	if x.offersStash() {
		toggles = append(toggles, kit.Toggle("export/stash", x.desk.Table.Stash().Name, x.stash, func(on bool) { x.stash = on }))
	}
	head := kit.Row(6, kit.Grow(kit.Heading(fmt.Sprintf("Characters: %d of %d", len(x.export().Characters), len(x.cast)))),
		only("All", model.PC, model.NPC, model.Copy), only("Party", model.PC), only("NPCs", model.NPC), only("None"))
	return kit.Card(kit.Column(kit.Tight, head, kit.Grid(3, 0, toggles...), more))
}

func (x *exportDialog) scenes() kit.Node {
	all := x.desk.Table.Scenes().All()
	if len(all) == 0 {
		return nil
	}
	toggles, more := x.shownScenes.nodes("export/scenes", len(all), func(i int) kit.Node { return x.toggle(all[i].ID, all[i].Name) })
	return kit.Card(kit.Column(kit.Tight, kit.Heading("Scenes, with everyone in them"), kit.Grid(3, 0, toggles...), more))
}

func (x *exportDialog) warbands() kit.Node {
	all := x.desk.Table.Warbands().All()
	if len(all) == 0 {
		return nil
	}
	toggles, more := x.shownWarbands.nodes("export/warbands", len(all), func(i int) kit.Node { return x.toggle(all[i].ID, all[i].Name) })
	return kit.Card(kit.Column(kit.Tight, kit.Heading("Warbands, with their models"), kit.Grid(3, 0, toggles...), more))
}

func (x *exportDialog) chosen() (exchange.Export, error) {
	e := x.export()
	if len(e.Characters)+len(e.Scenes)+len(e.Warbands) == 0 && !e.Rules && !e.Stash && !e.Clocks && !e.Maps && !e.Pages && !e.Log {
		return e, errors.New("tick something to export")
	}
	if x.is(exchange.JSON) { // in the roster's order, so that the file does not depend on who was in view
		place := map[model.ID]int{}
		for i, id := range x.desk.Table.Bundles().Everything().Characters {
			place[id] = i
		}
		slices.SortStableFunc(e.Characters, func(a, b model.ID) int { return place[a] - place[b] })
	}
	return e, nil
}

func (x *exportDialog) save() error {
	e, err := x.chosen()
	if err != nil {
		return err
	}
	return x.to.Save(x.desk.Stage, "Export", x.fileName(), func(path string) error {
		warning, err := e.Write(x.desk.Table, path)
		if err == nil {
			x.dismiss()
			x.desk.Notice = desk.Notice{Text: strings.TrimSpace("Saved " + path + "\n" + warning)}
		}
		return err
	})
}

// copy gives a spreadsheet's rows tabs, which is how cells are pasted.
func (x *exportDialog) copy() error {
	e, err := x.chosen()
	if err != nil {
		return err
	}
	format := exportFormats[x.format].Format
	if x.is(exchange.XLSX) || x.is(exchange.CSV) {
		format = exchange.TSV
	}
	data, warning, err := e.Render(x.desk.Table, format)
	if err == nil {
		fyne.CurrentApp().Clipboard().SetContent(strings.TrimPrefix(string(data), "\ufeff"))
		x.desk.Notice = desk.Notice{Text: strings.TrimSpace("Copied, to paste elsewhere.\n" + warning)}
	}
	return err
}
