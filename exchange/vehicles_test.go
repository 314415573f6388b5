package exchange

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
)

func TestAChaseArrivesWithItsVehiclesAndCrews(t *testing.T) {
	from := tabletest.New(t, "d20", "pc Ana", "custom part Railgun damage=4d6", "vehicle Kestrel from=Freighter party=yes speed=7", "fit Kestrel Railgun", "hurt Kestrel 12",
		"board Ana Kestrel", "scene Belt terrain=hard fleeing=party", "add Ana", "add Kestrel", "add Shuttle", "add Trooper", "board Trooper Shuttle")
	g := tabletest.New(t, "d20")
	bring(t, g, whole(t, from, JSON), table.Refuse)
	g.Do("scene Belt")
	assert.Equal(t, from.Sheet("Kestrel").Stats(), g.Sheet("Kestrel").Stats())
	assert.Equal(t, model.Chase{Terrain: "Hard", Fleeing: model.Party}, g.Fight().Scene.Chase)
	track := g.Vehicles().Track(g.Fight())
	assert.Equal(t, []string{"Ana", "Trooper"}, []string{track.Vehicles[0].Aboard[0].Name, track.Vehicles[1].Aboard[0].Name})
	assert.Len(t, g.Vehicles().Ours(), 1)

	sheet, warning, err := Export{Selection: table.Selection{Characters: g.Bundles().Everything().Characters}}.Render(g.Table, CSV)
	require.NoError(t, err)
	assert.NotContains(t, string(sheet), "Kestrel")
	assert.Contains(t, warning, "Vehicles are left out")
}
