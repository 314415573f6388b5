package script_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/script"
)

// cantina is a fight that has not started, so that anyone can act. Ana has +2 to hit and +1 to damage;
// Kira has Force 6; a stormtrooper has 9 HP, AC 16 and Physical 2.
func cantina(t testing.TB, lines ...string) *tabletest.Game {
	t.Helper()
	const plain = " species=Human str=10 dex=10 mnd=10 hp_rolls=6 credits=0"
	g := tabletest.New(t, "m20",
		"pc Ana class=Soldier"+plain, `pc "Kira Voss" class=Jedi level=3`+plain,
		"npc Anakin", "npc Padmé", "npc Bail O'Rourke",
		"give Ana Blaster Pistol", "learn Kira Force Push",
		"fight Cantina", "add Ana", "add Kira", "add Stormtrooper x3")
	g.Do(lines...)
	return g
}

func parse(t *testing.T, g *tabletest.Game, line string) table.Command {
	t.Helper()
	command, err := script.Parse(g.Table, line)
	require.NoError(t, err, line)
	return command
}

func ids(g *tabletest.Game, names ...string) (found []model.ID) {
	for _, name := range names {
		found = append(found, g.Character(name).ID)
	}
	return found
}

// assertRefused checks each line's message, and that none of them left a trace.
func assertRefused(t *testing.T, g *tabletest.Game, messages map[string]string) {
	t.Helper()
	require.NoError(t, g.File().ForgetHistory())
	before := g.Fight().Situation
	for line, want := range messages {
		t.Run(line, func(t *testing.T) {
			_, err := script.Do(g.Table, line)
			assert.ErrorContains(t, err, want)
		})
	}
	assert.Equal(t, before, g.Fight().Situation)
	g.Refused("undo", "nothing to undo")
}
