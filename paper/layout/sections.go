package layout

import (
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/rules"
)

const (
	sectionGap = 9
	columnGap  = 16
	// leftShare is the part of the page's width that the left column takes.
	leftShare = 0.35
)

// sectionLayout lays a section out at a width.
type sectionLayout func(s rules.Section, width float64) []strip

// placeSections places sections in order. Those between two full-width ones go side by side.
func placeSections(f *flow, sections []rules.Section, set sectionLayout) {
	var left, right []rules.Section
	for _, s := range sections {
		switch s.Column {
		case rules.Left:
			left = append(left, s)
		case rules.Right:
			right = append(right, s)
		default:
			placeColumns(f, left, right, set)
			left, right = nil, nil
			f.stack(0, set(s, f.width)...)
		}
	}
	placeColumns(f, left, right, set)
}

func placeColumns(f *flow, leftSections, rightSections []rules.Section, set sectionLayout) {
	rightX := f.width*leftShare + columnGap
	left, right := newColumn(leftSections, f.width*leftShare, set), newColumn(rightSections, f.width-rightX, set)
	below := slices.Concat(left.cutOverhang(right.height()), right.cutOverhang(left.height()))
	f.stackSideBySide(slices.Concat(left.strips...), slices.Concat(right.strips...), rightX)
	for _, s := range below {
		f.stack(0, set(s, f.width)...)
	}
}

// column is sections, and the strips of each.
type column struct {
	sections []rules.Section
	strips   [][]strip
}

func newColumn(sections []rules.Section, width float64, set sectionLayout) *column {
	return &column{sections, lists.Map(sections, func(s rules.Section) []strip { return set(s, width) })}
}

func (c *column) height() float64 { return heightOf(slices.Concat(c.strips...)) }

// cutOverhang takes out the last sections that would mostly hang below the other column, to be given the
// full width. So no section is squeezed beside empty paper. The first stays, unless the other column is empty.
func (c *column) cutOverhang(other float64) []rules.Section {
	top := 0.0
	for i, strips := range c.strips {
		height := heightOf(strips)
		if (top > 0 || other == 0) && top+height/2 > other {
			c.strips = c.strips[:i]
			return c.sections[i:]
		}
		top += height
	}
	return nil
}

func section(s rules.Section, width float64) []strip {
	var strips []strip
	for _, b := range s.Blocks {
		strips = append(strips, block(b, s, width)...)
	}
	return withTitle(s, strips, width)
}

func withTitle(s rules.Section, strips []strip, width float64) []strip {
	if onlyTiles(s) {
		return strips
	}
	return withHeading(strings.ToUpper(s.Title), strips, width)
}

// onlyTiles reports whether a section needs no heading, since tiles carry their own labels.
func onlyTiles(s rules.Section) bool {
	return s.Column == rules.FullWidth && !slices.ContainsFunc(s.Blocks, func(b rules.Block) bool {
		_, tiles := b.(rules.Tiles)
		return !tiles
	})
}

// withHeading puts a heading above strips, if there are any.
func withHeading(title string, strips []strip, width float64) []strip {
	if len(strips) == 0 {
		return nil
	}
	heading := strip{keep: true}
	heading.height = heading.write(0, sectionGap, headingStyle.wrap(title, width), headingStyle) + 1
	heading.underline(width, plainPen)
	return append([]strip{heading}, strips...)
}
