package phones_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/table/view"
	"holoscreen/ui/phones"
)

// laptop is mapped to loopback. Unlike localhost, it gets no more from the browser than any address on plain HTTP.
const laptop = "laptop.test"

// patience is only ever used up by a test that fails.
const patience = time.Minute

var closeChromium = func() {}

func TestMain(m *testing.M) {
	m.Run()
	closeChromium()
}

// chromium starts the browser that all tests share.
var chromium = sync.OnceValues(func() (context.Context, error) {
	path, err := exec.LookPath("chromium")
	if err != nil {
		if path, err = exec.LookPath("chromium-browser"); err != nil {
			return nil, err
		}
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP "+laptop+" "+phones.Loopback+", MAP * ~NOTFOUND"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator)
	closeChromium = stop
	return ctx, chromedp.Do(ctx)
})

// tab is a page with cookies of its own. Any error in its console fails the test.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// hosting is invite, for browsers.
func hosting(t *testing.T, game *tabletest.Game) *gm {
	t.Helper()
	g := invite(t, game)
	g.atTable(g.server.Close)
	g.options.Names = []string{laptop}
	g.start()
	return g
}

// refusals are the requests that fail in ordinary play, which the console reports too.
var refusals = regexp.MustCompile(`/(do/|events|picture/map-)`)

func openTab(t *testing.T, url string) *tab {
	t.Helper()
	browser, err := chromium()
	if browser == nil && os.Getenv("HOLOSCREEN_NEED_BROWSER") == "" {
		t.Skip("these tests need chromium on PATH")
	}
	require.NoError(t, err)
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	messages := chromedp.Console(ctx)
	var reading sync.WaitGroup
	reading.Go(func() {
		for message, err := range messages {
			if err == nil && (message.Type == chromedp.ConsoleError || message.IsException()) && (message.Source != "network" || !refusals.MatchString(message.URL)) {
				t.Errorf("%s (%s)", message, message.URL)
			}
		}
	})
	t.Cleanup(func() {
		closeTab()
		reading.Wait()
	})
	p := &tab{t, ctx}
	_, err = chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	require.NoError(t, err)
	p.run(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(strings.Replace(url, phones.Loopback, laptop, 1)))
	return p
}

// phoneOf opens a seat's link, and waits for its stream.
func phoneOf(t *testing.T, g *gm, viewer view.Viewer) *tab {
	t.Helper()
	p := openTab(t, g.link(viewer))
	p.sees("body.live", "")
	return p
}

func (p *tab) run(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	require.NoError(p.t, chromedp.Do(ctx, actions...))
}

// findScript finds the first element in view that matches a selector and has a text.
const findScript = `(selector, text) => [...document.querySelectorAll(selector)].find(e => e.checkVisibility() && (e.value + e.textContent).includes(text))`

// await calls a function in the page, with find and the arguments, until it returns something. The page may load anew meanwhile.
func await[T any](p *tab, function string, arguments ...string) T {
	p.t.Helper()
	quoted, err := json.Marshal(append([]string{}, arguments...)) // nil would be null, which cannot be spread
	require.NoError(p.t, err)
	script := fmt.Sprintf(`new Promise(resolve => {
		const look = () => { const found = (%s)(%s, ...%s); if (found) resolve(found); else requestAnimationFrame(look); };
		look();
	})`, function, findScript, quoted)
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	for {
		found, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
		if err == nil {
			return found
		}
		if ctx.Err() != nil {
			shown, _ := chromedp.Run(p.ctx, chromedp.Evaluate[string](`document.body.innerText.replaceAll("\n", " | ")`))
			require.FailNow(p.t, "the page never came to it", "%s %q: %v\n%s", function, arguments, err, shown)
		}
	}
}

func (p *tab) sees(selector, text string) {
	p.t.Helper()
	await[bool](p, `(find, selector, text) => !!find(selector, text)`, selector, text)
}

func (p *tab) seesNo(selector string) {
	p.t.Helper()
	await[bool](p, `(find, selector) => !find(selector, "")`, selector)
}

type spot struct{ X, Y float64 }

// spotOf brings something into view, and waits until a finger would land on it and be heeded.
func (p *tab) spotOf(selector, text string) spot {
	p.t.Helper()
	return await[spot](p, `(find, selector, text) => {
		const e = find(selector, text);
		if (!e || e.disabled || document.body.matches(".busy")) return;
		e.scrollIntoView({block: "center"});
		const box = e.getBoundingClientRect(), X = box.x + box.width / 2, Y = box.y + box.height / 2;
		const still = e.lastSeen === X + " " + Y;
		e.lastSeen = X + " " + Y;
		return still && e.contains(document.elementFromPoint(X, Y)) && {X, Y};
	}`, selector, text)
}

func (p *tab) tapAt(at spot) {
	p.t.Helper()
	p.run(chromedp.TapXY(at.X, at.Y))
}

func (p *tab) tap(selector, text string) {
	p.t.Helper()
	p.tapAt(p.spotOf(selector, text))
}

func (p *tab) press(button string) {
	p.t.Helper()
	p.tap("button", button)
}

// tapMap taps a place, given in cells, and sees that its cell is marked. The map can shift under the finger as it is resized
// or turns to a token, and then the tap is made again, as a player would.
func (p *tab) tapMap(x, y float64) {
	p.t.Helper()
	const tries = 10
	want, marked := spot{math.Floor(x), math.Floor(y)}, spot{}
	for range tries {
		p.tapAt(await[spot](p, `(find, x, y) => {
			const svg = find("#ground > svg", ""), at = new DOMPoint(100 * x, 100 * y).matrixTransform(svg?.getScreenCTM());
			const still = window.lastSeen === at.x + " " + at.y;
			window.lastSeen = at.x + " " + at.y;
			if (!still || !document.elementFromPoint(at.x, at.y)?.closest("#ground > svg")) return;
			window.lastSeen = "";
			window.framesLeft = 30;
			document.addEventListener("click", () => { window.framesLeft = 0; }, {once: true});
			return {X: at.x, Y: at.y};
		}`, fmt.Sprint(x), fmt.Sprint(y)))
		marked = await[spot](p, `() => {
			const form = document.querySelector("#aimed") ?? document.querySelector("#place");
			const cell = (axis) => Math.floor(Number(form.querySelector("[name=" + axis + "]").value));
			return window.framesLeft-- <= 0 && {X: cell("x"), Y: cell("y")};
		}`)
		if marked == want {
			return
		}
	}
	require.Equal(p.t, want, marked)
}

// pinch puts two fingers so far to either side of the screen's middle, and moves them.
func (p *tab) pinch(from, to float64) {
	p.t.Helper()
	fingers := func(apart float64) []*input.TouchPoint {
		return []*input.TouchPoint{{X: 180 - apart, Y: 370, ID: new(0.0)}, {X: 180 + apart, Y: 370, ID: new(1.0)}}
	}
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: fingers(from)},
		{Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: fingers(to)},
		{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}},
	} {
		_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, touch)
		require.NoError(p.t, err)
	}
}

func (p *tab) write(selector, text string) {
	p.t.Helper()
	p.tap(selector, "")
	p.sees(selector+":focus", "")
	p.run(chromedp.KeyEvent(text))
}

// throw types real dice for a prompt.
func (p *tab) throw(asked, dice string) {
	p.t.Helper()
	p.sees(".asking h2", asked)
	p.write(".asking [name=typed]", dice)
	p.tap(".asking button", "Send")
}
