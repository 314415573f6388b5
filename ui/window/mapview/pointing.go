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
	c.offscreen(tokens)
	c.Tokens(tokens)
	for _, target := range pointing.Targets {
		c.sights(target)
	}
	c.trail(pointing.Ruler, kit.Accent)
	c.length(pointing.Path, kit.Good)
	c.length(pointing.Ruler, kit.Accent)
	c.Pings(pointing.Pings)
}

// offscreen puts the tags of those who stand beyond the surface's edge on it, as far as there is room.
func (c Canvas) offscreen(tokens []board.Token) {
	surface := model.Rect{Max: model.Pt(c.Width, c.Height)}
	var taken []model.Rect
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

func (c Canvas) trail(trail board.Trail, ink kit.Color) {
	c.edged(c.bold(), ink, trail.Stops...)
	for i, stop := range trail.Stops {
		radius := c.bold() / 2 / c.Zoom
		if i == len(trail.Stops)-1 {
			radius = 0.26
		}
		c.Disc(stop, radius, kit.Style{Fill: ink})
	}
}

// length is written at a trail's end, on the side that it does not come from.
func (c Canvas) length(trail board.Trail, ink kit.Color) {
	if len(trail.Stops) < 2 {
		return
	}
	end, down := trail.Stops[len(trail.Stops)-1], -1.0
	if trail.Stops[len(trail.Stops)-2].Y < end.Y {
		down = 1
	}
	c.Callout(end, down, kit.Text(trail.Length).Size(24).Bold().In(kit.OnAccent), ink)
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
