package parts

import (
	"errors"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// The sides that can be chosen without typing.
var (
	SideLabels = []string{"Party", "Foes", "Neutral"}
	Sides      = []model.Side{model.Party, model.Foes, model.Neutral}
)

// CountField is how many copies there are of someone.
var CountField = rules.Field{Key: "count", Label: "How many", Kind: rules.NumberField, Min: 1, Max: 200}

// Counter is a box for CountField between a minus and a plus.
func Counter(stage *kit.Stage, key string, text *string) kit.Node {
	count := Input{Stage: stage, Key: key, Field: CountField, Text: *text, Width: 48, Set: func(typed string) { *text = typed }}
	typed, _ := CountField.Parse(*text) // what cannot be read steps from 0
	stepper := kit.Stepper{Key: key + "/step", Value: typed.Number, Min: CountField.Min, Max: CountField.Max, MouseOnly: true, Set: func(n int) { *text = strconv.Itoa(n) }}
	return stepper.Around(count.Node())
}

// addDialog is the state of the dialog that adds to a scene.
type addDialog struct {
	desk              *desk.Desk
	scene             model.ID
	party             []*model.Character
	picker            *kit.Picker
	chosen            []table.Add
	count, initiative string
	arrival           *Arrival
	rolled            bool
}

// AskAdd asks who joins a scene.
func AskAdd(d *desk.Desk, scene model.ID) {
	(&addDialog{desk: d, scene: scene, party: d.Present(model.PC)}).ask(model.Foes)
}

// AskAddNPCs is AskAdd without the party, beginning on a side.
func AskAddNPCs(d *desk.Desk, scene model.ID, side model.Side) {
	(&addDialog{desk: d, scene: scene}).ask(side)
}

func (a *addDialog) ask(side model.Side) {
	a.count, a.arrival = "1", NewArrival(a.desk, a.scene, side, false)
	a.list()
	a.desk.Stage.Show(kit.Dialog{
		Title: "Add to " + a.desk.FightIn(a.scene).Scene.Name, Width: 560, Focus: a.picker.FilterKey(), Body: a.body, Confirm: "Add", Do: a.add,
		Keys:  func(key fyne.KeyName) { a.picker.Step(key) },
		Other: []kit.Choice{{Label: "Add and stay", Stay: true, Do: a.add}},
	})
}

func (a *addDialog) list() {
	f := a.desk.FightIn(a.scene)
	a.picker = &kit.Picker{Key: "add"}
	offer := func(option kit.Option, commands ...table.Add) {
		option.Do = func() { a.chosen = commands }
		a.picker.Options = append(a.picker.Options, option)
	}
	absent := slices.DeleteFunc(slices.Clone(a.party), func(c *model.Character) bool { return f.Figure(c.ID) != nil })
	if len(absent) > 1 {
		var everyone []table.Add
		for _, c := range absent {
			everyone = append(everyone, table.Add{ID: c.ID})
		}
		offer(kit.Option{Group: "Party", Label: "The whole party"}, everyone...)
	}
	for _, c := range absent {
		offer(kit.Option{Group: "Party", Label: c.Name}, table.Add{ID: c.ID})
	}
	for _, ours := range a.desk.Table.Vehicles().Ours() {
		if f.Figure(ours.ID) == nil && ours.Presence != model.Retired {
			offer(kit.Option{Group: "Party", Label: ours.Name}, table.Add{ID: ours.ID})
		}
	}
	for _, listing := range slices.DeleteFunc(a.desk.Table.Roster().List(model.NPC), func(l model.Listing) bool { return l.Ours }) {
		option, add := kit.Option{Group: "Roster", Label: listing.Name}, table.Add{ID: listing.ID}
		if f.Figure(listing.ID) != nil {
			option.Hint, add.Copies = "here already: adds a copy", 1
		}
		offer(option, add)
	}
	for _, stock := range a.desk.Table.Rules().Stocks() {
		offer(kit.Option{Group: stock.Group, Label: stock.Name, Hint: stock.Summary}, table.Add{Stock: stock.Name})
	}
}

func (a *addDialog) body() kit.Node {
	f := a.desk.FightIn(a.scene)
	initiative := kit.Entry{Key: "add/initiative", Text: a.initiative, Hint: "roll", Width: 56, Short: true, Changed: func(text string) { a.initiative = text }}
	return kit.Column(kit.Gap,
		kit.Row(kit.Gap, kit.Grow(a.picker.Filter("Name")), kit.Caption(CountField.Label), Counter(a.desk.Stage, "add/count", &a.count)),
		kit.Tall(280, a.picker.List()),
		kit.Flow(12,
			a.arrival.Sides("add/"), a.arrival.Hiding("add/"),
			kit.If(len(a.desk.Table.Rules().About().Pools) > 0, kit.Toggle("add/rolled", "Roll stock health", a.rolled, func(on bool) { a.rolled = on })),
			kit.If(f.Scene.Running() && f.Turns().HasInitiative() && !a.arrival.Idle(), kit.Row(6, kit.Caption("Initiative"), initiative))),
		a.arrival.Note())
}

func (a *addDialog) add() error {
	count, err := CountField.Parse(a.count)
	if err != nil {
		return err
	}
	call, err := Call(a.desk, a.initiative)
	if err != nil {
		return err
	}
	if !a.picker.Take() {
		return errors.New("nobody has that name")
	}
	var together table.Together
	for _, add := range a.chosen {
		if !slices.Contains(desk.IDs(a.party), add.ID) { // the party comes as itself, and in plain view
			add = a.arrival.Of(add)
		}
		add.RolledHealth, add.Initiative = a.rolled, call
		if count.Number > 1 && len(a.chosen) == 1 {
			add.Copies = count.Number
		}
		together.Commands = append(together.Commands, add)
	}
	if len(a.chosen) > 1 {
		together.Label = "Add the party"
	}
	if err := a.desk.Confirm(a.arrival.Command(together)); err != nil {
		return err
	}
	a.count, a.initiative = "1", ""
	a.list()
	a.desk.Stage.Focus(a.picker.FilterKey())
	return nil
}
