package layout

import (
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

const (
	dagger       = "†"
	manySegments = 4
)

// block lays out one of a section's blocks.
func block(b rules.Block, in rules.Section, width float64) []strip {
	switch b := b.(type) {
	case rules.Tiles:
		if in.Column != rules.FullWidth {
			return list(lists.Map(b, statText), width) // minor values, not worth a tile's height
		}
		return tiles(b, width)
	case rules.Track:
		return track(b, width)
	case rules.Table:
		return table(b, width)
	case rules.Chips:
		return chips(b, width)
	case rules.Pips:
		now := b.Stat.Total.Value()
		return counters([]counter{{label: pipsLabel(b, in.Title), now: now, max: b.Max, ticked: now, held: true}}, width)
	case rules.Settings:
		return list(settingTexts(b), width)
	}
	return nil
}

func statText(stat rules.Stat) string {
	return markHouseRule(join(" ", stat.Label+":", stat.Text(), stat.Note), stat)
}

func segmentCounter(s rules.Segment) counter {
	return counter{label: s.Label, now: s.Now, max: s.Max, ticked: s.Max - s.Now}
}

func track(segments rules.Track, width float64) []strip {
	all := lists.Map(segments, segmentCounter)
	rows := counters(all, width)
	if len(all) < manySegments {
		return rows
	}
	// Many short segments take less paper in two columns, as long as that breaks no line of boxes.
	var folded strip
	half := (width - columnGap) / 2
	for i, part := range [][]counter{all[:divideUp(len(all), 2)], all[divideUp(len(all), 2):]} {
		column := stacked(counters(part, half))
		folded.include(column, float64(i)*(half+columnGap), 0)
		folded.height = max(folded.height, column.height)
	}
	if wraps := folded.height > heightOf(rows[:divideUp(len(all), 2)])+rounding; !wraps && len(all) <= 2*manySegments {
		return []strip{folded}
	}
	return rows
}

// pipsLabel does not repeat the section's title.
func pipsLabel(p rules.Pips, title string) string {
	if label := markHouseRule(p.Stat.Label, p.Stat); !strings.EqualFold(label, title) {
		return label
	}
	return ""
}

func table(t rules.Table, width float64) []strip {
	columns := 0
	for _, row := range t {
		columns = max(columns, len(row.Stats))
	}
	// With one number to a name, the number is what the eye looks for.
	nameStyle, valueStyle := strongStyle, bodyStyle
	if columns == 1 {
		nameStyle, valueStyle = bodyStyle, strongStyle
	}
	rows := make([][]cell, len(t))
	for i, row := range t {
		values := lists.Map(row.Stats, func(stat rules.Stat) string { return markHouseRule(join(" ", stat.Text(), stat.Note), stat) })
		rows[i] = slices.Concat([]cell{{row.Name, nameStyle}}, padded(values, columns, valueStyle), []cell{{row.Note, asideStyle}})
	}
	return grid(rows, width)
}

// chips sets their facts in columns, unless running them into the summaries saves two rows or more.
func chips(c rules.Chips, width float64) []strip {
	if c.Brief {
		return briefChips(c.Items, width)
	}
	columns := 0
	for _, chip := range c.Items {
		columns = max(columns, len(chip.Facts))
	}
	apart, joined := make([][]cell, len(c.Items)), make([][]cell, len(c.Items))
	for i, chip := range c.Items {
		name, summary := cell{chip.Title(), strongStyle}, cell{chip.Summary, summaryStyle}
		if chip.Idle != "" {
			summary = cell{join(" ", chip.Summary, "(Not now: "+chip.Idle+")"), smallStyle}
		}
		apart[i] = slices.Concat([]cell{name}, padded(chip.Facts, columns, bodyStyle), []cell{summary})
		joined[i] = []cell{name, {join(". ", join(", ", chip.Facts...), summary.words), summary.style}}
	}
	return unlessShorter(grid(apart, width), closeGrid(joined, width))
}

func briefChips(items []rules.Chip, width float64) []strip {
	var entries []string
	var spans []cell
	for i, chip := range items {
		entries = append(entries, join(" · ", append([]string{chip.Title()}, chip.Facts...)...))
		facts := join(", ", chip.Facts...)
		if facts != "" {
			facts = " " + facts
		}
		if i < len(items)-1 {
			facts += " · "
		}
		spans = append(spans, cell{chip.Title(), leadStyle}, cell{facts, summaryStyle})
	}
	return unlessShorter(list(entries, width), spaced(rowPadding, indented(inset, paragraph(width-2*inset, spans...))))
}

func unlessShorter(preferred, compact []strip) []strip {
	if heightOf(compact)+2*bodyStyle.leading() <= heightOf(preferred)+rounding {
		return compact
	}
	return preferred
}

// padded makes n cells, so that what follows them lines up from row to row.
func padded(words []string, n int, style style) []cell {
	cells := slices.Repeat([]cell{{"", style}}, n)
	for i := range words {
		cells[i].words = words[i]
	}
	return cells
}

// settingTexts lists the settings that say something: not those left open, nor those still at a default of nothing.
func settingTexts(settings []rules.Setting) (entries []string) {
	for _, s := range settings {
		untouched := !s.Optional && s.Value == s.Default && s.Value == model.Value{}
		if s.Chosen && !untouched {
			entries = append(entries, s.Label+": "+s.Format(s.Value))
		}
	}
	return entries
}

// markHouseRule marks words if a house rule counts toward the stat.
func markHouseRule(words string, stat rules.Stat) string {
	if usesHouseRule(stat) {
		return join(" ", words, dagger)
	}
	return words
}

func usesHouseRule(stat rules.Stat) bool {
	return slices.ContainsFunc(stat.Total, func(term model.Term) bool { return term.House && term.Idle == "" })
}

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
