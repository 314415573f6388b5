package layout

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	tickSize  = 7
	tickPitch = 9.5
	// fivePitch leaves a wider gap after every fifth box.
	fivePitch = 5*tickPitch + 4
	// mostTickLines is where counting boxes becomes slower than writing a number.
	mostTickLines = 3
)

// counter is a number that changes in play.
type counter struct {
	label    string
	now, max int
	// ticked is how many of the boxes are crossed off already.
	ticked int
	// held is set where the ticked boxes are what one has, and so are filled in.
	held bool
}

func (c counter) text() string {
	if c.max <= 0 {
		return strconv.Itoa(c.now)
	}
	return fmt.Sprintf("%d / %d", c.now, c.max)
}

// brief is the reading for a card.
func (c counter) brief() string {
	if c.now == c.max {
		return strconv.Itoa(c.max)
	}
	return strings.ReplaceAll(c.text(), " ", "")
}

// counterStyle is how a counter's row is spaced and worded.
type counterStyle struct {
	inset, padding, gap float64
	text                func(counter) string
	style               style
}

var (
	sheetCounters = counterStyle{inset, rowPadding, cellGap, counter.text, bodyStyle}
	cardCounters  = counterStyle{0, 0.5, 4, counter.brief, smallStyle}
)

// counters gives each a ruled row.
func counters(all []counter, width float64) []strip {
	strips := sheetCounters.rows(all, width)
	for i := range strips {
		strips[i].underline(width, faintPen)
	}
	return strips
}

// rows gives each counter a row: its label, its reading and its tick boxes.
func (l counterStyle) rows(all []counter, width float64) (strips []strip) {
	var labelWidth, readingWidth float64
	for _, c := range all {
		labelWidth = min(width/3, max(labelWidth, strongStyle.width(cleanText(c.label))))
		readingWidth = max(readingWidth, l.style.width(l.text(c)))
	}
	readingX := l.inset
	if labelWidth > 0 {
		readingX += labelWidth + l.gap
	}
	ticksX := readingX + readingWidth + l.gap
	for _, c := range all {
		var s strip
		labelEnd := s.write(l.inset, l.padding, strongStyle.wrap(c.label, labelWidth), strongStyle)
		s.add(text{readingX, l.padding + bodyStyle.baseline(), l.text(c), l.style})
		boxes := tickBoxes(c, width-ticksX)
		s.include(boxes, ticksX, l.padding)
		s.height = max(labelEnd, l.padding+boxes.height) + l.padding
		strips = append(strips, s)
	}
	return strips
}

// tickBoxes sets boxes in fives. Where there would be too many, it leaves one field to write the number in.
func tickBoxes(c counter, width float64) (s strip) {
	leading := bodyStyle.leading()
	perLine := 5 * int((width+fivePitch-tickX(4)-tickSize)/fivePitch)
	if tickX(c.max-1)+tickSize <= width {
		perLine = c.max // a line may end in fewer than five if it is the only one
	}
	if c.max <= 0 || c.max > perLine*mostTickLines {
		s.height = leading
		if width > tickSize {
			s.add(box{0, 0, min(width, 3*fivePitch), leading, 0, plainPen})
		}
		return s
	}
	for i := range c.max {
		x, y := tickX(i%perLine), float64(i/perLine)*leading+(leading-tickSize)/2
		s.add(box{x, y, tickSize, tickSize, 0, tickPen})
		if i < c.ticked && c.held {
			const spot = tickSize / 4.0 // boxes are outlines, but one drawn with a pen wider than itself is solid
			s.add(box{x + 1.5*spot, y + 1.5*spot, spot, spot, 0, pen{spot * 1.2, black}})
		} else if i < c.ticked {
			s.add(line{x, y + tickSize, x + tickSize, y, plainPen})
		}
	}
	s.height = float64(divideUp(c.max, perLine)) * leading
	return s
}

func tickX(i int) float64 { return float64(i/5)*fivePitch + float64(i%5)*tickPitch }

// checklist is a box for each of some states.
type checklist struct {
	label          string
	states, ticked []string
}

func (c checklist) strip(width float64) strip {
	const labelWidth = 16
	leading := bodyStyle.leading()
	s, left := strip{}, 0.0
	if c.label != "" {
		left = labelWidth
		end := s.write(0, 0, strongStyle.wrap(c.label, width), strongStyle)
		if strongStyle.width(cleanText(c.label)) > labelWidth {
			s.height = end
		}
	}
	x := left
	for _, state := range c.states {
		needed := tickPitch + summaryStyle.width(state)
		if x > left && x+needed > width {
			x, s.height = left, s.height+leading
		}
		one := counter{max: 1}
		if slices.Contains(c.ticked, state) {
			one.ticked = 1
		}
		s.include(tickBoxes(one, tickPitch), x, s.height)
		s.add(text{x + tickPitch, s.height + bodyStyle.baseline(), state, summaryStyle})
		x += needed + cellGap
	}
	s.height += leading
	return s
}
