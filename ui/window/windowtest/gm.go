// Package windowtest drives the whole window in the tests of its screens and dialogs.
package windowtest

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"github.com/adrg/xdg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/crash"
	"holoscreen/model"
	"holoscreen/storage/backup"
	"holoscreen/table"
	"holoscreen/table/script"
	"holoscreen/ui/phones"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/shell"
)

// GM works the window as a person does: by what it shows, with the mouse and the keyboard.
type GM struct {
	*shell.Window
	T   testing.TB
	App fyne.App
	// Queued holds what other goroutines have asked the window's own to do.
	Queued chan func()
	// Addresses are those that the computer seems to have. All must be on loopback.
	Addresses *[]phones.Address
	Desktop   *Desktop
}

// Awaits does the window's queued work until a text shows.
func (g GM) Awaits(text string) {
	g.T.Helper()
	for !strings.Contains(g.ScreenText(), text) {
		select {
		case do := <-g.Queued:
			do()
		case <-time.After(time.Minute):
			require.Failf(g.T, "it never showed", "%q is not in: %s", text, g.ScreenText())
		}
	}
}

// NewApp is a headless app with a documents folder of its own.
func NewApp(t testing.TB) fyne.App {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DOCUMENTS_DIR", t.TempDir())
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	xdg.Reload()
	return test.NewTempApp(t)
}

// Start opens a window that makes no backups until it is asked to.
func Start(t testing.TB, app fyne.App, path string) GM {
	return StartAfter(t, app, path, &crash.Restarter{})
}

// StartAfter is Start, with what is known of the last crash.
func StartAfter(t testing.TB, app fyne.App, path string, crashes *crash.Restarter) GM {
	return StartOn(t, app, path, crashes, NewDesktop(Laptop))
}

// StartOn is StartAfter, with other monitors than the laptop's.
func StartOn(t testing.TB, app fyne.App, path string, crashes *crash.Restarter, desktop *Desktop) GM {
	queued := make(chan func(), 10_000)
	options := shell.Options{Queue: func(do func()) { queued <- do }, Fights: 200, Backups: backup.Intervals{Check: time.Hour, Backup: time.Hour}}
	addresses := &[]phones.Address{{IP: phones.Loopback, Network: "this computer only"}}
	options.Addresses = func() []phones.Address { return *addresses }
	options.Desktop = desktop
	g := GM{shell.NewWith(app, path, crashes, options), t, app, queued, addresses, desktop}
	t.Cleanup(func() { assert.NoError(t, g.Release()) })
	g.Shown()
	return g
}

// Open opens the window on a new campaign that a script has set up.
func Open(t testing.TB, ruleSet, setup string) GM {
	path := filepath.Join(t.TempDir(), "test.holoscreen")
	campaign, err := table.Create(path, "Test", ruleSet)
	require.NoError(t, err)
	require.NoError(t, script.Run(campaign, strings.NewReader(setup), func(string, table.Result) error { return nil }))
	require.NoError(t, campaign.File().ForgetHistory())
	require.NoError(t, campaign.Close())
	return Start(t, NewApp(t), path)
}

// Text is a text on the screen.
type Text struct {
	Text     string
	Position fyne.Position
	Size     fyne.Size
	bold     bool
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
	case interface{ Drawn() []fyne.CanvasObject }:
		children = object.Drawn()
	case fyne.Widget:
		children = test.WidgetRenderer(object).Objects()
	}
	for _, child := range children {
		walk(child, origin, visit)
	}
}

// top is a dialog if one is open, and otherwise the screen.
func (g GM) top() fyne.CanvasObject {
	if overlay := g.Canvas().Overlays().Top(); overlay != nil {
		return overlay
	}
	return g.Content()
}

// Texts are those in view, but for those in the small pictures of the player screen, which are too small to read.
func (g GM) Texts() []Text { return textsIn(g.top()) }

// PlayerTexts are those on the player screen, which has to be open.
func (g GM) PlayerTexts() []Text {
	windows := g.App.Driver().AllWindows()
	return textsIn(windows[len(windows)-1].Canvas().Content())
}

func textsIn(root fyne.CanvasObject) (texts []Text) {
	const legible = 9
	walk(root, fyne.Position{}, func(object fyne.CanvasObject, at fyne.Position) {
		if text, ok := object.(*canvas.Text); ok && text.TextSize >= legible {
			texts = append(texts, Text{text.Text, at, text.Size(), text.TextStyle.Bold})
		}
	})
	return texts
}

// ScreenText joins the texts in view.
func (g GM) ScreenText() string {
	var all []string
	for _, s := range g.Texts() {
		all = append(all, s.Text)
	}
	return strings.Join(all, " ")
}

// Sees checks that each text shows.
func (g GM) Sees(texts ...string) {
	g.T.Helper()
	for _, text := range texts {
		assert.Contains(g.T, g.ScreenText(), text)
	}
}

// DoesNotSee checks that a text does not show.
func (g GM) DoesNotSee(text string) {
	g.T.Helper()
	assert.NotContains(g.T, g.ScreenText(), text)
}

// At is the middle of the first text on the screen that reads exactly so.
func (g GM) At(text string) fyne.Position {
	g.T.Helper()
	for _, s := range g.Texts() {
		if s.Text == text {
			return s.Position.AddXY(min(s.Size.Width/2, 10), s.Size.Height/2)
		}
	}
	require.Failf(g.T, "not on the screen", "%q is not in: %s", text, g.ScreenText())
	return fyne.Position{}
}

