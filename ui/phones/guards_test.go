package phones_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/exchange"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/phones"
)

// state is all that a request could change at the table.
func (g *gm) state() (state string) {
	g.atTable(func() {
		state = fmt.Sprint(g.game.Revision(), g.game.Pings())
		for _, roll := range g.game.PendingRolls() {
			state += fmt.Sprint(roll.State().Outcome().Rolls)
		}
		for _, seat := range g.server.Seats() {
			state += fmt.Sprint(seat.Messages)
		}
	})
	return state
}

func mappedYard(t testing.TB) *gm {
	g := yard(t)
	g.do("map Yard size=20x10", "token Ana 2,2", "token Bo 2,6", "token Vader 12,4")
	return g
}

// anasIntents all work for her, at the start of mappedYard.
var anasIntents = map[string]string{
	"act":   "who=Ana&action=Blaster+Pistol&target=Stranger&dice=own",
	"go":    "who=Ana&x=3.5&y=2.5",
	"stow":  "who=Ana&item=Medpac&stowed=yes",
	"hand":  "who=Ana&item=Medpac&quantity=1&to=Bo",
	"notes": "who=Ana&notes=Mine",
	"ping":  "x=3.5&y=2.5",
	"tell":  "text=Hello",
}

func parseForm(t testing.TB, text string) url.Values {
	form, err := url.ParseQuery(text)
	require.NoError(t, err)
	return form
}

func TestOneSeatCannotActForAnother(t *testing.T) {
	g := mappedYard(t)
	ana, bo := g.seated(g.viewer("Ana")), g.seated(g.viewer("Bo"))
	for _, intent := range []string{"go", "hand", "stow", "notes", "act"} {
		before, form := g.state(), parseForm(t, anasIntents[intent])
		status, body := bo.do(intent, form)
		assert.Equal(t, http.StatusUnprocessableEntity, status, intent)
		assert.Equal(t, "That is not your character.\n", body, intent)
		assert.Equal(t, before, g.state(), intent)

		status, _ = ana.do(intent, form)
		assert.Equal(t, http.StatusNoContent, status, intent)
		if intent == "go" {
			g.do("undo") // it has used up her turn
		}
	}

	before := g.state()
	answer := url.Values{"prompt": {ana.find(`name="prompt" value="(\d+)"`)}, "dice": {"own"}, "typed": {"1"}}
	_, body := bo.do("answer", answer)
	assert.Equal(t, "That is no longer being asked.\n", body)
	assert.Equal(t, before, g.state())
	ana.do("answer", answer)
	assert.NotEqual(t, before, g.state())
}

func TestNotesReachOnlyTheirOwnSeat(t *testing.T) {
	g := yard(t)
	viewer := g.viewer("Bo")
	ana, bo, screen := g.seated(g.viewer("Ana")), g.seated(viewer), g.seated(phones.Screen)
	bo.do("tell", url.Values{"text": {"<i>Psst"}})
	g.atTable(func() { require.NoError(t, g.server.Tell(viewer, "Granted")) })
	for _, secret := range []string{"Indebted", "&lt;i&gt;Psst", "Granted"} {
		assert.Contains(t, bo.page(), secret)
		assert.NotContains(t, ana.page(), secret)
		assert.NotContains(t, screen.page(), secret)
	}
}

