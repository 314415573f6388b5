package paper

import (
	"holoscreen/internal/notes"
	"holoscreen/model"
)

// AddNotes adds a page of the GM's notes, followed by a card for each of some NPCs.
func (d *Document) AddNotes(title, summary string, blocks []notes.Block, npcs []*model.Character) {
	cards := make([]card, len(npcs))
	for i, c := range npcs {
		cards[i] = d.npcCard(c.Name, []*model.Character{c}, true)
	}
	d.add(part{title: title, note: forTheGM, smallest: 0.88, fill: func(f *flow) {
		f.pour(0, header(title, summary, corner{}, f.width))
		f.pour(0, markdown(blocks, f.width)...)
		pourCards(f, cards)
	}})
}

func markdown(blocks []notes.Block, width float64) (strips []strip) {
	const paragraphGap = 5
	for i, b := range blocks {
		gap := float64(paragraphGap)
		if b.Heading > 0 {
			gap = sectionGap
		} else if b.Depth > 0 && i > 0 && blocks[i-1].Depth > 0 {
			gap = 1
		}
		lines := noteLines(b, width)
		amidHeadings := i > 0 && i+1 < len(blocks) && blocks[i-1].Heading > 0 && blocks[i+1].Heading > 0 // a run of them could outgrow a page
		if b.Heading > 0 && len(lines) > 0 && !amidHeadings {
			lines[len(lines)-1].keep = true
		}
		strips = append(strips, spaced(gap, lines)...)
	}
	return strips
}

func noteLines(b notes.Block, width float64) []strip {
	const step = 16
	if b.Rule {
		rule := strip{height: inset}
		rule.underline(width, faintPen)
		return []strip{rule}
	}
	indent := float64(b.Depth * step)
	if b.Marker != "" {
		indent = max(indent, bodyStyle.width(b.Marker)+inset)
	}
	textX := indent
	if b.Quote {
		textX += step / 2
	}
	spans := make([]cell, len(b.Spans))
	for i, span := range b.Spans {
		spans[i] = cell{span.Text, noteStyle(b, span)}
	}
	lines := indented(textX, paragraph(width-textX, spans...))
	for i := range lines {
		if i == 0 && b.Marker != "" {
			lines[i].add(text{indent - inset - bodyStyle.width(b.Marker), bodyStyle.baseline(), b.Marker, bodyStyle})
		}
		if b.Quote {
			lines[i].add(line{indent + 1, 0, indent + 1, lines[i].height, pen{1.6, faint}})
		}
	}
	return lines
}

func noteStyle(b notes.Block, span notes.Span) style {
	switch {
	case b.Heading > 0:
		return style{bold, max(bodyStyle.size+0.5, 14.5-1.5*float64(b.Heading)), black}
	case span.Bold, span.Link != notes.Link{}:
		return strongStyle
	case span.Italic, b.Quote:
		return italicStyle
	default:
		return bodyStyle
	}
}
