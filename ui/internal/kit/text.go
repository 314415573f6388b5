package kit

import (
	"cmp"
	"regexp"
	"sort"
	"strconv"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Label is one line of text. What does not fit is cut off with an ellipsis.
type Label struct {
	text   string
	size   float32
	bold   bool
	italic bool
	struck bool
	// glued text follows what is before it in a paragraph with no space between.
	glued bool
	// link, if it has something to do, makes the text a control in a paragraph.
	link Press
	// spare text is left out rather than cut off.
	spare bool
	color Color
	// align is 0 for the left, 0.5 for the middle and 1 for the right.
	align float32
}

// maxRunes is more than any line can show. Measuring text far longer has crashed Fyne.
const maxRunes = 300

// Text returns a label in the ordinary style.
func Text(text string) Label {
	if len(text) > maxRunes {
		runes := []rune(text)
		text = string(runes[:min(len(runes), maxRunes)])
	}
	return Label{text: strings.ReplaceAll(text, "\n", " "), size: textSize, color: Ink}
}

// Caption returns a small, muted label.
func Caption(text string) Label { return Text(text).Small().In(Muted) }

// Heading returns the label of a section.
func Heading(text string) Label { return Caption(strings.ToUpper(text)).Bold() }

// Title returns the label of a pane.
func Title(text string) Label { return Text(text).Size(16).Bold() }

// Bold returns the label in bold.
func (l Label) Bold() Label { l.bold = true; return l }

// Italic returns the label in italics.
func (l Label) Italic() Label { l.italic = true; return l }

// Glued returns the label as one that follows on, in a paragraph, with no space before it.
func (l Label) Glued() Label { l.glued = true; return l }

// Linked returns the label as one to press, in a paragraph.
func (l Label) Linked(key string, do func()) Label {
	l.link = Press{Key: key, Do: do}
	return l.In(Accent)
}

func (l Label) style(text string) fyne.TextStyle {
	return lettering(text, fyne.TextStyle{Bold: l.bold, Italic: l.italic})
}

// Small returns the label at the size of a caption.
func (l Label) Small() Label { return l.Size(captionSize) }

// Size returns the label at another size.
func (l Label) Size(size float32) Label { l.size = size; return l }

// In returns the label in another colour.
func (l Label) In(color Color) Label { l.color = color; return l }

// Centered returns the label in the middle of its place.
func (l Label) Centered() Label { l.align = 0.5; return l }

// Right returns the label at the right of its place.
func (l Label) Right() Label { l.align = 1; return l }

// Spare returns the label as one to leave out where it does not fit whole.
func (l Label) Spare() Label { l.spare = true; return l }

// Struck returns the label with a line through it.
func (l Label) Struck() Label { l.struck = true; return l }

func (l Label) widthOf(v *view, text string) float32 {
	return v.stage.widths.of(lettered{text, l.size * v.zoom, l.bold, l.italic}) / v.zoom
}

func (l Label) height() float32 { return float32(int(l.size*1.36 + 0.5)) }

func (l Label) measure(v *view, limit float32) fyne.Size {
	return fyne.NewSize(min(limit, l.widthOf(v, l.text)), l.height())
}

// copyNumber is kept when a name is cut short, since it is all that tells copies apart.
var copyNumber = regexp.MustCompile(` \d{1,3}$`)

// slack forgives the rounding of a place that was measured to fit exactly.
const slack = 0.6

// fitting returns how many of the runes fit in width along with suffix.
func (l Label) fitting(v *view, runes []rune, suffix string, width float32) int {
	return sort.Search(len(runes), func(n int) bool { return l.widthOf(v, string(runes[:n+1])+suffix) > width+slack })
}

func (l Label) draw(v *view, at rect) {
	text, width := l.text, l.widthOf(v, l.text)
	if width > at.w+slack {
		suffix := "…" + copyNumber.FindString(text)
		runes := []rune(text)
		shown := l.fitting(v, runes, suffix, at.w)
		if shown == 0 || l.spare {
			return
		}
		text = strings.TrimRight(string(runes[:shown]), " ") + suffix
		width = l.widthOf(v, text)
	}
	if text == "" {
		return
	}
	object := v.texts.next(func() *canvas.Text { return &canvas.Text{} })
	object.Text, object.TextSize, object.TextStyle, object.Color = text, l.size*v.zoom, l.style(text), v.color(l.color)
	x := at.x + (at.w-width)*l.align
	v.place(object, rect{x, at.y + (at.h-l.height())/2, width, l.height()})
	if l.struck {
		v.box(rect{x, at.y + at.h/2, width, 1}, l.color, Color{}, 0)
	}
}

// Paragraph is labels that run on from one another and wrap.
type Paragraph struct {
	spans    []Label
	maxLines int
}

// Wrap returns a paragraph of the labels, with a space between each and the next.
func Wrap(spans ...Label) Paragraph { return Paragraph{spans: spans} }

// Long returns a label of any length, for use in a paragraph only.
func Long(text string) Label { return Label{text: text, size: textSize, color: Ink} }

// Note returns a paragraph of muted text.
func Note(text string) Paragraph { return Wrap(Long(text).In(Muted)) }

// AtMost returns the paragraph cut off after some lines.
func (p Paragraph) AtMost(lines int) Paragraph { p.maxLines = lines; return p }

// piece is part of a paragraph that lies on one line.
type piece struct {
	Label
	x, w float32
	line int
}

const maxParagraphLines = 200

// typesetter fills lines word by word.
type typesetter struct {
	v      *view
	width  float32
	pieces []piece
	x      float32
	line   int
}

func (t *typesetter) add(style Label, word string, joins bool) {
	space, w := style.widthOf(t.v, " "), style.widthOf(t.v, word)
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
		t.pieces[last].text += " " + word
		t.pieces[last].w += space + w
		t.x += space + w
		return
	}
	if t.x > 0 {
		t.x += space
	}
	style.text = word
	t.pieces = append(t.pieces, piece{Label: style, x: t.x, w: w, line: t.line})
	t.x += w
}

