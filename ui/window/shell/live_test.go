package shell_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/ui/window/tablescreen"
	"holoscreen/ui/window/windowtest"
)

// hangarThenVault has a fight running, and the next scene prepared on a map.
const hangarThenVault = windowtest.Hangar + "\nscene Vault title=Below\nmap Cellar size=20x15\nadd Thug\nscene Hangar"

func liveAndOpen(g windowtest.GM) [2]string {
	scenes := g.Desk().Table.Scenes()
	return [2]string{g.Desk().FightIn(scenes.Live()).Scene.Name, g.Desk().Fight().Scene.Name}
}

func prepareTheVault(g windowtest.GM) {
	g.Visit("Scenes")
	g.Press(fyne.KeyDown)
}

func TestEveryTabTellsTheLiveSceneFromTheOneInPreparation(t *testing.T) {
	g := windowtest.Open(t, "m20", hangarThenVault)
	g.Sees("Live Hangar Next: Vault")
	prepareTheVault(g)
	for _, tab := range []string{"Scenes", "Map", "Party", "NPCs", "Notes", "Rules"} {
		g.Visit(tab)
		g.Sees("Preparing Vault The players do not see it Back to live: Hangar")
		fits(g)
	}
	assert.NotEqual(t, g.Desk().Table.Campaign().Open, g.Desk().Table.Scenes().Open(), "looking is no step")
}

func TestARollWaitsWhileAnotherSceneIsPrepared(t *testing.T) {
	for name, back := range map[string]func(windowtest.GM){
		"by key":   func(g windowtest.GM) { g.Chord(fyne.Key0) },
		"by click": func(g windowtest.GM) { g.Click("Back to live: Hangar") },
		"by tab":   func(g windowtest.GM) { g.Visit("Table") },
	} {
		t.Run(name, func(t *testing.T) {
			g := windowtest.Open(t, "m20", hangarThenVault)
			g.Press(fyne.KeyReturn, fyne.KeyReturn)
			require.True(t, g.Screen().(*tablescreen.Screen).Rolled())
			prepareTheVault(g)
			g.Chord(fyne.KeyM)
			require.Equal(t, "Map", g.Tab())
			g.Command("add Thug")
			back(g)
			assert.Equal(t, [2]string{"Hangar", "Hangar"}, liveAndOpen(g))
			assert.True(t, g.Screen().(*tablescreen.Screen).Rolled())
		})
	}
}

func TestTheNextScenePausesAFightAndUndoBringsItBack(t *testing.T) {
	g := windowtest.Open(t, "m20", hangarThenVault)
	prepareTheVault(g)
	g.Command("add Thug")
	g.Chord(fyne.Key0)
	g.ShiftChord(fyne.KeyF)
	assert.Equal(t, [2]string{"Vault", "Vault"}, liveAndOpen(g))
	assert.Equal(t, "Map", g.Tab())
	g.Sees("The fight in Hangar is paused")
	for _, who := range g.Desk().Fight().Combatants() {
		assert.True(t, who.Seat.Token.Placed, who.Name)
	}
	g.ShiftChord(fyne.KeyF)
	g.Sees("There is no next scene")
	g.Chord(fyne.KeyZ)
	assert.Equal(t, [2]string{"Hangar", "Hangar"}, liveAndOpen(g))
	assert.Equal(t, "Kira", g.Turn())
}

func TestTheTurnKeyNeverShowsASceneInPreparationOverTheLiveOne(t *testing.T) {
	g := windowtest.Open(t, "m20", hangarThenVault)
	prepareTheVault(g)
	g.Chord(fyne.KeyT)
	assert.Equal(t, [2]string{"Hangar", "Hangar"}, liveAndOpen(g))
	assert.NotEqual(t, "Kira", g.Turn())
}

func TestALookAtTheScenesLeavesATableWithoutOneAsItWas(t *testing.T) {
	g := windowtest.Open(t, "m20", "pc Ana\nscene Vault\npause")
	g.Visit("Scenes")
	assert.Equal(t, [2]string{"", "Vault"}, liveAndOpen(g))
	g.Visit("Table")
	assert.Equal(t, [2]string{"", ""}, liveAndOpen(g))
}

func TestTheSmallPictureIsThePlayersAndThePreviewIsTheOpenScenes(t *testing.T) {
	g := windowtest.Open(t, "m20", "pc Ana\nscene Bar title=Thirst\nlive\nscene Vault title=Below\nscene Bar")
	prepareTheVault(g)
	g.Stage.Focus("monitor/enlarge-preview")
	g.Press(fyne.KeyReturn)
	g.Sees("Below")
	g.Press(fyne.KeyEscape)
	g.Menu("See what the players see")
	g.Sees("Thirst")
	g.DoesNotSee("Below")
}
