package shell_test

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/adrg/xdg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/crash"
	"holoscreen/ui/window/monitors"
	"holoscreen/ui/window/windowtest"
)

var laptop, tv = windowtest.Laptop, windowtest.TV

// filling returns the name of the monitor that the player screen fills, or says that it fills none.
func filling(g windowtest.GM) string {
	screen := g.PlayerWindow()
	if screen == nil {
		return "closed"
	}
	for _, m := range g.Desktop.Monitors() {
		if m.Holds(g.Desktop.Bounds(screen)) && screen.FullScreen() {
			return m.Name
		} else if m.Holds(g.Desktop.Bounds(screen)) {
			return "a window on " + m.Name
		}
	}
	return "out of sight"
}

func fill(t *testing.T, m monitors.Monitor) windowtest.GM {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Plug(laptop, tv)
	g.Click("Player screen")
	g.Desktop.Move(g.PlayerWindow(), m.Centred(image.Pt(960, 540)))
	g.PlayerWindow().Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyF11})
	require.Equal(t, m.Name, filling(g))
	return g
}

func startAgain(g windowtest.GM, on ...monitors.Monitor) windowtest.GM {
	return windowtest.StartOn(g.T, g.App, "", &crash.Restarter{}, windowtest.NewDesktop(on...))
}

func TestThePlayerScreenLeavesATVThatGoesAndReturnsWithIt(t *testing.T) {
	g := fill(t, tv)
	g.Plug(laptop)
	assert.Equal(t, "a window on laptop", filling(g))
	g.Sees("The TV is off or unplugged")

	g.Plug(laptop, monitors.Monitor{Name: tv.Name, Bounds: tv.Bounds.Sub(tv.Bounds.Min)})
	assert.Equal(t, "a window on laptop", filling(g), "a mirror is no second screen")

	g.Plug(laptop, tv)
	assert.Equal(t, "tv", filling(g))
	g.DoesNotSee("The TV is off")

	g.Plug()
	g.Plug(laptop, tv)
	assert.Equal(t, "tv", filling(g))
}

func TestAfterAKillThePlayerScreenIsBackAsItWas(t *testing.T) {
	g := fill(t, tv)
	g.Chord(fyne.KeyT)
	g.Click("Player screen", "Turn order only")
	g.ShiftChord(fyne.KeyB)
	blank := g.PlayerWindow().Canvas().Capture()
	g.Kill()

	g = startAgain(g, laptop)
	assert.Equal(t, "Stormtrooper 1", g.Turn())
	assert.Equal(t, "a window on laptop", filling(g))
	assert.Equal(t, blank, g.PlayerWindow().Canvas().Capture())
	g.Sees("Screen is blank")
	g.Kill()

	g = startAgain(g, tv, laptop)
	assert.Equal(t, "tv", filling(g))
	assert.True(t, laptop.Holds(g.Desktop.Bounds(g.Window.Window)), "the GM's window opened on the TV")
	require.NoError(t, g.Release())

	g = startAgain(g, laptop, tv)
	assert.Equal(t, "closed", filling(g), "after a quit")
}

func TestThePlayerScreenNeverComesBackOverTheGMsWindow(t *testing.T) {
	g := fill(t, laptop)
	g.Kill()
	assert.Equal(t, "a window on laptop", filling(startAgain(g, laptop, tv)))

	g = fill(t, tv)
	g.Kill()
	assert.Equal(t, "a window on tv", filling(startAgain(g, tv)))
}

func TestADamagedSittingCountsAsNone(t *testing.T) {
	g := fill(t, tv)
	g.Kill()
	paths, err := filepath.Glob(filepath.Join(xdg.StateHome, "holoscreen", "sittings", "*"))
	require.NoError(t, err)
	require.Len(t, paths, 1)
	require.NoError(t, os.Truncate(paths[0], 30))
	g = startAgain(g, laptop, tv)
	assert.Equal(t, "closed", filling(g))
	assert.Equal(t, "Kira", g.Turn())
}

func TestTheGMsRollOutlastsAKill(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Click("Lightsaber", "Stormtrooper 2")
	g.Types("12")
	g.Press(fyne.KeyReturn)
	g.Sees("17 vs AC 16")
	g.Kill()

	g = startAgain(g, laptop)
	g.Sees("17 vs AC 16")
	g.Types("5")
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	assert.Equal(t, 2, g.Desk().Table.Status(g.Character("Stormtrooper 2")).Health) // 5 + 2 off 9
	g.Kill()

	g = startAgain(g, laptop)
	assert.Empty(t, g.Desk().Table.PendingRolls())
	assert.Empty(t, g.Desk().Notice.Text)
}

func TestASquadsRollOutlastsAKill(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Chord(fyne.KeyT)
	g.ShiftChord(fyne.KeyT)
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	require.Len(t, g.Desk().Table.PendingRolls(), 1)
	rolled := g.Desk().Table.PendingRolls()[0].State().Outcome()
	require.Greater(t, len(rolled.Results), 1)
	g.Kill()

	g = startAgain(g, laptop)
	require.Len(t, g.Desk().Table.PendingRolls(), 1)
	assert.Equal(t, rolled, g.Desk().Table.PendingRolls()[0].State().Outcome())
	g.Sees("Stormtrooper 2 → ")
}
