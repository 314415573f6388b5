package formats

import (
	"errors"
	"flag"
	"log"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules/games"
	"holoscreen/table"
)

// TestMain makes the random text repeatable. Flags given to go test still win.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.nofailfile", "true")); err != nil {
		log.Fatal(err)
	}
	os.Exit(m.Run())
}

// game reads files for one rule set, and keeps the characters of the last.
type game struct {
	Reader
	t    *testing.T
	last Found
}

func newGame(t *testing.T, id string) *game {
	g := &game{Reader: Reader{Validate: table.CheckImported}, t: t}
	for _, about := range games.All() {
		set, err := games.Open(&model.Campaign{Rules: about.ID})
		require.NoError(t, err)
		g.Others = append(g.Others, set)
		if about.ID == id {
			g.Set = set
		}
	}
	return g
}

// try reads a file that may have faults.
func (g *game) try(data string) Found {
	g.t.Helper()
	found, err := g.Read("input.txt", []byte(data))
	require.NoError(g.t, err)
	g.last = found
	return found
}

func (g *game) read(data string) Found {
	g.t.Helper()
	require.Empty(g.t, g.try(data).Faults)
	return g.last
}

func (g *game) character(name string) *model.Character {
	g.t.Helper()
	i := slices.IndexFunc(g.last.Characters, func(c *model.Character) bool { return c.Name == name })
	require.NotEqual(g.t, -1, i, "nobody is called %s", name)
	return g.last.Characters[i]
}

// values asserts some of the numbers on a character's sheet.
func (g *game) values(name string, want map[string]int) {
	g.t.Helper()
	sheet, got := g.Set.Sheet(g.character(name)), map[string]int{}
	for key := range want {
		if stat, ok := sheet.Stat(key); ok {
			got[key] = stat.Total.Value()
		}
	}
	assert.Equal(g.t, want, got, name)
}

func (g *game) names() (names []string) {
	for _, c := range g.last.Characters {
		names = append(names, c.Name)
	}
	slices.Sort(names)
	return names
}
