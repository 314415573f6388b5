package paper

import (
	"strings"
	"unicode"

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

// tidy makes text fit to measure and draw: one line, with accents joined to their letters and nothing invisible.
func tidy(words string) string {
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
	return strings.Join(strings.Fields(spellings.Replace(norm.NFC.String(words))), " ")
}

// wrap tidies text and breaks it into lines. It breaks inside a word only if that is wider than a line.
func (s style) wrap(words string, width float64) (lines []string) {
	const rounding = 0.001
	words = tidy(words)
	for words != "" {
		end := s.fitting(words, width+rounding)
		if end < len(words) {
			if space := strings.LastIndexByte(words[:end+1], ' '); space > 0 {
				end = space
			}
		}
		lines, words = append(lines, words[:end]), strings.TrimPrefix(words[end:], " ")
	}
	return lines
}

// fitting returns how many bytes of words fit in width, and always at least one character.
func (s style) fitting(words string, width float64) int {
	for i, r := range words {
		if width -= s.face.advance(r) * s.size; width < 0 && i > 0 {
			return i
		}
	}
	return len(words)
}

// join leaves out the parts that are empty.
func join(separator string, parts ...string) (joined string) {
	for _, part := range parts {
		if joined != "" && part != "" {
			joined += separator
		}
		joined += part
	}
	return joined
}
