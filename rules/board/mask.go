package board

import (
	"bytes"
	"encoding/binary"
	"image"
	"math"
	"math/bits"
	"slices"
	"sync"

	"holoscreen/model"
)

// Mask says which ground is revealed, in specks that are smaller than cells. A nil Mask hides nothing.
type Mask struct {
	// Grain is the number of specks across a cell.
	Grain, Width, Height int
	// Specks holds, row by row, 1 for what is revealed and 0 for what is not.
	Specks []byte
}

// MaskShape returns a plane's mask without its specks, which is enough to make patches.
func MaskShape(p Plane) *Mask {
	const finest, widest = 24, 720
	grain := max(2, min(finest, widest/max(1, p.Columns, p.Rows)))
	return &Mask{Grain: grain, Width: p.Columns * grain, Height: p.Rows * grain}
}

// NewMask returns a plane's mask, from runs that are in turn hidden and revealed.
func NewMask(p Plane, runs []int) *Mask {
	m := MaskShape(p)
	m.Specks = make([]byte, m.Width*m.Height)
	rest := m.Specks
	for i, run := range runs {
		run = max(0, min(run, len(rest)))
		if i%2 == 1 {
			fill(rest[:run], true)
		}
		rest = rest[run:]
	}
	return m
}

var ones = bytes.Repeat([]byte{1}, 1024)

func fill(specks []byte, revealed bool) {
	if !revealed {
		clear(specks)
		return
	}
	for len(specks) > 0 {
		specks = specks[copy(specks, ones):]
	}
}

// Clone returns a mask that may be changed.
func (m *Mask) Clone() *Mask {
	clone := *m
	clone.Specks = bytes.Clone(m.Specks)
	return &clone
}

// Equal reports whether two masks reveal the same.
func (m *Mask) Equal(other *Mask) bool {
	return m == other || (m != nil && other != nil && m.Width == other.Width && bytes.Equal(m.Specks, other.Specks))
}

// Runs returns what NewMask reads.
func (m *Mask) Runs() (runs []int) {
	for rest := m.Specks; len(rest) > 0; {
		run := bytes.IndexByte(rest, byte(1-len(runs)%2))
		if run < 0 && len(runs)%2 == 0 {
			break
		}
		if run < 0 {
			run = len(rest)
		}
		runs, rest = append(runs, run), rest[run:]
	}
	return runs
}

// Revealed reports whether the players can see a place.
func (m *Mask) Revealed(at model.Point) bool {
	if m == nil {
		return true
	}
	x, y := int(math.Floor(at.X*float64(m.Grain))), int(math.Floor(at.Y*float64(m.Grain)))
	return x >= 0 && y >= 0 && x < m.Width && y < m.Height && m.Specks[y*m.Width+x] == 1
}

// Extent is the smallest rectangle around all that is revealed.
func (m *Mask) Extent() model.Rect {
	box, speck := m.Box(), 1/float64(m.Grain)
	return model.Rect{Min: model.Pt(float64(box.Min.X), float64(box.Min.Y)).Times(speck), Max: model.Pt(float64(box.Max.X), float64(box.Max.Y)).Times(speck)}
}

// Box is Extent in specks.
func (m *Mask) Box() image.Rectangle {
	left, top, right, bottom := m.Width, m.Height, 0, 0
	for y := range m.Height {
		row := m.Specks[y*m.Width:][:m.Width]
		if first := bytes.IndexByte(row, 1); first >= 0 {
			left, top, right, bottom = min(left, first), min(top, y), max(right, bytes.LastIndexByte(row, 1)+1), y+1
		}
	}
	if right == 0 {
		return image.Rectangle{}
	}
	return image.Rect(left, top, right, bottom)
}

// index is the first of count specks whose middle is at or past a coordinate.
// A diagonal wall runs through middles, and rounding must not fray it.
func (m *Mask) index(at float64, count int) int {
	switch speck := math.Ceil(at*float64(m.Grain) - 0.5 - onWall); {
	case speck >= float64(count):
		return count
	case speck > 0:
		return int(speck)
	default:
		return 0
	}
}

// Patch is a part of a mask, which is quick to reveal again: stretches of specks, each within a row, from its first to after its last. They are in order.
type Patch [][2]int

// Reveal reveals a patch that was made for a mask of the same plane.
func (m *Mask) Reveal(patch Patch) { m.paint(patch, true) }

func (m *Mask) paint(patch Patch, revealed bool) {
	for _, stretch := range patch {
		fill(m.Specks[stretch[0]:stretch[1]], revealed)
	}
}

// polygon reveals or hides the specks whose middles are inside.
func (m *Mask) polygon(corners []model.Point, revealed bool) { m.paint(m.inside(corners), revealed) }

