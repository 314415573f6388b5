package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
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
