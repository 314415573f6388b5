package table_test

import (
	"flag"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games"
	"holoscreen/table"
	"holoscreen/table/script"
)

// TestMain makes the random games quick and repeatable. Flags given to go test still win.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "15", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	os.Exit(m.Run())
}

const linesInAGame = 40

// randomGames checks a property on fresh copies of the opening campaign.
func randomGames(t *testing.T, property func(*rapid.T, *table.Table)) {
	original := tabletest.New(t, "m20", opening...)
	require.NoError(t, original.File().ForgetHistory())
	randomGamesFrom(t, original, property)
}

// randomGamesOfEverySet is randomGames from a Furnished campaign of each rule set too.
func randomGamesOfEverySet(t *testing.T, property func(*rapid.T, *table.Table)) {
	randomGames(t, property)
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) { randomGamesFrom(t, tabletest.Furnished(t, set.ID), property) })
	}
}

func randomGamesFrom(t *testing.T, original *tabletest.Game, property func(*rapid.T, *table.Table)) {
	data, err := os.ReadFile(original.Path())
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "game.holoscreen")
	rapid.Check(t, func(t *rapid.T) {
		require.NoError(t, os.WriteFile(path, data, 0o600))
		campaign, err := table.Open(path)
		require.NoError(t, err)
		defer func() { assert.NoError(t, campaign.Close()) }()
		require.NoError(t, campaign.File().DisableSync())
		campaign.Seed(rapid.Uint64().Draw(t, "dice"))
		property(t, campaign)
	})
}

// play runs a line, and reports whether it was carried out. No line may get as far as a failed write.
func play(t *rapid.T, campaign *table.Table, line string) bool {
	_, err := script.Do(campaign, line)
	t.Logf("%s: %v", line, err)
	if err != nil {
		require.NotContains(t, err.Error(), campaign.Path())
	}
	return err == nil
}

func TestUndoRetracesAnyGameAndRedoReplaysIt(t *testing.T) {
	randomGamesOfEverySet(t, func(t *rapid.T, campaign *table.Table) {
		states := []string{state(t, campaign)}
		for range linesInAGame {
			if line := drawLine(t, campaign); !strings.HasPrefix(line, "undo") && play(t, campaign, line) {
				states = append(states, state(t, campaign))
			}
		}
		states = slices.Compact(states) // a command that changes nothing is no step
		for _, want := range slices.Backward(states[:len(states)-1]) {
			require.True(t, play(t, campaign, "undo"))
			require.Equal(t, want, state(t, campaign))
		}
		require.False(t, play(t, campaign, "undo"))
		for _, want := range states[1:] {
			require.True(t, play(t, campaign, "redo"))
			require.Equal(t, want, state(t, campaign))
		}
		require.False(t, play(t, campaign, "redo"))
	})
}

func TestAReopenedFileEqualsMemoryAndIsSound(t *testing.T) {
	randomGamesOfEverySet(t, func(t *rapid.T, campaign *table.Table) {
		for range 4 {
			for range linesInAGame / 4 {
				play(t, campaign, drawLine(t, campaign))
			}
			reopened, err := table.OpenToRead(campaign.Path())
			require.NoError(t, err)
			assert.Equal(t, state(t, campaign), state(t, reopened))
			assert.NoError(t, reopened.File().Check())
			require.NoError(t, reopened.Close())
		}
	})
}

func TestPreviewsAndFailedCommandsChangeNothing(t *testing.T) {
	randomGames(t, func(t *rapid.T, campaign *table.Table) {
		for range linesInAGame {
			line, before, steps := drawLine(t, campaign), state(t, campaign), history(t, campaign)
			if command, err := script.Parse(campaign, line); err == nil {
				_, err = campaign.Preview(command)
				require.Equal(t, before, state(t, campaign), "after a preview of %s (%v)", line, err)
			}
			if !play(t, campaign, line) {
				require.Equal(t, before, state(t, campaign))
				require.Equal(t, steps, history(t, campaign))
			}
		}
	})
}

func TestEveryFightStaysInOrder(t *testing.T) {
	randomGames(t, func(t *rapid.T, campaign *table.Table) {
		for range 2 * linesInAGame {
			play(t, campaign, drawLine(t, campaign))
			for _, situation := range situations(t, campaign) {
				requireInOrder(t, situation)
			}
			requireEffectsCanEnd(t, campaign)
		}
	})
}

func requireInOrder(t *rapid.T, situation *rules.Situation) {
	if situation.Scene.Turn != "" {
		require.True(t, situation.Scene.Running(), "a turn outside a running fight")
		require.NotNil(t, situation.Active(), "the turn is nobody's")
		require.True(t, situation.Active().Seated(), "the turn is with one who has left")
		require.Zero(t, situation.Active().Seat.Holding, "the turn is with one who is holding")
	}
	seated := map[model.ID]bool{}
	for i, who := range situation.Order {
		require.Equal(t, i, who.Seat.Position)
		if i > 0 {
			require.LessOrEqual(t, who.Seat.Initiative, situation.Order[i-1].Seat.Initiative, "initiative reads from high to low")
		}
		if who.Seated() {
			require.False(t, seated[who.ID], "%s is seated twice", who.Name)
			seated[who.ID] = true
		}
	}
}

// requireEffectsCanEnd checks that no effect is counted on a place that is gone, or in a fight that is over.
func requireEffectsCanEnd(t *rapid.T, campaign *table.Table) {
	running := map[model.ID]bool{"": true}
	var bearers []*model.Character
	for _, situation := range situations(t, campaign) {
		for _, who := range situation.Order {
			running[who.Seat.ID], bearers = situation.Scene.Running(), append(bearers, who.Character)
		}
	}
	for _, listing := range campaign.Roster().List(model.PC, model.NPC) {
		c, err := campaign.Character(listing.ID)
		require.NoError(t, err)
		bearers = append(bearers, c)
	}
	for _, c := range bearers {
		for _, effect := range c.Effects {
			require.True(t, running[effect.Anchor], "%s on %s can never end", effect.Name, c.Name)
		}
	}
}
