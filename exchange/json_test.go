package exchange

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/games"
	"holoscreen/table"
	"holoscreen/table/demo"
)

func TestEveryDemoComesBack(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			source, err := demo.Create(filepath.Join(t.TempDir(), "demo.holoscreen"), "Demo", set.ID)
			require.NoError(t, err)
			defer func() { assert.NoError(t, source.Close()) }()
			for _, format := range []Format{JSON, CSV, TSV, XLSX} {
				selection := source.Bundles().Everything()
				if format != JSON {
					selection.Scenes, selection.Log = nil, false
				}
				data, _, err := Export{Selection: selection}.Render(source, format)
				require.NoError(t, err)
				g := tabletest.New(t, set.ID)
				bring(t, g, string(data), table.Refuse)
				require.NoError(t, g.File().Check())
				if format == JSON {
					assert.Equal(t, string(data), whole(t, g, JSON))
				}
				for _, id := range selection.Characters {
					was, err := source.Character(id)
					require.NoError(t, err)
					if was.Vehicle && format != JSON {
						continue
					}
					now := g.Character(was.Name)
					assert.Equal(t, []any{was.Kind, was.Gear, was.Learned, was.Notes, was.Secrets, was.Tags}, []any{now.Kind, now.Gear, now.Learned, now.Notes, now.Secrets, now.Tags}, format)
					if format != JSON {
						was = was.Clone()
						was.Effects = nil
					}
					assert.Equal(t, source.Status(was).Health, g.Status(now).Health, "%s in %s", was.Name, format)
				}
			}
		})
	}
}

func prepared(t *testing.T) *tabletest.Game {
	g := tabletest.New(t, "m20", "house move=40", `custom weapon "Arc Whip" damage=2d4`, "custom weapon Unused damage=1d4",
		"pc Ana class=Soldier hp_rolls=4 credits=0", `npc Vex hit_dice=3 gm_notes="a spy" alias="The stranger"`, `give Vex "Arc Whip"`)
	_, err := g.Table.Do(table.SetPortrait{ID: g.Character("Vex").ID, Image: square(t)})
	require.NoError(t, err)
	g.Do("fight Docks", "add Vex hidden", "add Stormtrooper x3", "add Vex x1 side=neutral")
	return g
}

func TestASceneBringsWhatItNeeds(t *testing.T) {
	source := prepared(t)
	g := tabletest.New(t, "m20")
	bring(t, g, render(t, source, Export{Selection: table.Selection{Scenes: []model.ID{source.Scenes().Named("Docks").ID}}}, JSON), table.Refuse)
	assert.Equal(t, []string{"Vex"}, names(g))
	assert.Empty(t, g.Campaign().House)
	require.Len(t, g.Campaign().Customs, 1)
	_, damage := g.Attack("Vex", "Arc Whip")
	assert.Equal(t, "2d4", damage)

	g.Do("fight Docks")
	assert.ElementsMatch(t, []string{"Vex", "Vex 1", "Stormtrooper 1", "Stormtrooper 2", "Stormtrooper 3"}, g.Order())
	assert.True(t, g.Fight().Figure(g.Character("Vex").ID).Seat.Hidden)
	portrait, err := g.Picture(g.Character("Vex 1").Portrait)
	require.NoError(t, err)
	assert.Equal(t, square(t), portrait)
}

func TestACampaignIsCopiedInOneStep(t *testing.T) {
	source, g := prepared(t), tabletest.New(t, "m20")
	empty := whole(t, g, JSON)
	p, err := Read(g.Table, File(source.Path()))
	require.NoError(t, err)
	_, err = g.Table.Do(p.Import)
	require.NoError(t, err)
	assert.Equal(t, whole(t, source, JSON), whole(t, g, JSON))
	g.Values("Ana", map[string]int{"speed": 40})
	g.Do("undo")
	assert.Equal(t, empty, whole(t, g, JSON))

	_, err = Read(g.Table, File(g.Path()))
	require.ErrorContains(t, err, "this campaign itself")
	_, err = Read(tabletest.New(t, "d20").Table, File(source.Path()))
	require.ErrorContains(t, err, "it is for Microlite20")
}

