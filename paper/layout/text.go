package layout

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// style is how text is set.
type style struct {
	face  *face
	size  float64
	shade shade
}

var (
	titleStyle   = style{bold, 22, black}
	figureStyle  = style{bold, 14, black}
	cardStyle    = style{bold, 11, black}
	leadStyle    = style{bold, 8, black}
	italicStyle  = style{italic, 9, black}
	headingStyle = style{bold, 8.5, black}
	strongStyle  = style{bold, 9, black}
	bodyStyle    = style{regular, 9, black}
	asideStyle   = style{regular, 9, grey}
	captionStyle = style{regular, 7.5, black}
	summaryStyle = style{regular, 8, black}
	smallStyle   = style{regular, 8, grey}
)

// leading is the height of a line, and baseline how far down it the letters stand. Both follow Noto Sans.
func (s style) leading() float64  { return s.size * 1.37 }
func (s style) baseline() float64 { return s.size * 1.07 }

func (s style) width(words string) (width float64) {
	for _, r := range words {
		width += s.face.advance(r)
	}
	return width * s.size
}

// spellings stand in for signs that rules use and Noto Sans lacks.
var spellings = strings.NewReplacer("→", "->", "←", "<-", "≤", "<=", "≥", ">=", "−", "–")

// cleanText makes text fit to measure and draw: one line, with accents joined to their letters and nothing invisible.
func cleanText(words string) string {
	words = strings.Map(func(r rune) rune {
		switch {
		case r < unicode.MaxASCII && r >= ' ':
			return r
		case unicode.IsControl(r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		return r
	}, words)
	return strings.Join(strings.FieldsFunc(spellings.Replace(norm.NFC.String(words)), breaks), " ")
}

// noBreak is a space at which no line ends. It is drawn as a plain one.
const noBreak = "\u00a0"

func breaks(r rune) bool { return unicode.IsSpace(r) && string(r) != noBreak }

func unbroken(words string) string { return strings.ReplaceAll(words, " ", noBreak) }

// wrap tidies text and breaks it into lines.
func (s style) wrap(words string, width float64) (lines []string) {
	for words = cleanText(words); words != ""; {
		end := s.lineEnd(words, width)
		lines, words = append(lines, words[:end]), strings.TrimPrefix(words[end:], " ")
	}
	return lines
}

// lineEnd returns how many bytes of words go on an empty line. It breaks inside a word only if that is wider than the line.
func (s style) lineEnd(words string, width float64) int {
	if end := s.breakAt(words, width); end > 0 {
		return end
	}
	_, first := utf8.DecodeRuneInString(words)
	return max(first, s.fitting(words, width))
}

// breakAt returns the last place within width where a line may end, or 0: at a space, or before a Chinese or Japanese letter.
func (s style) breakAt(words string, width float64) int {
	end := s.fitting(words, width)
	for end > 0 && end < len(words) {
		if next, _ := utf8.DecodeRuneInString(words[end:]); next == ' ' || unicode.In(next, unicode.Han, unicode.Hiragana, unicode.Katakana) {
			return len(strings.TrimRight(words[:end], " "))
		}
		_, size := utf8.DecodeLastRuneInString(words[:end])
		end -= size
	}
	return end
}

// fitting returns how many bytes of words fit in width.
func (s style) fitting(words string, width float64) int {
	for i, r := range words {
		if width -= s.face.advance(r) * s.size; width < -rounding {
			return i
		}
	}
	return len(words)
}

// join leaves out the parts that are empty.
func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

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
