package layout

// page is everything that is drawn on one side of paper.
type page []mark

// mark is one of text, line, cutLine, box, solid and photo.
type mark interface {
	// placed returns the mark scaled about the origin, and then moved.
	placed(scale, dx, dy float64) mark
}

// shade is a grey, from black at 0 to white at 255.
type shade uint8

const (
	black shade = 0
	grey  shade = 90
	faint shade = 195
	white shade = 255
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
	cutPen   = pen{0.5, grey}
)

func (p pen) scaled(by float64) pen { return pen{p.width * by, p.shade} }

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

// cutLine is a dashed line that runs to the right or down.
type cutLine struct{ x1, y1, x2, y2 float64 }

// dash is the length of a dash, and of the gap after it.
const dash = 3

// start is where the line begins on its axis. Dashes count from the page's edge, so that two cards share theirs.
func (c cutLine) start() float64 {
	if c.x1 == c.x2 {
		return c.y1
	}
	return c.x1
}

// solid is a box that is filled in.
type solid struct {
	box
	fill shade
}

// photo is a picture, as large as it can be in the middle of its frame.
type photo struct {
	x, y, width, height float64
	picture             *Picture
}

func (t text) placed(scale, dx, dy float64) mark {
	t.x, t.y, t.style.size = t.x*scale+dx, t.y*scale+dy, t.style.size*scale
	return t
}

func (l line) placed(scale, dx, dy float64) mark {
	return line{l.x1*scale + dx, l.y1*scale + dy, l.x2*scale + dx, l.y2*scale + dy, l.pen.scaled(scale)}
}

func (c cutLine) placed(scale, dx, dy float64) mark {
	return cutLine{c.x1*scale + dx, c.y1*scale + dy, c.x2*scale + dx, c.y2*scale + dy}
}

func (b box) placed(scale, dx, dy float64) mark {
	return box{b.x*scale + dx, b.y*scale + dy, b.width * scale, b.height * scale, b.radius * scale, b.pen.scaled(scale)}
}

func (s solid) placed(scale, dx, dy float64) mark {
	s.box, _ = s.box.placed(scale, dx, dy).(box)
	return s
}

func (p photo) placed(scale, dx, dy float64) mark {
	return photo{p.x*scale + dx, p.y*scale + dy, p.width * scale, p.height * scale, p.picture}
}

// with adds a strip whose corner is at x, y.
func (p page) with(s strip, x, y float64) page { return p.withScaled(s.marks, 1, x, y) }

func (p page) withScaled(marks []mark, scale, x, y float64) page {
	for _, m := range marks {
		p = append(p, m.placed(scale, x, y))
	}
	return p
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

// dash draws a dashed frame.
func (s *strip) dash(x, y, width, height float64) {
	right, bottom := x+width, y+height
	s.add(cutLine{x, y, right, y}, cutLine{x, bottom, right, bottom}, cutLine{x, y, x, bottom}, cutLine{right, y, right, bottom})
}

// underline rules off the foot of the strip.
func (s *strip) underline(width float64, pen pen) { s.add(line{0, s.height, width, s.height, pen}) }

func heightOf(strips []strip) (height float64) {
	for _, s := range strips {
		height += s.height
	}
	return height
}

// stacked makes one strip of several.
func stacked(strips []strip) (whole strip) {
	for _, s := range strips {
		whole.include(s, 0, whole.height)
		whole.height += s.height
	}
	return whole
}
