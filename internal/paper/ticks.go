package paper

import (
	"fmt"
	"strconv"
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
}

func (c counter) reading() string {
	if c.max <= 0 {
		return strconv.Itoa(c.now)
	}
	return fmt.Sprintf("%d / %d", c.now, c.max)
}

// counters gives each a row: its label, its reading and its tick boxes.
func counters(all []counter, width float64) (strips []strip) {
	var labelWidth, readingWidth float64
	for _, c := range all {
		labelWidth = min(width/3, max(labelWidth, strongStyle.width(tidy(c.label))))
		readingWidth = max(readingWidth, bodyStyle.width(c.reading()))
	}
	readingX := float64(inset)
	if labelWidth > 0 {
		readingX += labelWidth + cellGap
	}
	ticksX := readingX + readingWidth + cellGap
	for _, c := range all {
		var s strip
		labelEnd := s.write(inset, rowPadding, strongStyle.wrap(c.label, labelWidth), strongStyle)
		readingEnd := s.write(readingX, rowPadding, []string{c.reading()}, bodyStyle)
		boxes := tickBoxes(c, width-ticksX)
		s.include(boxes, ticksX, rowPadding)
		s.height = max(labelEnd, readingEnd, rowPadding+boxes.height) + rowPadding
		s.underline(width, faintPen)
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
		if i < c.ticked {
			s.add(line{x, y + tickSize, x + tickSize, y, plainPen})
		}
	}
	s.height = float64(divideUp(c.max, perLine)) * leading
	return s
}

func tickX(i int) float64 { return float64(i/5)*fivePitch + float64(i%5)*tickPitch }
