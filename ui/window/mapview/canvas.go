package mapview

import (
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/window/kit"
)

// Camera says where a map lies on a surface.
type Camera struct {
	// Origin is where the map's top left corner is drawn, and Zoom how wide a cell is.
	Origin model.Point
	Zoom   float64
}

func widened(part model.Rect, by float64) model.Rect {
	return model.Rect{Min: part.Min.Minus(model.Pt(by, by)), Max: part.Max.Plus(model.Pt(by, by))}
}

// Fit returns the camera that fills a surface of some size with a part of a map, and a margin.
func Fit(part model.Rect, size model.Point) Camera {
	const margin = 0.25
	part = widened(part, margin)
	zoom := max(0.1, min(size.X/part.Size().X, size.Y/part.Size().Y))
	return Camera{Origin: size.Minus(part.Min.Plus(part.Max).Times(zoom)).Times(0.5), Zoom: zoom}
}

// Drawn is where a place on the map is on the surface. The origin is kept to whole units, so that a pan resizes nothing.
func (c Camera) Drawn(at model.Point) model.Point {
	return at.Times(c.Zoom).Plus(model.Pt(math.Round(c.Origin.X), math.Round(c.Origin.Y)))
}

// Place is where a point of the surface is on the map.
func (c Camera) Place(on model.Point) model.Point {
	return on.Minus(c.Drawn(model.Point{})).Times(1 / c.Zoom)
}

// Zoomed returns the camera at another zoom, with one point of the surface staying where it is.
func (c Camera) Zoomed(zoom float64, about model.Point) Camera {
	return Camera{Origin: about.Minus(c.Place(about).Times(zoom)), Zoom: zoom}
}

// Canvas draws at places on a map. Widths and text keep their size whatever the zoom.
type Canvas struct {
	*kit.Pen
	Camera
	view     *board.View
	pictures *Pictures
}

// seen is the part of the map that is on the surface.
func (c Canvas) seen() model.Rect {
	return model.Rect{Min: c.Place(model.Point{}), Max: c.Place(model.Pt(c.Width, c.Height))}
}

// near reports whether any of the box around two points of the surface, and a margin, is on it.
func (c Canvas) near(a, b model.Point, margin float64) bool {
	return max(a.X, b.X) >= -margin && max(a.Y, b.Y) >= -margin && min(a.X, b.X) <= c.Width+margin && min(a.Y, b.Y) <= c.Height+margin
}

// Path draws straight lines through points.
func (c Canvas) Path(width float64, ink kit.Color, points ...model.Point) {
	for i := 1; i < len(points); i++ {
		if a, b := c.Drawn(points[i-1]), c.Drawn(points[i]); c.near(a, b, width) && a != b {
			c.Line(a.X, a.Y, b.X, b.Y, width, ink)
		}
	}
}

// Guide is a Path that has to stand out. Over a picture, which may be of any colour, it has a dark edge.
func (c Canvas) Guide(width float64, ink kit.Color, points ...model.Point) {
	if c.view.Picture != "" {
		c.Path(width+2, kit.Backdrop.Faded(), points...)
	}
	c.Path(width, ink, points...)
}

// Ring draws a circle whose radius is in cells.
func (c Canvas) Ring(centre model.Point, radius, width float64, ink kit.Color) {
	const sides = 72
	var points [sides + 1]model.Point
	for i := range points {
		points[i] = centre.Plus(board.Toward(2 * math.Pi * float64(i) / sides).Times(radius))
	}
	c.Guide(width, ink, points[:]...)
}

// Fill shades the inside of an outline in thin strips, since Fyne has no polygon but the regular ones.
func (c Canvas) Fill(outline []model.Point, ink kit.Color) {
	strip := 3 / max(1, math.Floor(c.Density()))
	crossings := make([][]float64, int(c.Height/strip)+1)
	row := func(y float64) int { return int(max(0, min(float64(len(crossings)), math.Ceil(y/strip-0.5)))) }
	for i := range outline {
		a, b := c.Drawn(outline[i]), c.Drawn(outline[(i+1)%len(outline)])
		for y := row(min(a.Y, b.Y)); y < row(max(a.Y, b.Y)); y++ {
			crossings[y] = append(crossings[y], max(0, min(c.Width, a.X+((float64(y)+0.5)*strip-a.Y)/(b.Y-a.Y)*(b.X-a.X))))
		}
	}
	for y, xs := range crossings {
		slices.Sort(xs)
		for i := 0; i+1 < len(xs); i += 2 {
			c.Box(xs[i], float64(y)*strip, xs[i+1]-xs[i], strip, kit.Style{Fill: ink})
		}
	}
}

// Rect draws a part of the map.
func (c Canvas) Rect(part model.Rect, style kit.Style) {
	const overhang = 8 // enough to keep a border that is cut off out of sight
	surface := model.Rect{Min: model.Pt(-overhang, -overhang), Max: model.Pt(c.Width+overhang, c.Height+overhang)}
	a, b := surface.Clamp(c.Drawn(part.Min)), surface.Clamp(c.Drawn(part.Max))
	c.Box(a.X, a.Y, b.X-a.X, b.Y-a.Y, style)
}

// Disc draws a filled circle whose radius is in cells.
func (c Canvas) Disc(centre model.Point, radius float64, style kit.Style) {
	at, side := c.Drawn(centre), math.Round(2*radius*c.Zoom)
	if style.Corner = side; c.near(at, at, side) {
		c.Box(math.Round(at.X-side/2), math.Round(at.Y-side/2), side, side, style)
	}
}

// The room on each side of a tag's text, and the most that the text takes.
const tagPadding, widestTag = 5, 280

// Tag writes a label on a pill. Its middle is at a place, moved down by some times its own height.
func (c Canvas) Tag(place model.Point, down float64, label kit.Label, fill kit.Color) {
	at := c.Drawn(place)
	if !c.near(at, at, widestTag/2) {
		return
	}
	w, h := c.Measure(label)
	w = math.Ceil(min(w, widestTag))
	x, y := math.Round(at.X-w/2), math.Round(at.Y+h*(down-0.5))
	c.Box(x-tagPadding, y, w+2*tagPadding, h, kit.Style{Fill: fill, Corner: h})
	c.Node(x, y, w, h, label)
}

// Callout is a Tag that has to be read, and so moves in from the surface's sides and top.
func (c Canvas) Callout(place model.Point, down float64, label kit.Label, fill kit.Color) {
	w, h := c.Measure(label)
	half, at := min(w, widestTag)/2+tagPadding, c.Drawn(place)
	c.Tag(c.Place(model.Pt(max(half, min(c.Width-half, at.X)), max(h*(0.5-down), at.Y))), down, label, fill)
}
