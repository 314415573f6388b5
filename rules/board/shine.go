package board

import (
	"image"
	"math"

	"holoscreen/model"
)

// Shine is the light that falls on a dark map, speck by speck as in a Mask.
type Shine struct {
	Grain int
	// Box has the specks that it holds. All others are unlit.
	Box    image.Rectangle
	Specks []Glint
}

// Glint is the light on one speck. From the lowest byte: red, green and blue, each times the last, which is how bright it is.
type Glint uint32

func glintOf(c model.Colour) Glint { return Glint(c.R) | Glint(c.G)<<8 | Glint(c.B)<<16 | 255<<24 }

// Parts returns the four bytes.
func (g Glint) Parts() (red, green, blue, bright uint32) {
	return uint32(g & 255), uint32(g >> 8 & 255), uint32(g >> 16 & 255), uint32(g >> 24)
}

// toward mixes in so many 256ths of another glint, two bytes at a time.
func (g Glint) toward(other, share Glint) Glint {
	const lanes = 0x00ff_00ff
	low := (g&lanes*(256-share) + other&lanes*share) >> 8 & lanes
	return low | (g>>8&lanes*(256-share)+other>>8&lanes*share)&^lanes
}

// NewShine returns the ground of a mask, unlit.
func NewShine(m *Mask) *Shine {
	return &Shine{Grain: m.Grain, Box: image.Rect(0, 0, m.Width, m.Height), Specks: make([]Glint, m.Width*m.Height)}
}

// Row is the specks in one of the Box's rows, or nil.
func (s *Shine) Row(y int) []Glint {
	if y < s.Box.Min.Y || y >= s.Box.Max.Y {
		return nil
	}
	return s.Specks[(y-s.Box.Min.Y)*s.Box.Dx():][:s.Box.Dx()]
}

// At is the light at a place.
func (s *Shine) At(place model.Point) Glint {
	at := image.Pt(int(math.Floor(place.X*float64(s.Grain))), int(math.Floor(place.Y*float64(s.Grain))))
	if !at.In(s.Box) {
		return 0
	}
	return s.Row(at.Y)[at.X-s.Box.Min.X]
}

// falloff is a light's strength in 256ths, by 256ths of the square of its reach: full in the middle, and soft at the rim.
var falloff = func() (strengths [256]Glint) {
	for i := range strengths {
		rest := 1 - math.Pow(float64(i)/256, 1.5)
		strengths[i] = Glint(256 * math.Pow(rest, 1.5))
	}
	return strengths
}()

// Pool lays a source's light, on the patch that it lights, over what is there. The Shine must be of a whole mask.
func (s *Shine) Pool(source Source, patch Patch) {
	grain, width, glint := float64(s.Grain), s.Box.Dx(), glintOf(source.Colour)
	middle, scale := source.At.Times(grain).Minus(model.Pt(0.5, 0.5)), 16/(source.Reach()*grain)
	for _, stretch := range patch {
		x, y := (float64(stretch[0]%width)-middle.X)*scale, (float64(stretch[0]/width)-middle.Y)*scale
		specks := s.Specks[stretch[0]:stretch[1]]
		for i, was := range specks {
			specks[i] = was.toward(glint, falloff[uint8(min(255, int(x*x+y*y)))])
			x += scale
		}
	}
}

// Flood lays the faint, cold light of those who need none on a patch. It goes before any Pool.
func (s *Shine) Flood(patch Patch) {
	const strength = 120
	faint := Glint(0).toward(glintOf(model.Colour{R: 150, G: 175, B: 215}), strength)
	for _, stretch := range patch {
		specks := s.Specks[stretch[0]:stretch[1]]
		for i := range specks {
			specks[i] = faint
		}
	}
}

// On returns, of a whole mask's Shine, only what falls on revealed ground.
func (s *Shine) On(m *Mask) *Shine {
	if m == nil {
		return s
	}
	part := &Shine{Grain: s.Grain, Box: m.Box()}
	part.Specks = make([]Glint, part.Box.Dx()*part.Box.Dy())
	for y := part.Box.Min.Y; y < part.Box.Max.Y; y++ {
		to, from, revealed := part.Row(y), s.Row(y)[part.Box.Min.X:], m.Specks[y*m.Width+part.Box.Min.X:]
		for x := range to {
			to[x] = from[x] * Glint(revealed[x])
		}
	}
	return part
}
