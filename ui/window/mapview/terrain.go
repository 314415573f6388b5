package mapview

import (
	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/window/kit"
)

// wallWidth is how thick a wall is drawn.
func (c Canvas) wallWidth() float64 { return max(1.5, min(4, c.Zoom/12)) }

// builtInk is the colour of secrets for what the players do not see.
func builtInk(mark model.Mark) kit.Color {
	if mark.Drawn {
		return kit.Foreground
	}
	return kit.Secret
}

// door is a bar between two posts, or a thread once it is open. The GM's has a padlock if it is locked, and an S if it is secret.
func (c Canvas) door(mark model.Mark) {
	ink, width := kit.Warning, 2*c.wallWidth()
	if mark.Open {
		ink, width = kit.Good, 1
	}
	if mark.Secret {
		ink = kit.Secret
	}
	c.Path(width, ink, mark.Points...)
	for _, post := range []model.Point{mark.Points[0], mark.Points[len(mark.Points)-1]} {
		c.Disc(post, 1.5*c.wallWidth()/c.Zoom, kit.Style{Fill: ink})
	}
	radius, at := max(6, min(11, c.Zoom/4))/c.Zoom, mark.Points[0].Plus(mark.Points[1]).Times(0.5)
	var apart model.Point
	if way := mark.Points[1].Minus(mark.Points[0]); mark.Secret && mark.Locked && way.Length() > 0 {
		apart = way.Times(radius / way.Length())
	}
	if mark.Secret {
		c.Disc(at.Minus(apart), radius, kit.Style{Fill: kit.Secret, Border: kit.Background, Width: 1})
		c.Tag(at.Minus(apart), 0, kit.Text("S").Bold().Size(c.textSize(0.35, 9, 15)).In(kit.OnAccent), kit.Color{})
	}
	if mark.Locked {
		c.padlock(at.Plus(apart), radius)
	}
}

func (c Canvas) padlock(at model.Point, radius float64) {
	c.Disc(at, radius, kit.Style{Fill: kit.Danger, Border: kit.Background, Width: 1})
	c.Disc(at.Minus(model.Pt(0, radius/4)), radius*0.42, kit.Style{Border: kit.OnAccent, Width: max(1, radius*c.Zoom/7)})
	c.Rect(model.Between(at.Plus(model.Pt(-0.52, -0.15).Times(radius)), at.Plus(model.Pt(0.52, 0.58).Times(radius))), kit.Style{Fill: kit.OnAccent})
}

// window is a pane of glass in a frame.
func (c Canvas) window(mark model.Mark) {
	c.Path(c.wallWidth()+5, builtInk(mark), mark.Points...)
	c.Path(c.wallWidth()+3, kit.Background, mark.Points...)
	c.Path(c.wallWidth(), kit.Accent, mark.Points...)
}

// lowWall is dashed.
func (c Canvas) lowWall(mark model.Mark) {
	for _, dash := range board.Dashes(mark.Points, max(0.22, 5/c.Zoom)) {
		c.Guide(c.wallWidth(), builtInk(mark), dash...)
	}
}

// area is hatched. The players' view has the hatching already, cut to the ground that they know.
func (c Canvas) area(mark model.Mark) {
	ink := kit.Warning
	if mark.Kind == model.Cover {
		ink = kit.Good
	}
	width := max(1, c.wallWidth()/2)
	if c.view.Public {
		c.Path(width, ink.Translucent(0.5), mark.Points...)
		return
	}
	for _, line := range c.view.Hatching(mark) {
		c.Path(1, ink.Translucent(0.4), line...)
	}
	if !mark.Drawn {
		ink = kit.Secret
	}
	c.Path(width, ink, mark.Points...)
}
