package layout

import (
	"math"
	"slices"

	"holoscreen/model"
)

// clockStrips draws clocks under a heading, to be filled in with a pencil.
func clockStrips(title string, clocks []model.Clock, width float64) []strip {
	const across, column = 34, 150
	columns := max(1, int(width/column))
	pitch := width / float64(columns)
	var strips []strip
	for row := range slices.Chunk(clocks, columns) {
		s := strip{height: across + 2*inset}
		for i, clock := range row {
			note, x, room := clock.Count()+", GM only", float64(i)*pitch, pitch-across-3*inset
			if clock.Shown {
				note = clock.Count() + ", shown"
			}
			words := stacked(slices.Concat(paragraph(room, cell{clock.Name, summaryStyle}), paragraph(room, cell{note, smallStyle})))
			s.include(dial(clock, across/2), x+across/2+1, inset+across/2)
			s.include(words, x+across+2*inset, inset+max(0, (across-words.height)/2))
			s.height = max(s.height, words.height+2*inset)
		}
		strips = append(strips, s)
	}
	return withHeading(title, strips, width)
}

// dial is a clock's face around 0, 0. Its filled segments are shaded with a fan of lines.
func dial(clock model.Clock, radius float64) (s strip) {
	const fanStep = math.Pi / 48
	sweep := 2 * math.Pi / float64(clock.Segments)
	spoke := func(angle float64, with pen) {
		s.add(line{0, 0, radius * math.Sin(angle), -radius * math.Cos(angle), with})
	}
	for angle := fanStep / 2; angle < sweep*float64(clock.Filled); angle += fanStep {
		spoke(angle, pen{radius * fanStep * 1.2, 160})
	}
	for segment := range clock.Segments {
		spoke(sweep*float64(segment), plainPen)
	}
	s.add(box{-radius, -radius, 2 * radius, 2 * radius, radius, pen{1.2, black}})
	return s
}
