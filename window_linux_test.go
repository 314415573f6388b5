package main

import (
	"bytes"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/table"
)

// asProgram has the test binary run as Holoscreen itself.
const asProgram = "HOLOSCREEN_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	os.Exit(m.Run())
}

// openWindow starts the window, and returns what kills it as a crash would.
func (d *desktop) openWindow(args ...string) (kill func()) {
	kill = d.background(d.command(os.Args[0], args...), os.Kill)
	d.awaitKeyboard()
	return kill
}

// awaitKeyboard changes screens until the preferences show it, since keys pressed while the window is opening are lost.
func (d *desktop) awaitKeyboard() {
	for _, step := range []struct{ key, screen string }{{"ctrl+3", "Party"}, {"ctrl+1", "Table"}} {
		require.EventuallyWithT(d, func(c *assert.CollectT) {
			require.NoError(c, d.command("xdotool", "key", step.key).Run())
			saved, err := os.ReadFile(filepath.Join(d.home, ".config", "fyne", "io.holoscreen.app", "preferences.json"))
			require.NoError(c, err)
			assert.Contains(c, string(saved), `"screen":"`+step.screen+`"`)
		}, patience, 200*time.Millisecond)
	}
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
		f, err := campaign.Scenes().OpenFight()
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

func TestQuittingWithThePlayerScreenOpenEndsTheProgram(t *testing.T) {
	for name, quit := range map[string]func(*desktop, *os.Process){
		"by key": func(d *desktop, _ *os.Process) {
			require.Eventually(d, func() bool { // for a moment no window is active, of which xdotool complains
				name, _ := d.command("xdotool", "search", "--name", "night.holoscreen", "windowactivate", "--sync", "getactivewindow", "getwindowname").Output()
				return bytes.Contains(name, []byte("night.holoscreen"))
			}, patience, 50*time.Millisecond)
			d.keys("ctrl+q")
		},
		"on logging out": func(d *desktop, program *os.Process) { require.NoError(d, program.Signal(syscall.SIGTERM)) },
	} {
		t.Run(name, func(t *testing.T) {
			d, path := newDesktop(t), filepath.Join(t.TempDir(), "night.holoscreen")
			d.run("", os.Args[0], "new", path, "--rules", "m20")
			d.openDisplay()
			program, complaints := d.command(os.Args[0], path), new(bytes.Buffer)
			program.Stderr = complaints
			d.background(program, os.Kill)
			d.awaitKeyboard()
			d.keys("ctrl+shift+s")
			require.Eventually(t, func() bool {
				return d.command("xdotool", "search", "--onlyvisible", "--name", "player screen").Run() == nil
			}, patience, 50*time.Millisecond)

			quit(d, program.Process)
			stuck := time.AfterFunc(patience, func() { _ = program.Process.Kill() })
			defer stuck.Stop()
			require.NoError(t, program.Wait(), complaints)
			assert.NotContains(t, complaints.String(), "stopped on an error")
			assert.DirExists(t, filepath.Join(filepath.Dir(path), "night backups"))
		})
	}
}

func TestWithoutOpenGLAnAlertSaysSoAndTheCampaignIsFree(t *testing.T) {
	d, path := newDesktop(t), filepath.Join(t.TempDir(), "night.holoscreen")
	d.run("", os.Args[0], "new", path, "--rules", "m20")
	d.openDisplay("-extension", "GLX")
	shown := filepath.Join(d.home, "shown")
	require.NoError(t, os.WriteFile(filepath.Join(d.home, "zenity"), []byte("#!/bin/sh\necho \"$@\" >\"$HOME/shown\"\n"), 0o700))
	d.env = append(d.env, "PATH="+d.home)

	program, complaints := d.command(os.Args[0], path), new(bytes.Buffer)
	program.Stderr = complaints
	d.background(program, os.Kill)
	stuck := time.AfterFunc(patience, func() { _ = program.Process.Kill() })
	defer stuck.Stop()
	require.EqualError(t, program.Wait(), "exit status 1")
	assert.Contains(t, complaints.String(), "holoscreen: the window cannot open: it needs a display with OpenGL 2.1")
	assert.EventuallyWithT(t, func(c *assert.CollectT) {
		text, _ := os.ReadFile(shown) // it may be yet to come
		assert.Contains(c, string(text), "It needs OpenGL 2.1")
	}, patience, 50*time.Millisecond)
	d.run("note Still here", os.Args[0], "run", path)
}
