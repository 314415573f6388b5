package main

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// patience is how long a slow machine may take over one step. Nothing is being timed.
const patience = time.Minute

// desktop is a home folder and, once open, a virtual display.
type desktop struct {
	testing.TB
	home string
	env  []string
}

func newDesktop(t testing.TB) *desktop {
	home := t.TempDir()
	const noBus = "DBUS_SESSION_BUS_ADDRESS=disabled:" // or the window would find the real desktop's file dialogs
	return &desktop{TB: t, home: home, env: []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C", "FYNE_SCALE=1", noBus, asProgram + "=1"}}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = d.env
	return cmd
}

func (d *desktop) run(input, name string, args ...string) {
	d.Helper()
	cmd, complaints := d.command(name, args...), new(bytes.Buffer)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), complaints
	err := cmd.Run()
	assert.Empty(d, complaints.String(), "not even Fyne may complain of LANG=C")
	require.NoError(d, err)
}

// background starts a program, and returns what stops it with a signal.
func (d *desktop) background(cmd *exec.Cmd, signal os.Signal) (stop func()) {
	require.NoError(d, cmd.Start())
	stop = func() {
		_ = cmd.Process.Signal(signal) // it may be gone already
		_ = cmd.Wait()
	}
	d.Cleanup(stop)
	return stop
}

func (d *desktop) openDisplay(options ...string) {
	for _, tool := range []string{"Xvfb", "openbox", "xdotool"} {
		_, err := exec.LookPath(tool)
		require.NoError(d, err, "scripts/test installs it")
	}
	server := d.command("Xvfb", append(options, "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", d.home, "-screen", "0", "1366x768x24")...)
	out, err := server.StdoutPipe()
	require.NoError(d, err)
	d.background(server, os.Interrupt)
	number, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(d, err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	d.background(d.command("openbox"), os.Kill)
	require.Eventually(d, func() bool { return d.command("xdotool", "get_num_desktops").Run() == nil }, patience, 50*time.Millisecond)
}
