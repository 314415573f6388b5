package mapscreen

import (
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

var (
	wallTool   = building("Wall", 'w', model.Wall, "Click corner after corner. Drag a corner to move it. Shift goes anywhere.")
	doorTool   = building("Door", 'd', model.Door, "Click both sides of the doorway. Right-click a door to change it.")
	groundTool = building("Ground", 'g', model.Rough, "Drag a box, or click corner after corner. Drag a corner to move it.")
)

// building returns a tool that draws from corner to corner, and moves corners.
func building(name string, key rune, makes model.MarkKind, hint string) *tool {
	return &tool{name: name, key: key, hint: hint, makes: makes, hover: (*Board).hoverCorner, show: (*Board).showBuilding, finish: (*Board).build}
}

// plan is what the tools that build are set to make, and how far they have got.
type plan struct {
	// wall is the wall tool's place in wallKinds, and cover has the ground tool mark that in place of rough ground.
	wall  int
	cover bool
	// locked and secret are the door tool's.
	locked, secret bool
	// corners have been clicked so far. Each piece of a wall is saved at once, and an area when it is ended.
	corners []corner
}

type corner struct {
	at model.Point
	// piece is the wall that ends here, if any.
	piece model.ID
}

var wallKinds = []model.MarkKind{model.Wall, model.Window, model.LowWall}

func (b *Board) buildSettings() kit.Node {
	p, o := &b.plan, &b.options
	drawn := kit.Toggle("map/drawn", "Players see it", o.drawn, func(on bool) { o.drawn = on })
	switch b.tool.makes {
	case model.Door:
		return kit.Row(2, kit.Toggle("map/locked", "Locked", p.locked, func(on bool) { p.locked = on }), kit.Toggle("map/secret", "Secret", p.secret, func(on bool) { p.secret = on }))
	case model.Rough:
		return kit.Row(2, kit.Either("map/area", "Rough", "Cover", &p.cover), drawn)
	default:
		return kit.Row(2, kit.Segments("map/wall", []string{"Solid", "Window", "Low"}, p.wall, func(i int) { p.wall = i }), drawn)
	}
}

// nextBuildSetting steps through every mix of the settings.
func (b *Board) nextBuildSetting() {
	switch p, o := &b.plan, &b.options; b.tool.makes {
	case model.Door:
		p.locked, p.secret = !p.locked, p.secret != p.locked
	case model.Rough:
		p.cover, o.drawn = !p.cover, o.drawn != p.cover
	default:
		if p.wall = (p.wall + 1) % len(wallKinds); p.wall == 0 {
			o.drawn = !o.drawn
		}
	}
}

// planned is the mark that the tool in hand makes through some points.
func (b *Board) planned(points ...model.Point) model.Mark {
	mark := model.Mark{Kind: wallKinds[b.plan.wall], Points: points, Drawn: b.options.drawn}
	switch {
	case b.tool.makes == model.Door:
		mark = model.Mark{Kind: model.Door, Points: points, Locked: b.plan.locked, Secret: b.plan.secret}
	case b.tool.makes == model.Rough && b.plan.cover:
		mark.Kind = model.Cover
	case b.tool.makes == model.Rough:
		mark.Kind = model.Rough
	}
	return mark
}

// clicked returns the corners so far, less those of pieces that have since been undone.
func (b *Board) clicked() (points []model.Point) {
	for i, c := range b.plan.corners {
		if c.piece != "" && !slices.ContainsFunc(b.ground().field.Uncut, func(mark model.Mark) bool { return mark.ID == c.piece }) {
			b.plan.corners = b.plan.corners[:i]
			break
		}
		points = append(points, c.at)
	}
	return points
}

// handleReach is how near to a corner, in cells, a press takes hold of it.
func (b *Board) handleReach() float64 { return min(0.4, 9/b.camera.Zoom) }

// snapped draws a place to a corner that is close by, so that no gap is left, or else to a wall or to the grid.
func (b *Board) snapped(at model.Point, marks []model.Mark) model.Point {
	const reach = 0.3
	begun := model.Mark{Kind: model.Wall, Points: b.clicked()}
	if corner, found := board.NearestCorner(append(slices.Clip(marks), begun), at, reach); found {
		return corner
	}
	squares, crossing := b.ground().view.Grid == model.Squares, model.Pt(math.Round(at.X), math.Round(at.Y))
	if on, found := board.OnWall(marks, at, reach/2); found {
		if _, ruled := board.OnWall(marks, crossing, 0.01); !squares || !ruled {
			return on
		}
	}
	if squares {
		return crossing
	}
	return at
}

// ends are where a press began and where it is now, snapped unless Shift was held.
func (b *Board) ends(d *drag) (from, to model.Point) {
	if d.adding {
		return d.from(), b.pointer
	}
	marks := b.ground().field.Uncut
	return b.snapped(d.from(), marks), b.snapped(b.pointer, marks)
}

// heldCorner returns the corner that a drag moves, and where to. In the midst of drawing, a drag draws.
func (b *Board) heldCorner(d *drag) (move table.MoveCorner, held bool) {
	marks := b.ground().field.Uncut
	if move.From, held = board.NearestCorner(marks, d.from(), b.handleReach()); !held || !d.moved || len(b.clicked()) > 0 {
		return move, false
	}
	if move.To = b.pointer; !d.adding {
		move.To = b.snapped(b.pointer, slices.DeleteFunc(slices.Clone(marks), func(mark model.Mark) bool { return slices.Contains(mark.Points, move.From) }))
	}
	return move, true
}

func (b *Board) build(d *drag) {
	from, to := b.ends(d)
	switch move, held := b.heldCorner(d); {
	case held:
		b.desk.Run(move)
	case !d.moved || from == to:
		b.addCorner(to)
	case !b.planned().Area():
		if clicked := b.clicked(); len(clicked) == 0 || clicked[len(clicked)-1] != from {
			b.plan.corners = []corner{{at: from}}
		}
		b.addCorner(to)
	case len(b.clicked()) > 0:
		b.addCorner(to)
	default:
		b.desk.Run(table.Draw{Mark: b.planned(model.Between(from, to).Corners()...)})
	}
}

// addCorner goes on to a corner. The same one twice, as in a double click, ends the drawing, and so does coming back to the first.
func (b *Board) addCorner(at model.Point) {
	clicked, next := b.clicked(), corner{at: at}
	if len(clicked) == 0 {
		b.plan.corners = []corner{next}
		return
	}
	last := clicked[len(clicked)-1]
	piece := b.planned(last, at)
	if at.Minus(last).Length()*b.camera.Zoom <= slip {
		b.endDrawing()
		return
	}
	if !piece.Area() {
		if !b.desk.Run(table.Draw{Mark: piece}) {
			return
		}
		marks := b.ground().field.Uncut
		next.piece = marks[len(marks)-1].ID
	}
	if b.plan.corners = append(b.plan.corners, next); at == clicked[0] || piece.Kind == model.Door || piece.Kind == model.Window {
		b.endDrawing()
	}
}

// endDrawing lets go of the last corner, and saves an area that has enough of them. It reports whether there was one.
func (b *Board) endDrawing() bool {
	if len(b.plan.corners) == 0 || b.ground().view == nil {
		return false
	}
	mark := b.planned(b.clicked()...)
	if b.plan.corners = nil; mark.Area() && len(mark.Points) >= 3 && (len(mark.Points) > 3 || mark.Points[0] != mark.Points[2]) {
		b.desk.Run(table.Draw{Mark: mark})
	}
	return true
}

// showCorners puts a handle on each corner that can be dragged, unless there are too many to tell apart.
func (b *Board) showCorners(c mapview.Canvas) {
	const most, radius = 600, 3.5
	surface, handles := model.Between(c.Place(model.Point{}), c.Place(b.size)), map[model.Point]bool{}
	var corners []model.Point
	for _, mark := range b.ground().field.Uncut {
		for _, at := range mark.Points {
			if (mark.Built() || mark.Area()) && surface.Has(at) && !handles[at] {
				handles[at], corners = true, append(corners, at)
			}
		}
		if len(corners) > most {
			return
		}
	}
	for _, at := range corners {
		c.Disc(at, radius/c.Zoom, kit.Style{Fill: kit.Background, Border: kit.Foreground, Width: 1})
	}
}

func (b *Board) hoverCorner(c mapview.Canvas) {
	b.showBand(c, b.clicked(), b.snapped(b.pointer, b.ground().field.Uncut))
}

// showBand draws what a click at a corner would add to those before it.
func (b *Board) showBand(c mapview.Canvas, clicked []model.Point, at model.Point) {
	switch {
	case len(clicked) == 0:
	case b.planned().Area():
		c.Mark(b.planned(append(clicked, at, clicked[0])...))
	case clicked[len(clicked)-1] != at:
		c.Mark(b.planned(clicked[len(clicked)-1], at))
	}
	c.Disc(at, 6/c.Zoom, kit.Style{Border: kit.Accent, Width: 2})
}

func (b *Board) showBuilding(c mapview.Canvas, d *drag) {
	from, to := b.ends(d)
	switch move, held := b.heldCorner(d); {
	case held:
		for _, mark := range board.MoveCorner(b.ground().field.Uncut, move.From, move.To) {
			c.Guide(2, kit.Accent, mark.Points...)
		}
		b.showBand(c, nil, move.To)
	case !d.moved || from == to || (b.planned().Area() && len(b.clicked()) > 0):
		b.showBand(c, b.clicked(), to)
	case b.planned().Area():
		b.showBand(c, model.Between(from, to).Corners(), model.Between(from, to).Min)
	default:
		b.showBand(c, []model.Point{from}, to)
	}
}