// addSpan breaks only those words that are wider than a whole line.
func (t *typesetter) addSpan(span Label, maxLines int) {
	const shortPhrase = 24 // such as a name or a change of health, which reads badly across two lines
	if len(span.text) <= shortPhrase && !span.glued && !strings.Contains(span.text, "\n") && t.x+span.widthOf(t.v, " "+span.text) > t.width+slack && t.x > 0 {
		t.x, t.line = 0, t.line+1
	}
	for i, line := range strings.Split(span.text, "\n") {
		if i > 0 {
			t.x, t.line = 0, t.line+1
		}
		joins := false
		for word := range strings.FieldsSeq(line) {
			for runes := []rune(word); len(runes) > 0; joins = true {
				if t.line >= maxLines {
					return
				}
				n := min(len(runes), maxRunes)
				if span.widthOf(t.v, string(runes[:n])) > t.width {
					n = max(1, span.fitting(t.v, runes[:n], "", t.width))
				}
				t.add(span, string(runes[:n]), joins)
				runes = runes[n:]
			}
		}
	}
}

func (p Paragraph) typeset(v *view, width float32) (pieces []piece, lineHeight float32) {
	t, maxLines := typesetter{v: v, width: width}, cmp.Or(p.maxLines, maxParagraphLines)
	for _, span := range p.spans {
		t.addSpan(span, maxLines)
		lineHeight = max(lineHeight, span.height())
	}
	for len(t.pieces) > 0 && t.pieces[len(t.pieces)-1].line >= maxLines {
		t.pieces = t.pieces[:len(t.pieces)-1]
	}
	if t.line >= maxLines && len(t.pieces) > 0 {
		t.pieces[len(t.pieces)-1].text += " …"
	}
	return t.pieces, lineHeight
}

func (p Paragraph) measure(v *view, limit float32) (size fyne.Size) {
	pieces, lineHeight := p.typeset(v, limit)
	for _, piece := range pieces {
		size = size.Max(fyne.NewSize(piece.x+piece.w, float32(piece.line+1)*lineHeight))
	}
	return size
}

func (p Paragraph) draw(v *view, at rect) {
	pieces, lineHeight := p.typeset(v, at.w)
	const kerning = 4 // words measured together can be a little wider than one by one
	for i, piece := range pieces {
		place := rect{at.x + piece.x, at.y + float32(piece.line)*lineHeight, piece.w, lineHeight}
		if link := piece.link; link.Do != nil {
			link.Key, link.Node = link.Key+"/"+strconv.Itoa(i), Space(0, 0)
			link.draw(v, place.inset(-2, 0))
		}
		place.w = max(piece.w, at.w-piece.x) + kerning
		piece.draw(v, place)
	}
}

// Sentence gives a message its capital and its full stop. A path or a key at the start is left as it is.
func Sentence(message string) string {
	first, _, _ := strings.Cut(message, " ")
	if runes := []rune(message); len(runes) > 0 && !strings.ContainsAny(first, `/\.=_`) {
		runes[0] = unicode.ToUpper(runes[0])
		message = string(runes)
	}
	if message != "" && !strings.ContainsAny(message[len(message)-1:], ".?)") {
		message += "."
	}
	return message
}
