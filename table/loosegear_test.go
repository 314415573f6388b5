package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/exchange"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
)

// littered has Ana's pike on the floor, and the knife of a Guard, who is a copy.
func littered(t *testing.T) *tabletest.Game {
	return tabletest.New(t, "d10", "pc Ana", "npc Guard", "custom weapon Pike", "give Ana Pike secret=Cursed", "give Guard Knife anyway", "scene Vault", "add Ana", "add Guard x1",
		"map Vault size=9x9", "token Ana 1,1", `token "Guard 1" 3,3`, "start", "drop Ana Pike", `drop "Guard 1" Knife`)
}

func assertPikeCanBeTaken(t *testing.T, g *tabletest.Game) {
	t.Helper()
	g.Do("live Vault")
	assertThings(t, g, "Pike 1,1")
	g.Do("pickup Ana Pike anyway")
	assert.Equal(t, "Cursed", g.Character("Ana").Stacks()[0].Secret)
	assert.Equal(t, 1, g.Character("Guard 1").Quantity("Knife"))
}

func TestAResetLeavesLyingWhatNobodyGetsBack(t *testing.T) {
	g := littered(t)
	g.Do("reset Vault")
	assertPikeCanBeTaken(t, g)
}

func TestADuplicatedSceneMakesNoSecondPike(t *testing.T) {
	g := littered(t)
	g.Do("encounter Vault copy=Twin", "scene Twin")
	assertThings(t, g)
}

func TestAnExportedSceneHasTheGearOnItsMapAndTheRulesForIt(t *testing.T) {
	source, g := littered(t), tabletest.New(t, "d10")
	data, _, err := exchange.Export{Selection: table.Selection{Characters: []model.ID{source.Character("Guard").ID}, Scenes: []model.ID{source.Scenes().Open()}}}.Render(source.Table, exchange.JSON)
	require.NoError(t, err)
	importAll(t, g.Table, string(data), table.Refuse)
	assert.Len(t, g.Campaign().Customs, 1)
	assertPikeCanBeTaken(t, g)
}

func TestTheGMIsToldOfGearThatGoesWithAMap(t *testing.T) {
	const told = "loses what lay on its map: Pike"
	for _, line := range []string{"unmap", "unmap Vault", "map Roof size=3x3", "discard Vault"} {
		g := littered(t)
		g.Do(line)
		assert.Len(t, g.Do("log "+told).Lines, 1, line)
		assert.NotContains(t, g.Do("recap").Lines, "Vault "+told+".", line)
	}

	g := littered(t)
	g.Do("dark on")
	assert.NotContains(t, importAll(t, g.Table, exportAll(t, g.Table), table.Replace).Lines, "Vault "+told)
	other := tabletest.New(t, "d10", "scene Vault")
	importAll(t, g.Table, exportAll(t, other.Table), table.Replace)
	assertThings(t, g, "Pike 1,1")
	assert.True(t, g.Fight().Scene.Dark, "or the players would see all of the map that it keeps")
	other.Do("map Roof size=3x3")
	assert.Contains(t, importAll(t, g.Table, exportAll(t, other.Table), table.Replace).Lines, "Vault "+told)
}

func TestALightsaberOnTheFloorFollowsItsMakersNewName(t *testing.T) {
	g := littered(t)
	g.Do("saber Ana name=Dawn maker=Ana", "drop Ana Lightsaber", "set Ana name=Ani", "pickup Ani Lightsaber anyway")
	assert.Equal(t, "Ani", g.Character("Ani").Item("Lightsaber").Saber().Maker)
}
