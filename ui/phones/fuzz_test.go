package phones_test

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/table"
	"holoscreen/table/view"
	"holoscreen/ui/phones"
)

// FuzzRequests sends a request twice over: with nothing pending, and while Ana is asked for a die.
func FuzzRequests(f *testing.F) {
	for intent, form := range anasIntents {
		f.Add(uint8(0), true, "/do/"+intent, form)
	}
	f.Add(uint8(0), true, "/do/answer", "dice=own&typed=12")
	f.Add(uint8(0), true, "/do/act", "who=Ana&action=Physical&input.dc=5")
	f.Add(uint8(1), false, "/picture/map-1", "")
	f.Add(uint8(1), false, "/static/page.js", "")
	f.Add(uint8(2), true, "/join", "player=Pat")
	f.Add(uint8(2), false, "/seat/AAAA", "")

	g := mappedYard(f)
	g.atTable(func() {
		require.NoError(f, g.game.File().ForgetHistory())
		require.NoError(f, g.game.File().DisableSync())
	})
	viewer := g.viewer("Ana")
	guests := []*client{g.seated(viewer), g.seated(phones.Screen), g.stranger()}
	f.Fuzz(func(t *testing.T, who uint8, post bool, path, body string) {
		guest, method := guests[int(who)%len(guests)], map[bool]string{true: http.MethodPost, false: http.MethodGet}[post]
		send := func(more string) {
			g.server.Unlimit()
			request := g.direct(guest, method, "/", body+more+"&step="+g.server.Step(viewer))
			if request.URL.Path = "/" + strings.TrimPrefix(path, "/"); request.URL.Path == "/events" {
				ctx, cancel := context.WithCancel(t.Context())
				cancel()
				request = request.WithContext(ctx)
			}
			before, answer := g.state(), g.answer(request)
			require.Less(t, answer.Code, http.StatusInternalServerError)
			if answer.Code != http.StatusNoContent {
				assert.Equal(t, before, g.state())
			} else {
				assert.Same(t, guests[0], guest)
			}
			if !strings.Contains(body+path, "Indebted") {
				assert.NotContains(t, answer.Body.String(), "Indebted")
			}
			if answer.Code >= http.StatusBadRequest {
				assert.Less(t, answer.Body.Len(), 2000)
			}
		}
		send("")
		send("&prompt=" + g.resetAndAsk(t, viewer))
		g.reset(t)
	})
}

// reset takes back all that the phones have done.
func (g *gm) reset(t *testing.T) {
	g.atTable(func() {
		for _, roll := range g.game.PendingRolls() {
			roll.Discard()
		}
		for {
			last, _, err := g.game.History()
			if require.NoError(t, err); last == "" {
				return
			}
			_, err = g.game.Table.Do(table.Undo{})
			require.NoError(t, err)
		}
	})
}

// resetAndAsk returns the number of the prompt for Ana's attack.
func (g *gm) resetAndAsk(t *testing.T, ana view.Viewer) (prompt string) {
	g.reset(t)
	g.atTable(func() {
		require.NoError(t, g.game.As(ana).Act(table.Intent{Actor: "Ana", Action: "Blaster Pistol", Targets: []string{"Stranger"}, OwnDice: true}))
		seen, err := g.game.ViewFor(ana)
		require.NoError(t, err)
		prompt = strconv.Itoa(seen.Own.Prompt.Number)
	})
	return prompt
}
