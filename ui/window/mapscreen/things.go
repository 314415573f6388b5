package mapscreen

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
	"holoscreen/ui/window/parts"
)

// thingAt returns the thing that is drawn at a place.
func (b *Board) thingAt(at model.Point) (board.Counter, bool) {
	return lists.Find(b.ground().view.Counters(), func(c board.Counter) bool { return c.Middle.Minus(at).Length() <= c.Radius })
}

// grabThing takes hold of the thing under the pointer, unless an area is being aimed.
func (b *Board) grabThing() bool {
	counter, found := b.thingAt(b.pointer)
	if found && !b.aiming.steerable() {
		b.drag.thing = &counter
	}
	return b.drag.thing != nil
}

// showThing draws the thing that is being dragged, or names the one under the pointer.
func (b *Board) showThing(c mapview.Canvas) {
	if d := b.drag; d != nil && d.thing != nil && d.moved {
		c.Counter(board.Counter{Thing: d.thing.Thing, Middle: b.ground().view.Snap(pieceAt(b.pointer)), Radius: d.thing.Radius})
	} else if counter, found := b.thingAt(b.pointer); found && b.pointing && counter.Tucked {
		c.NameCounter(counter)
	}
}

// finishThing moves a dragged thing. A click asks what to do with it.
func (b *Board) finishThing(d *drag) {
	if !d.moved {
		b.pickCommand()
		return
	}
	b.desk.Run(table.EditThing{ID: d.thing.ID, At: new(b.pointer)})
}

func (b *Board) thingCommands(thing board.Thing) (options []kit.Option) {
	offer := func(applies bool, label string, command table.Command) {
		if applies {
			options = append(options, kit.Option{Group: thing.Name, Label: label, Do: b.desk.Runs(command)})
		}
	}
	for _, token := range b.takers(thing) {
		offer(true, token.Name+" picks it up", table.PickUp{Actor: token.Character, Thing: thing.ID})
	}
	offer(thing.Carrier != "", thing.Carrier+" drops it", table.PutDown{Thing: thing.ID})
	offer(thing.Hidden, "Let the players see it", table.EditThing{ID: thing.ID, Hidden: new(false)})
	offer(!thing.Hidden, "Hide it from the players", table.EditThing{ID: thing.ID, Hidden: new(true)})
	offer(thing.Objective && thing.Fixed, "Let it be carried", table.EditThing{ID: thing.ID, Fixed: new(false)})
	offer(thing.Objective && !thing.Fixed && thing.Carrier == "", "Fix it in place", table.EditThing{ID: thing.ID, Fixed: new(true)})
	if thing.Objective && !thing.Fixed {
		options = append(options, kit.Option{Group: thing.Name, Label: "Give it to…", Do: func() { b.pickCarrier(thing) }})
	}
	if thing.Objective {
		options = append(options, kit.Option{Group: thing.Name, Label: "Rename…", Do: func() { b.renameObjective(thing) }})
	}
	offer(true, "Take off the map", table.RemoveThing{ID: thing.ID})
	return options
}

// takers are those who stand within reach of a thing.
func (b *Board) takers(thing board.Thing) []board.Token {
	g := b.ground()
	return slices.DeleteFunc(slices.Clone(g.view.Tokens), func(token board.Token) bool {
		return thing.Fixed || thing.Carrier != "" || token.Out || !g.field.Reaches(token.Piece, thing.At)
	})
}

// carryCommands are what one character can pick up and put down.
func (b *Board) carryCommands(token board.Token) (options []kit.Option) {
	for _, thing := range b.ground().view.Things {
		if thing.Carrier == token.Name {
			options = append(options, kit.Option{Label: "Drop " + thing.Name, Do: b.desk.Runs(table.PutDown{Thing: thing.ID})})
		} else if slices.ContainsFunc(b.takers(thing), func(t board.Token) bool { return t.Character == token.Character }) {
			options = append(options, kit.Option{Label: "Pick up " + thing.Name, Do: b.desk.Runs(table.PickUp{Actor: token.Character, Thing: thing.ID})})
		}
	}
	who, scenes := b.desk.Find(token.Character), b.desk.Table.Scenes()
	if who != nil && len(who.Gear) > 0 && scenes.Open() == scenes.Live() {
		options = append(options, kit.Option{Label: "Drop gear…", Do: func() {
			kit.PickFrom(b.desk.Stage, who.Gear, func(item model.Item) kit.Option {
				return kit.Option{Label: item.Name, Do: b.desk.Runs(table.LayDown{Drop: table.Drop{ID: who.ID, Some: table.Some{Item: item.Name, Quantity: 1}}})}
			})
		}})
	}
	return options
}

func (b *Board) pickCarrier(thing board.Thing) {
	standing := slices.DeleteFunc(slices.Clone(b.ground().view.Tokens), func(token board.Token) bool { return token.Out })
	kit.PickFrom(b.desk.Stage, standing, func(token board.Token) kit.Option {
		return kit.Option{Label: token.Name, Current: token.Name == thing.Carrier, Do: b.desk.Runs(table.EditThing{ID: thing.ID, Carrier: token.Character})}
	})
}

func nameField(name string) rules.Field {
	return rules.Field{Key: "name", Label: "Name", Kind: rules.TextField, Default: model.Text(name)}
}

func (b *Board) renameObjective(thing board.Thing) {
	parts.Question{Title: "Rename " + thing.Name, Confirm: "Rename", Field: nameField(thing.Name),
		Command: func(v model.Value) table.Command { return table.EditThing{ID: thing.ID, Name: &v.Text} }}.Ask(b.desk)
}

func (b *Board) askObjective(at model.Point) {
	var add table.AddObjective
	hidden, fixed := false, false
	b.desk.Stage.Show(kit.Dialog{
		Title: "Objective", Width: 400, Focus: "objective/name", Confirm: "Place",
		Body: func() kit.Node {
			return kit.Column(kit.Gap, kit.Entry{Key: "objective/name", Text: add.Name, Hint: "Holocron, console, prisoner…", Changed: func(text string) { add.Name = text }},
				kit.Row(0, kit.Toggle("objective/hidden", "Hidden from the players", hidden, func(on bool) { hidden = on })),
				kit.Row(0, kit.Toggle("objective/fixed", "Fixed: nobody can pick it up", fixed, func(on bool) { fixed = on })))
		},
		Do: func() error {
			add.With = table.EditThing{At: &at, Hidden: &hidden, Fixed: &fixed}
			return b.desk.Confirm(add)
		},
	})
}
