package mapscreen

import (
	"cmp"

	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

// onScreen is the part of the open scene's map that the player screen has room for, if the GM can pan that.
func (b *Board) onScreen() (part model.Rect, pans bool) {
	viewport, framed := b.desk.Viewport(), !b.desk.Fight().Scene.Shown.Empty()
	if b.desk.Preparing() || viewport.Framing == mapview.Whole || (framed && viewport.Framing != mapview.TrueScale) {
		return model.Rect{}, false
	}
	return viewport.Part(), !viewport.Part().Empty()
}

// showScreen outlines what the players' screen is turned to.
func (b *Board) showScreen(c mapview.Canvas) {
	outline := func(part model.Rect, name string) {
		c.Rect(part, kit.Style{Border: kit.Accent, Width: 2})
		c.Callout(model.Pt((part.Min.X+part.Max.X)/2, part.Min.Y), 0.5, kit.Text(name).Small().In(kit.OnAccent), kit.Accent)
	}
	view, chosen := b.ground().view, b.desk.Fight().Scene.Shown
	part, pans := b.onScreen()
	if pans && (b.tool == playersTool || b.desk.Viewport().Framing == mapview.TrueScale) {
		outline(part, "On the screen")
	}
	if !chosen.Empty() || (b.tool == playersTool && !pans) {
		outline(cmp.Or(chosen, view.Shown, view.Bounds()), "Players see")
	}
}

// carriesScreen reports whether a drag moves the view, which at true scale has but one size.
func (b *Board) carriesScreen() bool {
	_, pans := b.onScreen()
	return pans && b.desk.Viewport().Framing == mapview.TrueScale
}

func (b *Board) showFraming(c mapview.Canvas, d *drag) {
	part := model.Between(d.from(), b.pointer)
	if b.carriesScreen() {
		now, by := b.desk.Viewport().Part(), b.pointer.Minus(d.from())
		part = model.Rect{Min: now.Min.Plus(by), Max: now.Max.Plus(by)}
	}
	c.Rect(part, marquee(kit.Accent))
}

func (b *Board) finishFraming(d *drag) {
	switch _, pans := b.onScreen(); {
	case !d.moved && pans:
		b.desk.TurnScreen(func(v *mapview.Viewport) { v.Centre(b.pointer) })
	case !d.moved:
	case b.carriesScreen():
		b.desk.TurnScreen(func(v *mapview.Viewport) { v.Pan(b.pointer.Minus(d.from())) })
	default:
		b.desk.Run(table.ShowPart{Part: model.Between(d.from(), b.pointer)})
	}
}

func (b *Board) framingSettings() kit.Node {
	return kit.Row(6, kit.Dropdown("map/framing", b.desk.Viewport().Framing.Name(), b.desk.PickFraming),
		kit.If(!b.desk.Fight().Scene.Shown.Empty(), kit.Button{Key: "map/unframe", Label: "All that is revealed", Do: b.desk.Runs(table.ShowPart{})}))
}

func (b *Board) framingHint() string {
	switch _, pans := b.onScreen(); {
	case b.carriesScreen():
		return "Drag the players’ view, or click where its middle should be."
	case pans:
		return "Click to turn the players’ view there, or drag around all that it should show."
	default:
		return b.tool.hint
	}
}
