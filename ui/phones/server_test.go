package phones_test

import (
	"net/http"
	"net/url"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/games"
	"holoscreen/ui/phones"
)

func yard(t testing.TB) *gm {
	return invite(t, tabletest.New(t, "m20", "pc Ana species=Human class=Soldier str=10 dex=10 mnd=10 hp_rolls=6", `give Ana "Blaster Pistol"`, "give Ana Medpac x3",
		"pc Bo species=Human class=Soldier str=10 dex=10 mnd=10 hp_rolls=6 notes=Indebted", "npc Vader hit_dice=4 max_hp=40 ac=10 alias=Stranger",
		"scene Yard title=Docks", "add Ana", "add Bo", "add Vader", "start Ana=20 Bo=10 Vader=1"))
}

func TestAJoinerSeesNothingUntilSeated(t *testing.T) {
	g := yard(t)
	pat := g.stranger()
	_, waiting := pat.post("/join", url.Values{"player": {"<b>Pat"}})
	assert.Contains(t, waiting, "Hello, &lt;b&gt;Pat")
	assert.NotContains(t, waiting, "Docks")
	status, _ := pat.post("/do/tell", url.Values{"text": {"Hi"}})
	assert.Equal(t, http.StatusForbidden, status)

	ana := g.viewer("Ana")
	g.atTable(func() { require.NoError(t, g.server.Admit(g.server.Joins()[0].Number, ana)) })
	page := pat.page()
	assert.Contains(t, page, "Your turn")
	assert.Contains(t, page, "Stranger")
	assert.NotContains(t, page, "Vader")
	assert.NotContains(t, page, "Indebted")
}

func TestARequestWorksOnce(t *testing.T) {
	g := yard(t)
	ana := g.seated(g.viewer("Ana"))
	form := url.Values{"who": {"Ana"}, "item": {"Medpac"}, "quantity": {"1"}, "to": {"Bo"}}
	first, _ := ana.do("hand", form)
	second, _ := ana.post("/do/hand", form)
	assert.Equal(t, []int{http.StatusNoContent, http.StatusConflict}, []int{first, second})
	g.atTable(func() { assert.Equal(t, 1, g.game.Character("Bo").Quantity("Medpac")) })
}

func TestASeatOutlastsARestartButNotItsEnd(t *testing.T) {
	g := yard(t)
	viewer := g.viewer("Ana")
	link, ana := g.link(viewer), g.seated(viewer)
	stale := url.Values{"step": {ana.step()}, "text": {"Hi"}}
	g.atTable(g.server.Close)
	g.start()
	assert.Equal(t, link, g.link(viewer))
	ana.http.CloseIdleConnections()
	assert.Contains(t, ana.page(), "Your turn")
	status, _ := ana.post("/do/tell", stale)
	assert.Equal(t, http.StatusConflict, status)

	g.atTable(func() { require.NoError(t, g.server.End(viewer)) })
	assert.Contains(t, ana.page(), "You have no seat just now")
	status, _ = ana.read(ana.http.Get(link))
	assert.Equal(t, http.StatusForbidden, status)
}

func TestEveryGamesPagesAreSmall(t *testing.T) {
	files, err := os.ReadDir("web/static")
	require.NoError(t, err)
	room := 150_000
	for _, file := range files {
		info, err := file.Info()
		require.NoError(t, err)
		room -= int(info.Size())
	}
	for _, set := range games.All() {
		game := tabletest.Demo(t, set.ID)
		places := phones.Places(game.Table)
		if set.ID == "skirmish" {
			game.Do("next") // so that every model of a side has its actions
		}
		g := invite(t, game)
		for _, place := range append(places, phones.Place{Viewer: phones.Screen}) {
			page := g.seated(place.Viewer).page()
			assert.Contains(t, page, "</html>")
			assert.Less(t, len(page), room, "%s in %s", place.Name, set.ID)
		}
	}
}
