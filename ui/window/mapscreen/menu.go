package mapscreen

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

const surfaceKey = "map/surface"

// pickCommand opens the commands for what is under the pointer: a token, or else the place.
func (b *Board) pickCommand() {
	const tallest = 560
	options := b.placeCommands(b.pointer)
	if token, ok := b.tokenAt(b.pointer); ok {
		options = b.tokenCommands(token)
	}
	if counter, ok := b.thingAt(b.pointer); ok {
		options = b.thingCommands(counter.Thing)
	}
	on := b.camera.Drawn(b.pointer)
	b.desk.Stage.PickAt(surfaceKey, on.X, on.Y, &kit.Picker{Width: 240, Height: tallest, Options: options})
}

// tokenCommands are for the whole selection, if the token is in it. They are headed by whom they are for.
func (b *Board) tokenCommands(token board.Token) []kit.Option {
	ids := []model.ID{token.Character}
	if selected := b.play.Selected(); slices.Contains(selected, token.Character) {
		ids = append(ids, slices.DeleteFunc(slices.Clone(selected), func(id model.ID) bool { return id == token.Character })...)
	}
	options, names := append(b.lightCommands(token, ids), b.play.Commands(ids)...), parts.Names(b.desk, ids)
	if !token.Unseen {
		options = append(options, b.pingOptions(token.At)...)
	}
	if len(ids) == 1 {
		options = slices.Insert(options, min(1, len(options)), b.carryCommands(token)...)
	}
	for i := range options {
		options[i].Group = names
	}
	return options
}

func (b *Board) placeCommands(at model.Point) []kit.Option {
	options := append(b.doorCommands(at), b.pingOptions(at)...)
	if b.ground().view.Bounds().Has(at) {
		options = append(options, b.groundCommands(at)...)
	}
	return append(options, kit.Option{Label: "Fit the whole map", Do: func() { b.fitted = true }})
}

func (b *Board) groundCommands(at model.Point) (options []kit.Option) {
	if ids := slices.Clone(b.play.Selected()); len(ids) > 0 {
		options = append(options, kit.Option{Label: "Put " + parts.Names(b.desk, ids) + " here", Do: b.desk.Runs(table.Deploy{IDs: ids, Around: &at})})
	}
	options = append(options, kit.Option{Label: "Write a label…", Do: func() { b.writeLabel(at) }}, kit.Option{Label: "Place an objective…", Do: func() { b.askObjective(at) }})
	options = slices.Concat(b.roomCommands(at), options, b.lampCommands(at), b.markCommands(at))
	return options
}
