package exchange

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/view"
)

// night has three scenes that are not in the order of their names. Vault is live, and the party does not join Rats.
func night(t *testing.T) *tabletest.Game {
	t.Helper()
	g := tabletest.New(t, "m20", "pc Ana", "npc Vex", "here Vex", `scene Vault title="The door" text="It is cold."`, "add Ana", "add Vex",
		"map Cellar size=8x6", "label 1,1 Pitfall", "label 2,2 Stairs public=yes", "live", "fight Rats", "scene Cantina before=Rats")
	_, err := g.Table.Do(table.EditScene{ID: g.Scenes().Named("Cantina").ID, Image: new(square(t))})
	require.NoError(t, err)
	return g
}

func sceneNames(g *tabletest.Game) []string {
	return lists.Map(g.Scenes().All(), func(e *model.Scene) string { return e.Name })
}

func playersView(t *testing.T, g *tabletest.Game) view.View {
	t.Helper()
	seen, err := g.ViewFor(view.Viewer{})
	require.NoError(t, err)
	return seen
}

func TestScenesArriveWholeAndInPreparation(t *testing.T) {
	exported := whole(t, night(t), JSON)
	assert.Contains(t, exported, `"version": 2`, "the first release would take Pitfall for a public label")
	g := tabletest.New(t, "m20")
	assert.Empty(t, bring(t, g, exported, table.Refuse).Warnings)
	assert.Equal(t, exported, whole(t, g, JSON))

	assert.Equal(t, []string{"Vault", "Cantina", "Rats"}, sceneNames(g))
	assert.Empty(t, g.Scenes().Live())
	vault, cantina, rats := g.Scenes().All()[0], g.Scenes().All()[1], g.Scenes().All()[2]
	assert.Equal(t, []string{"The door", "It is cold."}, []string{vault.Title, vault.Text})
	image, err := g.Picture(cantina.Picture)
	require.NoError(t, err)
	assert.Equal(t, square(t), image)
	assert.Len(t, g.Scenes().AwaitedParty(cantina.ID), 1)
	assert.Empty(t, g.Scenes().AwaitedParty(rats.ID))

	g.Do("live Vault")
	assert.Equal(t, []string{"Stairs"}, lists.Map(playersView(t, g).Map.Marks, func(m model.Mark) string { return m.Text }))
}

func TestAnImportShowsThePlayersNothing(t *testing.T) {
	source := night(t)
	selection := source.Bundles().Everything()
	selection.Log = false
	exported := render(t, source, Export{Selection: selection}, JSON)
	for _, before := range []string{"scene Yard", "live Yard"} {
		g := tabletest.New(t, "m20", "pc Ana", "scene Yard title=Outside", before)
		seen := playersView(t, g)
		bring(t, g, exported, table.Skip)
		assert.Equal(t, seen, playersView(t, g))
		assert.Equal(t, []string{"Yard", "Vault", "Cantina", "Rats"}, sceneNames(g))
	}

	g := tabletest.New(t, "m20", "pc Ana", "scene Vault", "live", "scene Yard")
	bring(t, g, exported, table.Replace)
	assert.Empty(t, g.Scenes().Live(), "what replaces the live scene is in preparation")
	assert.Equal(t, []string{"Vault", "Yard", "Cantina", "Rats"}, sceneNames(g))
}

func TestASceneWithoutItsPictureArrivesWithAWarning(t *testing.T) {
	g := tabletest.New(t, "m20")
	p := bring(t, g, `{"format": "holoscreen", "version": 2, "rules": "m20", "encounters": [{"name": "Docks", "picture": "lost"}]}`, table.Refuse)
	assert.Equal(t, []string{"input.txt: the picture of Docks is missing or damaged, and is left out"}, p.Warnings)
	assert.Empty(t, g.Scenes().Named("Docks").Picture)
}

func TestAnImportedMapWithWallsIsUnderFogInAScene(t *testing.T) {
	g := tabletest.New(t, "m20")
	bring(t, g, `{"format": "holoscreen", "version": 1, "rules": "m20", "maps": [{"name": "Cellar", "columns": 8, "rows": 6,
		"marks": [{"kind": "wall", "points": [{"x": 4, "y": 0}, {"x": 4, "y": 6}]}]}]}`, table.Refuse)
	g.Do("scene Vault", "map Cellar", "live")
	assert.Nil(t, playersView(t, g).Map, "nobody is there to see any of it")
}
