package mapscreen

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
	"holoscreen/ui/window/parts"
)

// tool is what a press on the map does.
type tool struct {
	name, hint string
	// key chooses it while the keyboard works the map.
	key rune
	// makes is set if it builds from corner to corner: to the first of the kinds of mark that it can make.
	makes model.MarkKind
	// hover and show draw it before and during a press, and finish ends one.
	hover  func(*Board, mapview.Canvas)
	show   func(*Board, mapview.Canvas, *drag)
	finish func(*Board, *drag)
}

// options are the tools' settings.
type options struct {
	ink model.Ink
	// drawn walls show to the players.
	drawn bool
	// public labels do too.
	public bool
	// hiding and boxed are the fog's: hide in place of reveal, and a room or a rectangle in place of the brush.
	hiding, boxed bool
	// lamp is the next to be lit.
	lamp model.Light
	// cells is how many the GM drags across to line up the grid.
	cells int
}

var (
	moveTool = &tool{name: "Move", key: 'm', hint: "Drag tokens or the map. Shift adds to the selection. Click a door to open it.",
		hover: (*Board).nameToken, show: (*Board).showMove, finish: (*Board).finishMove}
	rulerTool = &tool{name: "Ruler", key: 'r', hint: "Drag to measure.",
		show:   func(b *Board, c mapview.Canvas, d *drag) { b.showRuler(c, d.from(), b.pointer) },
		finish: func(b *Board, d *drag) { b.ruler = []model.Point{d.from(), b.pointer} }}
	penTool   = drawing("Pen", 'p', "Drag to draw.", (*Board).stroke)
	labelTool = &tool{name: "Label", key: 'l', hint: "Click where it goes, or on a label to change who sees it.", finish: (*Board).askLabel}
	eraseTool = &tool{name: "Erase", key: 'e', hint: "Click a wall, a door, an area, a line or a label.", hover: (*Board).showErased, finish: (*Board).erase}

	playersTool = &tool{name: "Screen", key: 's', hint: "Drag around what the players’ screen should show.", show: (*Board).showFraming, finish: (*Board).finishFraming}

	tools = []*tool{moveTool, rulerTool, penTool, labelTool, wallTool, doorTool, groundTool, eraseTool, fogTool, lightTool, playersTool}
)

// drawing returns a tool whose drag makes a mark.
func drawing(name string, key rune, hint string, mark func(*Board, *drag) model.Mark) *tool {
	return &tool{name: name, key: key, hint: hint,
		show: func(b *Board, c mapview.Canvas, d *drag) { c.Mark(mark(b, d)) },
		finish: func(b *Board, d *drag) {
			if made := mark(b, d); len(made.Points) > 1 && made.Points[0] != made.Points[1] {
				b.desk.Run(table.Draw{Mark: made})
			}
		}}
}

func (b *Board) stroke(d *drag) model.Mark {
	return model.Mark{Kind: model.Stroke, Points: d.path, Ink: b.options.ink}
}

// askLabel writes a label or, on one that is there, asks who sees it.
func (b *Board) askLabel(d *drag) {
	const reach = 0.6
	label, found := board.Nearest(b.ground().view.Marks, d.from(), reach, model.Label)
	if !found {
		b.writeLabel(d.from())
		return
	}
	share := kit.Option{Label: "Keep it from the players", Do: b.desk.Runs(table.ShareLabel{At: label.Points[0], Public: label.Secret})}
	if label.Secret {
		share.Label = "Let the players see it"
	}
	b.desk.Stage.Pick(&kit.Picker{Width: 300, Options: []kit.Option{share, {Label: "Write another here…", Do: func() { b.writeLabel(d.from()) }}}})
}

func (b *Board) writeLabel(at model.Point) {
	advice := "Only you see it."
	if b.options.public {
		advice = "The players see it once its ground is revealed."
	}
	parts.Question{Title: "Label", Confirm: "Write", Advice: advice,
		Field: rules.Field{Key: "text", Label: "Text", Kind: rules.TextField, Optional: true},
		Command: func(v model.Value) table.Command {
			return table.Draw{Mark: model.Mark{Kind: model.Label, Points: []model.Point{at}, Text: v.Text, Ink: b.options.ink, Secret: !b.options.public}}
		}}.Ask(b.desk)
}

func (b *Board) showErased(c mapview.Canvas) {
	marks := b.ground().view.Marks
	nearest, ok := board.Nearest(marks, b.pointer, table.MarkReach)
	for _, mark := range marks {
		if ok && mark.ID == nearest.ID { // doorways cut a wall into parts
			c.Path(6, kit.Danger, mark.Points...)
			c.Disc(mark.Points[0], 6/c.Zoom, kit.Style{Fill: kit.Danger})
		}
	}
}

func (b *Board) erase(*drag) {
	if _, ok := board.Nearest(b.ground().view.Marks, b.pointer, table.MarkReach); ok {
		b.desk.Run(table.Erase{At: b.pointer})
	}
}
