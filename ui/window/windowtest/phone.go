package windowtest

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"time"

	"github.com/stretchr/testify/require"
)

// Phone is a plain HTTP client of the window's own server. The window does its queued work while the phone waits.
type Phone struct {
	g      GM
	client *http.Client
	origin string
}

// Phone opens a link in a new one.
func (g GM) Phone(link string) *Phone {
	g.T.Helper()
	jar, err := cookiejar.New(nil)
	require.NoError(g.T, err)
	address, err := url.Parse(link)
	require.NoError(g.T, err)
	p := &Phone{g, &http.Client{Jar: jar, Transport: &http.Transport{DisableKeepAlives: true}, Timeout: time.Minute}, "http://" + address.Host}
	p.read(func() (*http.Response, error) { return p.client.Get(link) })
	return p
}

// With is the same phone once the campaign has been opened in another window.
func (p *Phone) With(g GM) *Phone { return &Phone{g, p.client, p.origin} }

func (p *Phone) await(request func() (*http.Response, error)) *http.Response {
	p.g.T.Helper()
	var response *http.Response
	failure := make(chan error)
	go func() {
		var err error
		response, err = request()
		failure <- err
	}()
	for {
		select {
		case do := <-p.g.Queued:
			do()
		case err := <-failure:
			require.NoError(p.g.T, err)
			for len(p.g.Queued) > 0 {
				(<-p.g.Queued)()
			}
			return response
		}
	}
}

func (p *Phone) read(request func() (*http.Response, error)) (status int, body string) {
	p.g.T.Helper()
	response := p.await(request)
	data, err := io.ReadAll(response.Body)
	require.NoError(p.g.T, err)
	require.NoError(p.g.T, response.Body.Close())
	return response.StatusCode, string(data)
}

// Page is what the phone shows just now.
func (p *Phone) Page() string {
	_, page := p.read(func() (*http.Response, error) { return p.client.Get(p.origin) })
	return page
}

// Connect opens the page's stream, and returns what closes it.
func (p *Phone) Connect() (hangUp func()) {
	response := p.await(func() (*http.Response, error) { return p.client.Get(p.origin + "/events?seated") })
	return func() { require.NoError(p.g.T, response.Body.Close()) }
}

// Join asks to be seated.
func (p *Phone) Join(player string) {
	p.read(func() (*http.Response, error) {
		return p.client.PostForm(p.origin+"/join", url.Values{"player": {player}})
	})
}

// Do sends an intent, with a form such as "who=Kira&action=Lightsaber", and requires that it is carried out.
func (p *Phone) Do(intent, query string) {
	p.g.T.Helper()
	form, err := url.ParseQuery(query)
	require.NoError(p.g.T, err)
	page := p.Page()
	for field, pattern := range map[string]string{"step": `data-step="([^"]+)"`, "prompt": `name="prompt" value="(\d+)"`} {
		if found := regexp.MustCompile(pattern).FindStringSubmatch(page); found != nil {
			form.Set(field, found[1])
		}
	}
	status, refusal := p.read(func() (*http.Response, error) { return p.client.PostForm(p.origin+"/do/"+intent, form) })
	require.Equal(p.g.T, http.StatusNoContent, status, refusal)
}
