package shell

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

func TestAGeneratedNPCKeepsWhatIsLocked(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes)
	g.click("NPCs", "Generate…", "any")
	g.types("snip")
	g.press(enter)
	g.click("All")
	locked := g.screenText()
	g.press(fyne.KeyB)
	assert.Equal(t, locked, g.screenText())
	g.click("All")
	g.press(fyne.KeyR)
	g.sees("boss")

	g.click("Dark")
	g.sees("The role Sniper does not use the Force")
	g.click("Keep")
	assert.Empty(t, g.campaign.desk.Roster(model.NPC))
	g.click("Any", "Keep")
	roster := g.campaign.desk.Roster(model.NPC)
	require.Len(t, roster, 1)
	assert.Contains(t, g.character(roster[0].Name).Notes, "Sniper")
}

func TestGeneratedGuardsJoinARunningFight(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes+"fight Docks\nadd Ana\nadd Thug\nstart\n")
	g.click("Generate")
	g.press(fyne.KeyUp, fyne.KeyUp, enter)
	assert.Len(t, g.order(), 5)
	g.chord(fyne.KeyZ)
	assert.Len(t, g.order(), 2)
	assert.Empty(t, g.campaign.desk.Roster(model.NPC))
}
