package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

type table struct {
	rows [][]Node
	// laid is the table as it was last set out, for a width and a zoom.
	laid        Node
	width, zoom float32
}

// Table sets rows of equal length in columns that are as wide as their contents, as far as there is room. The first row is its header.
func Table(rows [][]Node) Node { return &table{rows: rows} }

const cellPadding = 6

func (t *table) columnWidths(v *view, room float32) []float32 {
	widths := make([]float32, len(t.rows[0]))
	for _, cells := range t.rows {
		for i, cell := range cells {
			widths[i] = max(widths[i], cell.measure(v, room).Width+2*cellPadding+1)
		}
	}
	// Narrow columns get all that they want, and the others share what is left.
	for i, width := range slices.Sorted(slices.Values(widths)) {
		share := room / float32(len(widths)-i)
		if width > share {
			for j := range widths {
				widths[j] = min(widths[j], share)
			}
			break
		}
		room -= width
	}
	return widths
}

func (t *table) lay(v *view, width float32) Node {
	if t.laid != nil && t.width == width && t.zoom == v.zoom {
		return t.laid
	}
	widths := t.columnWidths(v, width)
	var lines []Node
	for n, cells := range t.rows {
		sized := make([]Node, len(cells))
		for i, cell := range cells {
			sized[i] = Wide(widths[i], Pad(cellPadding, 3, cell))
		}
		line := Abreast(0, sized...)
		if n == 0 {
			line = Box{Fill: CardColor, Node: line}
		}
		lines = append(lines, line, Rule())
	}
	t.laid, t.width, t.zoom = Row(0, Column(0, lines...)), width, v.zoom
	return t.laid
}

// measure claims the whole width, so that the table is drawn as it was measured.
func (t *table) measure(v *view, limit float32) fyne.Size {
	return fyne.NewSize(limit, t.lay(v, limit).measure(v, limit).Height)
}

func (t *table) draw(v *view, at rect) { t.lay(v, at.w).draw(v, at) }
