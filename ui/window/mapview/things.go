package mapview

import (
	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/window/kit"
)

// things draws those that lie by themselves, which go under the tokens, or else those that are tucked beside them.
func (c Canvas) things(tucked bool) {
	for _, counter := range c.view.Counters() {
		if counter.Tucked == tucked && (!c.view.Public || c.view.Shown.Has(counter.At)) {
			c.Counter(counter)
		}
	}
}

// Counter draws an objective as a diamond on a bright disc, and gear as a blade on a dark one.
func (c Canvas) Counter(counter board.Counter) {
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
func (c Canvas) NameCounter(counter board.Counter) {
	name := counter.Name
	if counter.Hidden {
		name = "GM: " + name
	}
	c.Tag(counter.Middle.Plus(model.Pt(0, counter.Radius)), 0.55, kit.Text(name).Size(c.textSize(0.26, 10, 22)), kit.PaneColor.Translucent(0.15))
}
