package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/table"
)

// asProgram has the test binary run as Holoscreen itself.
const asProgram = "HOLOSCREEN_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

// openWindow waits until the window answers the keyboard, and returns what kills it as a crash would.
// Keys pressed while it is still opening are lost, so it changes screens until the preferences show it.
func (d *desktop) openWindow(args ...string) (kill func()) {
	kill = d.background(d.command(os.Args[0], args...), os.Kill)
	for _, step := range []struct{ key, screen string }{{"ctrl+3", "Party"}, {"ctrl+1", "Table"}} {
		require.EventuallyWithT(d, func(c *assert.CollectT) {
			require.NoError(c, d.command("xdotool", "key", step.key).Run())
			saved, err := os.ReadFile(filepath.Join(d.home, ".config", "fyne", "io.holoscreen.app", "preferences.json"))
			require.NoError(c, err)
			assert.Contains(c, string(saved), `"screen":"`+step.screen+`"`)
		}, patience, 200*time.Millisecond)
	}
	return kill
}

func (d *desktop) keys(keys ...string) {
	d.run("", "xdotool", append([]string{"key", "--delay", "60"}, keys...)...)
}

// awaits waits until the campaign file has whose turn it is and the last trooper's health as given.
func (d *desktop) awaits(path, turn string, health int) {
	d.Helper()
	require.EventuallyWithT(d, func(c *assert.CollectT) {
		campaign, err := table.OpenToRead(path)
		require.NoError(c, err)
		defer func() { assert.NoError(c, campaign.Close()) }()
		f, err := campaign.View()
		require.NoError(c, err)
		assert.Equal(c, turn, f.Active().Name)
		assert.Equal(c, health, f.Rules.Status(f.Order[2].Character).Health)
	}, patience, 100*time.Millisecond)
}

func TestATurnByKeyboardInTheRealWindow(t *testing.T) {
	d, path := newDesktop(t), filepath.Join(t.TempDir(), "night.holoscreen")
	d.run("", os.Args[0], "new", path, "--rules", "m20")
	d.run(`pc Kira class=Jedi level=3 str=12 hp_rolls=12
		give Kira Lightsaber
		fight Hangar
		add Kira
		add Stormtrooper x2
		start Kira=20 Stormtrooper=1`, os.Args[0], "run", path)
	d.openDisplay()

	kill := d.openWindow(path)
	d.run("", "xdotool", "search", "--class", "^Holoscreen$") // the menu entry's StartupWMClass
	d.run("", "xdotool", "search", "--name", "night.holoscreen")
	// 12 + 5 beats AC 16, and 4 + 2 leaves 3 of 9.
	d.keys("l", "i", "Return", "Down", "1", "2", "Tab", "4", "Return", "Return")
	d.awaits(path, "Kira", 3)
	d.keys("ctrl+k", "ctrl+t")
	d.awaits(path, "Stormtrooper 1", 3)
	kill()

	d.openWindow(path)
	d.keys("ctrl+z", "ctrl+z")
	d.awaits(path, "Kira", 9)
	d.keys("ctrl+shift+z", "ctrl+y")
	d.awaits(path, "Stormtrooper 1", 3)
}

func TestWithoutADisplayTheWindowSaysSo(t *testing.T) {
	out, err := newDesktop(t).command(os.Args[0]).CombinedOutput()
	require.Error(t, err)
	assert.Regexp(t, `^holoscreen: there is no display.*\n$`, string(out))
}
