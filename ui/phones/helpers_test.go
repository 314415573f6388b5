package phones_test

import (
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"path/filepath"
	"regexp"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/table/view"
	"holoscreen/ui/phones"
)

// gm has a game with a server on loopback. A lock stands in for the table's goroutine.
type gm struct {
	t       testing.TB
	game    *tabletest.Game
	server  *phones.Server
	options phones.Options
	mu      sync.Mutex
}

func invite(t testing.TB, game *tabletest.Game) *gm {
	t.Helper()
	g := &gm{t: t, game: game}
	g.options = phones.Options{Host: phones.Loopback, Invitation: phones.Invitation(filepath.Join(t.TempDir(), "seats.json")), Post: g.atTable}
	g.start()
	t.Cleanup(func() { g.atTable(func() { g.server.Close() }) })
	return g
}

func (g *gm) atTable(work func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	work()
}

func (g *gm) start() {
	g.atTable(func() {
		var err error
		g.server, err = phones.Start(g.game.Table, g.options)
		require.NoError(g.t, err)
	})
}

func (g *gm) do(lines ...string) { g.atTable(func() { g.game.Do(lines...) }) }

func (g *gm) viewer(name string) (viewer view.Viewer) {
	g.atTable(func() { viewer.Player = g.game.Character(name).ID })
	return viewer
}

func (g *gm) link(viewer view.Viewer) (link string) {
	g.atTable(func() {
		var err error
		link, err = g.server.Link(viewer)
		require.NoError(g.t, err)
	})
	return link
}

// client is a plain one that keeps cookies.
type client struct {
	t    testing.TB
	http *http.Client
	url  string
}

func (g *gm) stranger() *client {
	jar, err := cookiejar.New(nil)
	require.NoError(g.t, err)
	return &client{g.t, &http.Client{Jar: jar, Transport: &http.Transport{}}, g.server.URL()}
}

func (g *gm) seated(viewer view.Viewer) *client {
	c := g.stranger()
	status, _ := c.read(c.http.Get(g.link(viewer)))
	require.Equal(g.t, http.StatusOK, status)
	return c
}

func (c *client) read(response *http.Response, err error) (status int, body string) {
	c.t.Helper()
	require.NoError(c.t, err)
	data, err := io.ReadAll(response.Body)
	require.NoError(c.t, err)
	require.NoError(c.t, response.Body.Close())
	return response.StatusCode, string(data)
}

func (c *client) get(path string) (status int, body string) { return c.read(c.http.Get(c.url + path)) }

func (c *client) page() string {
	_, body := c.get("/")
	return body
}

func (c *client) post(path string, form url.Values) (status int, body string) {
	return c.read(c.http.PostForm(c.url+path, form))
}

// find returns the first group of a pattern in the page.
func (c *client) find(pattern string) string {
	c.t.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(c.page())
	require.NotNil(c.t, found, pattern)
	return html.UnescapeString(found[1])
}

func (c *client) step() string { return c.find(`data-step="([^"]+)"`) }

// do sends an intent from the page as it is now.
func (c *client) do(intent string, form url.Values) (status int, body string) {
	form.Set("step", c.step())
	return c.post("/do/"+intent, form)
}
