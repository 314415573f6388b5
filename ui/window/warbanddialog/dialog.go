// Package warbanddialog builds warbands against their points limits, and fields them.
package warbanddialog

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/exchangedialog"
	"holoscreen/ui/window/kit"
)

// dialog is the state of the dialog. Each change is a step of its own, so there is nothing to confirm.
type dialog struct {
	desk    *desk.Desk
	chosen  model.ID
	models  *kit.Picker
	failure error
	musters desk.Memo[[]table.Muster]
}

// Show opens the dialog on a warband or, with none, on the first.
func Show(d *desk.Desk, id model.ID) { show(d, id) }

func show(d *desk.Desk, id model.ID) *dialog {
	w := &dialog{desk: d, chosen: id}
	w.models = w.catalog()
	d.Stage.Show(kit.Dialog{Title: "Warbands", Manual: d.Table.Campaign().Rules + ".md", Width: 1120, Body: w.body, Keys: func(key fyne.KeyName) { w.list().Step(key) }})
	return w
}

// run shows a failure in the dialog, which covers the foot of the window.
func (w *dialog) run(command table.Command) (result table.Result) {
	result, w.failure = w.desk.Try(command)
	return result
}

func (w *dialog) create(command table.NewWarband) {
	if result := w.run(command); w.failure == nil {
		w.chosen = result.Created
		w.desk.Stage.Focus(w.key("name"))
	}
}

// createEmpty gives it the limit of the one in view, which is likely to be its opponent.
func (w *dialog) createEmpty() {
	var command table.NewWarband
	if all := w.all(); len(all) > 0 {
		command.Edit.Limit = &all[w.cursor()].Limit
	}
	w.create(command)
}

// key names a control of the chosen warband, so that an edit can never land on another.
func (w *dialog) key(part string) string { return "warband/" + string(w.chosen) + "/" + part }

func (w *dialog) all() []table.Muster {
	return w.musters.Get(w.desk, "", func() []table.Muster { return musters(w.desk) })
}

func musters(d *desk.Desk) (all []table.Muster) {
	for _, band := range d.Table.Warbands().All() {
		if m, err := d.Table.Warbands().Muster(band.ID); d.Check(err) {
			all = append(all, m)
		}
	}
	return all
}

func (w *dialog) cursor() int {
	return max(0, slices.IndexFunc(w.all(), func(m table.Muster) bool { return m.ID == w.chosen }))
}

func (w *dialog) body() kit.Node {
	const around = 170 // the dialog's title, button and margins
	height := max(300, min(640, w.desk.Stage.Height()-around))
	create := kit.Button{Key: "warband/new", Label: "New warband", Primary: len(w.all()) == 0, Do: w.createEmpty}
	if len(w.all()) == 0 {
		return kit.Tall(220, kit.Empty("No warbands yet", "Pick models up to a points limit. A warband can then be fielded in any scene, fresh for each game.", create))
	}
	m := w.all()[w.cursor()]
	w.chosen = m.ID
	models := kit.Column(kit.Tight, kit.Heading("Click a model to add it"), w.modelFilter(), kit.Grow(w.models.List()),
		kit.Wrap(kit.Caption("Make models of your own on the Party and NPCs screens.")))
	return kit.Tall(height, kit.Abreast(16, kit.Wide(220, kit.Column(kit.Gap, kit.Grow(w.list()), create)), kit.Grow(w.editor(m)), kit.Wide(330, models)))
}

func (w *dialog) list() kit.List {
	all, cursor := w.all(), w.cursor()
	return kit.List{
		Key: "warband/list", Count: len(all), Cursor: cursor, Height: kit.Even(52),
		Choose: func(i int) { w.chosen, w.failure = all[i].ID, nil },
		Row: func(i int) kit.Node {
			return kit.ItemCard(verdictColor(all[i]), i == cursor, kit.Row(0, kit.Grow(kit.Column(0, kit.Text(all[i].Name).Bold(), kit.Caption(all[i].Total())))))
		},
	}
}

func verdictColor(m table.Muster) kit.Color {
	if len(m.Problems) > 0 {
		return kit.Danger
	}
	return kit.Good
}

// catalog offers the roster and the stock models, each with its cost.
func (w *dialog) catalog() *kit.Picker {
	t, picker := w.desk.Table, &kit.Picker{Key: "warband/models"}
	offer := func(group string, c *model.Character, recruit model.Recruit) {
		line := narrate.NewRosterLine(t.Rules(), c, 1)
		picker.Options = append(picker.Options, kit.Option{Group: group, Label: c.Name, Detail: line.Brief(), Hint: points(line.Points), Do: func() { w.take(recruit, 1) }})
	}
	for _, stock := range t.Rules().Catalog(rules.Antagonists) {
		offer(stock.Group, t.Characters().Stock(stock.Name), model.Recruit{Stock: stock.Name})
	}
	for _, listing := range t.Roster().List(model.PC, model.NPC) {
		if c := w.desk.Find(listing.ID); c != nil && listing.Presence != model.Retired {
			offer("Your own models", c, model.Recruit{Character: c.ID})
		}
	}
	picker.Chosen = func() { picker.Take() }
	return picker
}

