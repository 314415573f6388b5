package layout

import "strings"

// paragraph runs spans on from one another, a strip to a line. A span carries its own spaces and line breaks.
func paragraph(width float64, spans ...cell) []strip {
	c := lineBreaker{width: width}
	for _, span := range spans {
		if span.style.size > c.largest.size {
			c.largest = span.style
		}
	}
	for _, span := range spans {
		for i, words := range strings.Split(span.words, "\n") {
			if i > 0 {
				c.open = false
			}
			c.set(words, span.style)
		}
	}
	return c.lines
}

type lineBreaker struct {
	width   float64
	largest style
	lines   []strip
	// open is set while the last line takes more words, from x and perhaps after a space.
	open, spaced bool
	x            float64
}

func (c *lineBreaker) set(raw string, style style) {
	c.spaced = c.spaced || strings.HasPrefix(raw, " ")
	for words := cleanText(raw); words != ""; {
		end := 0
		if c.spaced {
			c.x += style.width(" ")
		}
		if c.open {
			end = style.breakAt(words, c.width-c.x)
		}
		if end == 0 {
			c.lines, c.x, end = append(c.lines, strip{height: c.largest.leading()}), 0, style.lineEnd(words, c.width)
		}
		c.lines[len(c.lines)-1].add(text{c.x, c.largest.baseline(), words[:end], style})
		c.x += style.width(words[:end])
		words = strings.TrimPrefix(words[end:], " ")
		c.open, c.spaced = words == "", false
	}
	c.spaced = c.spaced || strings.HasSuffix(raw, " ")
}

// runIn is a paragraph that begins with a name in bold.
func runIn(width float64, name, words string) []strip {
	return paragraph(width, cell{name + " ", leadStyle}, cell{words, summaryStyle})
}

// indented moves strips to the right.
func indented(by float64, strips []strip) []strip {
	moved := make([]strip, len(strips))
	for i, s := range strips {
		moved[i] = strip{height: s.height, keep: s.keep}
		moved[i].include(s, by, 0)
	}
	return moved
}

// spaced leaves room above the first of some strips.
func spaced(by float64, strips []strip) []strip {
	if len(strips) > 0 {
		first := strip{height: by + strips[0].height, keep: strips[0].keep}
		first.include(strips[0], 0, by)
		strips[0] = first
	}
	return strips
}

// keepTogether keeps a few strips on one page. More than that may run on.
func keepTogether(strips []strip) []strip {
	for i := range min(len(strips)-1, 2*keptLines) {
		strips[i].keep = true
	}
	return strips
}
