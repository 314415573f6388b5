package layout

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// AddBlank adds a sheet to fill in by hand. It has the labels of a new character's sheet, and none of the numbers.
func (d *Document) AddBlank(blank *model.Character) {
	sheet := d.sheetOf(blank)
	sections := slices.Concat(sheet.Sections, d.missingSections(sheet))
	d.add(part{title: "Character sheet", note: d.about.Name, smallest: smallestSheet, fill: func(f *flow) {
		head := header("", "", playerBlank(), f.width)
		head.add(text{0, titleStyle.baseline(), "Name", asideStyle})
		f.stack(0, head)
		f.stack(0, blanks(slices.Concat(sheet.Identity, sheet.Stances), f.width)...)
		placeSections(f, sections, func(s rules.Section, width float64) []strip { return blankSection(s, sheet.Attacks, width) })
		f.stack(0, labelledLines(unplacedCounts(d.job.Viewer.Sheet(blank)), f.width)...)
		f.stack(0, withHeading("GEAR", pencilLines(2, f.width), f.width)...)
		placeNotes(f, "")
	}})
}

// missingSections has a section for what can be learned and has no place on a new character's sheet yet.
func (d *Document) missingSections(sheet rules.Sheet) (sections []rules.Section) {
	placed := lists.Map(sheet.Sections, func(s rules.Section) string { return s.Title })
	for _, b := range sheet.Blocks() {
		chips, _ := b.(rules.Chips)
		placed = append(placed, chips.Groups...)
	}
	for _, option := range d.job.Rules.Catalog(rules.Learnable) {
		if !slices.Contains(placed, option.Group) {
			placed, sections = append(placed, option.Group), append(sections, rules.Section{Title: option.Group, Blocks: []rules.Block{rules.Chips{}}})
		}
	}
	return sections
}

// unplacedCounts names the plain counts that no section asks for.
func unplacedCounts(sheet rules.Sheet) (labels []string) {
	var asked []rules.Setting
	for _, b := range sheet.Blocks() {
		settings, _ := b.(rules.Settings)
		asked = append(asked, settings...)
	}
	for _, stat := range sheet.Extra {
		if stat.Count && stat.Setting != nil && !slices.ContainsFunc(asked, func(s rules.Setting) bool { return s.Key == stat.Setting.Key && !s.Hidden }) {
			labels = append(labels, stat.Label)
		}
	}
	return labels
}

func blankSection(s rules.Section, attacks []rules.Attack, width float64) []strip {
	const healthFives = 8
	var strips []strip
	chipLines := [...]int{rules.FullWidth: 6, rules.Left: 2, rules.Right: 4}[s.Column]
	for _, b := range s.Blocks {
		switch b := b.(type) {
		case rules.Tiles:
			strips = append(strips, blankTiles(b, s.Column, width)...)
		case rules.Track:
			for _, segment := range b {
				strips = append(strips, blankCounter(segment.Label, healthFives, width))
			}
		case rules.Pips:
			strips = append(strips, blankCounter(pipsLabel(b, s.Title), divideUp(max(1, b.Max), 5), width))
		case rules.Table:
			strips = append(strips, blankTable(b, attacks, len(s.Adds) > 0, width)...)
		case rules.Settings:
			strips = append(strips, blanks(b, width)...)
		case rules.Chips:
			strips, chipLines = append(strips, pencilLines(chipLines, width)...), 0
		}
	}
	return withTitle(s, strips, width)
}

func blankTiles(stats rules.Tiles, column rules.Column, width float64) []strip {
	if column != rules.FullWidth {
		return labelledLines(lists.Map(stats, func(stat rules.Stat) string { return stat.Label }), width)
	}
	return tiles(lists.Map(stats, func(stat rules.Stat) rules.Stat { return rules.Stat{Label: stat.Label} }), width)
}

// blankTable keeps the rows that everyone has. Attacks differ, and so does a table that the player adds to.
func blankTable(t rules.Table, attacks []rules.Attack, open bool, width float64) (strips []strip) {
	const attackLines, openLines = 3, 6
	free := 0
	for _, row := range t {
		if slices.ContainsFunc(attacks, func(a rules.Attack) bool { return a.Name == row.Name }) {
			free = attackLines
			continue
		}
		strips = append(strips, writtenLine(cleanText(row.Name), width))
	}
	if open && free == 0 {
		free = openLines
	}
	return append(strips, pencilLines(free, width)...)
}

func blanks(settings []rules.Setting, width float64) []strip {
	var labels []string
	for _, s := range settings {
		if !s.Hidden && s.Kind != rules.SwitchField {
			labels = append(labels, s.Label)
		}
	}
	return labelledLines(labels, width)
}

// labelledLines are pencil lines, each shared by as many labels as leave room to write.
func labelledLines(labels []string, width float64) (strips []strip) {
	const narrowest = 120
	columns := max(1, min(len(labels), int(width/narrowest)))
	for row := range slices.Chunk(labels, columns) {
		s := pencilLine(width)
		for i, label := range row {
			s.write(inset+float64(i)*width/float64(columns), pencilPitch-rowPadding-asideStyle.leading(), []string{cleanText(label)}, asideStyle)
		}
		strips = append(strips, s)
	}
	return strips
}

// blankCounter is a label, a field for the maximum, and a line of boxes.
func blankCounter(label string, mostFives int, width float64) strip {
	const fieldWidth, narrowestLabel = 26, 18
	s, top := pencilLine(width), (pencilPitch-bodyStyle.leading())/2
	s.write(inset, top, []string{cleanText(label)}, strongStyle)
	x := inset + max(narrowestLabel, strongStyle.width(cleanText(label))) + cellGap
	s.add(box{x, top, fieldWidth, bodyStyle.leading(), 0, tickPen})
	x += fieldWidth + cellGap
	if fives := min(mostFives, int((width-x)/fivePitch)); fives > 0 {
		s.include(tickBoxes(counter{max: 5 * fives}, width-x), x, top)
	}
	return s
}
