package exchange_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/exchange"
	"holoscreen/internal/tabletest"
	"holoscreen/table"
)

func TestAWarbandIsExportedAsARoster(t *testing.T) {
	g := tabletest.New(t, "skirmish", "warband *Reds* limit=50 add Pirate x3")
	data, _, err := exchange.Export{Selection: table.Selection{Warbands: g.Bundles().Everything().Warbands}}.Render(g.Table, exchange.Markdown)
	require.NoError(t, err)
	assert.Equal(t, "## \\*Reds\\*\n\n*3 models, 60 of 50 points*\n\n- **Pirate ×3** (60 points): Q4+ C1 · Blaster Pistol, Vibroblade\n\n"+
		"> **Problems**  \n> It is 10 points over its limit of 50.\n", string(data))
}

func TestWarbandsAndZonesSurviveExportAndImport(t *testing.T) {
	from := tabletest.New(t, "skirmish", "npc Rex from=Trooper", "warband Blues limit=90 add Rex", "warband Blues add Pirate x2",
		"field Blues", "map Yard size=20x20", "zone party 2,2 8,8")
	bundle, err := from.Bundles().Make(from.Bundles().Everything())
	require.NoError(t, err)
	to := tabletest.New(t, "skirmish")
	items, err := to.Bundles().Items(bundle)
	require.NoError(t, err)
	_, err = to.Table.Do(table.Import{Items: items})
	require.NoError(t, err)

	assert.Equal(t, []string{"Blues: 3 models, 67 of 90 points", "  Rex ×1: 27 points", "  Pirate ×2: 40 points"}, to.Do("warband Blues").Lines)
	assert.Equal(t, from.Fight().Scene.Forces, to.Scenes().All()[0].Forces)
}
