package playerscreen

import (
	"holoscreen/table/view"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

// width is what the screen is laid out at, however large it is drawn.
const width = 1280

// Picture draws the whole player screen in one place of one window. Keep it from one drawing to the next.
type Picture struct {
	key     string
	painter *mapview.Painter
}

// NewPicture returns a picture for a stage. Two on one stage need different keys.
func NewPicture(stage *kit.Stage, key string, pictures *mapview.Pictures) *Picture {
	return &Picture{key: key, painter: &mapview.Painter{Stage: stage, Pictures: pictures}}
}

// Node is the player screen in the shape of a TV, as wide as its place. To make it a control, lay a kit.Press over it.
func (p *Picture) Node(seen view.View, settings Settings) kit.Node {
	return kit.ByWidth(func(width float32) kit.Node {
		return kit.Wide(width, kit.Tall(width*9/16, p.fill(seen, settings)))
	})
}

// fill is the player screen in the shape of its place.
func (p *Picture) fill(seen view.View, settings Settings) kit.Node {
	s := screen{Picture: p, view: seen, settings: settings, unit: 1}
	return kit.Scaled(p.key, width, kit.Layers(black(), s.withVictory(s.withClocks(s.node()))))
}
