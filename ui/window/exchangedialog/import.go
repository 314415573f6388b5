// Package exchangedialog is the dialogs that import and export.
package exchangedialog

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/exchange"
	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/storage"
	"holoscreen/table"
	"holoscreen/table/mapfile"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapscreen"
	"holoscreen/ui/window/parts"
)

// AskImport has the GM pick a file to import.
func AskImport(d *desk.Desk) {
	endings := []string{".json", ".xlsx", ".csv", ".tsv", ".txt", ".md", ".gcs", storage.Extension}
	parts.AskFile(d, "Import", append(endings, mapfile.Endings...), func(path string) { Import(d, exchange.File(path)) })
}

// Paste imports what is on the clipboard: stat blocks, or cells copied from a spreadsheet.
func Paste(d *desk.Desk) {
	Import(d, exchange.Text("the clipboard", []byte(fyne.CurrentApp().Clipboard().Content())))
}

// importing is the state of the import dialog.
type importing struct {
	desk *desk.Desk
	plan *exchange.Plan
	// unticked is by arrival. An arrival's Fate is what settles its clash while it is ticked.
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
		mapscreen.Shelve(d, inputs[0].Path)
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
	plan.Settle(table.KeepBoth)
	m := &importing{desk: d, plan: plan, unticked: make([]bool, len(plan.Arrivals))}
	for i, arrival := range plan.Arrivals {
		m.unticked[i] = arrival.Fate == table.Skip
	}
	dialog := kit.Dialog{Title: "Import from " + from, Width: 900, Body: m.body}
	if len(plan.Arrivals) > 0 {
		dialog.Confirm, dialog.Do = "Import", m.confirm
	}
	d.Notice = desk.Notice{}
	d.Stage.Show(dialog)
}

func (m *importing) confirm() error {
	command := table.Import{Arrivals: slices.Clone(m.plan.Arrivals), Pictures: m.plan.Pictures}
	for i := range command.Arrivals {
		if !m.arrives(i) {
			command.Arrivals[i].Fate = table.Skip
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
	m.desk.Notice = desk.Notice{Text: "Imported" + strings.TrimPrefix(result.Label, "Import") + ". " + kit.Chord("Z") + " takes it back."}
	return nil
}

// fates are the ways to settle an arrival's clash. There can be only one of a house rule or of custom content.
func fates(arrival table.Arrival) []table.Fate {
	if arrival.Rule != nil || arrival.Custom != nil {
		return []table.Fate{table.Skip, table.Replace}
	}
	return []table.Fate{table.KeepBoth, table.Skip, table.Replace}
}

func (m *importing) fate(i int) table.Fate {
	arrival := m.plan.Arrivals[i]
	if m.unticked[i] || (arrival.Clash && !slices.Contains(fates(arrival), arrival.Fate)) {
		return table.Skip
	}
	return arrival.Fate
}

func (m *importing) arrives(i int) bool { return m.fate(i) != table.Skip }

func (m *importing) count() (n int) {
	for i := range m.plan.Arrivals {
		if m.arrives(i) {
			n++
		}
	}
	return n
}

func (m *importing) tick(i int, on bool) {
	if m.unticked[i] = !on; on && !m.arrives(i) {
		offered := fates(m.plan.Arrivals[i])
		m.plan.Arrivals[i].Fate = offered[slices.IndexFunc(offered, func(f table.Fate) bool { return f != table.Skip })]
	}
}

var fateLabels = map[table.Fate]string{table.KeepBoth: "Keep both", table.Skip: "Skip", table.Replace: "Replace"}

func fateChoice(key string, offered []table.Fate, now table.Fate, choose func(table.Fate)) kit.Node {
	labels := make([]string, len(offered))
	for i, fate := range offered {
		labels[i] = fateLabels[fate]
	}
	return kit.Segments(key, labels, slices.Index(offered, now), func(i int) { choose(offered[i]) })
}

func (m *importing) body() kit.Node {
	if len(m.plan.Arrivals) == 0 {
		return kit.Column(kit.Gap, kit.Note("There is nothing new to add."), m.notes())
	}
	tickAll := func(on bool) func() {
		return func() {
			for i := range m.unticked {
				m.unticked[i] = !on
				if m.plan.Arrivals[i].Log != nil {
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

func (m *importing) everyClash() kit.Node {
	clashes := len(m.plan.Clashes())
	if clashes < 2 {
		return nil
	}
	var common []table.Fate
	for _, arrival := range m.plan.Arrivals {
		if arrival.Clash && !slices.Contains(common, arrival.Fate) {
			common = append(common, arrival.Fate)
		}
	}
	if len(common) > 1 {
		common[0] = table.Unsettled
	}
	return kit.Row(6, kit.Caption(fmt.Sprintf("All %d taken names", clashes)), fateChoice("import/clashes", fates(table.Arrival{}), common[0], m.plan.Settle))
}

func (m *importing) row(i int) kit.Node {
	arrival, key := &m.plan.Arrivals[i], fmt.Sprintf("import/%d/", i)
	var clash, kind kit.Node
	if arrival.Clash {
		clash = kit.Row(6, kit.Chip("Name taken", kit.Warning), fateChoice(key+"fate", fates(*arrival), m.fate(i), func(fate table.Fate) { arrival.Fate, m.unticked[i] = fate, false }))
	}
	if arrival.Character != nil {
		kinds := []model.Kind{model.PC, model.NPC}
		kind = kit.Segments(key+"kind", []string{"PC", "NPC"}, slices.Index(kinds, arrival.CharacterKind()), func(i int) { arrival.SetCharacterKind(kinds[i]) })
	}
	name := kit.Toggle(key+"tick", arrival.Name, m.arrives(i), func(on bool) { m.tick(i, on) })
	return kit.Box{Fill: kit.CardColor, X: 6, Y: 1, Node: kit.Row(kit.Gap, kit.Wide(220, name), kit.Grow(kit.Caption(m.summary(*arrival))), clash, kind)}
}

func (m *importing) summary(arrival table.Arrival) string {
	switch {
	case arrival.Character != nil:
		status := m.desk.Table.Status(arrival.Character)
		if status.MaxHealth == 0 {
			return status.Summary
		}
		return fmt.Sprintf("%s · health %d/%d", status.Summary, status.Health, status.MaxHealth)
	case arrival.Encounter != nil:
		count := 0
		for _, contingent := range arrival.Encounter.Lineup {
			count += max(1, contingent.Count)
		}
		summary := "Encounter · " + narrate.Count(count, "combatant")
		if chart := arrival.Encounter.Map; chart != nil {
			summary += " · on the map " + chart.Name
		}
		return summary
	case arrival.Map != nil:
		return fmt.Sprintf("Map · %d × %d", arrival.Map.Columns, arrival.Map.Rows)
	case arrival.Page != nil:
		return "Page · " + narrate.Count(len(strings.Fields(arrival.Page.Text)), "word")
	case arrival.Log != nil && arrival.Log.Unrelated:
		return arrival.Kind() + " of another campaign, which would follow this one’s as later game nights"
	case arrival.Log != nil:
		return arrival.Kind() + " that this campaign lacks"
	case arrival.Rule != nil:
		return "House rule · " + arrival.Rule.Format(arrival.Rule.Value)
	default:
		return "Custom " + arrival.Custom.Kind
	}
}

// notes come first, so that a long list of arrivals cannot hide them.
func (m *importing) notes() kit.Node {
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