func TestOnlyAPlayersSeatCanDoAnything(t *testing.T) {
	g := mappedYard(t)
	ana, joiner, ended := g.seated(g.viewer("Ana")), g.stranger(), g.seated(g.viewer("Bo"))
	joiner.post("/join", url.Values{"player": {"Pat"}})
	viewer := g.viewer("Bo")
	g.atTable(func() { require.NoError(t, g.server.End(viewer)) })
	screen, step, before := g.seated(phones.Screen), ana.step(), g.state()
	for name, c := range map[string]*client{"screen": screen, "joiner": joiner, "stranger": g.stranger(), "ended": ended} {
		g.server.Unlimit()
		for _, intent := range []string{"act", "answer", "go", "stow", "hand", "notes", "ping", "tell", "end-turn"} {
			status, _ := c.post("/do/"+intent, parseForm(t, anasIntents[intent]+"&step="+step))
			assert.Equal(t, http.StatusForbidden, status, "%s: %s", name, intent)
		}
		if c != screen {
			status, _ := c.get("/picture/any")
			assert.Equal(t, http.StatusForbidden, status, name)
			assert.NotContains(t, c.page(), "Docks", name)
			assert.Equal(t, "event: reload\ndata:\n\n", c.listen().rest(), name)
		}
	}
	assert.Equal(t, before, g.state())
}

// direct makes a request with a seat's cookie, to be answered without a socket.
func (g *gm) direct(c *client, method, path, body string) *http.Request {
	request := httptest.NewRequest(method, c.url+path, strings.NewReader(body))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for _, cookie := range c.http.Jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	return request
}

func (g *gm) answer(request *http.Request) *httptest.ResponseRecorder {
	recorder := httptest.NewRecorder()
	g.server.HTTP().Handler.ServeHTTP(recorder, request)
	return recorder
}

func TestAnotherSiteInThePlayersBrowserIsRefused(t *testing.T) {
	g := yard(t)
	ana := g.seated(g.viewer("Ana"))
	before := g.state()
	tell := func() *http.Request { return g.direct(ana, http.MethodPost, "/do/tell", "text=Hi&step="+ana.step()) }
	for _, header := range [][2]string{{"Origin", "http://other.example"}, {"Origin", "null"}, {"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"}} {
		request := tell()
		request.Header.Set(header[0], header[1])
		assert.Equal(t, http.StatusForbidden, g.answer(request).Code, header)
	}
	for _, host := range []string{"other.example", "127.0.0.1.other.example:7447", ""} {
		for _, request := range []*http.Request{tell(), g.direct(ana, http.MethodGet, "/", "")} {
			request.Host = host
			assert.Equal(t, "Use the address that the GM shows.\n", g.answer(request).Body.String(), host)
		}
	}
	assert.Equal(t, before, g.state())

	own := tell()
	own.Header.Set("Origin", ana.url)
	assert.Equal(t, http.StatusNoContent, g.answer(own).Code)
}

func TestALinkGivesACookieThatScriptsCannotRead(t *testing.T) {
	g := yard(t)
	answer := g.answer(httptest.NewRequest(http.MethodGet, g.link(g.viewer("Ana")), nil))
	assert.Regexp(t, `^holoscreen-\d+=[A-Z2-7]{26};.* HttpOnly; SameSite=Lax$`, answer.Header().Get("Set-Cookie"), "26 letters of base 32 hold 128 bits")
	assert.Equal(t, "/", answer.Header().Get("Location"))
	assert.Contains(t, answer.Header().Get("Content-Security-Policy"), "default-src 'none'; script-src 'self';")
}

