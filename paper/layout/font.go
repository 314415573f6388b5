package layout

import (
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"holoscreen/assets"
)

// replacement is printed for a character that no font has.
const replacement = '\uFFFD'

// face is an embedded font. It is read when it is first needed.
type face struct {
	name     string
	data     []byte
	outlines func() *sfnt.Font
	// advances are the widths, in ems, of the characters that the font has.
	advances func() map[rune]float64
}

var (
	regular   = newFace("NotoSans", assets.RegularFont)
	bold      = newFace("NotoSans-Bold", assets.BoldFont)
	italic    = newFace("NotoSans-Italic", assets.ItalicFont)
	eastAsian = newFace("DroidSansFallback", assets.EastAsianFont)
)

func newFace(name string, data []byte) *face {
	outlines := sync.OnceValue(func() *sfnt.Font {
		parsed, err := sfnt.Parse(data)
		if err != nil {
			panic(err) // the fonts are built into the program
		}
		return parsed
	})
	return &face{name, data, outlines, sync.OnceValue(func() map[rune]float64 { return readAdvances(outlines()) })}
}

func readAdvances(parsed *sfnt.Font) map[rune]float64 {
	var buffer sfnt.Buffer
	em := fixed.Int26_6(parsed.UnitsPerEm())
	advances := map[rune]float64{}
	for r := ' '; r <= replacement; r++ {
		glyph, err := parsed.GlyphIndex(&buffer, r)
		if err != nil || glyph == 0 {
			continue
		}
		if advance, err := parsed.GlyphAdvance(&buffer, glyph, em, font.HintingNone); err == nil {
			advances[r] = float64(advance) / float64(em)
		}
	}
	return advances
}

// find returns the font that draws a character, and what it draws: the character, or else the replacement.
func (f *face) find(r rune) (*face, rune) {
	for _, candidate := range [...]*face{f, eastAsian} {
		if _, ok := candidate.advances()[r]; ok {
			return candidate, r
		}
	}
	return regular, replacement
}

func (f *face) advance(r rune) float64 {
	if advance, ok := f.advances()[r]; ok {
		return advance
	}
	f, r = f.find(r)
	return f.advances()[r]
}

// runs cuts a text into pieces that one font each can draw whole.
func (t text) runs() (runs []text) {
	var letters []rune
	run := t
	flush := func() {
		run.words, letters = string(letters), letters[:0]
		if run.words != "" {
			runs = append(runs, run)
			run.x += run.style.width(run.words)
		}
	}
	for _, r := range strings.ReplaceAll(t.words, noBreak, " ") {
		f, drawn := t.style.face.find(r)
		if f != run.style.face {
			flush()
			run.style.face = f
		}
		letters = append(letters, drawn)
	}
	flush()
	return runs
}
