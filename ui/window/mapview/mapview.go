// Package mapview draws a board.View. It knows nothing of the campaign, so it can show no more than the view holds.
package mapview

import (
	"image"
	"math"
	"sync"

	"holoscreen/internal/crash"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/veil"
	"holoscreen/ui/window/kit"
)

// Painter draws maps in one place of one window, and keeps from one drawing to the next what is costly to make.
type Painter struct {
	Stage    *kit.Stage
	Pictures *Pictures

	tiles  map[tileKey]*image.RGBA
	veil   veil.Veil
	smooth smoothVeil
}

type tileKey struct {
	picture model.Picture
	level   int
	at      image.Point
}

// Ground draws all of a view but its tokens, and returns the canvas to go on with.
func (p *Painter) Ground(pen *kit.Pen, view *board.View, camera Camera) Canvas {
	c := Canvas{Pen: pen, Camera: camera, view: view, pictures: p.Pictures}
	around := kit.Background
	if view.Public {
		around = kit.Backdrop // as the fog is, so that the map's size does not show
	}
	pen.Box(0, 0, pen.Width, pen.Height, kit.Style{Fill: around})
	c.Rect(view.Bounds(), kit.Style{Fill: kit.CardColor})
	var loading *ground
	if view.Picture != "" {
		if g := p.Pictures.want(view.Picture, p.Stage); g.levels != nil {
			p.picture(c, g.levels)
		} else {
			loading = g
		}
	}
	c.grid()
	if view.Fog != nil || view.Light != nil {
		p.drawVeil(c)
	}
	for _, zone := range view.Zones {
		c.Zone(zone)
	}
	for _, mark := range view.Marks {
		c.Mark(mark)
	}
	if loading != nil {
		c.progress(loading)
	}
	return c
}

func (c Canvas) darkenAround(part model.Rect) {
	seen, night := widened(c.seen(), 1), kit.Style{Fill: kit.Backdrop}
	c.Rect(model.Rect{Min: seen.Min, Max: model.Pt(part.Min.X, seen.Max.Y)}, night)
	c.Rect(model.Rect{Min: seen.Min, Max: model.Pt(seen.Max.X, part.Min.Y)}, night)
	c.Rect(model.Rect{Min: model.Pt(part.Max.X, seen.Min.Y), Max: seen.Max}, night)
	c.Rect(model.Rect{Min: model.Pt(seen.Min.X, part.Max.Y), Max: seen.Max}, night)
}

func (c Canvas) progress(g *ground) {
	const width, height = 260, 46
	content := kit.Column(6, kit.Text("Loading the map’s picture…"), kit.Bar(g.share, kit.Accent))
	if g.err != nil {
		content = kit.Wrap(kit.Long(kit.Sentence(g.err.Error())).Small().In(kit.Danger)).AtMost(2)
	}
	c.Node((c.Width-width)/2, kit.Gap, width, height, kit.Card(content))
}

// stretch rounds both edges alike, so that neighbouring tiles meet.
func (c Canvas) stretch(over model.Rect, picture *image.RGBA, crisp bool) {
	a, b := c.Drawn(over.Min), c.Drawn(over.Max)
	x, y := math.Round(a.X), math.Round(a.Y)
	c.Image(x, y, math.Round(b.X)-x, math.Round(b.Y)-y, picture, crisp)
}

// picture draws the tiles that are in sight, from the smallest level that still has a pixel for each of the screen's.
func (p *Painter) picture(c Canvas, levels *picture.Pyramid) {
	frame, level := c.view.Frame, 0
	for level+1 < levels.Levels() && float64(levels.Size(level+1).X) >= frame.Size().X*c.Zoom*c.Density() {
		level++
	}
	size := levels.Size(level)
	pixel := model.Pt(frame.Size().X/float64(size.X), frame.Size().Y/float64(size.Y))
	place := func(at image.Point) model.Point {
		return frame.Min.Plus(model.Pt(float64(min(at.X*picture.TileSize, size.X))*pixel.X, float64(min(at.Y*picture.TileSize, size.Y))*pixel.Y))
	}
	tileAt := func(at model.Point) image.Point {
		at = frame.Clamp(at).Minus(frame.Min)
		return image.Pt(min(int(at.X/pixel.X), size.X-1), min(int(at.Y/pixel.Y), size.Y-1)).Div(picture.TileSize)
	}
	first, last := tileAt(c.seen().Min), tileAt(c.seen().Max)
	var keys []tileKey
	var tiles []*image.RGBA
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			key := tileKey{c.view.Picture, level, image.Pt(x, y)}
			keys, tiles = append(keys, key), append(tiles, p.tiles[key])
		}
	}
	var cutting sync.WaitGroup
	for i, key := range keys {
		if tiles[i] == nil { // when the view jumps, dozens are new at once
			cutting.Go(func() {
				defer crash.Guard()
				tiles[i] = levels.Tile(level, key.at)
			})
		}
	}
	cutting.Wait()
	p.tiles = make(map[tileKey]*image.RGBA, len(keys))
	for i, key := range keys {
		p.tiles[key] = tiles[i]
		c.stretch(model.Rect{Min: place(key.at), Max: place(key.at.Add(image.Pt(1, 1)))}, tiles[i], false)
	}
}
