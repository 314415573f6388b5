package veil

import (
	"image"
	"math"

	"holoscreen/model"
)

// Closeup is a part of the players' veil, for a screen so near that specks would show as stairs.
type Closeup struct {
	// specks is the part, and times the number of pixels across each.
	specks image.Rectangle
	times  int
}

// Closeup chooses one for a screen that shows a part of the map with so many pixels to a cell. It is zero if none is needed.
func (v Veil) Closeup(part model.Rect, pixels float64) Closeup {
	const finest, mostTimes, mostPixels = 1.5, 8, 800_000 // finest is in the screen's pixels
	if !v.Of.Public || v.Of.Fog == nil {
		return Closeup{}
	}
	grain := float64(v.Of.Fog.Grain)
	from, to := part.Min.Times(grain), part.Max.Times(grain)
	specks := image.Rect(int(from.X)-1, int(from.Y)-1, int(to.X)+2, int(to.Y)+2).Intersect(v.box())
	times := int(min(pixels/grain/finest, mostTimes, math.Sqrt(mostPixels/float64(specks.Dx()*specks.Dy()))))
	if specks.Empty() || times < 2 {
		return Closeup{}
	}
	return Closeup{specks, times}
}

// box is Over in specks.
func (v Veil) box() image.Rectangle {
	corner := v.Over.Min.Times(float64(v.Of.Fog.Grain))
	return v.Pixels.Rect.Add(image.Pt(int(math.Round(corner.X)), int(math.Round(corner.Y))))
}

// Smoothed paints a closeup, with a wedge of the darker shade in each stair. So it can hide a little more, and never less.
func (v Veil) Smoothed(c Closeup) Veil {
	s := smoother{Closeup: c, knowledge: knowledgeOf(v.Of), whole: *v.Pixels, pixels: image.NewRGBA(image.Rectangle{Max: c.specks.Size().Mul(c.times)})}
	s.whole.Rect = v.box()
	s.enlarge()
	near := c.specks.Inset(-longestWedge).Intersect(s.whole.Rect)
	for y := near.Min.Y; y < near.Max.Y; y++ {
		r, was := s.row(near, y-near.Min.Y), s.kind(image.Pt(near.Min.X-1, y))
		for x, seen := range r.seen {
			if kind := seen + r.now[x]; kind != was {
				s.edge(image.Pt(near.Min.X+x, y))
				was = kind
			}
		}
		s.edge(image.Pt(near.Max.X, y))
	}
	place := func(p image.Point) model.Point {
		return model.Pt(float64(p.X), float64(p.Y)).Times(1 / float64(s.seen.Grain))
	}
	return Veil{v.Of, s.pixels, model.Rect{Min: place(c.specks.Min), Max: place(c.specks.Max)}}
}

// longestWedge is in specks. A longer stair is a wall with a jog in it.
const longestWedge = 24

type smoother struct {
	Closeup
	knowledge
	// whole has the veil's pixels at the places of their specks, and pixels is the closeup.
	whole  image.RGBA
	pixels *image.RGBA
}

func (s *smoother) enlarge() {
	for y := range s.specks.Dy() {
		from := s.whole.Pix[s.whole.PixOffset(s.specks.Min.X, s.specks.Min.Y+y):]
		rows := s.pixels.Pix[y*s.times*s.pixels.Stride:][:s.times*s.pixels.Stride]
		for x := range s.specks.Dx() {
			for i := range s.times {
				*(*[4]byte)(rows[4*(x*s.times+i):]) = [4]byte(from[4*x:])
			}
		}
		for i := 1; i < s.times; i++ {
			copy(rows[i*s.pixels.Stride:], rows[:s.pixels.Stride])
		}
	}
}

func (s *smoother) kind(at image.Point) byte {
	if !at.In(s.whole.Rect) {
		return unseen
	}
	i := at.Y*s.seen.Width + at.X
	return s.seen.Specks[i] + s.now.Specks[i]
}

func (s *smoother) shade(at image.Point) [4]byte {
	if !at.In(s.whole.Rect) {
		return night
	}
	return [4]byte(s.whole.Pix[s.whole.PixOffset(at.X, at.Y):])
}

// edge fills the stairs at the left side of a speck.
func (s *smoother) edge(at image.Point) {
	across := image.Pt(1, 0) // from the darker side to the lighter
	if left := at.Sub(across); s.kind(left) > s.kind(at) {
		at, across = left, image.Pt(-1, 0)
	}
	for _, down := range []image.Point{{Y: -1}, {Y: 1}} {
		beside, over := at.Sub(across), at.Sub(down)
		if max(s.kind(beside), s.kind(over)) >= s.kind(at) {
			continue
		}
		if s.kind(over) > s.kind(beside) {
			beside = over
		}
		// A room's corner has two long legs, and stays as it is.
		if wide, tall := s.leg(at, across, down), s.leg(at, down, across); wide <= 1 || tall <= 1 {
			s.wedge(at, across.Add(down), wide, tall, s.shade(beside))
		}
	}
}

// leg is for how many specks an edge runs one way from a corner. One that ends in another corner is shared with it.
func (s *smoother) leg(corner, way, inward image.Point) float64 {
	kind := s.kind(corner)
	for n := 1; n < longestWedge; n++ {
		switch at := corner.Add(way.Mul(n)); {
		case s.kind(at) < kind:
			return float64(n) / 2
		case s.kind(at.Sub(inward)) >= kind:
			return float64(n)
		}
	}
	return longestWedge
}

// wedge lays a shade on a right triangle, whose legs go two ways from a speck's corner.
func (s *smoother) wedge(corner, ways image.Point, wide, tall float64, shade [4]byte) {
	first := corner.Sub(s.specks.Min).Mul(s.times).Add(image.Pt(max(0, -ways.X), max(0, -ways.Y)).Mul(s.times - 1))
	wide, tall = wide*float64(s.times), tall*float64(s.times)
	for y := range int(math.Ceil(tall)) {
		for x := range int(math.Ceil(wide)) {
			depth := (1 - (float64(x)+0.5)/wide - (float64(y)+0.5)/tall) * min(wide, tall) // of the pixel's middle, inside the slope
			if at := first.Add(image.Pt(x*ways.X, y*ways.Y)); depth > -0.5 && at.In(s.pixels.Rect) {
				pixel := s.pixels.Pix[s.pixels.PixOffset(at.X, at.Y):]
				for i, to := range shade {
					pixel[i] = uint8(float64(pixel[i]) + (float64(to)-float64(pixel[i]))*min(1, depth+0.5))
				}
			}
		}
	}
}
