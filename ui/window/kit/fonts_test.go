package kit

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/sfnt"
)

// bundled reports whether a character shows on a machine that has no fonts. Fyne tries the theme's font, and then its own.
func bundled(t *testing.T, r rune) bool {
	t.Helper()
	return bundledIn(t, r, fyne.TextStyle{Bold: true})
}

func bundledIn(t *testing.T, r rune, style fyne.TextStyle) bool {
	t.Helper()
	style = styleFor("Name "+string(r), style)
	return slices.ContainsFunc([]fyne.Resource{Theme{}.Font(style), theme.DefaultTheme().Font(style)}, func(resource fyne.Resource) bool {
		font, err := sfnt.Parse(resource.Content())
		require.NoError(t, err)
		glyph, err := font.GlyphIndex(nil, r)
		require.NoError(t, err)
		return glyph != 0
	})
}

func TestTheThemeBringsAFontForEachScript(t *testing.T) {
	for _, r := range "ëΩЖ绝龍るル제" {
		assert.True(t, bundled(t, r), "%c", r)
	}
	assert.False(t, bundled(t, 'ش'))
}

// wording returns what a file of the project could put on the screen.
func wording(t *testing.T, project fs.FS, name string) string {
	t.Helper()
	inAssets := strings.HasPrefix(name, "assets/") && slices.Contains([]string{".toml", ".txt"}, path.Ext(name))
	if !inAssets && (path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go")) {
		return ""
	}
	source, err := fs.ReadFile(project, name)
	require.NoError(t, err)
	if inAssets {
		return string(source)
	}
	var tokens scanner.Scanner
	var literals strings.Builder
	tokens.Init(token.NewFileSet().AddFile(name, -1, len(source)), source, nil, 0)
	for _, kind, text := tokens.Scan(); kind != token.EOF; _, kind, text = tokens.Scan() {
		literals.WriteString(text)
	}
	return literals.String()
}

func TestEverySignThatWeWriteIsInABundledFont(t *testing.T) {
	project, used := os.DirFS("../../.."), map[rune]string{}
	require.NoError(t, fs.WalkDir(project, ".", func(name string, _ fs.DirEntry, err error) error {
		for _, r := range wording(t, project, name) {
			if r > unicode.MaxASCII {
				used[r] = name
			}
		}
		return err
	}))
	require.Contains(t, used, '→')
	for r, name := range used {
		assert.True(t, bundled(t, r), "%c in %s", r, name)
	}
}

func TestEverySignInTheManualIsInABundledFont(t *testing.T) {
	project := os.DirFS("../../..")
	pages, err := fs.Glob(project, "docs/*.md")
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	tried := map[rune]bool{}
	for _, name := range append(pages, "README.md") {
		text, err := fs.ReadFile(project, name)
		require.NoError(t, err)
		for _, r := range string(text) {
			if r > unicode.MaxASCII && !tried[r] {
				tried[r] = true
				assert.True(t, bundled(t, r), "%c in %s", r, name)
				assert.True(t, bundledIn(t, r, fyne.TextStyle{Monospace: true}), "%c as code, in %s", r, name)
			}
		}
	}
}