func (m *Mask) inside(corners []model.Point) Patch {
	rows, top, bottom := make([]int, len(corners)), m.Height, 0
	for i, corner := range corners {
		rows[i] = m.index(corner.Y, m.Height)
		top, bottom = min(top, rows[i]), max(bottom, rows[i])
	}
	// Each crossing of a row flips a bit, which puts them in order without sorting. A row has an even number, so they pair off.
	words := m.Width/64 + 1
	crossings := make([]uint64, max(0, bottom-top)*words)
	for i, a := range corners {
		next := (i + 1) % len(corners)
		b := corners[next]
		for y, end := min(rows[i], rows[next]), max(rows[i], rows[next]); y < end; y++ {
			share := ((float64(y)+0.5)/float64(m.Grain) - a.Y) / (b.Y - a.Y)
			x := uint(m.index(a.X+share*(b.X-a.X), m.Width))
			crossings[(y-top)*words+int(x/64)] ^= 1 << (x % 64)
		}
	}
	count := 0
	for _, flips := range crossings {
		count += bits.OnesCount64(flips)
	}
	patch, found := make(Patch, count/2), 0
	for i, flips := range crossings {
		for ; flips != 0; flips &= flips - 1 {
			patch[found/2][found%2] = (top+i/words)*m.Width + i%words*64 + bits.TrailingZeros64(flips)
			found++
		}
	}
	return patch
}

// Rect reveals or hides a rectangle.
func (m *Mask) Rect(r model.Rect, revealed bool) {
	m.polygon(r.Corners(), revealed)
}

// Brush reveals or hides all within a radius of a line through points.
func (m *Mask) Brush(points []model.Point, radius float64, revealed bool) {
	const sides = 16 // of each round end
	for i, to := range points {
		from := points[max(0, i-1)]
		across := math.Atan2(to.Y-from.Y, to.X-from.X) + math.Pi/2
		var corners []model.Point
		for half, end := range []model.Point{from, to} {
			for n := range sides + 1 {
				corners = append(corners, end.Plus(Toward(across+math.Pi*(float64(half)+float64(n)/sides)).Times(radius)))
			}
		}
		m.polygon(corners, revealed)
	}
}

// compass has the ways of the rays that sight is made of.
var compass = sync.OnceValue(func() []model.Point { return fanned(0, 2*math.Pi/sightRays, sightRays) })

const sightRays = 4096

// SeenFrom is all that can be seen from a place, past walls and closed doors.
func (m *Mask) SeenFrom(w *Walls, from model.Point) Patch {
	return m.inside(w.rays(from, far, slices.Clone(compass())))
}

// Under is the ground that a piece stands on, on its own side of any wall.
func (m *Mask) Under(w *Walls, piece Piece) Patch {
	const rays = 256
	ways, all := make([]model.Point, rays), compass()
	for i := range ways {
		ways[i] = all[i*sightRays/rays]
	}
	return m.inside(w.rays(piece.At, piece.Size/2, ways))
}

// Holds reports whether it reveals all that another mask of the same plane does.
func (m *Mask) Holds(other *Mask) bool {
	specks, others := m.Specks, other.Specks
	for ; len(specks) >= word && len(others) >= word; specks, others = specks[word:], others[word:] {
		if binary.LittleEndian.Uint64(others)&^binary.LittleEndian.Uint64(specks) != 0 {
			return false
		}
	}
	return slices.EqualFunc(specks, others, func(speck, other byte) bool { return speck >= other })
}

// Add reveals all that another mask of the same plane does.
func (m *Mask) Add(other *Mask) { or(m.Specks, other.Specks) }

// word is how many specks are worked on at a time.
const word = 8

func or(to, from []byte) {
	for ; len(to) >= word && len(from) >= word; to, from = to[word:], from[word:] {
		binary.LittleEndian.PutUint64(to, binary.LittleEndian.Uint64(to)|binary.LittleEndian.Uint64(from))
	}
	for i := range to {
		to[i] |= from[i]
	}
}

// Carried returns the mask on another plane. back says where each place of that plane was on this one.
func (m *Mask) Carried(to Plane, back func(model.Point) model.Point) *Mask {
	carried := NewMask(to, nil)
	for i := range carried.Specks {
		middle := model.Pt(float64(i%carried.Width)+0.5, float64(i/carried.Width)+0.5).Times(1 / float64(carried.Grain))
		if m.Revealed(back(middle)) {
			carried.Specks[i] = 1
		}
	}
	return carried
}

// runLength counts the specks that are as the first is.
func runLength(specks []byte) int {
	if run := bytes.IndexByte(specks, 1-specks[0]); run >= 0 {
		return run
	}
	return len(specks)
}
