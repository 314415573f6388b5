package layout

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Picture draws a page, counted from 0, so many pixels wide.
func (d *Document) Picture(number, pixels int) (*image.RGBA, error) {
	p := painter{sheet: image.NewRGBA(image.Rect(0, 0, pixels, int(float64(pixels)*d.AspectRatio())))}
	draw.Draw(p.sheet, p.sheet.Rect, image.White, image.Point{}, draw.Src)
	scale := float64(pixels) / d.size.width
	for _, m := range d.pages[number] {
		if err := p.draw(m.placed(scale, 0, 0), scale); err != nil {
			return nil, fmt.Errorf("cannot draw page %d: %w", number+1, err)
		}
	}
	return p.sheet, nil
}

// painter draws marks whose lengths are pixels.
type painter struct {
	sheet  *image.RGBA
	shapes vector.Rasterizer
	glyphs sfnt.Buffer
}

type point struct{ x, y float64 }

func (p *painter) draw(m mark, pixelsPerPoint float64) error {
	switch m := m.(type) {
	case text:
		return p.write(m)
	case line:
		p.stroke(m)
	case cutLine:
		length, step := math.Hypot(m.x2-m.x1, m.y2-m.y1), dash*pixelsPerPoint
		dx, dy := (m.x2-m.x1)/length, (m.y2-m.y1)/length
		for at := -math.Mod(m.start(), 2*step); at < length; at += 2 * step {
			from, to := max(0, at), min(length, at+step)
			if from < to {
				p.stroke(line{m.x1 + dx*from, m.y1 + dy*from, m.x1 + dx*to, m.y1 + dy*to, cutPen.scaled(pixelsPerPoint)})
			}
		}
	case box:
		hole := m.outline(-m.pen.width / 2)
		slices.Reverse(hole)
		p.fill(m.pen.shade, m.outline(m.pen.width/2), hole)
	case solid:
		p.fill(m.fill, m.outline(0))
		return p.draw(m.box, pixelsPerPoint)
	case photo:
		m, data, err := m.fitted()
		if err != nil {
			return err
		}
		decoded, err := jpeg.Decode(bytes.NewReader(data))
		if err != nil {
			return err
		}
		draw.BiLinear.Scale(p.sheet, image.Rect(int(m.x), int(m.y), int(m.x+m.width), int(m.y+m.height)), decoded, decoded.Bounds(), draw.Src, nil)
	}
	return nil
}

func (p *painter) stroke(l line) {
	across := l.pen.width / 2 / math.Hypot(l.x2-l.x1, l.y2-l.y1)
	dx, dy := (l.y2-l.y1)*across, (l.x1-l.x2)*across
	p.fill(l.pen.shade, []point{{l.x1 + dx, l.y1 + dy}, {l.x2 + dx, l.y2 + dy}, {l.x2 - dx, l.y2 - dy}, {l.x1 - dx, l.y1 - dy}})
}

// outline goes clockwise round a box that has grown on every side.
func (b box) outline(grown float64) (points []point) {
	const stepsPerCorner = 6
	radius := max(0, b.radius+grown)
	inward := radius - grown
	left, top, right, bottom := b.x+inward, b.y+inward, b.x+b.width-inward, b.y+b.height-inward
	for corner, centre := range []point{{right, bottom}, {left, bottom}, {left, top}, {right, top}} {
		for step := range stepsPerCorner + 1 {
			sin, cos := math.Sincos((float64(corner) + float64(step)/stepsPerCorner) * math.Pi / 2)
			points = append(points, point{centre.x + radius*cos, centre.y + radius*sin})
		}
	}
	return points
}

// fill paints polygons. One that runs the other way round is a hole.
func (p *painter) fill(ink shade, polygons ...[]point) {
	var area image.Rectangle
	for _, at := range slices.Concat(polygons...) {
		area = area.Union(image.Rect(int(at.x), int(at.y), int(at.x)+1, int(at.y)+1))
	}
	if area = area.Intersect(p.sheet.Rect); area.Empty() {
		return
	}
	p.shapes.Reset(area.Dx(), area.Dy())
	for _, polygon := range polygons {
		trace := p.shapes.MoveTo
		for _, at := range polygon {
			trace(float32(at.x)-float32(area.Min.X), float32(at.y)-float32(area.Min.Y))
			trace = p.shapes.LineTo
		}
		p.shapes.ClosePath()
	}
	p.shapes.Draw(p.sheet, area, image.NewUniform(color.Gray{Y: uint8(ink)}), image.Point{})
}

func (p *painter) write(t text) error {
	var contours [][]point
	for _, r := range t.words {
		f, drawn := t.style.face.find(r)
		glyph, err := f.outlines().GlyphIndex(&p.glyphs, drawn)
		if err != nil {
			return err
		}
		segments, err := f.outlines().LoadGlyph(&p.glyphs, glyph, fixed.Int26_6(t.style.size*64), nil)
		if err != nil {
			return err
		}
		contours = append(contours, flatten(segments, point{t.x, t.y})...)
		t.x += f.advance(drawn) * t.style.size
	}
	p.fill(t.style.shade, contours...)
	return nil
}

// flatten makes polygons of a TrueType glyph. Its curves are quadratic, and at these sizes two chords each are enough.
func flatten(segments sfnt.Segments, origin point) (contours [][]point) {
	at := func(p fixed.Point26_6) point { return point{origin.x + float64(p.X)/64, origin.y + float64(p.Y)/64} }
	for _, segment := range segments {
		if segment.Op == sfnt.SegmentOpMoveTo {
			contours = append(contours, nil)
		}
		contour, to := &contours[len(contours)-1], at(segment.Args[0])
		if segment.Op == sfnt.SegmentOpQuadTo {
			from, control := (*contour)[len(*contour)-1], to
			to = at(segment.Args[1])
			*contour = append(*contour, point{(from.x + 2*control.x + to.x) / 4, (from.y + 2*control.y + to.y) / 4})
		}
		*contour = append(*contour, to)
	}
	return contours
}