// Under finds the topmost T at a point, as the desktop driver does, and where in it the point is.
func Under[T any](g GM, point fyne.Position) (found T, inside fyne.Position) {
	scrolledAway := map[fyne.CanvasObject]bool{} // rows above a list's top must not cover what is drawn there
	walk(g.top(), fyne.Position{}, func(object fyne.CanvasObject, at fyne.Position) {
		p, size := point.Subtract(at), object.Size()
		if scroll, ok := object.(*container.Scroll); ok && p.Y < 0 {
			walk(scroll, at, func(row fyne.CanvasObject, _ fyne.Position) { scrolledAway[row] = true })
		}
		if target, ok := object.(T); ok && !scrolledAway[object] && p.X >= 0 && p.Y >= 0 && p.X < size.Width && p.Y < size.Height {
			found, inside = target, p
		}
	})
	return found, inside
}

// Click clicks each text in turn.
func (g GM) Click(texts ...string) {
	g.T.Helper()
	for _, text := range texts {
		target, at := Under[fyne.Tappable](g, g.At(text))
		require.NotNil(g.T, target, text)
		target.Tapped(&fyne.PointEvent{Position: at})
	}
}

// Drag drags what is at one place to another.
func (g GM) Drag(from, to fyne.Position) {
	target, at := Under[fyne.Draggable](g, from)
	moved := fyne.NewDelta(to.X-from.X, to.Y-from.Y)
	target.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at.Add(moved)}, Dragged: moved})
	target.DragEnd()
}

// Press routes keys as the desktop driver does.
func (g GM) Press(names ...fyne.KeyName) {
	for _, key := range names {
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

// Types types a text.
func (g GM) Types(text string) {
	for _, r := range text {
		if focused := g.Canvas().Focused(); focused != nil {
			focused.TypedRune(r)
		} else {
			g.Canvas().OnTypedRune()(r)
		}
	}
}

// Chord presses a key with Ctrl.
func (g GM) Chord(key fyne.KeyName) { g.Shortcut(keys.Usual(key, false)) }

// Shortcut routes a chord that has Ctrl or Alt as the desktop driver does.
func (g GM) Shortcut(chord keys.Chord) {
	target, ok := g.Canvas().Focused().(fyne.Shortcutable)
	if !ok {
		target, _ = g.Canvas().(fyne.Shortcutable)
	}
	target.TypedShortcut(chord.Shortcut())
}

// ShiftChord presses a key with Ctrl and Shift.
func (g GM) ShiftChord(key fyne.KeyName) {
	g.Canvas().Unfocus()
	g.Shortcut(keys.Usual(key, true))
}

var tabs = []string{"Table", "Map", "Party", "NPCs", "Scenes", "Notes", "Rules"}

// Visit goes to a screen by its name.
func (g GM) Visit(tab string) { g.Chord(fyne.KeyName(strconv.Itoa(slices.Index(tabs, tab) + 1))) }

// Character finds a character by their whole name.
func (g GM) Character(name string) *model.Character {
	g.T.Helper()
	cast, err := g.Desk().Table.Roster().Cast()
	require.NoError(g.T, err)
	for _, listing := range cast {
		if listing.Name == name {
			return g.Desk().Find(listing.ID)
		}
	}
	require.Failf(g.T, "no such character", "%s", name)
	return nil
}

// Value is a number on a character's sheet.
func (g GM) Value(name, key string) int {
	g.T.Helper()
	stat, ok := g.Desk().Table.Rules().Sheet(g.Character(name)).Stat(key)
	require.True(g.T, ok, key)
	return stat.Total.Value()
}

// Turn names whoever is up.
func (g GM) Turn() string { return g.Desk().Fight().Active().Name }

// Order names the combatants in turn order.
func (g GM) Order() (names []string) {
	for _, who := range g.Desk().Fight().Combatants() {
		names = append(names, who.Name)
	}
	return names
}

// Command runs a line in the command bar.
func (g GM) Command(line string) {
	g.Chord(fyne.KeyK)
	g.Types(line)
	g.Press(fyne.KeyReturn, fyne.KeyEscape)
}

// Drops drops a new file on the window.
func (g GM) Drops(name string, content []byte) {
	path := filepath.Join(g.T.TempDir(), name)
	require.NoError(g.T, os.WriteFile(path, content, 0o600))
	g.Drop([]string{path})
}

// PlayerScreen is what the player screen shows.
func (g GM) PlayerScreen() image.Image {
	g.T.Helper()
	newest := func() fyne.Window {
		windows := g.App.Driver().AllWindows()
		return windows[len(windows)-1]
	}
	if newest() == g.Window.Window {
		g.Click("Player screen")
	}
	require.NotSame(g.T, g.Window.Window, newest())
	return newest().Canvas().Capture()
}

// Menu picks an item of the menu.
func (g GM) Menu(item string) {
	g.Chord(fyne.KeyG)
	g.Types(item)
	g.Press(fyne.KeyReturn)
}

// Tab names the screen in view, which the top bar has in bold.
func (g GM) Tab() string {
	for _, s := range g.Texts() {
		if s.bold && slices.Contains(tabs, s.Text) {
			return s.Text
		}
	}
	return ""
}

// Leave closes the campaign.
func (g GM) Leave() {
	g.T.Helper()
	g.Chord(fyne.KeyO)
	require.Nil(g.T, g.Desk())
}
