package phones_test

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games"
	"holoscreen/table"
	"holoscreen/table/view"
	"holoscreen/ui/phones"
)

var twinSeeds = flag.Uint64("twins.seeds", 1, "how many pairs of games to play in each rule set")

func TestSeatsAreSentTheSameBytesInGamesThatDifferOnlyInSecrets(t *testing.T) {
	const rounds = 30
	for i, set := range games.All() {
		for seed := range *twinSeeds {
			t.Run(fmt.Sprint(set.ID, "/", seed), func(t *testing.T) {
				t.Parallel()
				w := serveTwins(t, set.ID, seed+uint64(i))
				for range rounds {
					w.Step(w.compare)
					w.Step(w.compare)
					w.whisper()
					w.rollAndAnswer()
				}
				w.leave()
				t.Log(w.seen)
				for _, kind := range []string{"event", "silence", "picture", "prompt", "done", "refusal"} {
					assert.Positive(t, w.seen[kind], kind)
				}
			})
		}
	}
}

// servedTwins has both tables to itself, and lets pages be made only while the games are alike.
type servedTwins struct {
	*tabletest.Twins
	t      *testing.T
	random *rand.Rand
	hosts  [2]*twinHost
	// seen counts what has been compared, by kind.
	seen map[string]int
}

type twinHost struct {
	*gm
	// The player's bytes and the screen's are compared. The other player has secrets.
	player, screen *watcher
	other          view.Viewer
}

// watcher is a seat with what it was last sent.
type watcher struct {
	*client
	viewer   view.Viewer
	events   listener
	lastPage string
	fetched  map[string]bool
}

func serveTwins(t *testing.T, ruleSet string, seed uint64) *servedTwins {
	w := &servedTwins{Twins: tabletest.NewPicturedTwins(t, ruleSet, seed), t: t, random: rand.New(rand.NewPCG(seed, 19)), seen: map[string]int{}}
	for i, game := range w.Games {
		h, player := &twinHost{other: view.Viewer{Player: w.Party(i)[1]}}, view.Viewer{Player: w.Party(i)[0]}
		if game.Rules().About().BySide {
			player, h.other = view.Viewer{Side: model.Party}, view.Viewer{Side: model.Foes}
		}
		if game.Rules().About().BySide && seed%2 == 1 {
			player, h.other = h.other, player
		}
		require.NoError(t, game.File().DisableSync())
		grenade, _ := lists.Find(game.Rules().Catalog(rules.Gear), func(o rules.Option) bool { return strings.Contains(o.Name, "Grenade") })
		game.Do(fmt.Sprintf("give Ana %q x9 anyway", cmp.Or(grenade.Name, "Relic")))
		h.gm = invite(t, game)
		watch := func(viewer view.Viewer) *watcher {
			c := h.seated(viewer)
			return &watcher{client: c, viewer: viewer, events: c.listen(), fetched: map[string]bool{}}
		}
		h.player, h.screen = watch(player), watch(phones.Screen)
		h.seated(h.other)
		h.server.Unlimit()
		w.hosts[i] = h
	}
	w.hold()
	t.Cleanup(w.release)
	w.compare()
	return w
}

func (w *servedTwins) hold() {
	for _, h := range w.hosts {
		h.server.HoldPages()
		h.mu.Lock()
	}
}

func (w *servedTwins) release() {
	for _, h := range w.hosts {
		h.mu.Unlock()
		h.server.ReleasePages()
	}
}

// same requires the two to be equal but for the random name of each server's run.
func (w *servedTwins) same(what string, of func(h *twinHost) string) string {
	w.t.Helper()
	both := lists.Map(w.hosts[:], func(h *twinHost) string { return strings.ReplaceAll(of(h), h.server.Run(), "RUN") })
	if both[0] == both[1] {
		return both[0]
	}
	at := 0
	for at < min(len(both[0]), len(both[1])) && both[0][at] == both[1][at] {
		at++
	}
	near := lists.Map(both, func(text string) string { return text[max(0, at-150):min(len(text), at+150)] })
	require.FailNowf(w.t, what+" differs", "%q\n%q\nafter\n%s", near[0], near[1], strings.Join(w.Played[max(0, len(w.Played)-10):], "\n"))
	return ""
}

