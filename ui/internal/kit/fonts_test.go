package kit

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/sfnt"
)

func TestTheThemeBringsAFontForEachScript(t *testing.T) {
	for _, r := range "ëΩЖ绝龍るル제" {
		font, err := sfnt.Parse(Theme{}.Font(lettering("Name "+string(r), fyne.TextStyle{Bold: true})).Content())
		require.NoError(t, err)
		glyph, err := font.GlyphIndex(nil, r)
		require.NoError(t, err)
		assert.NotZero(t, glyph, "%c", r)
	}
}
