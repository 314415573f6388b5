package layout

import "fmt"

// headerCorner is what stands at the right of a header. Its marks are placed from the header's baseline.
type headerCorner struct {
	strip
	width float64
}

func playerBlank() headerCorner {
	const label, blankWidth = "Player", 80
	c := headerCorner{width: asideStyle.width(label) + inset + blankWidth}
	c.add(text{0, 0, label, asideStyle}, line{c.width - blankWidth, 1, c.width, 1, tickPen})
	return c
}

// header is the name, with the summary beside it if there is room.
func header(name, summary string, right headerCorner, width float64) (s strip) {
	const (
		space = 7
		// smallestTitle is how far a long name shrinks before it wraps.
		smallestTitle = 14
	)
	name, summary = cleanText(name), cleanText(summary)
	room, style := width-right.width-columnGap, titleStyle
	if wanted := style.width(name); wanted > room {
		style.size = max(smallestTitle, style.size*room/wanted)
	}
	s.height = max(style.leading(), s.write(0, 0, style.wrap(name, room), style))
	baseline := s.height - style.leading() + style.baseline()
	if x := style.width(name) + space; summary == "" || x+bodyStyle.width(summary) <= room {
		s.add(text{x, baseline, summary, bodyStyle})
	} else {
		s.height = s.write(0, s.height, bodyStyle.wrap(summary, room), bodyStyle) + rowPadding
		baseline = s.height - rowPadding - bodyStyle.leading() + bodyStyle.baseline()
	}
	s.include(right.strip, width-right.width, baseline)
	s.height++
	s.underline(width, heavyPen)
	s.height += inset
	return s
}

// runningHeader says what a further page belongs to.
func runningHeader(name string, width float64) (s strip) {
	s.height = s.write(0, 0, strongStyle.wrap(name+", continued", width), strongStyle) + rowPadding
	s.underline(width, heavyPen)
	s.height += inset
	return s
}

// footer is as tall whatever the page numbers are, so that it can be measured before they are known.
func footer(words string, number, pages int, width float64) (s strip) {
	const numberWidth = 60
	s.height = s.write(0, sectionGap, smallStyle.wrap(words, width-numberWidth), smallStyle)
	count := fmt.Sprintf("%d of %d", number, pages)
	s.write(width-smallStyle.width(count), s.height-smallStyle.leading(), []string{count}, smallStyle)
	return s
}
