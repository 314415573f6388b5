package manualdialog_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/docs"
	"holoscreen/rules/games"
	"holoscreen/table/notes"
	"holoscreen/ui/manual"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/windowtest"
)

// These tests take their words from the manual, so that it can be reworded.
func theManual(t *testing.T) *manual.Manual {
	t.Helper()
	m, err := manual.Read(docs.Files)
	require.NoError(t, err)
	return m
}

// The text's pane, in a window of 1280 × 680.
const left, right, top, bottom = 310, 1040, 15, 615

// inPane is the text that is in sight, piece by piece.
func inPane(g windowtest.GM) []windowtest.Text {
	return slices.DeleteFunc(g.Texts(), func(text windowtest.Text) bool {
		at := text.Position
		return at.X < left || at.X > right || at.Y < top || at.Y > bottom
	})
}

func paneText(g windowtest.GM) string {
	var all strings.Builder
	for _, text := range inPane(g) {
		all.WriteString(text.Text)
	}
	return squeezed(all.String())
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), "") }

func reads(t *testing.T, g windowtest.GM, file string) {
	t.Helper()
	title, shown := squeezed(theManual(t).Page(file).Title), paneText(g)
	assert.True(t, strings.HasPrefix(shown, title), "%s is not at the top of: %s", file, shown)
}

func TestF1OpensThePageForWhatIsInView(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	opens := func(file string) {
		t.Helper()
		g.Press(fyne.KeyF1, fyne.KeyF1)
		reads(t, g, file)
		g.Press(fyne.KeyEscape)
		g.DoesNotSee("Search the manual")
	}
	for tab, file := range map[string]string{"Table": "running-a-game.md", "Map": "map.md", "Scenes": "preparing.md", "Notes": "notes.md", "Rules": "m20.md"} {
		g.Visit(tab)
		opens(file)
		assert.Equal(t, tab, g.Tab())
	}
	g.Chord(fyne.KeyK)
	opens("commands.md")

	g.Menu("Export")
	opens("import-export.md")
	g.Sees("Export")
	g.Press(fyne.KeyEscape)

	g.Visit("Notes")
	g.Menu("Manual")
	reads(t, g, "notes.md")
	g.Press(fyne.KeyEscape)

	g.Leave()
	opens(manual.Contents)
}

func TestTheRulesScreenOpensItsGameAndOffersHouseRules(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			g := windowtest.Open(t, set.ID, "")
			g.Visit("Rules")
			g.Press(fyne.KeyF1)
			reads(t, g, set.ID+".md")
			g.Stage.Focus("manual/related/house-rules.md")
			g.Press(fyne.KeyReturn)
			reads(t, g, "house-rules.md")
		})
	}
}

func TestAHalfTypedRollWaits(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyReturn)
	g.Types("1")
	box, revision := g.Canvas().Focused(), g.Desk().Table.Revision()
	g.Press(fyne.KeyF1)
	g.Types("2d6")
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	g.Chord(fyne.KeyT)
	g.Press(fyne.KeyEscape)
	require.Same(t, box, g.Canvas().Focused())
	assert.Equal(t, revision, g.Desk().Table.Revision())
	g.Types("7")
	g.Press(fyne.KeyReturn)
	require.Len(t, g.Desk().Table.PendingRolls(), 1)
	assert.Equal(t, 17, g.Desk().Table.PendingRolls()[0].State().Outcome().Rolls[0].Sum)
}

func TestItOpensAgainAfterGoingWithADialogThatClosedItself(t *testing.T) {
	g := windowtest.Start(t, windowtest.NewApp(t), "")
	finish := g.Stage.Show(kit.Dialog{Title: "Working", Body: kit.Rule})
	g.Press(fyne.KeyF1)
	finish()
	g.Press(fyne.KeyF1)
	g.Click("Close")
	g.Sees("Try a demo")
}

func TestALinkIsFollowedByKeysAndBackReturns(t *testing.T) {
	g := windowtest.Start(t, windowtest.NewApp(t), "")
	g.Press(fyne.KeyF1)
	m := theManual(t)
	g.Press(fyne.KeyTab, fyne.KeyTab, fyne.KeyReturn) // past the list of pages
	reads(t, g, m.Pages[1].File)
	g.Press(fyne.KeyPageDown)
	place := paneText(g)
	g.Press(fyne.KeyDown, fyne.KeyDown)
	reads(t, g, m.Pages[3].File)
	g.Press(fyne.KeyLeft)
	assert.Equal(t, place, paneText(g))
	g.Press(fyne.KeyLeft)
	reads(t, g, manual.Contents)
}

func TestASearchJumpsToTheSection(t *testing.T) {
	g := windowtest.Open(t, "m20", "")
	g.Visit("Map")
	g.Press(fyne.KeyF1)
	page := theManual(t).Page("printing.md")
	last := page.Sections[len(page.Sections)-1]
	g.Types(page.Title + " " + last.Title)
	for range theManual(t).Search(page.Title + " " + last.Title) {
		if !strings.Contains(paneText(g), squeezed(last.Title)) {
			g.Press(fyne.KeyDown)
		}
	}
	assert.Contains(t, paneText(g), squeezed(last.Title))
	g.Types(" xyzzy")
	g.Sees("No section has all of those words.")
	g.Press(fyne.KeyReturn, fyne.KeyLeft)
	reads(t, g, "map.md")
}

func TestEveryPageFitsAndScrollsToItsEnd(t *testing.T) {
	g := windowtest.Start(t, windowtest.NewApp(t), "")
	g.Press(fyne.KeyF1)
	for _, page := range theManual(t).Pages {
		reads(t, g, page.File)
		g.Press(fyne.KeyEnd)
		end := page.Blocks[len(page.Blocks)-1]
		if rows := len(end.Table); rows > 0 {
			end.Spans = end.Table[rows-1][0]
		}
		assert.Contains(t, paneText(g), squeezed(notes.Plain(end.Spans)), page.File)
		for _, text := range inPane(g) {
			assert.LessOrEqual(t, text.Position.X+text.Size.Width, float32(right), text.Text)
		}
		g.Press(fyne.KeyDown)
	}
}
