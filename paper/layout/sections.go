package layout

import (
	"slices"
	"strings"

	"holoscreen/rules"
)

const (
	sectionGap = 9
	columnGap  = 16
	// leftShare is the part of the page's width that the left column takes.
	leftShare = 0.35
)

// typesetter lays a section out at a width.
type typesetter func(s rules.Section, width float64) []strip

// pourSections places sections in order. Those between two full-width ones go side by side.
func pourSections(f *flow, sections []rules.Section, set typesetter) {
	var left, right []rules.Section
	for _, s := range sections {
		switch s.Column {
		case rules.Left:
			left = append(left, s)
		case rules.Right:
			right = append(right, s)
		default:
			pourColumns(f, left, right, set)
			left, right = nil, nil
			f.pour(0, set(s, f.width)...)
		}
	}
	pourColumns(f, left, right, set)
}

func pourColumns(f *flow, leftSections, rightSections []rules.Section, set typesetter) {
	rightX := f.width*leftShare + columnGap
	left, right := newColumn(leftSections, f.width*leftShare, set), newColumn(rightSections, f.width-rightX, set)
	below := slices.Concat(left.cutOverhang(right.height()), right.cutOverhang(left.height()))
	f.pourBeside(slices.Concat(left.strips...), slices.Concat(right.strips...), rightX)
	for _, s := range below {
		f.pour(0, set(s, f.width)...)
	}
}

// column is sections, and the strips of each.
type column struct {
	sections []rules.Section
	strips   [][]strip
}

func newColumn(sections []rules.Section, width float64, set typesetter) *column {
	c := &column{sections: sections}
	for _, s := range sections {
		c.strips = append(c.strips, set(s, width))
	}
	return c
}

func (c *column) height() (height float64) {
	for _, strips := range c.strips {
		height += heightOf(strips)
	}
	return height
}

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
		if stats, ok := b.(rules.Tiles); ok && s.Column != rules.FullWidth {
			strips = append(strips, list(readings(stats), width)...) // minor values, not worth a tile's height
		} else {
			strips = append(strips, block(b, s.Title, width)...)
		}
	}
	return withTitle(s, strips, width)
}

func withTitle(s rules.Section, strips []strip, width float64) []strip {
	if onlyTiles(s) {
		return strips
	}
	return headed(strings.ToUpper(s.Title), strips, width)
}

// onlyTiles reports whether a section needs no heading, since tiles carry their own labels.
func onlyTiles(s rules.Section) bool {
	return s.Column == rules.FullWidth && !slices.ContainsFunc(s.Blocks, func(b rules.Block) bool {
		_, tiles := b.(rules.Tiles)
		return !tiles
	})
}

func readings(stats []rules.Stat) (entries []string) {
	for _, stat := range stats {
		entries = append(entries, daggered(join(" ", stat.Label+":", stat.Text(), stat.Note), stat))
	}
	return entries
}

// headed puts a heading above strips, if there are any.
func headed(title string, strips []strip, width float64) []strip {
	if len(strips) == 0 {
		return nil
	}
	heading := strip{keep: true}
	heading.height = heading.write(0, sectionGap, headingStyle.wrap(title, width), headingStyle) + 1
	heading.underline(width, plainPen)
	return append([]strip{heading}, strips...)
}
