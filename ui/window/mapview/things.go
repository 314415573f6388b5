package mapview

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/window/kit"
)

// Counter is a thing where it is drawn.
type Counter struct {
	board.Thing
	Middle model.Point
	// Radius is in cells. One that shares its cell is Tucked at the edge, and is smaller.
	Radius float64
	Tucked bool
}

// Counters lays out a view's things, so that none is under a token or under another.
func Counters(view *board.View) []Counter {
	const alone, tucked, firstSeat, seatsApart = 0.3, 0.19, 2.45, 0.75
	counters, inCell := make([]Counter, len(view.Things)), map[model.Point]int{}
	for i, thing := range view.Things {
		counters[i] = Counter{Thing: thing, Middle: thing.At, Radius: alone}
		centre, edge, seat := thing.At, 0.5, inCell[thing.At]
		under := slices.IndexFunc(view.Tokens, func(t board.Token) bool { return t.At.Minus(thing.At).Length() < t.Size/2 })
		if under >= 0 {
			centre, edge = view.Tokens[under].At, view.Tokens[under].Size/2
		}
		if inCell[thing.At]++; under >= 0 || seat > 0 {
			counters[i] = Counter{thing, centre.Plus(board.Toward(firstSeat + seatsApart*float64(seat)).Times(edge)), tucked, true}
		}
	}
	return counters
}

// things draws those that lie by themselves, which go under the tokens, or else those that are tucked beside them.
func (c Canvas) things(tucked bool) {
	for _, counter := range Counters(c.view) {
		if counter.Tucked == tucked && (!c.view.Public || c.view.Shown.Has(counter.At)) {
			c.Counter(counter)
		}
	}
}

// Counter draws an objective as a diamond on a bright disc, and gear as a blade on a dark one.
func (c Canvas) Counter(counter Counter) {
	at, radius := counter.Middle, max(counter.Radius, 5/c.Zoom)
	fill, ink := kit.PaneColor, kit.Foreground
	switch {
	case counter.Hidden:
		fill, ink = kit.Secret, kit.OnAccent
	case counter.Objective:
		fill, ink = kit.Warning, kit.OnAccent
	}
	c.Disc(at, radius, kit.Style{Fill: fill, Border: kit.Foreground, Width: 1})
	point := func(x, y float64) model.Point { return at.Plus(model.Pt(x, y).Times(radius)) }
	if width := max(1.5, radius*c.Zoom/5); counter.Objective {
		c.Path(width, ink, point(0, -0.6), point(0.6, 0), point(0, 0.6), point(-0.6, 0), point(0, -0.6))
	} else {
		c.Path(width, ink, point(-0.5, 0.5), point(0.5, -0.5))
		c.Path(width, ink, point(-0.45, -0.05), point(0.05, 0.45))
	}
	if !counter.Tucked && c.Zoom >= lettered {
		c.NameCounter(counter)
	}
}

// NameCounter writes a thing's name beneath it.
func (c Canvas) NameCounter(counter Counter) {
	name := counter.Name
	if counter.Hidden {
		name = "GM: " + name
	}
	c.Tag(counter.Middle.Plus(model.Pt(0, counter.Radius)), 0.55, kit.Text(name).Size(c.textSize(0.26, 10, 22)), kit.PaneColor.Translucent(0.15))
}
