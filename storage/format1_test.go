package storage_test

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/games"
	"holoscreen/storage"
	"holoscreen/table"
)

// format1Rows selects all that format 1 stores, as a key and JSON.
var format1Rows = map[string]string{
	"campaign": "id, data", "characters": "id, data", "encounters": "id, data", "combatants": "id, data", "log": "id, data",
	"pages": "id, data", "maps": "id, data", "marks": "id, data", "fog": "id, data",
	"pictures": "id, json_quote(hex(bytes))", "printed": "character, json_quote(fingerprint)",
	"undo": "id, json_object('undone', undone, 'label', label, 'rows', json(data))",
}

// storedValues reads a campaign without the model, as every single value under its path: "pages/ID/title".
func storedValues(t *testing.T, path string) map[string]string {
	db, err := sql.Open("sqlite3", path)
	require.NoError(t, err)
	defer func() { assert.NoError(t, db.Close()) }()
	values := map[string]string{}
	for name, columns := range format1Rows {
		rows, err := db.Query("SELECT " + columns + " FROM " + name)
		require.NoError(t, err)
		for rows.Next() {
			var key string
			var data []byte
			var record any
			require.NoError(t, rows.Scan(&key, &data))
			require.NoError(t, json.Unmarshal(data, &record))
			flatten(values, name+"/"+key, record)
		}
		require.NoError(t, rows.Err())
	}
	return values
}

func flatten(into map[string]string, path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for key, inner := range value {
			flatten(into, path+"/"+key, inner)
		}
	case []any:
		for i, inner := range value {
			flatten(into, fmt.Sprint(path, "/", i), inner)
		}
	default:
		into[path] = fmt.Sprint(value)
	}
}

// requireKept lets a later format add values, and wants all the earlier ones.
func requireKept(t *testing.T, was, now map[string]string) {
	t.Helper()
	for path, value := range was {
		require.Equal(t, value, now[path], path)
	}
}

// walk undoes or redoes all that it can, and counts the steps.
func walk(t *testing.T, g *tabletest.Game, verb string) (steps int) {
	for ; ; steps++ {
		undo, redo, err := g.History()
		require.NoError(t, err)
		if (verb == "undo" && undo == "") || (verb == "redo" && redo == "") {
			return steps
		}
		g.Do(verb)
	}
}

func TestFormat1OpensWholeAndAllOfItsUndoWorks(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			released := storedValues(t, tabletest.Format1File(t, set.ID+storage.Extension))
			g := tabletest.Format1(t, set.ID)
			require.NoError(t, g.File().Check())
			storage.AssertNoFieldIsLost(t, g.Path())
			requireKept(t, released, storedValues(t, g.Path()))

			require.NoError(t, g.File().DisableSync())
			back := walk(t, g, "undo")
			assert.Greater(t, back, 200)
			assert.Empty(t, g.Roster().List(model.PC, model.NPC))
			assert.Empty(t, g.Scenes().All())
			assert.Empty(t, g.Maps().All())
			assert.Empty(t, g.Pages().All())
			assert.Equal(t, &model.Campaign{Name: "Kept " + set.ID, Rules: set.ID}, g.Campaign())

			assert.Equal(t, back+2, walk(t, g, "redo"), "two steps were waiting to be redone")
			g.Do("undo", "undo")
			require.NoError(t, g.File().Check())
			requireKept(t, released, storedValues(t, g.Path())) // every row has now been through the model
		})
	}
}

func TestPlayGoesOnInFormat1(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			g := tabletest.Format1(t, set.ID)
			require.NoError(t, g.File().DisableSync())
			assert.Equal(t, 3, g.Campaign().Night())
			assert.Equal(t, "Plan B", g.Pages().Get(g.Campaign().Tonight).Title)
			assert.True(t, g.Character("Zoë").Has("Homesick"))
			assert.Contains(t, g.Do("recap 1").Lines, "The gate is open.")
			printed, err := g.File().Printed()
			require.NoError(t, err)
			assert.Contains(t, printed, g.Character("Ana").ID)

			for _, scene := range g.Scenes().All() {
				g.Do(fmt.Sprintf("fight %q", scene.Name))
				if scene.Running() {
					g.Do("next", "next", "next", "end")
				}
				_, err := g.Table.Do(table.Reset{ID: scene.ID})
				require.NoError(t, err)
			}
			g.Do("rest", "end night")
			require.NoError(t, g.File().Check())
		})
	}
}
