// Package kit is what every screen is made from.
//
// A screen describes itself as a tree of Nodes, afresh after every change. A view lays that tree out and
// draws it with canvas objects that it keeps and reuses, so only what differs is touched. Controls are
// found again by their keys, which is how an entry keeps its focus and its text while the rest is redrawn.
package kit

import (
	"cmp"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Node is a piece of a screen. A nil Node takes no room.
type Node interface {
	// measure returns the size that the node wants, given the most width that it can have.
	measure(v *view, limit float32) fyne.Size
	draw(v *view, at rect)
}

// rect is a place in a view, in units that do not change with zoom.
type rect struct{ x, y, w, h float32 }

func (r rect) inset(x, y float32) rect {
	return rect{r.x + x, r.y + y, max(0, r.w-2*x), max(0, r.h-2*y)}
}

// view is the widget that draws a tree of nodes.
type view struct {
	widget.BaseWidget
	stage *Stage
	root  Node
	zoom  float32
	// fixedZoom, unless it is 0, takes the place of the theme's.
	fixedZoom float32
	// dark views have the dark theme's colours in either theme.
	dark bool
	// height is what the view asks of the scroller that holds it, and reveal scrolls a place into sight.
	height float32
	reveal func(rect)
	// scroll is that scroller, if there is one.
	scroll *container.Scroll
	// wheel turns it.
	wheel func(*fyne.ScrollEvent)
	// waiting is set while the scroller finds its place, in the course of which Fyne asks for a drawing several times.
	waiting bool
	// found is the place of the first text in this drawing that a search has found.
	found rect

	// objects are in the Tab order. Those in last join them once all is drawn.
	objects, last []fyne.CanvasObject
	// bare is what an Underlay that is being drawn has yet to fill.
	bare []rect

	texts  pool[*canvas.Text]
	boxes  pool[*canvas.Rectangle]
	lines  pool[*canvas.Line]
	pieces []piece
	// controls were drawn in this pass, and earlier in the one before.
	controls, earlier map[string]control
}

// control is a widget that a view keeps from one drawing to the next.
type control interface {
	fyne.CanvasObject
	// retire is called when the control is no longer drawn.
	retire()
}

type pool[T fyne.CanvasObject] struct {
	items []T
	used  int
}

func (p *pool[T]) next(create func() T) T {
	if p.used == len(p.items) {
		p.items = append(p.items, create())
	}
	p.used++
	return p.items[p.used-1]
}

func newView(stage *Stage) *view {
	v := &view{stage: stage, zoom: 1, reveal: func(rect) {}}
	v.ExtendBaseWidget(v)
	return v
}

func (v *view) CreateRenderer() fyne.WidgetRenderer { return viewRenderer{v} }

type viewRenderer struct{ *view }

func (r viewRenderer) Layout(fyne.Size)   { r.paint() }
func (r viewRenderer) Refresh()           { r.paint() }
func (r viewRenderer) MinSize() fyne.Size { return fyne.NewSize(0, r.height*r.zoom) }
func (viewRenderer) Destroy()             {}

// Objects is asked for whenever the window is painted.
func (r viewRenderer) Objects() []fyne.CanvasObject {
	if r.view == r.stage.root {
		r.stage.followDensity()
	}
	return r.inSight()
}

// begin starts a drawing, which reuses the objects of the last.
func (v *view) begin() {
	v.zoom, v.objects = cmp.Or(v.fixedZoom, zoom()), make([]fyne.CanvasObject, 0, len(v.objects))
	v.texts.used, v.boxes.used, v.lines.used, v.found = 0, 0, 0, rect{}
}

func (v *view) paint() {
	if v.waiting {
		return
	}
	v.begin()
	v.earlier, v.controls = v.controls, make(map[string]control, len(v.controls))
	if size := v.Size(); v.root != nil && size.Width > 0 {
		v.root.draw(v, rect{0, 0, size.Width / v.zoom, size.Height / v.zoom})
	}
	v.objects, v.last = append(v.objects, v.last...), nil
	for key, old := range v.earlier {
		if v.controls[key] != old {
			v.stage.forget(key, old)
		}
	}
	v.earlier = nil
	canvas.Refresh(v)
}

// clear retires every control of a view that is going away.
func (v *view) clear() {
	v.root = nil
	v.paint()
}

// place puts an object on whole pixels, so that text and borders stay sharp.
func (v *view) place(object fyne.CanvasObject, at rect) {
	position := fyne.NewPos(v.snap(at.x), v.snap(at.y))
	if object.Position() != position {
		object.Move(position)
	}
	if size := fyne.NewSize(v.snap(at.x+at.w)-position.X, v.snap(at.y+at.h)-position.Y); object.Size() != size {
		object.Resize(size)
	}
	v.objects = append(v.objects, object)
}

// keep returns the control that had this key last time, or a new one.
func keep[T control](v *view, key string, create func() T) T {
	kept, ok := v.earlier[key].(T)
	if !ok {
		kept = create()
	}
	v.controls[key], v.stage.controls[key] = kept, kept
	return kept
}

func (v *view) color(c Color) color.Color {
	if v.dark {
		return c.in(Theme{Shading: Dark})
	}
	return c.resolve()
}

func (v *view) box(at rect, fill, stroke Color, corner float32) {
	if (fill == Color{} && stroke == Color{}) || at.w <= 0 {
		return
	}
	corner = min(corner, at.h/2, at.w/2)
	// Without a graphics card, a rounded rectangle costs several times a plain one for each pixel. So only a large one's ends are rounded.
	const large = 10_000
	if _, _, _, alpha := v.color(fill).RGBA(); corner > 0 && stroke == (Color{}) && alpha == math.MaxUint16 && at.w*(at.h-4*corner) > large {
		middle := at.inset(0, corner)
		filled := fill == PaneColor && v.cleared(middle)
		v.rectangle(rect{at.x, at.y, at.w, 2 * corner}, fill, stroke, corner)
		v.rectangle(rect{at.x, at.y + at.h - 2*corner, at.w, 2 * corner}, fill, stroke, corner)
		if v.cover(middle); !filled {
			v.rectangle(middle, fill, stroke, 0)
		}
		return
	}
	v.rectangle(at, fill, stroke, corner)
}

func (v *view) rectangle(at rect, fill, stroke Color, corner float32) {
	box := v.boxes.next(func() *canvas.Rectangle { return &canvas.Rectangle{} })
	box.FillColor, box.StrokeColor, box.StrokeWidth, box.CornerRadius = v.color(fill), v.color(stroke), 0, corner*v.zoom
	if stroke != (Color{}) {
		box.StrokeWidth = 1
	}
	v.place(box, at)
}

func (v *view) line(x1, y1, x2, y2 float32, ink Color) { v.stroke(x1, y1, x2, y2, 1.5, v.color(ink)) }

func (v *view) stroke(x1, y1, x2, y2, width float32, ink color.Color) {
	line := v.lines.next(func() *canvas.Line { return &canvas.Line{} })
	line.StrokeColor, line.StrokeWidth = ink, width*v.zoom
	line.Position1, line.Position2 = fyne.NewPos(x1*v.zoom, y1*v.zoom), fyne.NewPos(x2*v.zoom, y2*v.zoom)
	v.objects = append(v.objects, line)
}
