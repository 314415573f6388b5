package paper

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"holoscreen/assets"
)

// replacement is printed for a character that the font lacks.
const replacement = '\uFFFD'

// face is an embedded font.
type face struct {
	name string
	data []byte
	// advances are the widths, in ems, of the characters that the font has.
	advances func() map[rune]float64
}

var (
	regular = newFace("NotoSans", assets.RegularFont)
	bold    = newFace("NotoSans-Bold", assets.BoldFont)
)

func newFace(name string, data []byte) *face {
	return &face{name, data, sync.OnceValue(func() map[rune]float64 { return readAdvances(data) })}
}

// readAdvances panics on a broken font, since the fonts are built into the program.
func readAdvances(data []byte) map[rune]float64 {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		panic(err)
	}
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

func (f *face) has(r rune) bool {
	_, ok := f.advances()[r]
	return ok
}

func (f *face) advance(r rune) float64 {
	if advance, ok := f.advances()[r]; ok {
		return advance
	}
	return f.advances()[replacement]
}
