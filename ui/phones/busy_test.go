package phones_test

import (
	"fmt"
	"net/http"
	"net/url"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/games"
	"holoscreen/table/view"
	"holoscreen/ui/phones"
)

// This is chiefly for the race detector: pages and layers are made from snapshots while the table goes on.
func TestPagesKeepUpWithABusyTable(t *testing.T) {
	for seed, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			t.Parallel()
			twins := tabletest.NewPicturedTwins(t, set.ID, uint64(seed))
			g := invite(t, twins.Games[0])
			viewers := []view.Viewer{{Player: twins.Party(0)[0]}, {Player: twins.Party(0)[1]}, phones.Screen}
			if g.game.Rules().About().BySide {
				viewers[0], viewers[1] = view.Viewer{Side: model.Party}, view.Viewer{Side: model.Foes}
			}
			clients := lists.Map(viewers, g.seated)
			g.server.Unlimit()
			var browsing sync.WaitGroup
			for _, c := range clients {
				events := c.listen()
				browsing.Go(func() {
					for event := events.read(); event != ""; event = events.read() {
						for _, path := range namedPicture.FindAllString(event, 2) {
							g.answer(g.direct(c, http.MethodGet, path, ""))
						}
					}
				})
			}
			for round := range 15 {
				g.atTable(func() { twins.Step(func() {}) })
				g.atTable(func() { twins.BeginRoll() })
				clients[round%2].do("ping", url.Values{"x": {"7.5"}, "y": {"4.5"}})
				g.atTable(twins.ApplyRolls)
				g.do(fmt.Sprint("note Round ", round, " is over"))
			}
			for _, c := range clients {
				assert.Contains(t, c.page(), "Round 14 is over")
			}
			g.atTable(g.server.Close)
			browsing.Wait()
		})
	}
}
