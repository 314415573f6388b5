package mapscreen

import (
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

func marquee(ink kit.Color) kit.Style { return kit.Style{Fill: ink.Tint(), Border: ink, Width: 1} }

func (b *Board) paint(pen *kit.Pen) {
	view := b.ground().view
	if view == nil {
		return
	}
	if b.size = model.Pt(pen.Width, pen.Height); b.fitted {
		b.camera = b.fit()
	}
	if b.tool == gridTool {
		b.paintLiningUp(pen, *view)
		return
	}
	c, tokens := b.painter.Ground(pen, view, b.camera), b.carried()
	b.showScreen(c)
	if b.tool == moveTool {
		b.shadeReach(c)
		b.showAim(c, tokens)
	}
	b.showSelection(c, tokens)
	c.Tokens(tokens)
	b.showOdds(c, tokens)
	b.showPings(c)
	b.showThing(c)
	if b.tool.makes != "" {
		b.showCorners(c)
	}
	b.showPointer(c)
}

// showAim draws the chosen action's range and its targets.
func (b *Board) showAim(c mapview.Canvas, tokens []board.Token) {
	aiming, field := b.aiming, b.ground().field
	at := slices.IndexFunc(tokens, func(t board.Token) bool { return t.Character == aiming.Actor })
	if at < 0 {
		return
	}
	actor := tokens[at].Piece
	if route := aiming.Route; len(route) > 0 && b.drag == nil {
		actor.At = route[len(route)-1]
		defer c.Walk(tokens[at], route) // over the lines that start where it ends
	}
	for _, band := range aiming.Bands {
		b.showReach(c, actor, band, board.FormatDistance(band), kit.Accent.Faded())
	}
	if aiming.Range > 0 {
		c.Ring(actor.At, field.Radius(actor, aiming.Range), 1.5, kit.Accent)
	} else if aiming.Touch {
		c.Ring(actor.At, field.Radius(actor, field.Scale.Cell), 1.5, kit.Accent)
	}
	if b.showTargets(c, actor, tokens); aiming.Range > 0 { // an arc's edge would strike the name out
		b.nameReach(c, actor, aiming.Range, board.FormatDistance(aiming.Range)+" "+field.Scale.Unit, kit.Accent)
	}
}

// showTargets draws lines to single targets, or the area: where it is aimed, or until then toward the pointer.
func (b *Board) showTargets(c mapview.Canvas, actor board.Piece, tokens []board.Token) {
	aiming, field := b.aiming, b.ground().field
	toward, ink, fill := aiming.Toward, kit.Warning, kit.Warning.Translucent(0.75)
	if toward == nil && b.pointing && b.drag == nil && aiming.steerable() {
		toward, ink, fill = &b.pointer, ink.Faded(), kit.Warning.Translucent(0.92)
	}
	if aiming.Shape == rules.Single || toward == nil {
		for _, token := range tokens {
			if slices.Contains(aiming.Targets, token.Character) {
				c.Guide(1.5, kit.Warning.Faded(), actor.At, token.At)
			}
		}
		return
	}
	outline := field.Outline(field.Aimed(aiming.Aim, actor, *toward))
	c.Fill(outline, fill)
	c.Guide(2, ink, outline...)
}

func (b *Board) showReach(c mapview.Canvas, from board.Piece, distance float64, name string, ink kit.Color) {
	c.Ring(from.At, b.ground().field.Radius(from, distance), 1.5, ink)
	b.nameReach(c, from, distance, name, ink)
}

// nameReach names a ring on the side that faces the middle of the surface.
func (b *Board) nameReach(c mapview.Canvas, from board.Piece, distance float64, name string, ink kit.Color) {
	radius, way := b.ground().field.Radius(from, distance), b.camera.Place(b.size.Times(0.5)).Minus(from.At)
	place := from.At.Plus(board.Toward(math.Atan2(way.Y, way.X)).Times(radius))
	if at := c.Drawn(place); at.X >= 0 && at.X <= c.Width && at.Y >= 0 {
		c.Callout(place, 0, kit.Text(name).Size(10).In(ink.Translucent(0)), kit.PaneColor)
	}
}

func (b *Board) showSelection(c mapview.Canvas, tokens []board.Token) {
	const halo = 6
	selected := b.play.Selected()
	for _, token := range tokens {
		chosen := slices.Contains(selected, token.Character)
		if chosen {
			c.Halo(token, halo, kit.Style{Fill: kit.Background.Faded(), Border: kit.Foreground, Width: 2})
		}
		if (chosen && len(selected) == 1) || token.Character == b.aiming.Actor {
			if who := b.desk.Find(token.Character); who != nil && b.desk.Table.Rules().Footprint(who).Aura > 0 {
				b.showReach(c, token.Piece, b.desk.Table.Rules().Footprint(who).Aura, "Leads", kit.Secret)
			}
		}
	}
}

func (b *Board) showOdds(c mapview.Canvas, tokens []board.Token) {
	for _, token := range tokens {
		if odds := b.aiming.Odds[token.Character]; odds != "" && (b.drag == nil || len(b.drag.tokens) == 0) {
			c.Tag(token.At.Minus(model.Pt(token.Size/3, token.Size/2)), -0.1, kit.Text(odds).Size(12).Bold().In(kit.OnAccent), kit.Warning)
		}
	}
}

// showPointer draws what the tool is about to do.
func (b *Board) showPointer(c mapview.Canvas) {
	if len(b.ruler) == 2 {
		b.showRuler(c, b.ruler[0], b.ruler[1])
	}
	if d := b.drag; d != nil && !d.panning && b.tool.show != nil {
		b.tool.show(b, c, d)
	} else if (b.pointing || len(b.plan.corners) > 0) && d == nil && b.tool.hover != nil {
		b.tool.hover(b, c)
	}
	if arm := 9 / c.Zoom; b.keyed {
		c.Disc(b.pointer, 6/c.Zoom, kit.Style{Fill: kit.Background})
		c.Path(2, kit.Good, b.pointer.Minus(model.Pt(arm, 0)), b.pointer.Plus(model.Pt(arm, 0)))
		c.Path(2, kit.Good, b.pointer.Minus(model.Pt(0, arm)), b.pointer.Plus(model.Pt(0, arm)))
	}
}

// nameToken says who is under the pointer, and all their conditions.
func (b *Board) nameToken(c mapview.Canvas) {
	if token, ok := b.tokenAt(b.pointer); ok {
		lines := []string{token.Name}
		if token.Unseen {
			lines = append(lines, "The players cannot see them")
		}
		for i, line := range append(lines, token.Conditions...) {
			c.Callout(token.At.Plus(model.Pt(0, token.Size/2)), 0.5+float64(i), kit.Text(line).Size(12), kit.Control)
		}
	}
}

func (b *Board) showRuler(c mapview.Canvas, from, to model.Point) {
	field := b.ground().field
	from, to = field.Snap(pieceAt(from)), field.Snap(pieceAt(to))
	text := field.Say(field.Span(from, to))
	if !field.Passable(from, to) {
		text += ", past a wall"
	}
	c.Guide(2, kit.Accent, from, to)
	c.Disc(from, 4/c.Zoom, kit.Style{Fill: kit.Accent})
	c.Disc(to, 4/c.Zoom, kit.Style{Fill: kit.Accent})
	c.Callout(to, -1, kit.Text(text).Bold().In(kit.OnAccent), kit.Accent)
}