func TestClashes(t *testing.T) {
	data := whole(t, prepared(t), JSON)
	for fate, want := range map[table.OnClash]struct {
		names, order   []string
		hitDice, speed int
	}{
		table.KeepBoth: {[]string{"Ana", "Vex", "Vex (2)"}, []string{"Vex"}, 9, 20},
		table.Skip:     {[]string{"Ana", "Vex"}, []string{"Vex"}, 9, 20},
		table.Replace:  {[]string{"Ana", "Vex"}, []string{"Vex", "Vex 1", "Stormtrooper 1", "Stormtrooper 2", "Stormtrooper 3"}, 3, 40},
	} {
		g := tabletest.New(t, "m20", "house move=20", "npc Vex hit_dice=9", "fight Docks", "add Vex", "start")
		before := whole(t, g, JSON)
		_, err := g.Table.Do(plan(t, g, data).Import)
		require.Error(t, err, "an unsettled clash")
		require.Equal(t, before, whole(t, g, JSON))

		assert.Len(t, bring(t, g, data, fate).Clashes(), 3)
		assert.Equal(t, want.names, names(g), fate)
		g.Values("Vex", map[string]int{"hit_dice": want.hitDice, "speed": want.speed})
		g.Do("fight Docks")
		assert.ElementsMatch(t, want.order, g.Order(), fate)
		require.NoError(t, g.File().Check())
		if fate == table.KeepBoth {
			g.Do(`fight "Docks (2)"`)
			assert.Contains(t, g.Order(), "Vex (2)")
		}
	}
}

const heading = `{"format": "holoscreen", "version": 1, "rules": "m20", `

func TestAnInputWithNothingInItIsRefusedByName(t *testing.T) {
	_, err := Read(tabletest.New(t, "m20").Table, Text("bare.json", []byte(heading+`"characters": []}`)))
	assert.EqualError(t, err, "bare.json: it holds nothing to import")
}

func TestAFileOverTheLimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.csv")
	require.NoError(t, os.WriteFile(path, nil, 0o600))
	require.NoError(t, os.Truncate(path, 50<<20+1))
	_, err := Read(tabletest.New(t, "m20").Table, File(path))
	assert.ErrorContains(t, err, "over 50 MB")
}

func TestALateFailureAddsNothing(t *testing.T) {
	g := tabletest.New(t, "m20")
	_, err := g.Table.Do(plan(t, g, heading+`"characters": [{"name": "Ana"}], "encounters": [{"name": "Mob", "lineup": [{"copy": {"name": "Rat"}, "count": 5000}]}]}`).Import)
	require.ErrorContains(t, err, "Mob (scene): the number of copies")
	assert.Empty(t, names(g))
}

func TestExportSparesCampaigns(t *testing.T) {
	g, disguised := prepared(t), filepath.Join(t.TempDir(), "old.json")
	campaign, err := os.ReadFile(tabletest.New(t, "m20").Path())
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(disguised, campaign, 0o600))
	for _, path := range []string{g.Path(), disguised} {
		_, err := Export{Selection: g.Bundles().Everything()}.Write(g.Table, path)
		require.ErrorContains(t, err, "campaign file")
	}
	after, err := os.ReadFile(disguised)
	require.NoError(t, err)
	assert.Equal(t, campaign, after)
}

func TestRemovedGearIsStillAProblemAfterAnImport(t *testing.T) {
	source := tabletest.New(t, "d20", "pc Ana", "custom weapon Shoto", "custom weapon Pike", "give Ana Shoto", "give Ana Coin anyway", "uncustom Shoto", "uncustom Pike")
	g := tabletest.New(t, "d20")
	bring(t, g, render(t, source, Export{Selection: source.Bundles().Everything()}, JSON), table.Refuse)
	assert.Contains(t, g.Sheet("Ana").Problems, "Shoto has been taken out of the rules.")
	assert.Equal(t, []string{"Shoto"}, g.Campaign().RemovedGear)
}
