package cli_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// served is holoscreen serve on loopback, with Kira (lightsaber +5 for 2d8 + 2) up against a guard (30 HP, AC 16).
type served struct {
	t         *testing.T
	path      string
	quit      func()
	in        io.Writer
	out, news *bufio.Reader
	links     struct {
		Screen, Join string
		Seats        map[string]string
	}
}

func serve(t *testing.T) *served {
	path := filepath.Join(t.TempDir(), "served.holoscreen")
	require.NoError(t, exec.CommandContext(t.Context(), "holoscreen", "new", path, "--rules", "m20").Run())
	setup := exec.CommandContext(t.Context(), "holoscreen", "run", path)
	setup.Stdin = strings.NewReader("pc Kira species=Human class=Jedi level=3 str=12 dex=10 mnd=10 hp_rolls=12\ngive Kira Lightsaber\n" +
		"npc Guard hit_dice=4 max_hp=30 ac=16\nfight Hangar\nadd Kira\nadd Guard\nstart Kira=20 Guard=1\n")
	require.NoError(t, setup.Run())
	return serveFile(t, path)
}

func serveFile(t *testing.T, path string) *served {
	program := exec.Command("holoscreen", "serve", path, "--json")
	program.Env = append(os.Environ(), "XDG_STATE_HOME="+filepath.Dir(path))
	in, err := program.StdinPipe()
	require.NoError(t, err)
	out, err := program.StdoutPipe()
	require.NoError(t, err)
	news, err := program.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, program.Start())
	quit := sync.OnceFunc(func() {
		assert.NoError(t, in.Close())
		assert.NoError(t, program.Wait(), "it ends well when its input closes")
	})
	t.Cleanup(quit)
	s := &served{t: t, path: path, quit: quit, in: in, out: bufio.NewReader(out), news: bufio.NewReader(news)}
	require.NoError(t, json.Unmarshal([]byte(s.next(s.out)), &s.links))
	return s
}

func (s *served) next(from *bufio.Reader) string {
	line, err := from.ReadString('\n')
	require.NoError(s.t, err)
	return line
}

// say returns the first line of the answer.
func (s *served) say(line string) string {
	_, err := fmt.Fprintln(s.in, line)
	require.NoError(s.t, err)
	return s.next(s.out)
}

type phone struct {
	*served
	client *http.Client
}

func (s *served) phone(link string) phone {
	jar, err := cookiejar.New(nil)
	require.NoError(s.t, err)
	p := phone{s, &http.Client{Jar: jar}}
	p.read(p.client.Get(link))
	return p
}

func (p phone) read(response *http.Response, err error) string {
	require.NoError(p.t, err)
	body, err := io.ReadAll(response.Body)
	require.NoError(p.t, err)
	require.NoError(p.t, response.Body.Close())
	return string(body)
}

func (p phone) page() string { return p.read(p.client.Get(p.links.Join)) }

func (p phone) do(intent, query string) {
	form, err := url.ParseQuery(query)
	require.NoError(p.t, err)
	page := p.page()
	for field, pattern := range map[string]string{"step": `data-step="([^"]+)"`, "prompt": `name="prompt" value="(\d+)"`} {
		if found := regexp.MustCompile(pattern).FindStringSubmatch(page); found != nil {
			form.Set(field, found[1])
		}
	}
	require.Empty(p.t, p.read(p.client.PostForm(p.links.Join+"/do/"+intent, form)), "it was refused")
}

func TestServePrintsItsLinksFirstAndGoesOnAfterAFailedLine(t *testing.T) {
	s := serve(t)
	assert.True(t, strings.HasPrefix(s.links.Join, "http://127.0.0.1:"), s.links.Join)
	assert.Len(t, s.links.Seats, 1)
	assert.Contains(t, s.say("hurt Nobody 1"), `"error"`)
	assert.Contains(t, s.next(s.news), "Nobody")
	assert.Contains(t, s.say("accept"), "no roll is waiting")
	assert.NotContains(t, s.say("hurt Kira 5"), `"error"`)
	assert.Contains(t, s.phone(s.links.Screen).page(), "19/24")
}

func TestServeRejectsAndAcceptsAPlayersRoll(t *testing.T) {
	s := serve(t)
	kira := s.phone(s.links.Seats["Kira"])
	swing := func() {
		kira.do("act", "who=Kira&action=Lightsaber&target=Guard&dice=own")
		kira.do("answer", "dice=own&typed=12")
		kira.do("answer", "dice=own&typed=5")
		assert.Contains(t, s.next(s.news), "Waiting: Kira")
	}
	swing()
	assert.NotContains(t, s.say("reject"), `"error"`)
	swing()
	assert.Contains(t, s.say("accept"), "30 → 23")
}

func TestARollThatWaitsWhenServingEndsWaitsTheNextTime(t *testing.T) {
	s := serve(t)
	kira := s.phone(s.links.Seats["Kira"])
	kira.do("act", "who=Kira&action=Lightsaber&target=Guard&dice=own")
	kira.do("answer", "dice=own&typed=12")
	kira.do("answer", "dice=own&typed=5")
	s.quit()

	s = serveFile(t, s.path)
	assert.Equal(t, "Still waiting from last time: Kira’s Lightsaber.\n", s.next(s.news))
	assert.Contains(t, s.say("accept"), "30 → 23")
}

func TestServeAsksThePhonesForTheirDice(t *testing.T) {
	s := serve(t)
	kira := s.phone(s.links.Seats["Kira"])
	require.NotContains(t, s.say("ask check Physical"), `"error"`)
	kira.do("answer", "dice=own&typed=17")
	assert.Contains(t, s.say("accept"), "17")
}

func TestServeSeatsTellsAndUnseats(t *testing.T) {
	s := serve(t)
	pat := s.phone(s.links.Join)
	pat.read(pat.client.PostForm(s.links.Join+"/join", url.Values{"player": {"Pat"}}))
	assert.Equal(t, "\"Pat\" asks to join: seat 1 NAME\n", s.next(s.news))
	assert.NotContains(t, pat.page(), "Kira")
	assert.NotContains(t, s.say("seat 1 Kira"), `"error"`)
	assert.NotContains(t, s.say("tell Kira: The guard is bluffing"), `"error"`)
	assert.Contains(t, pat.page(), "The guard is bluffing")
	pat.do("tell", "text=I thought so")
	assert.Equal(t, "Kira writes: \"I thought so\"\n", s.next(s.news))

	assert.NotContains(t, s.say("unseat Kira"), s.links.Seats["Kira"])
	assert.NotContains(t, pat.page(), "Kira")
	assert.NotContains(t, s.phone(s.links.Seats["Kira"]).page(), "Kira")
}