func TestABadRequestGetsAShortRefusalAndChangesNothing(t *testing.T) {
	g := mappedYard(t)
	ana := g.seated(g.viewer("Ana"))
	g.server.Unlimit()
	step, before := ana.step(), g.state()
	for status, requests := range map[int][]string{
		http.StatusBadRequest: {"POST /do/tell text=%zz"},
		http.StatusConflict:   {"POST /do/tell text=Hi&step=old"},
		http.StatusNotFound: {
			"POST /do/undo ", "POST /do/ ", "GET /do/tell ", "DELETE / ", "GET /picture/none ", "GET /static/none ", "GET /emblem/none ",
			"GET /static/..%2fframe.html ", "GET /static/%2e ",
		},
		http.StatusUnprocessableEntity: {
			"POST /do/act who=Ana", "POST /do/act who=Ana&action=Blaster+Pistol", "POST /do/act who=Ana&action=Blaster+Pistol&target=Vader",
			"POST /do/act who=Ana&action=Blaster+Pistol&target=Stranger&target=Stranger", "POST /do/act who=Ana&action=Physical&input.dc=1",
			"POST /do/act who=Ana&action=Blaster+Pistol&target=Stranger&input.anyway=yes", "POST /do/act who=Stranger&action=Physical",
			"POST /do/answer prompt=1", "POST /do/answer prompt=x", "POST /do/end-turn ",
			"POST /do/go who=Ana&x=NaN&y=1", "POST /do/go who=Ana&x=1e300&y=1", "POST /do/go who=Ana&x=19.5&y=9.5", "POST /do/ping x=-1&y=1", "POST /do/ping ",
			"POST /do/hand who=Ana&item=Medpac&quantity=-1&to=Bo", "POST /do/hand who=Ana&item=Medpac&quantity=4&to=Bo", "POST /do/hand who=Ana&item=Medpac&quantity=1&to=Ana",
			"POST /do/stow who=Ana&item=Lightsaber", "POST /do/notes who=Ana&notes=%ff", "POST /do/tell text=+", "POST /do/tell text=%ff",
		},
	} {
		for _, request := range requests {
			words := strings.Split(request, " ")
			answer := g.answer(g.direct(ana, words[0], words[1], words[2]+"&step="+step))
			assert.Equal(t, status, answer.Code, request)
			assert.Regexp(t, `^[A-Z].{5,100}\.\n$`, answer.Body.String(), request)
			assert.Equal(t, before, g.state(), request)
		}
	}
}

func TestTheSeatsSecretsAreOnlyInAPrivateFile(t *testing.T) {
	g := yard(t)
	viewer, pat := g.viewer("Ana"), g.stranger()
	pat.post("/join", url.Values{"player": {"Pat"}})
	g.atTable(func() { require.NoError(t, g.server.Admit(1, viewer)) })
	pat.do("tell", url.Values{"text": {"Psst, a word"}})
	status, _ := pat.do("notes", url.Values{"who": {"Ana"}, "notes": {"Written by phone"}})
	require.Equal(t, http.StatusNoContent, status)

	path := string(g.options.Invitation)
	info, err := os.Stat(path)
	require.NoError(t, err)
	if runtime.GOOS != "windows" {
		assert.Equal(t, os.FileMode(0o600), info.Mode().Perm())
	}
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	var stored struct {
		Seats []struct {
			Link string
			Keys []string
		}
	}
	require.NoError(t, json.Unmarshal(data, &stored))

	g.atTable(func() {
		everything := table.Selection{Characters: []model.ID{viewer.Player}, Log: true}
		export, _, err := exchange.Export{Selection: everything}.Render(g.game.Table, exchange.JSON)
		require.NoError(t, err)
		var campaign []byte
		files, err := filepath.Glob(g.game.Path() + "*")
		require.NoError(t, err)
		for _, file := range files {
			data, _ := os.ReadFile(file) // Windows will not read the lock
			campaign = append(campaign, data...)
		}
		for _, kept := range []string{string(export), string(campaign)} {
			assert.Positive(t, strings.Count(kept, "Written by phone"))
			for _, secret := range []string{stored.Seats[0].Link, stored.Seats[0].Keys[0], "Psst, a word"} {
				assert.Zero(t, strings.Count(kept, secret), secret)
			}
		}
		require.NoError(t, g.server.Stop())
	})
	assert.NoFileExists(t, path)
}

func TestASeatHasItsPageAfterARestartInWhichTheGMDoesNothing(t *testing.T) {
	g := yard(t)
	ana := g.seated(g.viewer("Ana"))
	g.atTable(g.server.Close)
	g.start()
	assert.Contains(t, g.answer(g.direct(ana, http.MethodGet, "/", "")).Body.String(), "Your turn")
}