// whole is a response's status, headers and body.
func whole(response *http.Response, err error) string {
	if err != nil {
		return err.Error()
	}
	defer func() { _ = response.Body.Close() }()
	response.Header.Del("Date")
	body, err := io.ReadAll(response.Body)
	return fmt.Sprint(response.StatusCode, " ", response.Header, err, string(body))
}

var namedPicture = regexp.MustCompile(`/(picture|emblem)/[\w.-]+`)

func (w *servedTwins) compare() {
	w.t.Helper()
	w.release()
	func() {
		defer w.hold()
		w.compareSeat(func(h *twinHost) *watcher { return h.player })
		w.compareSeat(func(h *twinHost) *watcher { return h.screen })
	}()
	for _, game := range w.Games { // or the clock would end them, and not in both at once
		game.FadePings(time.Now().Add(table.PingLife))
	}
}

func (w *servedTwins) compareSeat(seat func(*twinHost) *watcher) {
	w.t.Helper()
	get := func(path string) string {
		return w.same(path, func(h *twinHost) string {
			return whole(seat(h).http.Get(seat(h).url + strings.ReplaceAll(path, "RUN", h.server.Run())))
		})
	}
	page, first := get("/"), seat(w.hosts[0])
	// An event that came without a change of the page would be read in place of the next, or by leave.
	if page == first.lastPage {
		w.seen["silence"]++
		return
	}
	first.lastPage = page
	w.same("the event", func(h *twinHost) string { return seat(h).events.next() })
	w.seen["event"]++
	for _, path := range namedPicture.FindAllString(page, -1) {
		if !first.fetched[path] {
			first.fetched[path] = true
			require.True(w.t, strings.HasPrefix(get(path), "200 "), path)
			w.seen["picture"]++
		}
	}
}

// leave requires that nothing was sent but what has been compared, and that no other picture can be had.
func (w *servedTwins) leave() {
	w.compare()
	for _, h := range w.hosts {
		secrets := []model.Picture{h.game.Maps().LivePicture()}
		for _, who := range h.game.Fight().Combatants() {
			secrets = append(secrets, who.Portrait)
		}
		for _, seat := range []*watcher{h.player, h.screen} {
			for _, secret := range secrets {
				if path := "/picture/" + string(secret); secret != "" && !w.hosts[0].player.fetched[path] {
					assert.Equal(w.t, whole(seat.http.Get(seat.url+"/picture/none")), whole(seat.http.Get(seat.url+path)))
				}
			}
			require.NoError(w.t, h.server.End(seat.viewer))
			h.mu.Unlock() // a stream that ends tells the table
			rest := seat.events.rest()
			h.mu.Lock()
			assert.Equal(w.t, "event: reload\ndata:\n\n", rest[:min(len(rest), 200)])
		}
	}
}

// whisper gives the other player a secret, in one game.
func (w *servedTwins) whisper() {
	one, word := w.random.IntN(2), fmt.Sprint("Whisper", w.random.IntN(1000))
	h := w.hosts[one]
	if w.Played = append(w.Played, fmt.Sprint(one, ": ", word)); w.random.IntN(2) == 0 {
		require.NoError(w.t, h.server.Tell(h.other, word))
	} else if seen, err := h.game.ViewFor(h.other); assert.NoError(w.t, err) && len(seen.Own.Characters) > 0 {
		require.NoError(w.t, h.game.As(h.other).WriteNotes(seen.Own.Characters[0].Name, word))
	}
	w.compare()
}

// rollAndAnswer has the player send some intents, while the GM's rolls may be under way.
func (w *servedTwins) rollAndAnswer() {
	for range w.random.IntN(8) { // mostly until it is their turn
		if slices.ContainsFunc(w.own().Characters, func(c view.Character) bool { return len(c.Actions) > 0 }) {
			break
		}
		w.Both("next", func(game int) { _, _ = w.Games[game].Table.Do(table.Next{}) }) // a refusal in one leaves them unlike
		w.compare()
	}
	if w.random.IntN(2) == 0 {
		w.BeginSecretRoll()
		w.compare()
	}
	switch w.random.IntN(6) {
	case 0, 1:
		w.BeginRoll()
	case 2:
		polls := w.Poll()
		defer polls[0].Close()
		defer polls[1].Close()
	}
	w.compare()
	for range 4 {
		w.send(w.intent())
	}
	w.ApplyRolls()
}

