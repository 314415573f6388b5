package exchange

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
)

// onThePier has two scenes on one map of 4 × 4 cells. In Docks, a guard has moved and more is revealed since it started.
func onThePier(t *testing.T) *tabletest.Game {
	path := filepath.Join(t.TempDir(), "pier 4x4.png")
	require.NoError(t, os.WriteFile(path, square(t), 0o600))
	return tabletest.New(t, "m20", "fight Return", `map Pier file="`+filepath.ToSlash(path)+`"`, "wall 2,0 2,4 door",
		"fight Docks", "add Stormtrooper x2", "map Pier", "label 1,1 Crates", "token Stormtrooper 3,0 3,1", "fog reveal 0,0 2,4", "start", "token Stormtrooper 0,0 0,1", "fog reveal")
}

func TestASceneBringsItsMapAsItWasPrepared(t *testing.T) {
	data, g := whole(t, onThePier(t), JSON), tabletest.New(t, "m20")
	bring(t, g, data, table.Refuse)
	assert.Equal(t, data, whole(t, g, JSON))
	require.Len(t, g.Maps().All(), 1, "the two scenes share it")

	g.Do("fight Docks")
	view, err := g.Maps().View()
	require.NoError(t, err)
	image, err := g.Picture(view.Picture)
	require.NoError(t, err)
	assert.Equal(t, square(t), image)
	assert.Equal(t, []any{model.Door, "Crates"}, []any{view.Marks[0].Kind, view.Marks[1].Text})
	assert.Equal(t, []model.Point{model.Pt(3.5, 0.5), model.Pt(3.5, 1.5)}, []model.Point{view.Tokens[0].At, view.Tokens[1].At})
	assert.Equal(t, model.Rect{Max: model.Pt(2, 4)}, view.Fog.Extent())
	require.NoError(t, g.File().Check())
}

func TestAnImportedMapNeverChangesOneOfTheSameName(t *testing.T) {
	data, g := whole(t, onThePier(t), JSON), tabletest.New(t, "m20", "fight Home", "map Pier size=9x9")
	for range 2 {
		bring(t, g, data, table.KeepBoth)
		require.Len(t, g.Maps().All(), 2)
		assert.Equal(t, []any{"Pier", 9, "Pier (2)", 4}, []any{g.Maps().All()[0].Name, g.Maps().All()[0].Columns, g.Maps().All()[1].Name, g.Maps().All()[1].Columns})
	}
}

func TestAnEditedMapIsRefusedByCause(t *testing.T) {
	data, g := whole(t, onThePier(t), JSON), tabletest.New(t, "m20")
	for _, c := range [][3]string{
		{`"grid": "square"`, `"grid": "round"`, `square, hex or none, not "round"`},
		{`"kind": "door"`, `"kind": "moat"`, `"moat" is not a kind of mark`},
		{`"x": 3.5`, `"x": 35`, "a token is off its map"},
		{`"picture": "`, `"picture": "lost`, "picture is missing"},
		{`"pixels": 4`, `"pixels": 0`, "does not fit"},
		{`"columns": 4`, `"columns": 4000`, "from 1 to 500 cells"},
	} {
		require.Contains(t, data, c[0])
		_, err := g.Table.Do(plan(t, g, strings.Replace(data, c[0], c[1], 1)).Import)
		require.ErrorContains(t, err, c[2])
		assert.Empty(t, g.Maps().All())
	}
}

func TestASceneBringsItsDoorsAsTheyWerePrepared(t *testing.T) {
	data := whole(t, tabletest.New(t, "m20", "scene Hall", "map Vault size=9x9", "wall 1,1 1,2 door", "wall 3,1 3,2 door secret", "wall 5,1 5,2 door locked", "area 1,5 3,7 cover",
		"door 1,1.5 lock", "door 3,1.5 reveal", "door 5,1.5 unlock", "door 5,1.5", "live", "door 1,1.5 unlock"), JSON)
	g := tabletest.New(t, "m20")
	_, err := g.Table.Do(plan(t, g, strings.Replace(data, `"mark": 2`, `"mark": 3`, 1)).Import)
	require.ErrorContains(t, err, "mark 3 of its map is not a door")

	bring(t, g, data, table.Refuse)
	g.Do("scene Hall")
	view, err := g.Maps().View()
	require.NoError(t, err)
	var states [][]any
	for _, mark := range view.Marks {
		states = append(states, []any{mark.Kind, mark.Open, mark.Locked, mark.Secret})
	}
	assert.Equal(t, [][]any{{model.Door, false, true, false}, {model.Door, false, false, false}, {model.Door, true, false, false}, {model.Cover, false, false, false}}, states)
}

func TestASceneBringsItsObjectives(t *testing.T) {
	source := tabletest.New(t, "m20", "scene Vault", "add Stormtrooper x1", "map Vault size=9x9", "token Stormtrooper 4,4",
		"objective Console 1,2 fixed=yes hidden=yes", "objective Key carrier=Stormtrooper")
	data, g := whole(t, source, JSON), tabletest.New(t, "m20")
	bring(t, g, data, table.Refuse)
	assert.Equal(t, data, whole(t, g, JSON))

	g.Do("scene Vault")
	view, err := g.Maps().View()
	require.NoError(t, err)
	require.Len(t, view.Things, 2)
	assert.Equal(t, []any{model.Pt(1.5, 2.5), true, true}, []any{view.Things[0].At, view.Things[0].Fixed, view.Things[0].Hidden})
	assert.Equal(t, "Stormtrooper", view.Things[1].Carrier)
}

func TestASceneBringsItsDarknessAndLamps(t *testing.T) {
	from := tabletest.New(t, "m20", "fight Crypt", "add Stormtrooper x2", "map Crypt size=9x9", "token", "dark on", "light 1,1 colour=green", "light Stormtrooper 2 radius=2")
	g := tabletest.New(t, "m20")
	bring(t, g, whole(t, from, JSON), table.Refuse)
	g.Do("fight Crypt")
	want, err := from.Maps().View()
	require.NoError(t, err)
	view, err := g.Maps().View()
	require.NoError(t, err)
	assert.InDelta(t, 2, view.Tokens[1].Lamp.Radius, 0)
	assert.NotZero(t, view.Light.At(model.Pt(1, 1)))
	assert.True(t, assert.ObjectsAreEqual(want.Light, view.Light))
}
