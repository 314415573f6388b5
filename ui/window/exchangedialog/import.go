// Package exchangedialog is the dialogs that import and export.
package exchangedialog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/exchange"
	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/storage"
	"holoscreen/table"
	"holoscreen/table/mapfile"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapscreen"
	"holoscreen/ui/window/parts"
)

// AskImport has the GM pick a file to import.
func AskImport(d *desk.Desk) {
	endings := []string{".json", ".xlsx", ".csv", ".tsv", ".txt", ".md", ".gcs", storage.Extension}
	parts.AskFile(d, "Import", append(endings, mapfile.Extensions...), func(path string) { Import(d, exchange.File(path)) })
}

// Paste imports what is on the clipboard: stat blocks, or cells copied from a spreadsheet.
func Paste(d *desk.Desk) {
	Import(d, exchange.Text("the clipboard", []byte(fyne.CurrentApp().Clipboard().Content())))
}

// importDialog is the state of the import dialog.
type importDialog struct {
	desk *desk.Desk
	plan *exchange.Plan
	// unticked is by item. An item's OnClash is what settles its clash while it is ticked.
	unticked []bool
	shown    pager
	allNotes bool
}

// Import shows what some inputs would add, for the GM to choose from.
func Import(d *desk.Desk, inputs ...exchange.Input) {
	if slices.ContainsFunc(inputs, func(input exchange.Input) bool { return input.IsMap(d.Table) }) {
		if len(inputs) > 1 || inputs[0].Path == "" {
			d.Check(errors.New("import each map by itself, from its file"))
			return
		}
		mapscreen.ImportUnused(d, inputs[0].Path)
		return
	}
	from, into := inputs[0].Name, exchange.Into(d.Table)
	if len(inputs) > 1 {
		from = fmt.Sprintf("%d files", len(inputs))
	}
	read := func(ctx context.Context, progress func(float64)) (*exchange.Plan, error) {
		return into.Read(ctx, progress, inputs...)
	}
	kit.Await(d.Stage, "Reading "+from, read, func(plan *exchange.Plan, err error) {
		if undecoded, ok := errors.AsType[*exchange.EncodingError](err); ok {
			askEncoding(d, inputs, undecoded)
		} else if d.Check(err) && d.Check(plan.Compare(d.Table)) {
			offer(d, plan, from)
		}
	})
}

func offer(d *desk.Desk, plan *exchange.Plan, from string) {
	plan.ResolveClashes(table.KeepBoth)
	m := &importDialog{desk: d, plan: plan, unticked: make([]bool, len(plan.Items))}
	for i, item := range plan.Items {
		m.unticked[i] = item.OnClash == table.Skip
	}
	dialog := kit.Dialog{Title: "Import from " + from, Manual: "import-export.md", Width: 900, Body: m.body}
	if len(plan.Items) > 0 {
		dialog.Confirm, dialog.Do = "Import", m.confirm
	}
	d.Notice = desk.Notice{}
	d.Stage.Show(dialog)
}

func (m *importDialog) confirm() error {
	command := table.Import{Items: slices.Clone(m.plan.Items), Pictures: m.plan.Pictures}
	for i := range command.Items {
		if !m.imports(i) {
			command.Items[i].OnClash = table.Skip
		}
	}
	count := m.count()
	if count == 0 {
		return errors.New("nothing is chosen to import")
	}
	result, err := m.desk.Try(command)
	if err != nil {
		return err
	}
	if result.Created != "" {
		m.desk.ShowCharacter(result.Created)
	}
	m.desk.Notice = desk.Notice{Text: "Imported" + strings.TrimPrefix(result.Label, "Import") + ". " + cmp.Or(m.desk.Stage.Keys.Name(keys.Undo), "Undo") + " takes it back."}
	return nil
}

// clashChoices are the ways to settle an item's clash. There can be only one of a house rule or of custom content.
func clashChoices(item table.ImportItem) []table.OnClash {
	if item.Rule != nil || item.Custom != nil {
		return []table.OnClash{table.Skip, table.Replace}
	}
	return []table.OnClash{table.KeepBoth, table.Skip, table.Replace}
}

func (m *importDialog) onClash(i int) table.OnClash {
	item := m.plan.Items[i]
	if m.unticked[i] || (item.Clash && !slices.Contains(clashChoices(item), item.OnClash)) {
		return table.Skip
	}
	return item.OnClash
}

func (m *importDialog) imports(i int) bool { return m.onClash(i) != table.Skip }

func (m *importDialog) count() (n int) {
	for i := range m.plan.Items {
		if m.imports(i) {
			n++
		}
	}
	return n
}

func (m *importDialog) tick(i int, on bool) {
	if m.unticked[i] = !on; on && !m.imports(i) {
		offered := clashChoices(m.plan.Items[i])
		m.plan.Items[i].OnClash = offered[slices.IndexFunc(offered, func(f table.OnClash) bool { return f != table.Skip })]
	}
}

var clashLabels = map[table.OnClash]string{table.KeepBoth: "Keep both", table.Skip: "Skip", table.Replace: "Replace"}

func clashSwitch(key string, offered []table.OnClash, now table.OnClash, choose func(table.OnClash)) kit.Node {
	labels := lists.Map(offered, func(fate table.OnClash) string { return clashLabels[fate] })
	return kit.Segments(key, labels, slices.Index(offered, now), func(i int) { choose(offered[i]) })
}

