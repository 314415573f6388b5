package kit

import (
	"regexp"
	"sort"
	"strings"
	"sync"

	"holoscreen/model"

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
	mono   bool
	// found text is what a search has found.
	found bool
	// glued text follows what is before it in a paragraph with no space between.
	glued bool
	// spare text is left out rather than cut off.
	spare bool
	// link makes the text a control in a paragraph.
	link          *Press
	color, behind Color
	// align is 0 for the left, 0.5 for the middle and 1 for the right.
	align float32
}

var highlighter = RGB(255, 196, 0).Translucent(0.68)

// maxRunes is more than any line can show. Measuring text far longer has crashed Fyne.
const maxRunes = 300

// Text returns a label in the ordinary style.
func Text(text string) Label {
	return Label{text: strings.ReplaceAll(firstRunes(text, maxRunes), "\n", " "), size: textSize, color: Foreground}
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

// Mono returns the label in letters of one width, which look larger than others of their size.
func (l Label) Mono() Label { l.mono = true; return l.Size(l.size - 1) }

// On returns the label on a patch of colour.
func (l Label) On(color Color) Label { l.behind = color; return l }

// Found returns the label marked as what was searched for.
func (l Label) Found() Label { l.found = true; return l.On(highlighter) }

// Glued returns the label as one that follows on, in a paragraph, with no space before it.
func (l Label) Glued() Label { l.glued = true; return l }

// Linked returns the label as one to press, in a paragraph.
func (l Label) Linked(key string, do func()) Label {
	l.link = &Press{Key: key, Do: do}
	return l.In(Accent)
}

func (l Label) style(text string) fyne.TextStyle {
	return styleFor(text, fyne.TextStyle{Bold: l.bold, Italic: l.italic, Monospace: l.mono})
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
	return v.stage.widths.of(styledText{text, l.size * v.zoom, l.bold, l.italic, l.mono}) / v.zoom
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
	l.set(v, at, text, width)
}

// set draws a text that is known to fit.
func (l Label) set(v *view, at rect, text string, width float32) {
	if text == "" {
		return
	}
	object := v.texts.next(func() *canvas.Text { return &canvas.Text{} })
	object.Text, object.TextSize, object.TextStyle, object.Color = text, l.size*v.zoom, l.style(text), v.color(l.color)
	x := at.x + (at.w-width)*l.align
	place := rect{x, at.y + (at.h-l.height())/2, width, l.height()}
	if l.found && v.found == (rect{}) {
		v.found = place
	}
	v.box(place.inset(-1, 0), l.behind, Color{}, 3)
	if l.mono { // its baseline is higher
		place.y++
	}
	v.place(object, place)
	if l.struck {
		v.box(rect{x, at.y + at.h/2, width, 1}, l.color, Color{}, 0)
	}
}

// Sentence gives a message its capital and its full stop. A path or a key at the start is left as it is.
func Sentence(message string) string {
	if first, _, _ := strings.Cut(message, " "); !strings.ContainsAny(first, `/\.=_`) {
		message = model.Capitalised(message)
	}
	if message != "" && !strings.ContainsAny(message[len(message)-1:], ".?)") {
		message += "."
	}
	return message
}

// styledText is a text with all that decides its width.
type styledText struct {
	text               string
	size               float32
	bold, italic, mono bool
}

// widths remembers what has been measured lately. One drawing asks many thousand times, and Fyne's own cache takes a third of it.
type widths struct {
	recent, older map[styledText]float32
	// loading counts the goroutine of LoadFonts. A font serves one goroutine at a time.
	loading sync.WaitGroup
}

func (w *widths) of(l styledText) float32 {
	const remembered = 3000
	width, known := w.recent[l]
	if known {
		return width
	}
	if width, known = w.older[l]; !known {
		w.loading.Wait()
		width = fyne.MeasureText(l.text, l.size, styleFor(l.text, fyne.TextStyle{Bold: l.bold, Italic: l.italic, Monospace: l.mono})).Width
	}
	if w.recent == nil || len(w.recent) == remembered {
		w.recent, w.older = make(map[styledText]float32, remembered), w.recent
	}
	w.recent[l] = width
	return width
}
