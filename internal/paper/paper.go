// Package paper makes printed pages. It first lays each page out as a list of positioned marks, and
// then draws the marks as a PDF. Lengths are in points, measured from the top left.
package paper

import (
	"errors"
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

// Job is what every page of a document has in common.
type Job struct {
	Campaign string
	Date     time.Time
	Size     Size
	Rules    rules.Describer
}

// Document is a finished PDF.
type Document struct {
	PDF []byte
	// Unprintable are the characters that the fonts lack, in order of appearance. Each is printed as U+FFFD.
	Unprintable []rune
}

// Sheets prints each character's sheet, starting on a page of its own.
func Sheets(job Job, characters []*model.Character) (Document, error) {
	size, ok := extents[job.Size]
	if !ok {
		return Document{}, fmt.Errorf("the paper must be %s or %s, not %q", A4, Letter, job.Size)
	}
	if len(characters) == 0 {
		return Document{}, errors.New("there are no characters to print")
	}
	var pages []page
	for _, c := range characters {
		pages = append(pages, sheetPages(job, size, c)...)
	}
	return drawPDF(job, size, pages)
}