func (m *importDialog) body() kit.Node {
	if len(m.plan.Items) == 0 {
		return kit.Column(kit.Gap, kit.Note("There is nothing new to add."), m.notes())
	}
	tickAll := func(on bool) func() {
		return func() {
			for i := range m.unticked {
				m.unticked[i] = !on
				if m.plan.Items[i].Log != nil {
					m.tick(i, on)
				}
			}
		}
	}
	head := kit.Row(6, kit.Grow(kit.Heading(fmt.Sprintf("Will be added: %d of %d", m.count(), len(m.unticked)))), m.everyClash(),
		kit.If(len(m.unticked) > 1, kit.Row(6, kit.Button{Key: "import/all", Label: "All", Do: tickAll(true)}, kit.Button{Key: "import/none", Label: "None", Do: tickAll(false)})))
	rows, more := m.shown.nodes("import/more", len(m.unticked), m.row)
	return kit.Column(kit.Gap, m.notes(), head, kit.Column(3, rows...), more)
}

func (m *importDialog) everyClash() kit.Node {
	clashes := len(m.plan.Clashes())
	if clashes < 2 {
		return nil
	}
	var common []table.OnClash
	for _, item := range m.plan.Items {
		if item.Clash && !slices.Contains(common, item.OnClash) {
			common = append(common, item.OnClash)
		}
	}
	if len(common) > 1 {
		common[0] = table.Refuse
	}
	return kit.Row(6, kit.Caption(fmt.Sprintf("All %d taken names", clashes)), clashSwitch("import/clashes", clashChoices(table.ImportItem{}), common[0], m.plan.ResolveClashes))
}

func (m *importDialog) row(i int) kit.Node {
	item, key := &m.plan.Items[i], fmt.Sprintf("import/%d/", i)
	var clash, kind kit.Node
	if item.Clash {
		clash = kit.Row(6, kit.Chip("Name taken", kit.Warning), clashSwitch(key+"fate", clashChoices(*item), m.onClash(i), func(fate table.OnClash) { item.OnClash, m.unticked[i] = fate, false }))
	}
	if item.Character != nil {
		kinds := []model.Kind{model.PC, model.NPC}
		kind = kit.Segments(key+"kind", []string{"PC", "NPC"}, slices.Index(kinds, item.CharacterKind()), func(i int) { item.SetCharacterKind(kinds[i]) })
	}
	name := kit.Toggle(key+"tick", item.Name, m.imports(i), func(on bool) { m.tick(i, on) })
	return kit.Box{Fill: kit.CardColor, X: 6, Y: 1, Node: kit.Row(kit.Gap, kit.Wide(220, name), kit.Grow(kit.Caption(m.summary(*item))), clash, kind)}
}

func (m *importDialog) summary(item table.ImportItem) string {
	switch {
	case item.Character != nil:
		status := m.desk.Table.Status(item.Character)
		if status.MaxHealth == 0 {
			return status.Summary
		}
		return fmt.Sprintf("%s · health %d/%d", status.Summary, status.Health, status.MaxHealth)
	case item.Scene != nil:
		count := 0
		for _, contingent := range item.Scene.Lineup {
			count += max(1, contingent.Count)
		}
		summary := "Scene · " + narrate.Count(count, "combatant")
		if chart := item.Scene.Map; chart != nil {
			summary += " · on the map " + chart.Name
		}
		return summary
	case item.Warband != nil:
		return "Warband · a limit of " + narrate.Count(item.Warband.Limit, "point")
	case item.Stash != nil:
		return narrate.Goods(*item.Stash)
	case item.Map != nil:
		return fmt.Sprintf("Map · %d × %d", item.Map.Columns, item.Map.Rows)
	case item.Handout != nil:
		return "Handout"
	case item.Clock != nil:
		return "Clock · " + item.Clock.Count()
	case item.Page != nil:
		return strings.TrimSuffix("Page in "+item.Page.Folder, " in ") + " · " + narrate.Count(len(strings.Fields(item.Page.Text)), "word")
	case item.Log != nil && item.Log.Unrelated:
		return item.Kind() + " of another campaign, which would follow this one’s as later game nights"
	case item.Log != nil:
		return item.Kind() + " that this campaign lacks"
	case item.Rule != nil:
		return "House rule · " + item.Rule.Format(item.Rule.Value)
	default:
		return "Custom " + item.Custom.Kind
	}
}

// notes come first, so that a long list of items cannot hide them.
func (m *importDialog) notes() kit.Node {
	const few, many = 4, 200
	all, limit := slices.Concat(m.plan.Faults, m.plan.Warnings), few
	if len(all) == 0 {
		return nil
	}
	if m.allNotes {
		limit = many
	}
	lines := []kit.Node{kit.Heading("Could not be used as it is")}
	for i, text := range all[:min(limit, len(all))] {
		ink := kit.Warning
		if i < len(m.plan.Faults) {
			text, ink = "Left out: "+text, kit.Danger
		}
		lines = append(lines, kit.Wrap(kit.Long(text).In(ink)).AtMost(3))
	}
	if rest := len(all) - limit; rest > 0 && m.allNotes {
		lines = append(lines, kit.Caption(fmt.Sprintf("And %d more", rest)))
	} else if rest > 0 {
		lines = append(lines, kit.Row(0, kit.Button{Key: "import/notes", Label: fmt.Sprintf("%d more", rest), Do: func() { m.allNotes = true }}))
	}
	return kit.Card(kit.Column(kit.Tight, lines...))
}
