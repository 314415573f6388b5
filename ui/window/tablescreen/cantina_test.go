package tablescreen_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/table/view"
	"holoscreen/ui/window/windowtest"
)

const bar = "pc Ana credits=600\npc Bo credits=600\nscene Bar title=Drinks\nscene Docks\nscene Bar\nlive\n"

func TestThePartyShopsInTurnWithoutLeavingTheTable(t *testing.T) {
	g := windowtest.Open(t, "m20", bar)
	g.Click("Bo", "Shop…")
	g.Types("medpac")
	g.Press(fyne.KeyReturn)
	g.Click("For Bo", "Ana")
	g.Sees("Spent 0")
	g.Types("knife")
	g.Press(fyne.KeyReturn)
	g.Click("For Ana", "Bo")
	g.Sees("Medpac +1", "Spent 100")
	assert.Equal(t, []int{575, 500}, []int{g.Value("Ana", "credits"), g.Value("Bo", "credits")})
}

func TestATableIsDrawnFromAtTheTableInPrivate(t *testing.T) {
	g := windowtest.Open(t, "m20", bar+`page Sky text="| d2 | Weather |\n|---|---|\n| 1-2 | Sleet |"`+"\npage Plan text=Talk")
	before, err := g.Desk().Table.ViewFor(view.Viewer{})
	require.NoError(t, err)
	g.Click("Random table…")
	g.DoesNotSee("Plan")
	g.Click("Sky")
	g.Sees("Sleet", "GM only")
	g.Press(fyne.KeyEscape)

	for range 2 { // a stock table is copied the first time
		g.Click("Random table…")
		g.Types("rumours")
		assert.Equal(t, 1, strings.Count(g.ScreenText(), "Rumours"))
		g.Press(fyne.KeyReturn)
		g.Sees("Rumours", "Roll again")
		g.Press(fyne.KeyEscape)
	}
	after, err := g.Desk().Table.ViewFor(view.Viewer{})
	require.NoError(t, err)
	assert.Equal(t, before.Log, after.Log)
	assert.Equal(t, "Table", g.Tab())
}

func TestSomeoneWhoIsMetIsSelectedWithTheirSecretInView(t *testing.T) {
	g := windowtest.Open(t, "d10", bar)
	g.Click("Someone…")
	g.Press(fyne.Key1, fyne.KeyReturn)
	met := g.Desk().Find(g.Desk().Table.Roster().List(model.NPC)[0].ID)
	assert.Contains(t, strings.Join(strings.Fields(g.ScreenText()), " "), strings.Join(strings.Fields(met.Secrets), " "))
}

func TestAClickShowsNotesThatAreCutShort(t *testing.T) {
	g := windowtest.Open(t, "m20", `pc Ana notes="`+strings.Repeat("On and on. ", 30)+`Finis"`)
	g.DoesNotSee("Finis")
	cut, found := lists.Find(g.Texts(), func(t windowtest.Text) bool { return strings.Contains(t.Text, "On and on") })
	require.True(t, found)
	g.Click(cut.Text)
	g.Sees("Finis")
}

func TestASceneWithoutAFightIsLiveAndThenPlayed(t *testing.T) {
	g := windowtest.Open(t, "m20", bar)
	g.Click("Bar")
	g.Sees("Bar live", "Docks not played yet")
	g.Click("Docks", "Docks")
	g.Sees("Bar played", "Docks live")
}
