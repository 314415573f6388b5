package board

import (
	"bytes"
	"encoding/binary"
	"image"
	"math"
	"slices"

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

func fill(specks []byte, revealed bool) {
	if !revealed || len(specks) == 0 {
		clear(specks)
		return
	}
	specks[0] = 1
	for done := 1; done < len(specks); done *= 2 {
		copy(specks[done:], specks[:done])
	}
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
func (m *Mask) index(at float64, count int) int {
	return int(max(0, min(float64(count), math.Ceil(at*float64(m.Grain)-0.5))))
}

// Patch is a part of a mask, which is quick to reveal again: stretches of specks, each from its first to after its last.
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
	// Each row has an even number of crossings, so in order they pair off.
	var crossings []int
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		for y, end := m.index(min(a.Y, b.Y), m.Height), m.index(max(a.Y, b.Y), m.Height); y < end; y++ {
			share := ((float64(y)+0.5)/float64(m.Grain) - a.Y) / (b.Y - a.Y)
			crossings = append(crossings, y*m.Width+m.index(a.X+share*(b.X-a.X), m.Width))
		}
	}
	slices.Sort(crossings)
	patch := make(Patch, 0, len(crossings)/2)
	for i := 0; i+1 < len(crossings); i += 2 {
		if crossings[i] < crossings[i+1] {
			patch = append(patch, [2]int{crossings[i], crossings[i+1]})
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

// SeenFrom is all that can be seen from a place, past walls and closed doors.
func (m *Mask) SeenFrom(w *Walls, from model.Point) Patch {
	const rays = 4096
	return m.inside(w.fan(from, far, 0, 2*math.Pi/rays, rays))
}

// Under is the ground that a piece stands on, on its own side of any wall.
func (m *Mask) Under(w *Walls, piece Piece) Patch {
	const rays = 256
	return m.inside(w.fan(piece.At, piece.Size/2, 0, 2*math.Pi/rays, rays))
}

// Add reveals all that another mask of the same plane does.
func (m *Mask) Add(other *Mask) { or(m.Specks, other.Specks) }

func or(to, from []byte) {
	const word = 8 // specks at a time
	for ; len(to) >= word; to, from = to[word:], from[word:] {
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

// RunOf counts the specks that are as the first is.
func RunOf(specks []byte) int {
	if run := bytes.IndexByte(specks, 1-specks[0]); run >= 0 {
		return run
	}
	return len(specks)
}
