package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/games"
)

func TestCommandsThatOnlyReadLeaveAnOlderFormatAsItIs(t *testing.T) {
	path := tabletest.Format1File(t, "m20.holoscreen")
	before, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(path), "list.csv"), []byte("name\nNewcomer\n"), 0o600))
	for _, c := range []struct {
		want string
		args []string
	}{
		{"Last Stand: round 2", []string{"show", path}},
		{"Ardennian", []string{"show", path, "Bo"}},
		{"is sound", []string{"check", path}},
		{"Wrote out.pdf", []string{"print", path, "-o", "out.pdf"}},
		{"Wrote out.json", []string{"export", path, "-o", "out.json"}},
		{"Cellar Raid", []string{"forecast", path, "Cellar Raid", "--fights", "10"}},
		{"Newcomer", []string{"import", path, "list.csv", "--dry-run"}},
		{"Backed up in", []string{"backup", path}},
		{"Saved copy.holoscreen", []string{"copy", path, "copy.holoscreen"}},
		{"Created new.holoscreen", []string{"new", "new.holoscreen", "--rules", "m20"}},
		{"Added Zoë (NPC)", []string{"import", "new.holoscreen", path}},
	} {
		cmd := exec.Command("holoscreen", c.args...)
		cmd.Dir = filepath.Dir(path)
		out, err := cmd.CombinedOutput()
		require.NoError(t, err, string(out))
		assert.Contains(t, string(out), c.want)
	}
	after, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, before, after)
}

// The scripts that made the first release's files use nearly every verb that it had, and every house rule.
func TestTheScriptsOfTheFirstReleaseStillRun(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			t.Parallel()
			for _, scripts := range [][]string{{set.ID, "common", set.ID + "-fight", "last"}, {set.ID + "-house"}} {
				path := filepath.Join(t.TempDir(), "night.holoscreen")
				commands := [][]string{{"new", path, "--rules", set.ID}}
				for _, script := range scripts {
					commands = append(commands, []string{"run", path, script + ".txt", "--seed", "1"})
				}
				for _, args := range append(commands, []string{"check", path}) {
					cmd, complaints := exec.Command("holoscreen", args...), new(strings.Builder)
					cmd.Dir, cmd.Stderr = filepath.Join("..", "..", "storage", "testdata", "1", "full"), complaints
					require.NoError(t, cmd.Run(), "%v: %s", args, complaints)
				}
			}
		})
	}
}
