package layout

import (
	"slices"

	"holoscreen/rules"
)

const (
	tileGap       = 5
	tilePadding   = 3
	tileRadius    = 4
	narrowestTile = 56
)

// tiles sets large values in frames, in rows of equal length.
func tiles(stats rules.Tiles, width float64) (strips []strip) {
	if len(stats) == 0 {
		return nil
	}
	rows := divideUp(len(stats), max(1, int((width+tileGap)/(narrowestTile+tileGap))))
	perRow := divideUp(len(stats), rows)
	pitch := (width + tileGap) / float64(perRow)
	for row := range slices.Chunk(stats, perRow) {
		var s strip
		for i, stat := range row {
			face := tileFace(stat, pitch-tileGap-2*tilePadding)
			s.include(face, float64(i)*pitch+tilePadding, tileGap+1)
			s.height = max(s.height, tileGap+1+face.height+tilePadding+1)
		}
		for i := range row {
			s.add(box{float64(i) * pitch, tileGap, pitch - tileGap, s.height - tileGap, tileRadius, plainPen})
		}
		strips = append(strips, s)
	}
	return strips
}

// tileFace is a value above its label. The note goes beside the value if it fits, and otherwise below.
func tileFace(stat rules.Stat, width float64) (s strip) {
	centre := func(words string, style style) {
		for _, words := range style.wrap(words, width) {
			s.height = s.write((width-style.width(words))/2, s.height, []string{words}, style)
		}
	}
	value, note, style := cleanText(stat.Text()), cleanText(stat.Note), figureStyle
	style.size *= min(1, width/style.width(value))
	const space = 3
	if both := style.width(value) + space + asideStyle.width(note); note != "" && both <= width {
		x, y := (width-both)/2, figureStyle.baseline()
		s.add(text{x, y, value, style}, text{x + style.width(value) + space, y, note, asideStyle})
		note = ""
	} else {
		s.add(text{(width - style.width(value)) / 2, figureStyle.baseline(), value, style})
	}
	s.height = figureStyle.leading()
	centre(markHouseRule(stat.Label, stat), captionStyle)
	centre(note, captionStyle)
	return s
}

func divideUp(n, by int) int { return (n + by - 1) / by }
