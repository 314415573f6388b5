package mapscreen

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

var fogTool = &tool{name: "Fog", key: 'f', hover: (*Board).hoverFog, show: (*Board).showSweep, finish: (*Board).sweep}

// walled reports whether the map has anything to make rooms of.
func (g ground) walled() bool { return slices.ContainsFunc(g.view.Marks, model.Mark.Encloses) }

func (b *Board) fogSettings() kit.Node {
	o, box := &b.options, "Box"
	if b.ground().walled() {
		box = "Room or box"
	}
	return kit.Row(6, kit.Dropdown("map/fog", fogModes[b.fogMode()], b.pickFog), kit.Either("map/hiding", "Reveal", "Hide", &o.hiding), kit.Either("map/boxed", "Brush", box, &o.boxed))
}

// room is the last that the pointer was in. It is kept, since finding it takes a look at the whole map.
type room struct {
	among *board.Walls
	mask  *board.Mask
	parts []model.Rect
}

func (b *Board) roomAt(at model.Point) []model.Rect {
	if field := b.ground().field; b.room.among != field || !b.room.mask.Revealed(at) {
		mask := board.NewMask(field.Plane, nil)
		patch := mask.Room(field, at)
		mask.Reveal(patch)
		b.room = room{field, mask, mask.Rects(patch)}
	}
	return b.room.parts
}

// inRoom reports whether a click at a place would take a room.
func (b *Board) inRoom(at model.Point) bool {
	return b.ground().walled() && b.ground().view.Bounds().Has(at)
}

func (b *Board) roomCommands(at model.Point) []kit.Option {
	if b.fogMode() != table.FogByHand || !b.inRoom(at) {
		return nil
	}
	return []kit.Option{
		{Label: "Reveal this room", Do: b.desk.Runs(table.PaintFog{Reveal: true, Points: []model.Point{at}})},
		{Label: "Hide this room", Do: b.desk.Runs(table.PaintFog{Points: []model.Point{at}})},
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

// hoverFog shows what a click would take, so that a gap in a room's walls is seen before it gives anything away.
func (b *Board) hoverFog(c mapview.Canvas) {
	switch {
	case !b.options.boxed:
		c.Ring(b.pointer, b.brush(), 1.5, b.fogInk())
	case b.inRoom(b.pointer):
		for _, part := range b.roomAt(b.pointer) {
			c.Rect(part, kit.Style{Fill: b.fogInk().Translucent(0.78)})
		}
	}
}

func (b *Board) showSweep(c mapview.Canvas, d *drag) {
	switch {
	case !b.options.boxed:
		for _, at := range d.path {
			c.Disc(at, b.brush(), kit.Style{Fill: b.fogInk().Translucent(0.92)})
		}
	case d.moved:
		c.Rect(model.Between(d.from(), b.pointer), marquee(b.fogInk()))
		return
	}
	b.hoverFog(c)
}

func (b *Board) sweep(d *drag) {
	paint := table.PaintFog{Reveal: !b.options.hiding}
	switch {
	case !b.options.boxed:
		paint.Points, paint.Radius = d.path, b.brush()
	case d.moved:
		paint.Points = []model.Point{d.from(), b.pointer}
	case b.inRoom(b.pointer):
		paint.Points = []model.Point{b.pointer}
	default:
		return
	}
	b.desk.Run(paint)
}
