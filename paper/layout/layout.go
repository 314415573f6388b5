// Package layout makes printed pages. It lays each page out as a list of positioned marks, and draws
// those as a PDF or as a picture for the screen. Lengths are in points, measured from the top left.
package layout

import (
	"fmt"
	"time"

	"holoscreen/model"
	"holoscreen/rules"
)

// Size is a size of paper.
type Size string

// The sizes.
const (
	A4     Size = "a4"
	Letter Size = "letter"
)

type extent struct{ width, height float64 }

var extents = map[Size]extent{A4: {595.28, 841.89}, Letter: {612, 792}}

// Viewer says what is shown of a character, which may be less than the rules derive.
type Viewer interface {
	Sheet(c *model.Character) rules.Sheet
	Status(c *model.Character) rules.Status
}

// Job is what every page of a document has in common.
type Job struct {
	Campaign string
	Date     time.Time
	Size     Size
	Rules    *rules.Set
	Viewer   Viewer
	// Visible says which conditions a character sheet may name, since it goes to a player.
	Visible func(label string) bool
}

// Document is pages that have been laid out. Whatever is added to it begins on a page of its own.
type Document struct {
	job   Job
	about rules.About
	size  extent
	pages []page
}

// New returns a document without pages.
func New(job Job) (*Document, error) {
	size, ok := extents[job.Size]
	if !ok {
		return nil, fmt.Errorf("the paper must be %s or %s, not %q", A4, Letter, job.Size)
	}
	return &Document{job: job, about: job.Rules.About(), size: size}, nil
}

// Pages counts the pages.
func (d *Document) Pages() int { return len(d.pages) }

// AspectRatio is a page's height over its width.
func (d *Document) AspectRatio() float64 { return d.size.height / d.size.width }

// Unprintable lists the characters that no font has, in order of appearance. Each is printed as U+FFFD.
func (d *Document) Unprintable() (missing []rune) {
	seen := map[rune]bool{}
	for t := range d.texts {
		for _, r := range t.words {
			if _, drawn := t.style.face.find(r); drawn != r && !seen[r] {
				seen[r], missing = true, append(missing, r)
			}
		}
	}
	return missing
}

func (d *Document) texts(yield func(text) bool) {
	for _, p := range d.pages {
		for _, m := range p {
			if t, ok := m.(text); ok && !yield(t) {
				return
			}
		}
	}
}

// part is pages that belong together, and are numbered from 1.
type part struct {
	// title heads every page but the first, unless it is empty.
	title string
	// note joins the footer.
	note string
	// smallest is how far the part may shrink, if that keeps it to one page or saves a last one that is mostly blank. Zero keeps its size.
	smallest float64
	fill     func(f *flow)
}

const (
	margin = 40
	// shrinkStep is the difference between one attempt to fit and the next.
	shrinkStep = 0.04
)

func (d *Document) add(p part) {
	width := d.size.width - 2*margin
	footnote := join(" · ", d.job.Campaign, d.job.Date.Format("2 January 2006"), p.note)
	height := d.size.height - 2*margin - footer(footnote, 1, 1, width).height
	lay := func(scale float64) *flow {
		f := &flow{pages: []page{nil}, width: width / scale, height: height / scale}
		if p.title != "" {
			f.running = runningHeader(p.title, f.width)
		}
		p.fill(f)
		return f
	}
	whole := lay(1)
	pages, scale := whole.pages, 1.0
	spills := len(pages) == 2 || (len(pages) > 2 && whole.at.y < height/3)
	for smaller := 1 - shrinkStep; spills && p.smallest > 0 && smaller > p.smallest-shrinkStep/2; smaller -= shrinkStep {
		if tighter := lay(smaller).pages; len(tighter) < len(pages) {
			pages, scale, spills = tighter, smaller, false
		}
	}
	for i, marks := range pages {
		framed := page(nil).withScaled(marks, scale, margin, margin)
		d.pages = append(d.pages, framed.with(footer(footnote, i+1, len(pages), width), margin, margin+height))
	}
}
