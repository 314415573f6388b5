package parts

import (
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/table/notes"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// drawBar stands over a random table, and rolls it or takes the real dice.
func (n *Notes) drawBar(d *desk.Desk, key, dice string, command table.RollTable) kit.Node {
	box := kit.Entry{Key: key + "/die", Hint: "or type it", Width: 84, Short: true, Changed: func(text string) { n.typedFor, n.typed = key, text }}
	if n.typedFor == key {
		box.Text = n.typed
	}
	draw := func() {
		n.typed = ""
		Draw(d, command, box.Text)
	}
	box.Keys = kit.OnKey(fyne.KeyReturn, draw)
	return kit.Row(6, kit.Button{Key: key, Label: "Roll " + dice, Color: kit.Accent, Do: draw}, box)
}

// PickDraw offers the random tables in the notes, and then the stock ones, which are copied as they are first drawn from.
func PickDraw(d *desk.Desk) {
	draw := func(page model.ID) { Draw(d, table.RollTable{From: notes.Link{Kind: notes.ToPage, ID: page}}, "") }
	picker := &kit.Picker{Prompt: "Draw from which table?", Width: 420, Height: 580}
	for _, page := range d.Table.Pages().WithTables() {
		picker.Options = append(picker.Options, kit.Option{Group: "In your notes", Label: page.Title, Hint: page.Folder, Do: func() { draw(page.ID) }})
	}
	for _, stock := range d.Table.Pages().UncopiedTables() {
		about, _, _ := strings.Cut(stock.Text, "\n")
		picker.Options = append(picker.Options, kit.Option{Group: "Copy into your notes, and draw", Label: stock.Title, Detail: about, Do: func() {
			if result, err := d.Try(table.CopyTables{Title: stock.Title}); d.Check(err) {
				draw(result.Created)
			}
		}})
	}
	d.Stage.Pick(picker)
}

// drawn is the state of the dialog that has a random table's result.
type drawn struct {
	desk    *desk.Desk
	command table.RollTable
	typed   string
	entry   model.Entry
	shown   bool
}

// Draw rolls a random table, with any dice that were typed, and shows the GM the result.
func Draw(d *desk.Desk, command table.RollTable, typed string) {
	w := &drawn{desk: d, command: command, typed: typed}
	if d.Check(w.draw()) {
		d.Stage.Show(kit.Dialog{Title: w.entry.Table, Width: 560, Focus: "draw/die", Body: w.body, Confirm: "Roll again", Stay: true, Do: w.draw})
	}
}

func (w *drawn) draw() (err error) {
	if w.command.Typed, err = rules.ParseCall(w.typed); err != nil {
		return err
	}
	result, err := w.desk.Try(w.command)
	if err == nil {
		w.entry, w.typed, w.shown = result.Log[0], "", false
	}
	return InPlainWords(err)
}

func (w *drawn) body() kit.Node {
	publishing := kit.Row(kit.Gap, kit.Caption("GM only").In(kit.Secret), kit.Button{Key: "draw/show", Label: "Show players", Do: func() {
		w.shown = w.desk.Run(table.Publish{Line: w.entry.Seq})
		w.desk.Stage.Focus("draw/die")
	}})
	if w.shown {
		publishing = kit.Caption("The players see it")
	}
	return kit.Column(kit.Gap,
		kit.Card(kit.Column(kit.Tight, kit.Wrap(kit.Long(strings.ReplaceAll(w.entry.Text, " · ", "\n")).Size(17)),
			kit.Note(strings.Join(lists.Map(w.entry.Rolls, narrate.Arithmetic), ", ")).AtMost(2))),
		kit.Row(kit.Gap, kit.Entry{Key: "draw/die", Text: w.typed, Hint: "your roll", Width: 84, Short: true, Changed: func(text string) { w.typed = text }},
			kit.Grow(kit.Caption("An empty box is rolled.")), publishing))
}
