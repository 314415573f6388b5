package board

import (
	"bytes"
	"iter"
	"math"

	"holoscreen/model"
)

// Shine is the light that falls on a dark map, speck by speck as in a Mask.
type Shine struct {
	Grain, Width int
	// Specks has those of each stretch of the Patch in turn. No stretch leaves its row, and all other specks are unlit.
	Patch  Patch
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
	s := &Shine{Grain: m.Grain, Width: m.Width, Patch: make(Patch, m.Height), Specks: make([]Glint, m.Width*m.Height)}
	for y := range s.Patch {
		s.Patch[y] = [2]int{y * m.Width, (y + 1) * m.Width}
	}
	return s
}

// Stretches yields the light along each, by its first speck.
func (s *Shine) Stretches() iter.Seq2[int, []Glint] {
	return func(yield func(int, []Glint) bool) {
		rest := s.Specks
		for _, stretch := range s.Patch {
			length := stretch[1] - stretch[0]
			if !yield(stretch[0], rest[:length]) {
				return
			}
			rest = rest[length:]
		}
	}
}

// At is the light at a place on the map.
func (s *Shine) At(place model.Point) Glint {
	speck := int(place.Y*float64(s.Grain))*s.Width + int(place.X*float64(s.Grain))
	for first, glints := range s.Stretches() {
		if speck >= first && speck < first+len(glints) {
			return glints[speck-first]
		}
	}
	return 0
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
	grain, width, glint := float64(s.Grain), s.Width, glintOf(source.Colour)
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
	part := &Shine{Grain: s.Grain, Width: s.Width, Specks: make([]Glint, 0, bytes.Count(m.Specks, []byte{1}))}
	for _, row := range s.Patch {
		for from := row[0]; from < row[1]; {
			to := from + RunOf(m.Specks[from:row[1]])
			if m.Specks[from] == 1 {
				part.Patch, part.Specks = append(part.Patch, [2]int{from, to}), append(part.Specks, s.Specks[from:to]...)
			}
			from = to
		}
	}
	return part
}