// modelFilter has Enter add the model under the cursor, where it would otherwise close the dialog.
func (w *dialog) modelFilter() kit.Node {
	filter := w.models.Filter("Search models")
	filter.Keys = func(key fyne.KeyName) bool {
		if key != fyne.KeyReturn {
			return w.models.Step(key)
		}
		w.models.Take()
		return true
	}
	return filter
}

func points(n int) string { return strconv.Itoa(n) + " pts" }

func (w *dialog) take(recruit model.Recruit, count int) {
	recruit.Count = count
	w.run(table.EditWarband{ID: w.chosen, Take: []model.Recruit{recruit}})
}

var limitField = rules.Field{Key: "limit", Label: "The limit", Kind: rules.NumberField, Min: 1, Max: table.MaxPoints}

func (w *dialog) editor(m table.Muster) kit.Node {
	name := kit.Entry{Key: w.key("name"), Text: m.Name, Short: true, Commit: func(text string) { w.run(table.EditWarband{ID: m.ID, Name: &text}) }}
	limit := kit.Entry{Key: w.key("limit"), Text: strconv.Itoa(m.Limit), Width: 80, Short: true, Commit: func(text string) {
		var value model.Value
		if value, w.failure = limitField.Parse(text); w.failure == nil {
			w.run(table.EditWarband{ID: m.ID, Limit: &value.Number})
		}
	}}
	left, rows := fmt.Sprintf("%d left", m.Limit-m.Points), kit.Each(m.Lines, w.line)
	if m.Points > m.Limit {
		left = fmt.Sprintf("%d over", m.Points-m.Limit)
	}
	if len(rows) == 0 {
		rows = append(rows, kit.Note("No models yet. Click one in the list at the right."))
	}
	problems := kit.Each(m.Problems, func(text string) kit.Node { return kit.Wrap(kit.Long(text).In(kit.Danger)) })
	return kit.Column(kit.Gap,
		kit.Row(kit.Gap, kit.Grow(kit.Labelled("Name", name)), kit.Wide(80, kit.Labelled("Points limit", limit))),
		kit.Row(kit.Gap, kit.Grow(kit.Text(m.Total()).Size(16).Bold()), kit.Chip(left, verdictColor(m))),
		kit.Bar(min(1, float64(m.Points)/float64(m.Limit)), verdictColor(m)),
		kit.Grow(kit.Scroll{Key: w.key("lines"), Node: kit.Column(kit.Tight, kit.Column(kit.Tight, problems...), kit.Column(0, rows...))}),
		kit.Problem(w.failure), w.buttons(m))
}

func (w *dialog) line(line table.MusterLine) kit.Node {
	stepper := kit.Stepper{Key: w.key(string(line.Character) + line.Stock), Value: line.Count, Max: table.MaxModels, Set: func(n int) { w.take(line.Recruit, n-line.Count) }}
	about := narrate.NewRosterLine(w.desk.Table.Rules(), line.Model, line.Count)
	return kit.Tall(52, kit.ItemCard(kit.Color{}, false, kit.Row(kit.Gap, kit.Grow(kit.Column(0, kit.Text(line.Model.Name).Bold(), kit.Caption(about.Brief()))),
		stepper.Around(kit.Wide(22, kit.Text(strconv.Itoa(line.Count)).Centered())), kit.Wide(60, kit.Text(points(about.Points)).Right()))))
}

func (w *dialog) buttons(m table.Muster) kit.Node {
	field := func(side model.Side) kit.Node {
		label := "Field as " + string(side)
		if len(m.Problems) > 0 {
			label += " anyway"
		}
		return kit.Button{Key: "warband/field/" + string(side), Label: label, Color: kit.Accent, Do: func() { w.run(table.Field{ID: m.ID, Side: side, Anyway: true}) }}
	}
	more := kit.Dropdown("warband/more", "More", func() {
		w.desk.Stage.Pick(&kit.Picker{Options: []kit.Option{
			{Label: "Print its roster…", Do: func() { w.desk.PrintRoster(m.ID) }},
			{Label: "Export…", Do: func() { exchangedialog.AskExport(w.desk, []model.ID{m.ID}) }},
			{Label: "Duplicate", Do: func() { w.create(table.NewWarband{Like: m.ID}) }},
			{Label: "Delete", Hint: "can be undone", Do: func() { w.run(table.DeleteWarband{ID: m.ID}) }},
		}})
	})
	return kit.Column(kit.Tight, kit.Row(6, field(model.Party), field(model.Foes), kit.Spring(), more), kit.Wrap(kit.Caption(matchUp(&w.desk.Fight().Scene))))
}

// matchUp says where a warband would be fielded, and who is there.
func matchUp(scene *model.Scene) string {
	switch {
	case scene.ID == "":
		return "Fielding makes a scene for the game."
	case !scene.Fielded():
		return "It goes into " + scene.Name + "."
	default:
		return fmt.Sprintf("In %s: %s against %s. After a change, field it again.", scene.Name, scene.Force(model.Party).Title(), scene.Force(model.Foes).Title())
	}
}