// send requires the same answer from both. A player learns the outcome only from a page, which is not made unless it is alike.
func (w *servedTwins) send(intent string, form url.Values) {
	w.t.Helper()
	answers := map[*twinHost]chan string{}
	w.Both(intent+" "+form.Encode(), func(game int) {
		h, answer := w.hosts[game], make(chan string, 1)
		step := h.server.Step(h.player.viewer)
		body := strings.NewReader(form.Encode() + "&step=" + step)
		answers[h] = answer
		h.mu.Unlock()
		defer h.mu.Lock()
		go func() {
			answer <- whole(h.player.http.Post(h.player.url+"/do/"+intent, "application/x-www-form-urlencoded", body))
		}()
		for len(answer) == 0 && h.server.Step(h.player.viewer) == step { // one that is carried out is answered only once its page is made
			time.Sleep(200 * time.Microsecond)
		}
	})
	w.release()
	answer := func() string {
		defer w.hold()
		return w.same("the answer", func(h *twinHost) string { return <-answers[h] })
	}()
	if strings.HasPrefix(answer, "204 ") {
		w.seen["done"]++
	} else {
		w.seen["refusal"]++
	}
	w.compare()
}

func pick[T any](random *rand.Rand, from ...T) (picked T) {
	if len(from) > 0 {
		picked = from[random.IntN(len(from))]
	}
	return picked
}

func (w *servedTwins) own() *view.Own {
	seen, err := w.Games[0].ViewFor(w.hosts[0].player.viewer)
	require.NoError(w.t, err)
	return seen.Own
}

// intent is mostly what the page offers, but also names people and places that it does not.
func (w *servedTwins) intent() (name string, form url.Values) {
	own, r := w.own(), w.random
	who := pick(r, own.Characters...)
	someone := func() string {
		if r.IntN(5) == 0 {
			return pick(r, pick(r, w.Games[:]...).Fight().Combatants()...).Name
		}
		return pick(r, own.Targets...).Name
	}
	somewhere := func() {
		form.Set("x", fmt.Sprint(r.IntN(pick(r, 10, 12, 24)), ".5"))
		form.Set("y", fmt.Sprint(r.IntN(12), ".5"))
	}
	form = url.Values{"who": {who.Name}, "dice": {pick(r, "own", "table")}}
	if r.IntN(12) == 0 {
		form.Set("who", someone())
	}
	if own.Prompt != nil && r.IntN(5) > 0 {
		w.seen["prompt"]++
		form.Set("prompt", fmt.Sprint(own.Prompt.Number))
		form.Set("take", pick(r, "yes", "no"))
		form.Set("typed", fmt.Sprint(1+r.IntN(14)))
		return "answer", form
	}
	name = pick(r, "act", "act", "act", "act", "act", "go", "go", "go", "ping", "stow", "hand", "end-turn", "tell")
	switch name {
	case "act":
		aimed := r.IntN(3) > 0
		action := pick(r, slices.DeleteFunc(slices.Clone(who.Actions), func(a view.Action) bool { return (a.MinTargets > 0) != aimed || (a.Barred != "" && r.IntN(4) > 0) })...)
		form.Set("action", action.Name)
		if action.AimsAtPlace() {
			somewhere()
			break
		}
		for range min(action.MaxTargets, 1+r.IntN(2)) {
			form.Add("target", someone())
		}
	case "go", "ping":
		somewhere()
	case "stow", "hand":
		form.Set("item", pick(r, who.Gear...).Name)
		form.Set("stowed", pick(r, "yes", "no"))
		form.Set("to", pick(r, someone(), pick(r, own.Companions...)))
		form.Set("quantity", "1")
	default:
		form.Set("text", "Hello")
	}
	return name, form
}
