package warbanddialog

import (
	"cmp"

	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// Button opens the dialog. It is nil in a game without warbands.
func Button(d *desk.Desk, key string) kit.Node {
	return kit.If(d.Table.Warbands().Offered(), kit.Button{Key: key, Label: "Warbands…", Do: func() { Show(d, "") }})
}

// Sides chooses the warband of each side of the open scene.
func Sides(d *desk.Desk, key string) kit.Node {
	choice := func(side model.Side) kit.Node {
		name := cmp.Or(d.Fight().Scene.Force(side).Warband, side.Title()+"…")
		return kit.Grow(kit.Dropdown(key+string(side), name, func() { pick(d, side) }))
	}
	return kit.Row(6, choice(model.Party), kit.Caption("v"), choice(model.Foes))
}

func pick(d *desk.Desk, side model.Side) {
	var options []kit.Option
	fielded, _ := d.Table.Warbands().Named(d.Fight().Scene.Force(side).Warband)
	for _, m := range musters(d) {
		option := kit.Option{Group: "Field as the " + string(side), Label: m.Name, Detail: m.Total(), Current: m.ID == fielded.ID, Do: d.Runs(table.Field{ID: m.ID, Side: side, Anyway: true})}
		if len(m.Problems) > 0 {
			option.Hint = narrate.Count(len(m.Problems), "problem")
		}
		options = append(options, option)
	}
	d.Stage.Pick(&kit.Picker{Width: 340, Options: append(options,
		kit.Option{Label: "New warband…", Do: func() { show(d, "").createEmpty() }},
		kit.Option{Label: "Edit the warbands…", Do: func() { Show(d, fielded.ID) }})})
}
