package generatedialog_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

func TestAGeneratedNPCKeepsWhatIsLocked(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	g.Click("NPCs", "Generate…", "any")
	g.Types("snip")
	g.Press(fyne.KeyReturn)
	g.Click("All")
	locked := g.ScreenText()
	g.Press(fyne.KeyB)
	assert.Equal(t, locked, g.ScreenText())
	g.Click("All")
	g.Press(fyne.KeyR)
	g.Sees("boss")

	g.Click("Dark")
	g.Sees("The role Sniper does not use the Force")
	g.Click("Keep")
	assert.Empty(t, g.Desk().Table.Roster().List(model.NPC))
	g.Click("Any", "Keep")
	roster := g.Desk().Table.Roster().List(model.NPC)
	require.Len(t, roster, 1)
	assert.Contains(t, g.Character(roster[0].Name).Notes, "Sniper")
}

func TestGeneratedGuardsJoinARunningFight(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes+"fight Docks\nadd Ana\nadd Thug\nstart\n")
	g.Click("Generate")
	g.Press(fyne.KeyUp, fyne.KeyUp, fyne.KeyReturn)
	assert.Len(t, g.Order(), 5)
	g.Chord(fyne.KeyZ)
	assert.Len(t, g.Order(), 2)
	assert.Empty(t, g.Desk().Table.Roster().List(model.NPC))
}

func TestSomeoneToTalkToIsOneKeyFromAnyScreen(t *testing.T) {
	g := windowtest.Open(t, "d10", "pc Ana\nscene Cantina\nadd Ana")
	g.Visit("Notes")
	g.ShiftChord(fyne.KeyO)
	g.Press(fyne.Key4)
	g.Sees("Wants ", "Secret: ", "Technology")
	g.Press(fyne.KeyReturn)
	roster := g.Desk().Table.Roster().List(model.NPC)
	require.Len(t, roster, 1)
	who := g.Desk().Fight().Figure(roster[0].ID)
	assert.Equal(t, model.Neutral, who.Seat.Side)
	assert.Equal(t, "Mechanic", who.Choices.Text("job"))

	g.ShiftChord(fyne.KeyO)
	g.Click("Keep for later")
	assert.Len(t, g.Desk().Table.Roster().List(model.NPC), 2)
	assert.Len(t, g.Order(), 2)
}

func TestNamesChangeNothing(t *testing.T) {
	g := windowtest.Open(t, "m20", "")
	g.Menu("Names")
	first := g.ScreenText()
	g.Press(fyne.KeyReturn)
	assert.NotEqual(t, first, g.ScreenText())
	g.Press(fyne.KeyEscape)
	assert.Empty(t, g.Desk().Table.Roster().List(model.NPC))
}
