package board

import (
	"math"
	"slices"

	"holoscreen/model"
)

// Shine is the light that falls on a dark map, speck by speck as in a Mask.
// It is not changed once made, so one shares with the next the rows that are the same.
type Shine struct {
	Grain int
	Rows  []LitRow
}

// LitRow has stretches from left to right. All its other specks are unlit.
type LitRow []Stretch

// Stretch is the light on some specks of a row, from the one in column X.
type Stretch struct {
	X      int
	Glints []Glint
}

// Equal reports whether two shines, which may be nil, are the same.
func (s *Shine) Equal(other *Shine) bool {
	return s == other || (s != nil && other != nil && slices.EqualFunc(s.Rows, other.Rows, LitRow.Equal))
}

// Equal reports whether two rows are the same. It is quick for one that is shared.
func (r LitRow) Equal(other LitRow) bool {
	return slices.EqualFunc(r, other, func(a, b Stretch) bool {
		return a.X == b.X && len(a.Glints) == len(b.Glints) && (&a.Glints[0] == &b.Glints[0] || slices.Equal(a.Glints, b.Glints))
	})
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

// At is the light at a place on the map.
func (s *Shine) At(place model.Point) Glint {
	x, y := int(place.X*float64(s.Grain)), int(place.Y*float64(s.Grain))
	if y < 0 || y >= len(s.Rows) {
		return 0
	}
	for _, stretch := range s.Rows[y] {
		if x >= stretch.X && x < stretch.X+len(stretch.Glints) {
			return stretch.Glints[x-stretch.X]
		}
	}
	return 0
}

// Beam is a source with the ground that it lights. A Flood is the faint, cold light of one who needs none, on all in their sight.
type Beam struct {
	Source
	Flood bool
	Patch Patch
}

// Lighting makes the shines of one plane among one set of walls, each from the last.
type Lighting struct {
	beams []Beam
	shine *Shine
}

// Shine lays beams over each other on all of a mask's ground, floods first. Only the rows that a changed beam falls on are done again.
func (l *Lighting) Shine(m *Mask, beams []Beam) *Shine {
	stale := make([]bool, m.Height)
	shine := &Shine{Grain: m.Grain, Rows: make([]LitRow, m.Height)}
	if l.shine != nil {
		changed := changedBeams(l.beams, beams)
		if len(changed) == 0 {
			return l.shine
		}
		for _, beam := range changed {
			for _, stretch := range beam.Patch {
				stale[stretch[0]/m.Width] = true
			}
		}
		copy(shine.Rows, l.shine.Rows)
	}
	for y, row := range shine.Rows {
		if stale[y] = stale[y] || row == nil; stale[y] {
			shine.Rows[y] = LitRow{{Glints: make([]Glint, m.Width)}}
		}
	}
	for _, beam := range beams {
		for _, stretch := range beam.Patch {
			if x, y := stretch[0]%m.Width, stretch[0]/m.Width; stale[y] {
				beam.light(shine.Rows[y][0].Glints[x:][:stretch[1]-stretch[0]], x, y, float64(m.Grain))
			}
		}
	}
	l.beams, l.shine = beams, shine
	return shine
}

// changedBeams are those of two lists that lie between what both begin with and what both end with.
func changedBeams(was, now []Beam) []Beam {
	same := func(i, j int) bool { return was[i].Source == now[j].Source && was[i].Flood == now[j].Flood }
	for len(was) > 0 && len(now) > 0 && same(0, 0) {
		was, now = was[1:], now[1:]
	}
	for len(was) > 0 && len(now) > 0 && same(len(was)-1, len(now)-1) {
		was, now = was[:len(was)-1], now[:len(now)-1]
	}
	return slices.Concat(was, now)
}

// falloff is a light's strength in 256ths, by 256ths of the square of its reach: full in the middle, and soft at the rim.
var falloff = func() (strengths [256]Glint) {
	for i := range strengths {
		rest := 1 - math.Pow(float64(i)/256, 1.5)
		strengths[i] = Glint(256 * math.Pow(rest, 1.5))
	}
	return strengths
}()

// faint is the light of a flood.
var faint = Glint(0).toward(glintOf(model.Colour{R: 150, G: 175, B: 215}), 120)

// light lays the beam over some specks of a row, from the one in a column.
func (b *Beam) light(specks []Glint, column, row int, grain float64) {
	if b.Flood {
		for i := range specks {
			specks[i] = faint
		}
		return
	}
	middle, scale, glint := b.At.Times(grain).Minus(model.Pt(0.5, 0.5)), 16/(b.Reach()*grain), glintOf(b.Colour)
	x, y := (float64(column)-middle.X)*scale, (float64(row)-middle.Y)*scale
	for i, was := range specks {
		specks[i] = was.toward(glint, falloff[uint8(min(255, int(x*x+y*y)))])
		x += scale
	}
}

// On returns, of a whole mask's Shine, only what falls on revealed ground.
func (s *Shine) On(m *Mask) *Shine {
	if m == nil {
		return s
	}
	part := &Shine{Grain: s.Grain, Rows: make([]LitRow, len(s.Rows))}
	for y, whole := range s.Rows {
		specks := m.Specks[y*m.Width:][:m.Width]
		for from := 0; from < len(specks); {
			to := from + runLength(specks[from:])
			if specks[from] == 1 {
				part.Rows[y] = append(part.Rows[y], Stretch{from, whole[0].Glints[from:to:to]})
			}
			from = to
		}
	}
	return part
}
