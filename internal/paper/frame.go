package paper

import "fmt"

// header is the name, with the summary beside it if there is room, and a blank for the player's name.
func header(name, summary string, width float64) (s strip) {
	const (
		player     = "Player"
		blankWidth = 80
		space      = 7
		// smallestTitle is how far a long name shrinks before it wraps.
		smallestTitle = 14
	)
	name, summary = tidy(name), tidy(summary)
	playerX := width - blankWidth - inset - asideStyle.width(player)
	room, style := playerX-columnGap, titleStyle
	if wanted := style.width(name); wanted > room {
		style.size = max(smallestTitle, style.size*room/wanted)
	}
	s.height = s.write(0, 0, style.wrap(name, room), style)
	baseline := s.height - style.leading() + style.baseline()
	if x := style.width(name) + space; name != "" && x+bodyStyle.width(summary) <= room {
		s.add(text{x, baseline, summary, bodyStyle})
	} else {
		s.height = s.write(0, s.height, bodyStyle.wrap(summary, room), bodyStyle) + rowPadding
		baseline = s.height - rowPadding - bodyStyle.leading() + bodyStyle.baseline()
	}
	s.add(text{playerX, baseline, player, asideStyle}, line{width - blankWidth, baseline + 1, width, baseline + 1, tickPen})
	s.height++
	s.underline(width, heavyPen)
	s.height += inset
	return s
}

// runningHeader says whose sheet a further page belongs to.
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
