package paper

// page is everything that is drawn on one side of paper.
type page []mark

// mark is one of text, line and box.
type mark interface{ moved(dx, dy float64) mark }

// shade is a grey, from black at 0 to white at 255.
type shade uint8

const (
	black shade = 0
	grey  shade = 90
	faint shade = 195
)

// pen is how a line is drawn.
type pen struct {
	width float64
	shade shade
}

var (
	heavyPen = pen{1.6, black}
	plainPen = pen{0.7, black}
	tickPen  = pen{0.5, black}
	faintPen = pen{0.5, faint}
)

// text is one line of words, whose baseline starts at x, y.
type text struct {
	x, y  float64
	words string
	style style
}

type line struct {
	x1, y1, x2, y2 float64
	pen            pen
}

// box is an outline, with round corners if it has a radius.
type box struct {
	x, y, width, height, radius float64
	pen                         pen
}

func (t text) moved(dx, dy float64) mark {
	t.x, t.y = t.x+dx, t.y+dy
	return t
}

func (l line) moved(dx, dy float64) mark {
	return line{l.x1 + dx, l.y1 + dy, l.x2 + dx, l.y2 + dy, l.pen}
}

func (b box) moved(dx, dy float64) mark {
	b.x, b.y = b.x+dx, b.y+dy
	return b
}

// strip is a slice of a column that a page break never divides. Its marks are placed from its own corner.
type strip struct {
	height float64
	marks  []mark
	// keep holds the strip on the same page as the next.
	keep bool
}

func (s *strip) add(marks ...mark) { s.marks = append(s.marks, marks...) }

// include adds the marks of another strip, whose corner is at x, y.
func (s *strip) include(other strip, x, y float64) { s.marks = page(s.marks).with(other, x, y) }

// write adds lines of text, one below the other, and returns where they end.
func (s *strip) write(x, top float64, lines []string, style style) float64 {
	for _, words := range lines {
		s.add(text{x, top + style.baseline(), words, style})
		top += style.leading()
	}
	return top
}

// underline rules off the foot of the strip.
func (s *strip) underline(width float64, pen pen) { s.add(line{0, s.height, width, s.height, pen}) }

func heightOf(strips []strip) (height float64) {
	for _, s := range strips {
		height += s.height
	}
	return height
}
