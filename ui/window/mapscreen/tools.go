package mapscreen

import (
	"errors"
	"math"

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
	// hiding and boxed are the fog's: hide in place of reveal, and a rectangle in place of the brush.
	hiding, boxed bool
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
	wallTool  = drawing("Wall", 'w', "Drag from corner to corner. Shift goes anywhere.", barrier(model.Wall))
	doorTool  = drawing("Door", 'd', "Drag across the doorway.", barrier(model.Door))
	eraseTool = &tool{name: "Erase", key: 'e', hint: "Click a wall, a door, a line or a label.", hover: (*Board).showErased, finish: (*Board).erase}
	fogTool   = &tool{name: "Fog", key: 'f', hover: (*Board).showBrush, show: (*Board).showSweep, finish: (*Board).sweep}

	playersTool = &tool{name: "Screen", key: 's', hint: "Drag around what the players’ screen should show.", show: (*Board).showFraming, finish: (*Board).finishFraming}
	// gridTool comes with a picture whose grid is a guess, and from the map's menu.
	gridTool = &tool{name: "Line up", hint: "To correct it, drag over that many of the picture’s own cells, corner to corner. The wheel zooms.", show: (*Board).showCells, finish: (*Board).lineUp}

	tools = []*tool{moveTool, rulerTool, penTool, labelTool, wallTool, doorTool, eraseTool, fogTool, playersTool}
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

func barrier(kind model.MarkKind) func(*Board, *drag) model.Mark {
	return func(b *Board, d *drag) model.Mark {
		ends := []model.Point{d.from(), b.pointer}
		if !d.adding {
			ends = []model.Point{b.corner(ends[0]), b.corner(ends[1])}
		}
		return model.Mark{Kind: kind, Points: ends, Drawn: b.options.drawn}
	}
}

// corner draws a place to the end of a wall that is close by, so that no gap is left, or else to the grid.
func (b *Board) corner(at model.Point) model.Point {
	view, best, reach := b.ground().view, at, 0.3
	if view.Grid == model.Squares {
		best = model.Pt(math.Round(at.X), math.Round(at.Y))
	}
	for _, mark := range view.Marks {
		for _, end := range mark.Points {
			if away := end.Minus(at).Length(); away < reach && (mark.Kind == model.Wall || mark.Kind == model.Door) {
				best, reach = end, away
			}
		}
	}
	return best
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

// brush is the fog brush's radius in cells. It keeps its size on the screen, so zooming in makes it finer.
func (b *Board) brush() float64 { return 30 / b.camera.Zoom }

func (b *Board) fogInk() kit.Color {
	if b.options.hiding {
		return kit.Secret
	}
	return kit.Good
}

func (b *Board) showBrush(c mapview.Canvas) {
	if !b.options.boxed {
		c.Ring(b.pointer, b.brush(), 1.5, b.fogInk())
	}
}

func (b *Board) showSweep(c mapview.Canvas, d *drag) {
	if b.options.boxed {
		c.Rect(model.Between(d.from(), b.pointer), marquee(b.fogInk()))
		return
	}
	for _, at := range d.path {
		c.Disc(at, b.brush(), kit.Style{Fill: b.fogInk().Translucent(0.92)})
	}
	b.showBrush(c)
}

func (b *Board) sweep(d *drag) {
	if !b.options.boxed {
		b.desk.Run(table.PaintFog{Reveal: !b.options.hiding, Points: d.path, Radius: b.brush()})
	} else if d.moved {
		b.desk.Run(table.PaintFog{Reveal: !b.options.hiding, Points: []model.Point{d.from(), b.pointer}})
	}
}

// showCells divides the dragged box, so that its lines can be laid on the picture's.
func (b *Board) showCells(c mapview.Canvas, d *drag) {
	box := model.Between(d.from(), b.pointer)
	for i := range b.options.cells + 1 {
		at := box.Min.Plus(box.Size().Times(float64(i) / float64(b.options.cells)))
		c.Path(1.5, kit.Warning, model.Pt(at.X, box.Min.Y), model.Pt(at.X, box.Max.Y))
		c.Path(1.5, kit.Warning, model.Pt(box.Min.X, at.Y), model.Pt(box.Max.X, at.Y))
	}
}

func (b *Board) lineUp(d *drag) {
	m := b.desk.Table.Maps().Get(b.desk.Fight().Scene.Map)
	if !d.moved || m.Picture == "" {
		b.desk.Check(errors.New("drag from one corner of the picture’s cells to the opposite one"))
		return
	}
	box, density := model.Between(d.from(), b.pointer), float64(m.Pixels)/m.Frame.Size().X
	cell := (box.Size().X + box.Size().Y) / 2 / float64(b.options.cells) * density
	edit := table.EditMap{ID: m.ID}
	if edit.Pixels, edit.Corner = snapCell(cell, box.Min.Minus(m.Frame.Min).Times(density), float64(m.Pixels)); b.desk.Run(edit) {
		b.tool = moveTool
	}
}

// snapCell takes out the hand's error where a measured cell all but fits a whole number of times from the picture's edge, as most do.
func snapCell(cell float64, corner model.Point, width float64) (float64, model.Point) {
	const sizeError, placeError = 0.03, 0.08
	best, at, least := cell, corner, placeError
	for count := math.Ceil(width / cell * (1 - sizeError)); count <= width/cell*(1+sizeError); count++ {
		whole := width / count
		if off := max(math.Abs(math.Remainder(corner.X, whole)), math.Abs(math.Remainder(corner.Y, whole)))/whole + math.Abs(whole/cell-1); off < least {
			best, at, least = whole, model.Point{}, off
		}
	}
	return best, at
}
