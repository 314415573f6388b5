package printdialog_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/papertest"
	"holoscreen/ui/window/windowtest"
)

func TestPrintingAsksBeforeReplacingAFile(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	path := filepath.Join(filepath.Dir(g.Desk().Table.Path()), "Ana.pdf")
	require.NoError(t, os.WriteFile(path, []byte("mine"), 0o600))
	contents := func() string {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(data)
	}
	g.Click("Party", "Print sheet", "Save PDF")
	g.Sees("Ana.pdf is there already")
	assert.Equal(t, "mine", contents())
	g.Click("Save PDF")
	assert.True(t, strings.HasPrefix(contents(), "%PDF"))
}

const preparedNight = windowtest.TwoHeroes + "\nnpc Guard\nfight Docks\nadd Guard x2\npage Plan text=Docks\n"

func TestPrintOffersWhatFitsTheScreen(t *testing.T) {
	g := windowtest.Open(t, "m20", preparedNight)
	for tab, file := range map[string]string{"Party": "Ana.pdf", "NPCs": "Guard cards.pdf", "Scenes": "Docks pack.pdf", "Notes": "Plan pack.pdf", "Rules": "* reference.pdf"} {
		g.Click(tab)
		g.Chord(fyne.KeyP)
		g.Sees("Page 1 of")
		g.Click("Save PDF")
		saved, err := filepath.Glob(filepath.Join(filepath.Dir(g.Desk().Table.Path()), file))
		require.NoError(t, err)
		assert.Len(t, saved, 1, tab)
	}
}

func TestThePreviewFollowsTheChoicesAndCancellingWritesNothing(t *testing.T) {
	g := windowtest.Open(t, "m20", preparedNight)
	folder := filepath.Dir(g.Desk().Table.Path())
	before, err := os.ReadDir(folder)
	require.NoError(t, err)
	g.Click("Notes", "Print pack")
	g.Sees("Page 1 of 3", "needs printing") // the notes with the scene, and two sheets
	g.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	g.Sees("Page 3 of 3")
	g.Click("Ana")
	g.Sees("Page 2 of 2")
	g.Click("Character sheets", "None")
	g.Sees("There are no characters to print")
	g.Click("Save PDF")
	g.Press(fyne.KeyEscape)
	g.DoesNotSee("Save PDF")
	after, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, after, len(before))
}

func TestTheGMTicksTonightsScenes(t *testing.T) {
	g := windowtest.Open(t, "m20", preparedNight+"scene Cantina\nscene Over\nlive\nlive off\nscene Vault\n")
	g.Click("Notes", "Print pack")
	g.Sees("on the page")
	g.Click("Docks", "Cantina", "Save PDF")
	printed := papertest.Text(t, savedPDF(filepath.Join(filepath.Dir(g.Desk().Table.Path()), "Plan pack.pdf")))
	assert.Regexp(t, "Docks Round.*Vault", printed)
	assert.NotRegexp(t, "Cantina|Over", printed)
}

type savedPDF string

func (path savedPDF) PDF() ([]byte, error) { return os.ReadFile(string(path)) }
