package kit

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
)

// Paragraph is labels that run on from one another and wrap.
type Paragraph struct {
	spans    []Label
	maxLines int
	measured *measurement
}

// Wrap returns a paragraph of the labels, with a space between each and the next.
func Wrap(spans ...Label) Paragraph { return Paragraph{spans: spans, measured: &measurement{}} }

// Long returns a label of any length, for use in a paragraph only.
func Long(text string) Label { return Label{text: text, size: textSize, color: Foreground} }

// Note returns a paragraph of muted text.
func Note(text string) Paragraph { return Wrap(Long(text).In(Muted)) }

// AtMost returns the paragraph cut off after some lines.
func (p Paragraph) AtMost(lines int) Paragraph { return Paragraph{p.spans, lines, &measurement{}} }

// piece is part of a paragraph that lies on one line.
type piece struct {
	span *Label
	text string
	x, w float32
	line int
	// cut marks the last piece that is shown of a longer paragraph.
	cut bool
}

const maxParagraphLines = 200

// typesetter fills lines word by word.
type typesetter struct {
	v     *view
	width float32
	// measuring is set when only the size is wanted, and not the text.
	measuring bool
	pieces    []piece
	x         float32
	line      int
}

func (t *typesetter) add(style *Label, word string, space, w float32, joins bool) {
	if style.glued && !joins {
		space = 0
	}
	if t.x > 0 && space > 0 && t.x+space+w > t.width+slack {
		t.x, t.line = 0, t.line+1
	}
	if t.x == 0 && word == "·" { // a line break parts two clauses well enough
		return
	}
	if last := len(t.pieces) - 1; joins && t.x > 0 {
		if !t.measuring {
			t.pieces[last].text += " " + word
		}
		t.pieces[last].w += space + w
		t.x += space + w
		return
	}
	if t.x > 0 {
		t.x += space
	}
	t.pieces = append(t.pieces, piece{span: style, text: word, x: t.x, w: w, line: t.line})
	t.x += w
}

// addSpan breaks only those words that are wider than a whole line.
func (t *typesetter) addSpan(span *Label, maxLines int) {
	const shortPhrase = 24 // such as a name or a change of health, which reads badly across two lines
	if len(span.text) <= shortPhrase && !span.glued && !strings.Contains(span.text, "\n") && t.x+span.widthOf(t.v, " "+strings.TrimSpace(span.text)) > t.width+slack && t.x > 0 {
		t.x, t.line = 0, t.line+1
	}
	space := span.widthOf(t.v, " ")
	if span.mono { // a space on its own is measured in another font
		space = span.widthOf(t.v, "0")
	}
	for i, line := range strings.Split(span.text, "\n") {
		if i > 0 {
			t.x, t.line = 0, t.line+1
		}
		joins := false
		for word := range strings.FieldsSeq(line) {
			for ; word != ""; joins = true {
				if t.line >= maxLines {
					return
				}
				part, width := t.fitOnALine(span, word)
				t.add(span, part, space, width, joins)
				word = word[len(part):]
			}
		}
	}
}

// fitOnALine returns as much of a word as a line takes, and one letter at the least.
func (t *typesetter) fitOnALine(span *Label, word string) (part string, width float32) {
	part = firstRunes(word, maxRunes)
	if width = span.widthOf(t.v, part); width <= t.width {
		return part, width
	}
	part = firstRunes(part, max(1, span.fitting(t.v, []rune(part), "", t.width)))
	return part, span.widthOf(t.v, part)
}

func firstRunes(text string, count int) string {
	if len(text) <= count {
		return text
	}
	for at := range text {
		if count--; count < 0 {
			return text[:at]
		}
	}
	return text
}

// typeset returns pieces that last until it is next called.
func (p Paragraph) typeset(v *view, width float32, measuring bool) (pieces []piece, lineHeight float32) {
	t, maxLines := typesetter{v: v, width: width, measuring: measuring, pieces: v.pieces[:0]}, cmp.Or(p.maxLines, maxParagraphLines)
	for i := range p.spans {
		t.addSpan(&p.spans[i], maxLines)
		lineHeight = max(lineHeight, p.spans[i].height())
	}
	v.pieces = t.pieces
	for len(t.pieces) > 0 && t.pieces[len(t.pieces)-1].line >= maxLines {
		t.pieces = t.pieces[:len(t.pieces)-1]
	}
	if t.line >= maxLines && len(t.pieces) > 0 {
		t.pieces[len(t.pieces)-1].cut = true
	}
	return t.pieces, lineHeight
}

func (p Paragraph) measure(v *view, limit float32) fyne.Size {
	return p.measured.of(v, limit, func() (size fyne.Size) {
		pieces, lineHeight := p.typeset(v, limit, true)
		for _, piece := range pieces {
			size = size.Max(fyne.NewSize(piece.x+piece.w, float32(piece.line+1)*lineHeight))
		}
		return size
	})
}

func (p Paragraph) draw(v *view, at rect) {
	pieces, lineHeight := p.typeset(v, at.w, false)
	for i, piece := range pieces {
		place := rect{at.x + piece.x, at.y + float32(piece.line)*lineHeight, piece.w, lineHeight}
		if link := piece.span.link; link != nil {
			Press{Key: link.Key + "/" + strconv.Itoa(i), Do: link.Do, Node: Space(0, 0)}.draw(v, place.inset(-2, 0))
		}
		if !piece.cut {
			piece.span.set(v, place, piece.text, piece.w)
			continue
		}
		label := *piece.span
		label.text, place.w = piece.text+" …", max(piece.w, at.w-piece.x)
		label.draw(v, place)
	}
}
