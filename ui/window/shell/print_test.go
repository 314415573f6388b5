package shell

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const preparedNight = twoHeroes + "\nnpc Guard\nfight Docks\nadd Guard x2\npage Plan text=Docks\n"

func TestPrintOffersWhatFitsTheScreen(t *testing.T) {
	g := sitDown(t, "m20", preparedNight)
	for tab, file := range map[string]string{"Party": "Ana.pdf", "NPCs": "Guard cards.pdf", "Encounters": "Docks pack.pdf", "Notes": "Plan pack.pdf", "Rules": "* reference.pdf"} {
		g.click(tab)
		g.chord(fyne.KeyP)
		g.sees("Page 1 of")
		g.click("Save PDF")
		saved, err := filepath.Glob(filepath.Join(filepath.Dir(g.campaign.desk.Path()), file))
		require.NoError(t, err)
		assert.Len(t, saved, 1, tab)
	}
}

func TestThePreviewFollowsTheChoicesAndCancellingWritesNothing(t *testing.T) {
	g := sitDown(t, "m20", preparedNight)
	folder := filepath.Dir(g.campaign.desk.Path())
	before, err := os.ReadDir(folder)
	require.NoError(t, err)
	g.click("Notes", "Print pack")
	g.sees("Page 1 of 4", "needs printing") // the notes, the encounter and two sheets
	g.press(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	g.sees("Page 4 of 4")
	g.click("Ana")
	g.sees("Page 3 of 3")
	g.click("Character sheets", "None")
	g.sees("There are no characters to print")
	g.click("Save PDF")
	g.press(fyne.KeyEscape)
	g.doesNotSee("Save PDF")
	after, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, after, len(before))
}
