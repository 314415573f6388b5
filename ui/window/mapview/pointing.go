package mapview

import (
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/window/kit"
)

// Players draws the players' view, and what is being pointed out in it.
func (p *Painter) Players(pen *kit.Pen, view *board.View, pointing board.Pointing, camera Camera) {
	const wall = 0.06 // of a cell, so that one along the edge is drawn whole
	c := p.Ground(pen, view, camera)
	c.aim(pointing)
	c.trail(pointing.Path, kit.Good)
	c.darkenAround(widened(view.Shown, wall))
	tokens := slices.DeleteFunc(slices.Clone(view.Tokens), func(token board.Token) bool { return !view.Shown.Has(token.At) })
	taken := slices.Concat(c.offscreen(tokens), c.Tokens(tokens))
	for _, target := range pointing.Targets {
		c.sights(target)
	}
	c.trail(pointing.Ruler, kit.Accent)
	taken = append(taken, c.length(pointing.Path, kit.Good, taken))
	c.length(pointing.Ruler, kit.Accent, taken)
	c.Pings(pointing.Pings)
}

// offscreen puts the tags of those who stand beyond the surface's edge on it, as far as there is room, and returns the room that they took.
func (c Canvas) offscreen(tokens []board.Token) (taken []model.Rect) {
	surface := model.Rect{Max: model.Pt(c.Width, c.Height)}
	for _, token := range tokens {
		if token.Out || surface.Has(c.Drawn(token.At)) {
			continue
		}
		tag := c.slipOf(token.Tag, 20, kit.OnAccent)
		tag = tag.moved(model.Rect{Min: tag.Max, Max: surface.Max.Minus(tag.Max)}.Clamp(c.Drawn(token.At)))
		if !slices.ContainsFunc(taken, tag.covers) {
			c.stick(tag, kit.SideColor(token.Side))
			taken = append(taken, tag.Rect)
		}
	}
	return taken
}

// bold is the width of a line that is to be seen from across a table.
func (c Canvas) bold() float64 { return math.Round(max(3, min(7, c.Zoom/8))) }

// edged is a Path with a dark edge, to stand out on any ground.
func (c Canvas) edged(width float64, ink kit.Color, points ...model.Point) {
	c.Path(width+3, kit.Backdrop, points...)
	c.Path(width, ink, points...)
}

// aim draws an area, or else a line to each target.
func (c Canvas) aim(pointing board.Pointing) {
	if len(pointing.Area) > 0 {
		c.Fill(pointing.Area, kit.Warning.Translucent(0.5))
		c.edged(c.bold(), kit.Warning, pointing.Area...)
		return
	}
	for _, target := range pointing.Targets {
		c.edged(c.bold(), kit.Warning, pointing.From.At, target.At)
	}
}

// sights marks a target with four strokes that point at it.
func (c Canvas) sights(target board.Piece) {
	for _, way := range []model.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		c.edged(c.bold(), kit.Foreground, target.At.Plus(way.Times(target.Size/2-0.16)), target.At.Plus(way.Times(target.Size/2+0.14)))
	}
}

// trailEnd is the radius of the dot at a trail's end, in cells.
const trailEnd = 0.26

func (c Canvas) trail(trail board.Trail, ink kit.Color) {
	c.edged(c.bold(), ink, trail.Stops...)
	for i, stop := range trail.Stops {
		radius := c.bold() / 2 / c.Zoom
		if i == len(trail.Stops)-1 {
			radius = trailEnd
		}
		c.Disc(stop, radius, kit.Style{Fill: ink})
	}
}

// Walk draws a walk that a token has yet to make. The place where it would stand is filled in, since one step shows little else.
func (c Canvas) Walk(token board.Token, stops []model.Point) {
	c.edged(c.bold(), kit.Good, stops...)
	token.At = stops[len(stops)-1]
	c.Halo(token, 2, kit.Style{Fill: kit.Backdrop})
	c.Halo(token, 0, kit.Style{Fill: kit.Good})
	if len(stops) < 2 || stops[len(stops)-2] == token.At {
		return
	}
	way := token.At.Minus(stops[len(stops)-2])
	arm := func(turn float64) model.Point {
		return board.Toward(math.Atan2(way.Y, way.X) + turn).Times(0.6 * TokenRadius(token))
	}
	tip, width := token.At.Plus(arm(0)), max(2, c.bold()-1)
	c.Path(width, kit.OnAccent, token.At.Minus(arm(0)), tip)
	c.Path(width, kit.OnAccent, token.At.Plus(arm(math.Pi/2)), tip, token.At.Plus(arm(-math.Pi/2)))
}

// length is written by a trail's end, clear of what is taken, and returns the room that it took.
func (c Canvas) length(trail board.Trail, ink kit.Color, taken []model.Rect) model.Rect {
	if len(trail.Stops) < 2 {
		return model.Rect{}
	}
	end, down := trail.Stops[len(trail.Stops)-1], -1.0
	if trail.Stops[len(trail.Stops)-2].Y < end.Y { // the side that it does not come from is tried first
		down = 1
	}
	at := c.Drawn(end)
	label := c.around(widened(model.Rect{Min: at, Max: at}, trailEnd*c.Zoom+4), down, c.slipOf(trail.Length, 24, kit.OnAccent), taken)
	c.stick(label, ink)
	return label.Rect
}

// around finds a slip the nearest place outside a part of the surface that is clear of what is taken. down is −1 to try above first, or 1.
// On a surface that is full it gives the first that it tried.
func (c Canvas) around(part model.Rect, down float64, s slip, taken []model.Rect) slip {
	const rings = 12
	middle, inside := part.Min.Plus(part.Max).Times(0.5), model.Rect{Min: s.Max, Max: model.Pt(c.Width, c.Height).Minus(s.Max)}
	place := func(way model.Point, ring int) slip {
		reach := widened(part, float64(ring)*s.Max.Y).Size().Times(0.5).Plus(s.Max)
		return s.moved(inside.Clamp(middle.Plus(model.Pt(way.X*reach.X, way.Y*down*reach.Y))))
	}
	ways := [...]model.Point{{Y: 1}, {Y: -1}, {X: 1}, {X: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}
	for ring := range rings {
		for _, way := range ways {
			if placed := place(way, ring); !placed.covers(part) && !slices.ContainsFunc(taken, placed.covers) {
				return placed
			}
		}
	}
	return place(ways[0], 0)
}

// Pings rings some places. The rings keep their size whatever the zoom, and leave the place itself clear.
func (c Canvas) Pings(pings []board.Ping) {
	scale := 0.5
	if c.view.Public {
		scale = 1
	}
	for _, ping := range pings {
		for i, radius := range []float64{34, 58, 82} {
			width := (9 - 2.5*float64(i)) * scale
			c.Disc(ping.At, (radius*scale+2)/c.Zoom, kit.Style{Border: kit.Backdrop, Width: width + 4})
			c.Disc(ping.At, radius*scale/c.Zoom, kit.Style{Border: kit.Foreground, Width: width})
		}
		if ping.By != "" {
			c.Callout(ping.At.Minus(model.Pt(0, 58*scale/c.Zoom)), 0, kit.Text(ping.By).Size(float32(24*scale)).Bold().In(kit.OnAccent), kit.Foreground)
		}
	}
}
