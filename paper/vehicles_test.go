package paper

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/papertest"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/paper/layout"
)

func kestrel(t *testing.T) *tabletest.Game {
	return tabletest.New(t, "m20", "pc Ana", "npc Stowaway", `vehicle Kestrel frame="Freighter frame" party=yes gm_notes=bugged`, `fit Kestrel "Quad turret"`,
		"give Kestrel Medkit", "board Ana Kestrel station=pilot", "board Stowaway Kestrel station=passenger")
}

func TestAVehiclesSheetHasItsCrewItsActionsAndNoSecret(t *testing.T) {
	g := kestrel(t)
	printout := lay(t, g.Table, Request{Kind: Sheets, Size: layout.Letter, Characters: Vehicles(g.Table)})
	printed := papertest.Text(t, printout)
	assert.Regexp(t, `^Kestrel .*Quad turret 3d6 .*CREW Pilot Ana Gunner _+ .*ACTIONS Flee .*Patch Engineer \(Hard, DC 15\).*CARGO Medkit`, printed)
	assert.NotRegexp(t, "Stowaway|bugged|Player|Plot Jump", printed)
	assert.Equal(t, 1, printout.Pages())
}

func TestThePartysVehicleNeedsPrintingAgainOnceItsPartsChange(t *testing.T) {
	g := kestrel(t)
	changed := func() []model.ID {
		ids, err := Changed(g.Table)
		require.NoError(t, err)
		return ids
	}
	_, err := printSheets(g.Table, changed(), layout.A4, filepath.Join(t.TempDir(), "sheets.pdf"))
	require.NoError(t, err)
	g.Do("hurt Kestrel 5")
	assert.Empty(t, changed())
	g.Do("fit Kestrel Hyperdrive")
	assert.Equal(t, Vehicles(g.Table), changed())
}

func TestAPackHasTheTrackOfAChase(t *testing.T) {
	g := kestrel(t)
	g.Do("scene Belt terrain=hard fleeing=party", "add Kestrel", `add "Light Fighter"`)
	assert.Regexp(t, `pilot of Kestrel .*TRACK Hard terrain.* 6 ahead .*Kestrel 0 1 2 3 .*Light Fighter 0 1 2`, papertest.Text(t, tonight(t, g)))
}
