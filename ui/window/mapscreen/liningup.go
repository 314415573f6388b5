package mapscreen

import (
	"errors"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

// gridTool comes with a picture whose grid is a guess, and from the map's menu. The map does not change until the grid is kept.
var gridTool = &tool{name: "Line up", hint: "To correct it, drag over that many of the picture’s own cells, corner to corner. The wheel zooms.",
	show: (*Board).showCells, finish: (*Board).lineUp}

const refiningHint = "Where the dots drift off, click a crossing of the picture’s lines. Work outward to the far corner."

func (b *Board) battleMap() *model.Map { return b.desk.Table.Maps().Get(b.desk.Fight().Scene.Map) }

// lattice is the grid as it has been lined up so far, in the map's present cells.
func (b *Board) lattice() board.Lattice { return board.Lattice{Cell: 1}.Through(b.pins) }

// liningUp takes the tools' place while the grid is being laid on the picture.
func (b *Board) liningUp() kit.Node {
	m, title := b.battleMap(), "Line up the grid"
	if len(b.pins) > 0 {
		title = fmt.Sprintf("Cells of %.2f pixels. Do the dots fit everywhere?", b.lattice().OnPicture(m).Cell)
	} else if m.Guessed {
		title = "Do the dots fit the picture’s grid?"
	}
	return kit.Row(6, kit.Grow(kit.Pad(6, 0, kit.Text(title).Bold().In(kit.Warning))),
		kit.Button{Key: "map/type", Label: "Type its size…", Do: func() { askSettings(b.desk, m, b.lattice()) }}, kit.Button{Key: "map/keep", Label: "Keep it", Hint: "Enter", Primary: true, Do: b.keepGrid})
}

func (b *Board) keepGrid() {
	edit := table.EditMap{ID: b.battleMap().ID, Settled: true}
	if len(b.pins) > 0 {
		lined := b.lattice().OnPicture(b.battleMap())
		edit.Pixels, edit.Corner = lined.Cell, lined.Corner
	}
	if b.desk.Run(edit) {
		b.choose(moveTool)
	}
}

// paintLiningUp leaves the picture's own lines bare, and marks only the grid's corners, so that the two are not confused.
func (b *Board) paintLiningUp(pen *kit.Pen, view board.View) {
	view.Grid, view.Fog, view.Light, view.Marks = model.NoGrid, nil, nil, nil
	c := b.painter.Ground(pen, &view, b.camera)
	if b.drag == nil || b.drag.panning || !b.drag.moved {
		c.Corners(b.lattice(), kit.Warning)
	}
	for _, pin := range b.pins {
		c.Ring(pin.At, 7/c.Zoom, 1.5, kit.Accent)
	}
	b.showPointer(c)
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

// lineUp starts afresh from a dragged box, or pins the nearest dot to a click.
func (b *Board) lineUp(d *drag) {
	const fewestPixels = 2
	pins, cells := b.lattice().Pinned(b.pins, b.pointer), float64(b.options.cells)
	if box := model.Between(d.from(), b.pointer); d.moved {
		pins = []board.Pin{{At: box.Min}, {At: box.Max, Crossing: model.Pt(cells, cells)}}
	}
	if (board.Lattice{Cell: 1}).Through(pins).OnPicture(b.battleMap()).Cell < fewestPixels {
		b.desk.Check(errors.New("drag from one corner of the picture’s cells to the opposite one"))
		return
	}
	b.pins = pins
}
