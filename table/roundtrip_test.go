package table_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"holoscreen/exchange"
	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/games"
	"holoscreen/table"
)

func exportAll(t require.TestingT, campaign *table.Table) string {
	data, _, err := exchange.Export{Selection: campaign.Bundles().Everything()}.Render(campaign, exchange.JSON)
	require.NoError(t, err)
	return string(data)
}

func importAll(t require.TestingT, campaign *table.Table, data string, onClash table.OnClash) table.Result {
	plan, err := exchange.Read(campaign, exchange.Text("export", []byte(data)))
	require.NoError(t, err)
	require.Empty(t, slices.Concat(plan.Faults, plan.Warnings))
	plan.ResolveClashes(onClash)
	result, err := campaign.Do(plan.Import)
	require.NoError(t, err)
	return result
}

// holdings is what a GM would miss. It is read without the export's help, which could lack the same thing both times.
func holdings(t require.TestingT, campaign *table.Table) string {
	own := campaign.Campaign()
	seen := []any{campaign.Stashed(), fmt.Sprint(own.House, own.Customs), own.Night(), fmt.Sprint(own.Clocks)}
	for _, listing := range campaign.Roster().List(model.PC, model.NPC) {
		c, err := campaign.Character(listing.ID)
		require.NoError(t, err)
		c = c.Clone()
		if _, err := campaign.Character(c.Aboard.Vehicle); err != nil { // the vehicle has been deleted
			c.Aboard.Station = ""
		}
		c.ID, c.Aboard.Vehicle, c.Effects = "", "", nil
		seen = append(seen, c)
	}
	for _, scene := range campaign.Scenes().All() {
		seen = append(seen, scene.Name, scene.Title, scene.Text, scene.Notes, scene.Dark, scene.LooseGear(), scene.Objectives(), len(scene.Clocks))
	}
	for _, m := range campaign.Maps().All() {
		seen = append(seen, m.Name, m.Columns, m.Rows, m.Grid, m.Cell)
	}
	for _, band := range own.Warbands {
		seen = append(seen, band.Name, band.Limit)
	}
	seen = append(seen, lists.Map(campaign.Pages().All(), func(p *model.Page) []string { return []string{p.Title, p.Folder, p.Text} }),
		lists.Map(campaign.Handouts().All(), func(h *model.Handout) []string { return []string{h.Name, h.Text} }))
	text, err := json.MarshalIndent(seen, "", " ")
	require.NoError(t, err)
	return string(text)
}

// lineAliases can grow in an import: with no scene live, fewer names count as known to the players.
var lineAliases = regexp.MustCompile(`,"aliases":\{[^}]*\}`)

func TestAnyGameComesBackFromItsExport(outer *testing.T) {
	randomGamesOfEverySet(outer, func(t *rapid.T, campaign *table.Table) {
		for range 2 * linesInAGame {
			play(t, campaign, drawLine(t, campaign))
		}
		data, twin := exportAll(t, campaign), tabletest.New(outer, campaign.Campaign().Rules)
		importAll(t, twin.Table, data, table.Refuse)
		require.Equal(t, lineAliases.ReplaceAllString(data, ""), lineAliases.ReplaceAllString(exportAll(t, twin.Table), ""))
		require.Equal(t, holdings(t, campaign), holdings(t, twin.Table))
		require.NoError(t, twin.File().Check())

		before := state(t, campaign)
		for _, onClash := range []table.OnClash{table.KeepBoth, table.Replace} {
			if importAll(t, campaign, data, onClash).Changed {
				require.NoError(t, campaign.File().Check())
				require.True(t, play(t, campaign, "undo"))
			}
			require.Equal(t, before, state(t, campaign))
		}
	})
}

func TestAChaseStartsWhereItWasPreparedAfterARenameAndAnImport(t *testing.T) {
	position := func(g *tabletest.Game, scene, name string) int {
		g.Do(fmt.Sprintf("scene %q", scene))
		return g.Rules().Vehicles.Position(g.Fight().Situation, g.Fight().Figure(g.Character(name).ID))
	}
	g := tabletest.New(t, "m20", `vehicle Skiff from="Gun Skiff"`, "scene Dunes", "add Skiff", "set Skiff position=7", "set Skiff name=Kestrel")
	assert.Equal(t, 7, position(g, "Dunes", "Kestrel"))
	importAll(t, g.Table, exportAll(t, g.Table), table.KeepBoth)
	assert.Equal(t, 7, position(g, "Dunes (2)", "Kestrel (2)"))
}

func TestCopiesKeepWhatEachWasGivenThroughAResetADuplicateAndAnExport(t *testing.T) {
	check := func(g *tabletest.Game, scene string) {
		t.Helper()
		g.Do("scene " + scene)
		assert.Equal(t, []string{"Thug 1", "Thug 2", "Thug 3", "Boss", "Thug 5"}, g.Order())
		for name, want := range map[string]int{"Thug 1": 0, "Thug 2": 1, "Thug 3": 0} {
			assert.Equal(t, want, g.Character(name).Quantity("Keycard"), name)
		}
		assert.Equal(t, "Will talk", g.Character("Thug 5").Secrets)
		assert.Equal(t, "4,4", g.At("Boss"))
	}
	g, other := tabletest.New(t, "m20", "fight Docks", "add Thug x5", "map Bay size=9x9", "token Thug 1,1 2,2 3,3 4,4 5,5",
		`give "Thug 2" Keycard anyway`, `set "Thug 4" name=Boss`, `set "Thug 5" gm_notes="Will talk"`), tabletest.New(t, "m20")
	g.Do("encounter Docks copy=Twin")
	check(g, "Twin")
	g.Do("scene Docks", "start", "hurt Boss 1")
	importAll(t, other.Table, exportAll(t, g.Table), table.Refuse)
	check(other, "Docks")
	check(other, "Twin")
	g.Do("reset Docks")
	check(g, "Docks")
}

func TestEveryCopyOfBuiltInContentComesBackFromAnExport(t *testing.T) {
	for _, set := range games.All() {
		g, twin := tabletest.New(t, set.ID), tabletest.New(t, set.ID)
		var copies table.Together
		for _, kind := range g.Rules().About().Templates {
			for _, example := range kind.Examples {
				example.Name = fmt.Sprint("Mine ", len(copies.Commands))
				copies.Commands = append(copies.Commands, table.SetCustom{Custom: example})
			}
		}
		_, err := g.Table.Do(copies)
		require.NoError(t, err)
		importAll(t, twin.Table, exportAll(t, g.Table), table.Refuse)
		assert.Equal(t, g.Campaign().Customs, twin.Campaign().Customs, set.ID)
	}
}

func TestAnAliasStillHidesAFormerNameAfterASpreadsheetReplacesItsBearer(t *testing.T) {
	g := tabletest.New(t, "m20", "npc Vader alias=Someone", "set Vader name=Quill")
	importAll(t, g.Table, "name,ac\nQuill,15", table.Replace)
	g.Do("note Vader waves")
	assert.Equal(t, []string{"Someone waves."}, g.Do("recap").Lines)
}

func TestACopyOfTheSameNameDoesNotStopTheRostersOwnBeingReplaced(t *testing.T) {
	g := tabletest.New(t, "m20", "scene Docks", "add Thug x2", "scene Bar", `npc "Thug 1"`, "scene Docks")
	assert.Contains(t, importAll(t, g.Table, "name,ac\nThug 1,15", table.Replace).Lines, "Replaced Thug 1 (NPC)")
}
