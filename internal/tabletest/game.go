// Package tabletest lets a test play through the real table: typed commands, on a real campaign file.
package tabletest

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/table/demo"
	"holoscreen/table/script"
)

// Game is an open campaign whose methods fail the test in place of returning an error.
// Its Do and Character take text; those of the embedded Table take commands and IDs.
type Game struct {
	*table.Table
	t testing.TB
}

// New opens an empty campaign with repeatable dice, and runs the setup lines. It is closed when the test ends.
func New(t testing.TB, ruleSet string, setup ...string) *Game {
	t.Helper()
	opened, err := table.Create(filepath.Join(t.TempDir(), "test.holoscreen"), "Test", ruleSet)
	require.NoError(t, err)
	opened.Seed(1)
	g := &Game{Table: opened, t: t}
	t.Cleanup(func() { assert.NoError(t, g.Close()) })
	g.Do(setup...)
	return g
}

// Do runs table commands that must succeed, and returns the result of the last.
func (g *Game) Do(lines ...string) (last table.Result) {
	g.t.Helper()
	for _, line := range lines {
		var err error
		last, err = script.Do(g.Table, line)
		require.NoError(g.t, err, line)
	}
	return last
}

// Refused runs a table command that must fail with a message containing want.
func (g *Game) Refused(line, want string) {
	g.t.Helper()
	_, err := script.Do(g.Table, line)
	require.ErrorContains(g.t, err, want, line)
}

// Odds returns the chances, target by target, of a line written as it would follow "odds".
func (g *Game) Odds(line string) []rules.Odds {
	g.t.Helper()
	return g.Do("odds " + line).Odds
}

// Demo opens a rule set's demo campaign. It is closed when the test ends.
func Demo(t testing.TB, ruleSet string) *Game {
	t.Helper()
	opened, err := demo.Create(filepath.Join(t.TempDir(), "demo.holoscreen"), "Demo", ruleSet)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, opened.Close()) })
	return &Game{opened, t}
}
