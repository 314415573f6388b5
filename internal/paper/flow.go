package paper

const margin = 40

// position is how far a column has got.
type position struct {
	page int
	y    float64
}

// flow pours strips down pages, and begins a page only when there is something to put on it.
type flow struct {
	pages []page
	at    position
	// bottom is where the footer begins.
	bottom float64
	// running heads every page but the first.
	running strip
}

func newFlow(bottom float64, running strip) *flow {
	return &flow{pages: []page{nil}, at: position{0, margin}, bottom: bottom, running: running}
}

// room is the height that is left on this page.
func (f *flow) room() float64 { return f.bottom - f.at.y }

// pour places strips one below the other, at x from the left margin.
func (f *flow) pour(x float64, strips ...strip) {
	for i, s := range strips {
		needed := s.height
		if i == 0 || !strips[i-1].keep {
			needed = heightOf(kept(strips[i:]))
		}
		if needed > f.room() {
			f.turnPage()
		}
		f.place(x, s)
	}
}

// pourBeside pours two columns from the same height, and goes on below the longer.
func (f *flow) pourBeside(left, right []strip, rightX float64) {
	start := f.at
	f.pour(0, left...)
	leftEnd := f.at
	f.at = start
	f.pour(rightX, right...)
	if leftEnd.page > f.at.page || (leftEnd.page == f.at.page && leftEnd.y > f.at.y) {
		f.at = leftEnd
	}
}

// kept returns the first strip and those that must share its page.
func kept(strips []strip) []strip {
	for i, s := range strips {
		if !s.keep {
			return strips[:i+1]
		}
	}
	return strips
}

func (f *flow) turnPage() {
	f.at = position{f.at.page + 1, margin}
	if f.at.page == len(f.pages) {
		f.pages = append(f.pages, page(nil).with(f.running, margin, margin))
	}
	f.at.y += f.running.height
}

func (f *flow) place(x float64, s strip) {
	f.pages[f.at.page] = f.pages[f.at.page].with(s, margin+x, f.at.y)
	f.at.y += s.height
}

// with adds a strip whose corner is at x, y.
func (p page) with(s strip, x, y float64) page {
	for _, m := range s.marks {
		p = append(p, m.moved(x, y))
	}
	return p
}
