package shell

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"github.com/adrg/xdg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/crash"
	"holoscreen/model"
	"holoscreen/storage/backup"
	"holoscreen/table"
	"holoscreen/table/script"
	"holoscreen/ui/window/kit"
)

// gm works the window as a person does: by what it shows, with the mouse and the keyboard.
type gm struct {
	*Window
	t testing.TB
	// queued holds what other goroutines have asked the window's own to do.
	queued chan func()
}

// awaits does the window's queued work until a text shows.
func (g gm) awaits(text string) {
	g.t.Helper()
	for !strings.Contains(g.screenText(), text) {
		select {
		case do := <-g.queued:
			do()
		case <-time.After(time.Minute):
			require.Failf(g.t, "it never showed", "%q is not in: %s", text, g.screenText())
		}
	}
}

func newApp(t testing.TB) fyne.App {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DOCUMENTS_DIR", t.TempDir())
	xdg.Reload()
	return test.NewTempApp(t)
}

// start opens a window that makes no backups until it is asked to.
func start(t testing.TB, app fyne.App, path string) gm {
	return startWith(t, app, path, &crash.Restarter{}, backup.Pace{Look: time.Hour, Backup: time.Hour})
}

func startWith(t testing.TB, app fyne.App, path string, crashes *crash.Restarter, keeping backup.Pace) gm {
	queued := make(chan func(), 10_000)
	g := gm{open(app, path, crashes, pace{func(do func()) { queued <- do }, 200, keeping}), t, queued}
	t.Cleanup(func() { assert.NoError(t, g.Release()) })
	return g
}

// sitDown opens the window on a new campaign that a script has set up.
func sitDown(t testing.TB, ruleSet, setup string) gm {
	path := filepath.Join(t.TempDir(), "test.holoscreen")
	campaign, err := table.Create(path, "Test", ruleSet)
	require.NoError(t, err)
	require.NoError(t, script.Run(campaign, strings.NewReader(setup), func(string, table.Result) error { return nil }))
	require.NoError(t, campaign.ForgetHistory())
	require.NoError(t, campaign.Close())
	return start(t, newApp(t), path)
}

// shown is a text on the screen.
type shown struct {
	text     string
	position fyne.Position
	size     fyne.Size
}

func walk(object fyne.CanvasObject, origin fyne.Position, visit func(fyne.CanvasObject, fyne.Position)) {
	if !object.Visible() {
		return
	}
	origin = origin.Add(object.Position())
	visit(object, origin)
	var children []fyne.CanvasObject
	switch object := object.(type) {
	case *fyne.Container:
		children = object.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(object).Objects()
	}
	for _, child := range children {
		walk(child, origin, visit)
	}
}

// top is a dialog if one is open, and otherwise the screen.
func (g gm) top() fyne.CanvasObject {
	if overlay := g.Canvas().Overlays().Top(); overlay != nil {
		return overlay
	}
	return g.Content()
}

func (g gm) texts() (texts []shown) {
	walk(g.top(), fyne.Position{}, func(object fyne.CanvasObject, at fyne.Position) {
		if text, ok := object.(*canvas.Text); ok {
			texts = append(texts, shown{text.Text, at, text.Size()})
		}
	})
	return texts
}

func (g gm) screenText() string {
	var all []string
	for _, s := range g.texts() {
		all = append(all, s.text)
	}
	return strings.Join(all, " ")
}

func (g gm) sees(texts ...string) {
	g.t.Helper()
	for _, text := range texts {
		assert.Contains(g.t, g.screenText(), text)
	}
}

func (g gm) doesNotSee(text string) {
	g.t.Helper()
	assert.NotContains(g.t, g.screenText(), text)
}

// at is the middle of the first text on the screen that reads exactly so.
func (g gm) at(text string) fyne.Position {
	g.t.Helper()
	for _, s := range g.texts() {
		if s.text == text {
			return s.position.AddXY(min(s.size.Width/2, 10), s.size.Height/2)
		}
	}
	require.Failf(g.t, "not on the screen", "%q is not in: %s", text, g.screenText())
	return fyne.Position{}
}

