package layout

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules/board"
)

var hatchPen = pen{0.4, grey}

// drawMarks has the doors last, since one may be drawn along a wall.
func (c *chart) drawMarks() {
	for _, kind := range []model.MarkKind{model.Rough, model.Cover, model.Stroke, model.LowWall, model.Wall, model.Window, model.Door} {
		for _, mark := range c.Marks {
			if mark.Kind != kind {
				continue
			}
			traceMark(c.Plane, mark, c.cell, c.join)
			if at := mark.Points[0].Plus(mark.Points[1]).Times(0.5); c.Bounds().Has(at) {
				c.include(doorBadge(mark), c.at(at).x, c.at(at).y)
			}
		}
	}
}

// traceMark passes on the straight lines of a mark, to be drawn one over the other in cells of some width.
func traceMark(plane board.Plane, mark model.Mark, cell float64, draw func(a, b model.Point, with pen)) {
	const dash = 3
	trace := func(with pen, lines ...[]model.Point) {
		for _, points := range lines {
			for i, to := range points[1:] {
				draw(points[i], to, with)
			}
		}
	}
	switch {
	case mark.Area():
		trace(hatchPen, append(plane.Hatching(mark), mark.Points)...)
	case mark.Kind == model.LowWall:
		trace(pen{1.4, black}, board.Dashes(mark.Points, dash/cell)...)
	default:
		for _, with := range pensFor(mark) {
			trace(with, mark.Points)
		}
	}
}

func pensFor(mark model.Mark) []pen {
	switch {
	case mark.Kind == model.Door && mark.Open:
		return []pen{{5, black}, {3, white}}
	case mark.Kind == model.Door && mark.Secret, mark.Kind == model.Wall:
		return []pen{wallPen}
	case mark.Kind == model.Door:
		return []pen{{7, white}, {5, black}}
	case mark.Kind == model.Window:
		return []pen{{4, black}, {3, white}, {0.5, black}}
	default:
		return []pen{strokePen}
	}
}

// doorBadge has an S for a secret door and an L for a locked one, around 0, 0. It is empty for any other mark.
func doorBadge(mark model.Mark) (s strip) {
	const height = 8
	var letters string
	if mark.Secret {
		letters = "S"
	}
	if mark.Locked {
		letters += "L"
	}
	if width := height + 3*float64(len(letters)-1); mark.Kind == model.Door && letters != "" {
		s.add(solid{box{-width / 2, -height / 2, width, height, height / 2, tickPen}, white})
		s.centre(letters, style{bold, 6, black}, point{})
	}
	return s
}

// explainMarks has an entry for each kind of wall, door and area that the map has.
func (c *chart) explainMarks() (entries []keyEntry) {
	across, square := []model.Point{{Y: 0.5}, {X: 1, Y: 0.5}}, append(model.Rect{Max: model.Pt(1, 1)}.Corners(), model.Point{})
	explain := func(name string, kind model.Mark) {
		if !slices.ContainsFunc(c.Marks, func(m model.Mark) bool {
			return m.Kind == kind.Kind && ((kind.Locked && m.Locked) || (kind.Secret && m.Secret) || (!kind.Locked && !kind.Secret && m.Open == kind.Open))
		}) {
			return
		}
		if kind.Points = across; kind.Area() {
			kind.Points = square
		}
		var symbol strip
		traceMark(c.Plane, kind, keySymbol, func(a, b model.Point, with pen) {
			symbol.add(line{(a.X - 0.5) * keySymbol, (a.Y - 0.5) * keySymbol, (b.X - 0.5) * keySymbol, (b.Y - 0.5) * keySymbol, with})
		})
		symbol.include(doorBadge(kind), 0, 0)
		entries = append(entries, keyEntry{symbol: symbol, name: name})
	}
	explain("Wall", model.Mark{Kind: model.Wall})
	explain("Door", model.Mark{Kind: model.Door})
	explain("Open door", model.Mark{Kind: model.Door, Open: true})
	explain("Locked door", model.Mark{Kind: model.Door, Locked: true})
	explain("Secret door", model.Mark{Kind: model.Door, Secret: true})
	explain("Window", model.Mark{Kind: model.Window})
	explain("Low wall", model.Mark{Kind: model.LowWall})
	explain("Rough ground", model.Mark{Kind: model.Rough})
	explain("Cover", model.Mark{Kind: model.Cover})
	return entries
}
