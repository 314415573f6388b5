package scenescreen_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

func night(g windowtest.GM) []string {
	return lists.Map(g.Desk().Table.Scenes().All(), func(e *model.Scene) string { return e.Name })
}

func TestTheNightIsOrderedByMouseAndByKeys(t *testing.T) {
	g := windowtest.Open(t, "m20", "pc Ana\nscene Bar\nscene Chase\nscene Docks")
	g.Visit("Scenes")
	g.Drag(g.At("Chase"), g.At("Bar"))
	assert.Equal(t, []string{"Chase", "Bar", "Docks"}, night(g))
	for range 3 {
		g.Chord(fyne.KeyUp)
	}
	assert.Equal(t, []string{"Docks", "Chase", "Bar"}, night(g))
	for range 3 {
		g.Chord(fyne.KeyDown)
	}
	assert.Equal(t, []string{"Chase", "Bar", "Docks"}, night(g))
}

func TestTheListSaysHowEachSceneStands(t *testing.T) {
	g := windowtest.Open(t, "m20", "pc Ana\nscene Bar\nlive\nscene Chase\nadd Thug\nstart\nscene Docks\nadd Thug\nstart\nscene Escape\nscene Finale")
	g.Visit("Scenes")
	g.Sees("Bar Only the party Played", "Chase In round 1 Paused", "Docks In a fight, round 1 Live", "Escape Only the party Next")
}

func TestBystandersAreNoFoes(t *testing.T) {
	g := windowtest.Open(t, "m20", "pc Ana\nscene Bar")
	g.Visit("Scenes")
	g.Click("Add people…")
	g.Types("thug")
	g.Press(fyne.KeyReturn)
	g.Sees("1 person")
	g.DoesNotSee("FORECAST")
	g.DoesNotSee("Start its fight")
	g.Click("neutral", "Foes")
	g.Sees("1 foe", "FORECAST", "Start its fight")
}

func TestTheTickedPartyPlaysTheScene(t *testing.T) {
	for name, play := range map[string]func(windowtest.GM){
		"by its button":     func(g windowtest.GM) { g.Click("Show to the players") },
		"by its key":        func(g windowtest.GM) { g.ShiftChord(fyne.KeyW) },
		"as the next scene": func(g windowtest.GM) { g.Visit("Table"); g.ShiftChord(fyne.KeyF) },
		"by a command":      func(g windowtest.GM) { g.Command("live Gate") },
	} {
		t.Run(name, func(t *testing.T) {
			g := windowtest.Open(t, "m20", "pc Ana\npc Bo\npc Cy\nabsent Cy\nscene Gate\npause")
			g.Visit("Scenes")
			for _, name := range []string{"Cy", "Bo"} {
				g.Stage.Focus("scenes/" + string(g.Desk().Fight().Scene.ID) + "/party/" + string(g.Character(name).ID))
				g.Types(" ")
			}
			play(g)
			assert.False(t, g.Desk().Preparing())
			assert.ElementsMatch(t, []string{"Ana", "Cy"}, g.Order())
		})
	}
}

func TestADroppedPictureIsTheScenesOrItsMap(t *testing.T) {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 400, 300))))
	g := windowtest.Open(t, "m20", windowtest.Hangar+"\nscene Vault")
	g.Visit("Scenes")
	g.Click("Vault")
	g.Drops("vault.png", file.Bytes())
	g.Click("The scene’s picture")
	g.Awaits("Change…")
	assert.Empty(t, g.Desk().Fight().Scene.Map)
	g.Drops("vault.png", file.Bytes())
	g.Click("The scene’s map")
	g.Awaits("Place tokens")
	hangar := g.Desk().Table.Scenes().Named("Hangar")
	assert.Empty(t, hangar.Picture)
	assert.Empty(t, hangar.Map)
}

func TestAPlayedSceneIsEditedShownAgainAndReset(t *testing.T) {
	g := windowtest.Open(t, "m20", "pc Ana\nscene Gate\nadd Thug\nstart\nend\nscene Bar\nlive")
	g.Visit("Scenes")
	g.Click("Gate")
	g.Chord(fyne.KeyJ)
	g.Types("stormtrooper")
	g.Press(fyne.KeyReturn)
	assert.Len(t, g.Order(), 3)
	g.Click("Show to the players")
	g.Sees("Live Gate")
	g.Visit("Scenes")
	g.Click("More", "Reset")
	assert.ElementsMatch(t, []string{"Ana", "Thug"}, g.Order())
}

func TestTheWholeNightIsForecastWithItsRests(t *testing.T) {
	g := windowtest.Open(t, "d20", "pc Ann defense=90 attack=30\nnpc Thug max_hp=1\nscene Gate\nadd Thug x1\nscene Vault\nadd Thug x1")
	g.Visit("Scenes")
	g.Click("No rest", "A night’s rest")
	assert.Equal(t, model.NightsRest, g.Desk().Table.Scenes().Named("Vault").Rest)
	g.Click("The whole night…")
	g.Awaits("the party gets through the night")
	g.Sees("A night’s rest", "Vault 100% 100% Trivial 100% Trivial")
}
