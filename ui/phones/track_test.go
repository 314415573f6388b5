package phones_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
)

func belt(t *testing.T, more ...string) *gm {
	game := tabletest.New(t, "m20", "pc Ana str=10 dex=10 mnd=10 hp_rolls=6", "pc Bo", `vehicle Kestrel frame="Freighter frame" party=yes gm_notes=bugged`,
		`fit Kestrel "Quad turret"`, "give Kestrel Medkit x2", "board Ana Kestrel station=pilot", "vehicle Raider max_hull=777 max_shields=555")
	game.Do(more...)
	return invite(t, game)
}

func TestAPhoneHasTheTrackItsVehicleAndItsStationFirst(t *testing.T) {
	g := belt(t, "scene Belt fleeing=party", "add Ana", "add Kestrel", "add Raider", "start Ana=20 Raider=1")
	ana := g.seated(g.viewer("Ana"))
	page := ana.page()
	for _, text := range []string{`aria-label="Gaps: 3"`, "Hull 36/36", "Intact", "Shields up", "Pilot of Kestrel", "Quad turret", "Medkit ×2"} {
		assert.Contains(t, page, text)
	}
	assert.NotRegexp(t, `[> /](777|555)[< /]|bugged`, page)
	assert.Equal(t, "Flee", ana.find(`data-key="action ([^"]+)"`))

	status, why := ana.do("act", url.Values{"who": {"Ana"}, "action": {"Change Station"}, "input.station": {"Gunner"}, "dice": {"own"}})
	require.Less(t, status, http.StatusBadRequest, why)
	g.atTable(func() {
		for _, roll := range g.game.PendingRolls() {
			_, err := roll.Apply()
			require.NoError(t, err)
		}
		assert.Equal(t, model.Gunner, g.game.Character("Ana").Aboard.Station)
	})
}

func TestOnlyThoseWithAPlaceOnThePartysVehicleGetItsSheet(t *testing.T) {
	g := belt(t, "board Bo Raider station=passenger")
	assert.Contains(t, g.seated(g.viewer("Ana")).page(), "Your vehicle", "even with no scene")
	assert.NotContains(t, g.seated(g.viewer("Bo")).page(), "Your vehicle")
}