// under finds the topmost T at a point, as the desktop driver does, and where in it the point is.
func under[T any](g gm, point fyne.Position) (found T, inside fyne.Position) {
	walk(g.top(), fyne.Position{}, func(object fyne.CanvasObject, at fyne.Position) {
		p, size := point.Subtract(at), object.Size()
		if target, ok := object.(T); ok && p.X >= 0 && p.Y >= 0 && p.X < size.Width && p.Y < size.Height {
			found, inside = target, p
		}
	})
	return found, inside
}

func (g gm) click(texts ...string) {
	g.t.Helper()
	for _, text := range texts {
		target, at := under[fyne.Tappable](g, g.at(text))
		require.NotNil(g.t, target, text)
		target.Tapped(&fyne.PointEvent{Position: at})
	}
}

func (g gm) drag(from, to fyne.Position) {
	target, at := under[fyne.Draggable](g, from)
	moved := fyne.NewDelta(to.X-from.X, to.Y-from.Y)
	target.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at.Add(moved)}, Dragged: moved})
	target.DragEnd()
}

// press routes keys as the desktop driver does.
func (g gm) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		event, focused := &fyne.KeyEvent{Name: key}, g.Canvas().Focused()
		tabbable, ok := focused.(fyne.Tabbable)
		switch {
		case key == fyne.KeyTab && (!ok || !tabbable.AcceptsTab()):
			g.Canvas().FocusNext()
		case focused != nil:
			focused.TypedKey(event)
		default:
			g.Canvas().OnTypedKey()(event)
		}
	}
}

func (g gm) types(text string) {
	for _, r := range text {
		if focused := g.Canvas().Focused(); focused != nil {
			focused.TypedRune(r)
		} else {
			g.Canvas().OnTypedRune()(r)
		}
	}
}

func (g gm) chord(key fyne.KeyName) {
	if kit.NeedsShift(key) {
		g.shiftChord(key)
		return
	}
	var shortcut fyne.Shortcut = &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
	switch key {
	case fyne.KeyZ:
		shortcut = &fyne.ShortcutUndo{}
	case fyne.KeyY:
		shortcut = &fyne.ShortcutRedo{}
	default:
	}
	target, ok := g.Canvas().Focused().(fyne.Shortcutable)
	if !ok {
		target, _ = g.Canvas().(fyne.Shortcutable)
	}
	target.TypedShortcut(shortcut)
}

func (g gm) shiftChord(key fyne.KeyName) {
	g.Canvas().Unfocus()
	target, _ := g.Canvas().(fyne.Shortcutable)
	target.TypedShortcut(&desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift})
}

// visit goes to a screen by its name.
func (g gm) visit(tab string) { g.chord(fyne.KeyName(strconv.Itoa(slices.Index(tabs, tab) + 1))) }

func (g gm) character(name string) *model.Character {
	g.t.Helper()
	cast, err := g.campaign.desk.Cast()
	require.NoError(g.t, err)
	for _, listing := range cast {
		if listing.Name == name {
			return g.campaign.desk.Find(listing.ID)
		}
	}
	require.Failf(g.t, "no such character", "%s", name)
	return nil
}

func (g gm) value(name, key string) int {
	g.t.Helper()
	stat, ok := g.campaign.desk.Rules().Sheet(g.character(name)).Stat(key)
	require.True(g.t, ok, key)
	return stat.Total.Value()
}

func (g gm) turn() string { return g.campaign.desk.Fight().Active().Name }

func (g gm) order() (names []string) {
	for _, who := range g.campaign.desk.Fight().Combatants() {
		names = append(names, who.Name)
	}
	return names
}

const (
	enter  = fyne.KeyReturn
	escape = fyne.KeyEscape
	tab    = fyne.KeyTab
	down   = fyne.KeyDown
	up     = fyne.KeyUp
)

// hangar has Kira (24 HP, AC 12, Force +6, lightsaber +5 for 2d8+2) up, then two troopers (9 HP, AC 16, +2 for 2d8).
const hangar = `
pc Kira species=Human class=Jedi level=3 str=12 dex=10 mnd=10 hp_rolls=12 credits=500
give Kira Lightsaber
learn Kira Force Push
learn Kira Negate Energy
fight Hangar
add Kira
add Stormtrooper x2
start Kira=20 Stormtrooper=1
`
