package scenescreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/ui/window/windowtest"
)

func TestASceneIsPreparedForecastAndRunWithoutTouchingTheOpenFight(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Visit("Scenes")
	g.Chord(fyne.KeyN)
	g.Types("Vault")
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	g.Types("thug")
	g.Press(fyne.KeyReturn)
	g.Awaits("200 simulated fights")
	g.Sees("the party wins", "Goes down")
	assert.Equal(t, "Hangar", g.Desk().FightIn(g.Desk().Table.Scenes().Live()).Scene.Name)

	g.Click("+")
	g.DoesNotSee("200 simulated fights")
	g.Click("foes", "Arrive in a later round…")
	g.Press(fyne.KeyReturn)
	g.Sees("foes · round 2", "2 foes")

	g.Click("Start its fight")
	g.Press(fyne.KeyReturn)
	assert.ElementsMatch(t, []string{"Kira", "Generic Thug", "Generic Thug 2"}, g.Order())
	g.Sees("Due in round 2")
}

func TestASceneAsksOnlyForItsOppositionAndRunsOnItsMap(t *testing.T) {
	g := windowtest.Open(t, "m20", "pc Ana\npc Bo\nscene Gate\nmap Yard size=20x15\npause")
	g.Visit("Scenes")
	g.Press(fyne.KeyReturn)
	g.DoesNotSee("The whole party")
	g.Types("thug")
	g.Press(fyne.KeyReturn)
	g.Click("Start its fight")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, "Map", g.Tab())
	assert.ElementsMatch(t, []string{"Ana", "Bo", "Generic Thug"}, g.Order())
	g.Click("End…", "End fight")
	assert.Equal(t, "Map", g.Tab())
}

func TestAPreparedFightBringsThePartyHoweverItIsOpened(t *testing.T) {
	for name, open := range map[string]func(windowtest.GM){
		"as the foes of a new fight": func(g windowtest.GM) { g.Chord(fyne.KeyT); g.Click("Only those who are here", "Gate") },
		"from the list of fights":    func(g windowtest.GM) { g.Chord(fyne.KeyB); g.Click("Gate"); g.Chord(fyne.KeyT) },
	} {
		t.Run(name, func(t *testing.T) {
			g := windowtest.Open(t, "m20", "pc Ana\nscene Gate\nadd Thug\npause")
			open(g)
			g.Press(fyne.KeyReturn)
			assert.ElementsMatch(t, []string{"Ana", "Thug"}, g.Order())
			assert.Len(t, g.Desk().Table.Scenes().All(), 1)
			assert.True(t, g.Desk().Fight().Scene.Running())
		})
	}
}

func TestTheMapKeyGivesAMapToTheSceneInView(t *testing.T) {
	g := windowtest.Open(t, "m20", "pc Ana\nscene Gate\nadd Thug\npause")
	g.Visit("Scenes")
	g.Chord(fyne.KeyM)
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	g.Sees("Place tokens")
	assert.Empty(t, g.Desk().Table.Scenes().Live())
}

func TestSuggestedNumbersAreOneStep(t *testing.T) {
	g := windowtest.Open(t, "m20", "pc Ana class=Soldier level=2 hp_rolls=8 str=10 dex=14\ngive Ana Blaster Carbine\nscene Gate\nadd Thug x1\npause")
	g.Visit("Scenes")
	g.Awaits("200 simulated fights")
	g.DoesNotSee("Deadly")
	g.Click("Fair", "Deadly", "Suggest numbers")
	g.Awaits("Use these")
	g.Click("Use these")
	g.Awaits("200 simulated fights")
	g.Sees("Undo Balance Gate", "foes Deadly")
}

func TestTheForecastSaysWhyAndShowsATypicalFight(t *testing.T) {
	g := windowtest.Open(t, "d20", "pc Ann max_hp=1 defense=1 attack=0\nnpc Sniper defense=90 attack=30 damage=5\nscene Roof\nadd Sniper\npause")
	g.Visit("Scenes")
	g.Awaits("200 simulated fights")
	g.Sees("Winning 0 to 49% is Deadly", "Sniper deals 100% of the damage")
	g.Click("A typical fight…")
	g.Awaits("The party loses in round 1")
	g.Sees("ROUND 1", "on Ann")
}
