package layout

import "slices"

const (
	inset      = 3   // between the end of a rule and the text on it
	rowPadding = 2.2 // above and below the text of a row
	cellGap    = 9
	// widestGap keeps the cells of a short row close enough to read across.
	widestGap = 36
	// keptLines is how many lines of a row stay on one page. A longer row may run on.
	keptLines = 4
)

type cell struct {
	words string
	style style
}

func (c cell) width() float64 { return c.style.width(cleanText(c.words)) }

// rowSpacing is how the rows of a grid are spaced.
type rowSpacing struct {
	// style gives the height of a line.
	style              style
	padding, widestGap float64
}

var defaultSpacing = rowSpacing{bodyStyle, rowPadding, widestGap}

// grid sets rows of cells in columns that are as wide as their contents, as far as there is room.
func grid(rows [][]cell, width float64) []strip { return defaultSpacing.grid(rows, width) }

// closeGrid is a grid whose spare room is all at the right.
func closeGrid(rows [][]cell, width float64) []strip {
	return rowSpacing{bodyStyle, rowPadding, columnGap}.grid(rows, width)
}

func (r rowSpacing) grid(rows [][]cell, width float64) (strips []strip) {
	var widths []float64
	for _, row := range rows {
		for i, c := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], c.width())
		}
	}
	gap := min(r.widestGap, fit(widths, width-2*inset))
	for _, row := range rows {
		strips = append(strips, r.row(row, widths, gap, width)...)
	}
	return strips
}

// fit narrows the widest columns until all fit in room, and returns the gap to leave between them.
// An empty column takes no room.
func fit(widths []float64, room float64) (gap float64) {
	used := slices.DeleteFunc(slices.Sorted(slices.Values(widths)), func(w float64) bool { return w == 0 })
	gaps := float64(max(1, len(used)-1))
	gap = min(cellGap, room/2/gaps)
	room -= gap * gaps
	for i, w := range used {
		if share := room / float64(len(used)-i); w > share {
			for j := range widths {
				widths[j] = min(widths[j], share)
			}
			return gap
		}
		room -= w
	}
	return gap + room/gaps
}

// list sets short entries side by side, in as many equal columns as suit the longest.
func list(entries []string, width float64) (strips []strip) {
	const narrowest, widest = 60, 150
	cells, longest := make([]cell, len(entries)), float64(narrowest)
	for i, entry := range entries {
		cells[i] = cell{entry, bodyStyle}
		longest = max(longest, min(widest, cells[i].width()))
	}
	room := width - 2*inset + cellGap
	columns := max(1, min(4, int(room/(longest+cellGap))))
	widths := slices.Repeat([]float64{room/float64(columns) - cellGap}, columns)
	for row := range slices.Chunk(cells, columns) {
		strips = append(strips, defaultSpacing.row(row, widths, cellGap, width)...)
	}
	return strips
}

// row wraps each cell in its column. Every line is a strip, so that no row is too tall for a page.
func (r rowSpacing) row(row []cell, widths []float64, gap, width float64) []strip {
	leading := r.style.leading()
	strips := []strip{{height: r.padding + leading}}
	x := float64(inset)
	for i, c := range row {
		for n, words := range c.style.wrap(c.words, widths[i]) {
			if n == len(strips) {
				strips[n-1].keep = n < keptLines
				strips = append(strips, strip{height: leading})
			}
			strips[n].add(text{x, strips[n].height - leading + r.style.baseline(), words, c.style})
		}
		if widths[i] > 0 {
			x += widths[i] + gap
		}
	}
	last := &strips[len(strips)-1]
	last.height += r.padding
	last.underline(width, faintPen)
	return strips
}
