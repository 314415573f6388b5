package shell

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
)

func TestAnEncounterIsPreparedForecastAndRunWithoutTouchingTheOpenFight(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.visit(encountersTab)
	g.chord(fyne.KeyN)
	g.types("Vault")
	g.press(enter, enter)
	g.types("thug")
	g.press(enter)
	g.awaits("200 simulated fights")
	g.sees("the party wins", "Goes down")
	assert.Equal(t, "Kira", g.turn())

	g.click("+")
	g.doesNotSee("200 simulated fights")
	g.click("foes", "Arrive in a later round…")
	g.press(enter)
	g.sees("foes · round 2", "2 foes")

	g.click("Run fight")
	g.press(enter)
	assert.ElementsMatch(t, []string{"Kira", "Generic Thug", "Generic Thug 2"}, g.order())
	g.sees("Due in round 2")
}

func TestAnEncounterAsksOnlyForItsOppositionAndRunsOnItsMap(t *testing.T) {
	g := sitDown(t, "m20", "pc Ana\npc Bo\nfight Gate\nmap Yard size=20x15\npause")
	g.visit(encountersTab)
	g.press(enter)
	g.doesNotSee("The whole party")
	g.types("thug")
	g.press(enter)
	g.click("Run fight")
	g.press(enter)
	assert.Equal(t, mapTab, g.campaign.tab)
	assert.ElementsMatch(t, []string{"Ana", "Bo", "Generic Thug"}, g.order())
	g.click("End…", "End fight")
	assert.Equal(t, tableTab, g.campaign.tab)
}

func TestAPreparedFightBringsThePartyHoweverItIsOpened(t *testing.T) {
	for name, open := range map[string]func(gm){
		"as the foes of a new fight": func(g gm) { g.chord(fyne.KeyT); g.click("Only those who are here", "Gate") },
		"from the list of fights":    func(g gm) { g.chord(fyne.KeyB); g.click("Gate"); g.chord(fyne.KeyT) },
	} {
		t.Run(name, func(t *testing.T) {
			g := sitDown(t, "m20", "pc Ana\nfight Gate\nadd Thug\npause")
			open(g)
			g.press(enter)
			assert.ElementsMatch(t, []string{"Ana", "Thug"}, g.order())
			assert.Len(t, g.campaign.desk.Encounters(), 1)
			assert.True(t, g.campaign.desk.Fight().Encounter.Running())
		})
	}
}

func TestTheMapKeyGivesAMapToTheEncounterInView(t *testing.T) {
	g := sitDown(t, "m20", "pc Ana\nfight Gate\nadd Thug\npause")
	g.visit(encountersTab)
	g.chord(fyne.KeyM)
	g.press(enter, enter)
	g.sees("Place tokens")
	assert.Empty(t, g.campaign.desk.Campaign().Open)
}

func TestSuggestedNumbersAreOneStep(t *testing.T) {
	g := sitDown(t, "m20", "pc Ana class=Soldier level=2 hp_rolls=8 str=10 dex=14\ngive Ana Blaster Carbine\nfight Gate\nadd Thug x1\npause")
	g.visit(encountersTab)
	g.awaits("200 simulated fights")
	g.doesNotSee("Deadly")
	g.click("Fair", "Deadly", "Suggest numbers")
	g.awaits("Use these")
	g.click("Use these")
	g.awaits("200 simulated fights")
	g.sees("Undo Balance Gate", "Deadly Gate")
}
