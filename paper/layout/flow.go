package layout

import "slices"

// position is how far a column has got.
type position struct {
	page int
	y    float64
}

func (p position) after(other position) bool {
	return p.page > other.page || (p.page == other.page && p.y > other.y)
}

// flow places strips down pages, and begins a page only when there is something to put on it.
// It knows only the area inside the margins and above the footer.
type flow struct {
	pages         []page
	at            position
	width, height float64
	// running heads every page but the first.
	running strip
}

// rounding forgives a length that was worked out to fit exactly.
const rounding = 0.001

// room is the height that is left on this page.
func (f *flow) room() float64 { return f.height - f.at.y + rounding }

// pageHeight is the height that any further page has.
func (f *flow) pageHeight() float64 { return f.height - f.running.height }

// stack places strips one below the other, at x from the left margin.
func (f *flow) stack(x float64, strips ...strip) {
	for i, s := range strips {
		needed := s.height
		if i == 0 || !strips[i-1].keep {
			needed = heightOf(keptTogether(strips[i:]))
		}
		if needed > f.room() {
			f.turnPage()
		}
		f.place(x, s)
	}
}

// stackSideBySide places two columns from the same height, and goes on below the longer.
func (f *flow) stackSideBySide(left, right []strip, rightX float64) {
	start := f.at
	f.stack(0, left...)
	leftEnd := f.at
	f.at = start
	f.stack(rightX, right...)
	if leftEnd.after(f.at) {
		f.at = leftEnd
	}
}

// packCards puts each card, whole, in the first gap that holds it, and goes on below the last.
func (f *flow) packCards(columns int, cards []strip) {
	ends := slices.Repeat([]position{f.at}, columns) // of every column, page by page
	for _, card := range cards {
		first := -1
		for i, end := range ends {
			if end.y+card.height <= f.height+rounding && (first < 0 || ends[first].after(position{end.page, end.y + rounding})) {
				first = i
			}
		}
		if first < 0 {
			f.at = ends[len(ends)-1]
			f.turnPage()
			first, ends = len(ends), append(ends, slices.Repeat([]position{f.at}, columns)...)
		}
		f.at = ends[first]
		f.place(float64(first%columns)*f.width/float64(columns), card)
		ends[first] = f.at
	}
	for _, end := range ends {
		if end.after(f.at) {
			f.at = end
		}
	}
}

// stackInColumns fills columns from left to right, as a newspaper does, and evens out those of the last page.
func (f *flow) stackInColumns(columns int, strips []strip) {
	const evenStep = 4
	pitch := (f.width + columnGap) / float64(columns)
	for len(strips) > 0 {
		height := min(f.room(), heightOf(strips)/float64(columns))
		filled, rest := divide(strips, columns, height)
		for len(rest) > 0 && height < f.room() {
			height = min(f.room(), height+evenStep)
			filled, rest = divide(strips, columns, height)
		}
		top, bottom := f.at, f.at
		for i, column := range filled {
			f.at = top
			f.stack(float64(i)*pitch, column...)
			bottom.y = max(bottom.y, f.at.y)
		}
		f.at, strips = bottom, rest
		if len(rest) > 0 {
			f.turnPage()
		}
	}
}

// divide shares strips out among columns of a height, and returns those that are left over.
func divide(strips []strip, columns int, height float64) (filled [][]strip, rest []strip) {
	for range columns {
		taken, room := 0, height
		for taken < len(strips) {
			next := keptTogether(strips[taken:])
			if room -= heightOf(next); room < 0 {
				break
			}
			taken += len(next)
		}
		filled, strips = append(filled, strips[:taken]), strips[taken:]
	}
	return filled, strips
}

// keptTogether returns the first strip and those that must share its page.
func keptTogether(strips []strip) []strip {
	for i, s := range strips {
		if !s.keep {
			return strips[:i+1]
		}
	}
	return strips
}

func (f *flow) turnPage() {
	f.at = position{f.at.page + 1, f.running.height}
	if f.at.page == len(f.pages) {
		f.pages = append(f.pages, page(nil).with(f.running, 0, 0))
	}
}

func (f *flow) place(x float64, s strip) {
	f.pages[f.at.page] = f.pages[f.at.page].with(s, x, f.at.y)
	f.at.y += s.height
}
