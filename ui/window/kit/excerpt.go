package kit

import (
	"strings"

	"fyne.io/fyne/v2"
)

// Excerpt is as much of a label as fits on a few lines. It is broken and cut off between words.
type Excerpt struct {
	Label Label
	// Lines is the most that it takes, each as tall as Pitch.
	Lines int
	Pitch float32
}

func (e Excerpt) lines(v *view, width float32, most int) (lines []string) {
	rest := string([]rune(e.Label.text)) // valid, so that a line is a prefix of it
	for len(lines) < most {
		if e.Label.widthOf(v, rest) <= width+slack {
			return append(lines, rest)
		}
		suffix, runes := "", []rune(rest)
		if len(lines) == most-1 {
			suffix = "…"
		}
		line := string(runes[:e.Label.fitting(v, runes, suffix, width)])
		if space := strings.LastIndex(line, " "); space > 0 && !strings.HasPrefix(rest[len(line):], " ") {
			line = line[:space]
		}
		if suffix != "" {
			line = strings.TrimRight(line, " ·,.:")
		}
		lines, rest = append(lines, line+suffix), strings.TrimLeft(rest[len(line):], " ")
	}
	return lines
}

func (e Excerpt) measure(v *view, limit float32) fyne.Size {
	return fyne.NewSize(e.Label.measure(v, limit).Width, e.Pitch*float32(len(e.lines(v, limit, e.Lines))))
}

func (e Excerpt) draw(v *view, at rect) {
	for i, line := range e.lines(v, at.w, min(e.Lines, int((at.h+slack)/e.Pitch))) {
		e.Label.set(v, rect{at.x, at.y + float32(i)*e.Pitch, at.w, e.Pitch}, line, e.Label.widthOf(v, line))
	}
}
