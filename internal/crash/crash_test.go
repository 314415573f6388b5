package crash

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// role has the test binary act as a window that fails: once, always, or in a way that nothing can catch.
// With a standby, it fails so every time that it has a campaign, or is killed.
const role = "HOLOSCREEN_TEST_CRASH"

func TestMain(m *testing.M) {
	how := os.Getenv(role)
	if how == "" {
		os.Exit(m.Run())
	}
	r := Restart("1.2.3")
	fmt.Printf("%q after=%t wary=%t\n", os.Args[1:], r.Last != nil, r.Looping())
	if strings.HasPrefix(how, "standby") && !r.Looping() {
		r.Opening("Game #1")
		r.StandBy()
		if r.Opening("Game #2"); how == "standby, killed" {
			os.Exit(9)
		}
		panic("the reactor")
	}
	if r.Last != nil && how != "always" {
		return
	}
	if !r.Looping() {
		r.Opening("Game #2")
	}
	if how == "uncaught" {
		panic("the reactor")
	}
	Go(func() { panic("the reactor") })
	select {}
}

// starts runs that window, and returns a line for each time that it started.
func starts(t *testing.T, state, how string) []string {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), role+"="+how, "XDG_STATE_HOME="+state)
	out, _ := cmd.Output() // its status depends on how the system starts a program again
	require.NotEmpty(t, out)
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

func assertLogs(t *testing.T, state string, want int) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(state, "holoscreen", "crash *.log"))
	require.NoError(t, err)
	assert.Len(t, paths, want)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Regexp(t, `(?s)^Holoscreen 1\.2\.3, .*panic: the reactor.*crash_test\.go`, string(text))
	}
}

func TestAPanicIsLoggedAndTheCampaignReopens(t *testing.T) {
	state := t.TempDir()
	assert.Equal(t, []string{`[] after=false wary=false`, `["Game #2"] after=true wary=false`}, starts(t, state, "once"))
	assertLogs(t, state, 1)
}

func TestCrashesInARowComeToAnEnd(t *testing.T) {
	state := t.TempDir()
	assert.Equal(t, []string{`[] after=false wary=false`, `["Game #2"] after=true wary=false`, `["Game #2"] after=true wary=true`}, starts(t, state, "always"))
	assertLogs(t, state, 3)
}

func TestWhatCannotBeCaughtIsToldAtTheNextStart(t *testing.T) {
	state := t.TempDir()
	assert.Equal(t, []string{`[] after=false wary=false`}, starts(t, state, "uncaught"))
	assert.Equal(t, []string{`[] after=true wary=false`}, starts(t, state, "uncaught"))
	assertLogs(t, state, 1)
}

func TestAStandbyTakesOverAfterWhatCannotBeCaughtAndDoesNotLoop(t *testing.T) {
	state := t.TempDir()
	assert.Equal(t, []string{`[] after=false wary=false`, `["Game #2"] after=true wary=false`, `["Game #2"] after=true wary=true`}, starts(t, state, "standby"))
	assertLogs(t, state, 2)
}

func TestAStandbyDoesNotUndoAKill(t *testing.T) {
	assert.Equal(t, []string{`[] after=false wary=false`}, starts(t, t.TempDir(), "standby, killed"))
}
