package kit

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Pen draws on a Surface, in the same units as every other node.
type Pen struct {
	Width, Height float64

	view *view
	// colors are those looked up in this drawing.
	colors map[Color]color.Color
	// images were drawn in this pass, and earlier in the one before. One that stays is not uploaded again.
	images, earlier map[image.Image][]*canvas.Image
}

// Translucent is the colour with some of what lies behind it showing through, from 0 to 1.
func (c Color) Translucent(clarity float64) Color { return Color{c.name, uint8(255 * clarity), c.own} }

func (p *Pen) begin(size fyne.Size) {
	v := p.view
	v.begin()
	p.Width, p.Height = float64(size.Width/v.zoom), float64(size.Height/v.zoom)
	p.colors, p.earlier, p.images = map[Color]color.Color{}, p.images, make(map[image.Image][]*canvas.Image, len(p.images))
}

// finish frees the textures of the images that are no longer drawn.
func (p *Pen) finish() {
	for _, unused := range p.earlier {
		for _, object := range unused {
			object.Image = nil
			canvas.Refresh(object)
		}
	}
	p.earlier = nil
}

func (p *Pen) color(c Color) color.Color {
	if p.colors[c] == nil {
		p.colors[c] = p.view.color(c)
	}
	return p.colors[c]
}

func place(x, y, w, h float64) rect { return rect{float32(x), float32(y), float32(w), float32(h)} }

// Line draws a straight line.
func (p *Pen) Line(x1, y1, x2, y2, width float64, ink Color) {
	p.view.stroke(float32(x1), float32(y1), float32(x2), float32(y2), float32(width), p.color(ink))
}

// Style is how a Pen draws a box.
type Style struct {
	Fill, Border Color
	// Width is the border's, and Corner the radius of the corners. Half a square's side makes a disc.
	Width, Corner float64
}

// Box draws a rectangle.
func (p *Pen) Box(x, y, w, h float64, style Style) {
	if w <= 0 || h <= 0 {
		return
	}
	v := p.view
	box := v.boxes.next(func() *canvas.Rectangle { return &canvas.Rectangle{} })
	box.FillColor, box.StrokeColor = p.color(style.Fill), p.color(style.Border)
	box.StrokeWidth, box.CornerRadius = float32(style.Width)*v.zoom, float32(min(style.Corner, w/2, h/2))*v.zoom
	v.place(box, place(x, y, w, h))
}

// Measure returns the room that a label takes.
func (p *Pen) Measure(label Label) (w, h float64) {
	return float64(label.widthOf(p.view, label.text)), float64(label.height())
}

// Node draws a node that has no controls in it.
func (p *Pen) Node(x, y, w, h float64, node Node) { node.draw(p.view, place(x, y, w, h)) }

// Square draws a square picture as sharply as the screen can show it.
func (p *Pen) Square(x, y, side float64, square Square) {
	p.Image(x, y, side, side, square(p.view.pixels(float32(side))), false)
}

// Image stretches an image, which must never change, over a rectangle. A crisp one keeps the edges of its pixels.
func (p *Pen) Image(x, y, w, h float64, picture *image.RGBA, crisp bool) {
	var object *canvas.Image
	if kept := p.earlier[picture]; len(kept) > 0 {
		object, p.earlier[picture] = kept[0], kept[1:]
	} else if object = (&canvas.Image{Image: picture, ScaleMode: canvas.ImageScaleFastest}); crisp {
		object.ScaleMode = canvas.ImageScalePixels
	}
	p.images[picture] = append(p.images[picture], object)
	p.view.place(object, place(x, y, w, h))
}
