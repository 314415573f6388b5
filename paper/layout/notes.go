package layout

import (
	"fmt"

	"holoscreen/internal/lists"
	"holoscreen/table/notes"
)

// markdown takes pictures by the names that the blocks have for them.
func markdown(blocks []notes.Block, pictures map[string]*Picture, width float64) (strips []strip) {
	const paragraphGap = 5
	for i, b := range blocks {
		gap := float64(paragraphGap)
		if b.Heading > 0 {
			gap = sectionGap
		} else if b.Depth > 0 && i > 0 && blocks[i-1].Depth > 0 {
			gap = 1
		}
		lines := noteLines(b, pictures[b.Picture], width)
		amidHeadings := i > 0 && i+1 < len(blocks) && blocks[i-1].Heading > 0 && blocks[i+1].Heading > 0 // a run of them could outgrow a page
		if b.Heading > 0 && len(lines) > 0 && !amidHeadings {
			lines[len(lines)-1].keep = true
		}
		strips = append(strips, spaced(gap, lines)...)
	}
	return strips
}

func noteLines(b notes.Block, picture *Picture, width float64) []strip {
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
	lines := indented(textX, paragraph(width-textX, styled(b, b.Spans)...))
	if b.Table != nil {
		lines = indented(textX, noteTable(b, width-textX))
	}
	if b.Picture != "" {
		lines = indented(textX, notePicture(b.Picture, picture, width-textX))
	}
	if b.Box != nil && len(lines) == 0 {
		lines = []strip{{height: bodyStyle.leading()}}
	}
	for i := range lines {
		if i == 0 && b.Box != nil {
			lines[i].add(noteBox(indent-inset-tickSize, b.Box.Ticked)...)
		} else if i == 0 && b.Marker != "" {
			lines[i].add(text{indent - inset - bodyStyle.width(b.Marker), bodyStyle.baseline(), b.Marker, bodyStyle})
		}
		if b.Quote {
			lines[i].add(line{indent + 1, 0, indent + 1, lines[i].height, pen{1.6, faint}})
		}
	}
	return lines
}

func noteBox(x float64, ticked bool) []mark {
	y := (bodyStyle.leading() - tickSize) / 2
	marks := []mark{box{x, y, tickSize, tickSize, 0, tickPen}}
	if ticked {
		marks = append(marks, line{x, y + tickSize, x + tickSize, y, plainPen}, line{x, y, x + tickSize, y + tickSize, plainPen})
	}
	return marks
}

// notePicture names a picture that the page lacks.
func notePicture(name string, picture *Picture, room float64) []strip {
	const widest, tallest, pointsToAPixel = 340, 240, 0.75
	if picture == nil {
		return paragraph(room, cell{fmt.Sprintf("Picture: %.80s", name), asideStyle})
	}
	width, height := within(picture.size, min(room, widest, float64(picture.size.X)*pointsToAPixel), tallest)
	return []strip{{height: height, marks: []mark{photo{0, 0, width, height, picture}}}}
}

// noteTable is as wide as its contents, as far as there is room. Its header stays with its first row.
func noteTable(b notes.Block, room float64) (strips []strip) {
	widths := make([]float64, len(b.Table[0]))
	for _, row := range b.Table {
		for i, spans := range row {
			width := 0.0
			for _, span := range styled(b, spans) {
				width += span.style.width(" ") + span.width()
			}
			widths[i] = max(widths[i], width)
		}
	}
	gap := min(columnGap, fit(widths, room-2*inset))
	for n, row := range b.Table {
		lines, x := []strip{{height: bodyStyle.leading()}}, float64(inset)
		for i, spans := range row {
			for at, line := range paragraph(widths[i], styled(b, spans)...) {
				if at == len(lines) {
					lines = append(lines, strip{height: line.height})
				}
				lines[at].include(line, x, 0)
			}
			if widths[i] > 0 {
				x += widths[i] + gap
			}
		}
		lines = keepTogether(spaced(rowPadding, lines))
		last, rule := &lines[len(lines)-1], faintPen
		if n == 0 {
			last.keep, rule = len(b.Table) > 1, plainPen
		}
		last.height += rowPadding
		last.underline(max(0, x-gap+inset), rule)
		strips = append(strips, lines...)
	}
	return strips
}

func styled(b notes.Block, spans []notes.Span) []cell {
	return lists.Map(spans, func(span notes.Span) cell { return cell{span.Text, noteStyle(b, span)} })
}

func noteStyle(b notes.Block, span notes.Span) style {
	switch {
	case b.Heading > 0:
		return style{bold, max(bodyStyle.size+0.5, 14.5-1.5*float64(b.Heading)), black}
	case b.Aside:
		return smallStyle
	case span.Bold, span.Link != notes.Link{}:
		return strongStyle
	case span.Italic, b.Quote:
		return italicStyle
	default:
		return bodyStyle
	}
}
