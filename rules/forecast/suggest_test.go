package forecast_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/forecast"
	"holoscreen/table"
)

func suggest(t *testing.T, g *tabletest.Game, want forecast.Difficulty) forecast.Suggestion {
	suggestion, err := forecast.Suggest(t.Context(), g.Rules(), open(t, g), forecast.Goal{Want: want, Fights: forecast.UsualFights})
	require.NoError(t, err)
	return suggestion
}

func TestSuggestedNumbersGiveTheWantedDifficultyOnceApplied(t *testing.T) {
	for name, last := range map[string]string{"prepared": "add Boss", "under way": "start"} {
		t.Run(name, func(t *testing.T) {
			g := tabletest.New(t, "d20", "pc Ann max_hp=12 defense=27 attack=20 damage=1",
				"npc Rat max_hp=1 defense=21 attack=10 damage=1", "npc Dog from=Thug max_hp=1 defense=21 attack=11 damage=1",
				"npc Boss max_hp=2 defense=21 attack=10 damage=1", "fight Cellar", "add Ann", "add Rat x2", "add Dog x1", last)
			for _, want := range []forecast.Difficulty{forecast.Deadly, forecast.Trivial} {
				suggestion := suggest(t, g, want)
				require.True(t, suggestion.Reached, want)
				require.NotEmpty(t, suggestion.Changes)
				counts := map[string]int{}
				for _, change := range suggestion.Changes {
					counts[change.Name] = change.Count
					_, err := g.Table.Do(table.Recount{ID: change.ID, Count: change.Count})
					require.NoError(t, err)
				}
				assert.NotContains(t, counts, "Boss")
				assert.InDelta(t, 2*counts["Dog"], counts["Rat"], 3, "the mix is kept")
				assert.InDelta(t, suggestion.Result.PartyWins, run(t, g, 0).PartyWins, near)
				assert.Empty(t, suggest(t, g, want).Changes)
			}
		})
	}
}

func TestNoNumbersReachIt(t *testing.T) {
	g := duel(t, "start Ann=20 Thug=1") // Thug is of the roster, and stays alone
	suggestion := suggest(t, g, forecast.Deadly)
	assert.False(t, suggestion.Reached)
	assert.Empty(t, suggestion.Changes)
	assert.InDelta(t, 45.0/49, suggestion.Result.PartyWins, near)

	g = duel(t, "remove Thug", "add Thug x5") // even one wins more than one fight in ten
	suggestion = suggest(t, g, forecast.Trivial)
	assert.False(t, suggestion.Reached)
	assert.Equal(t, []forecast.Change{{ID: g.Character("Thug 1").ID, Name: "Thug", Was: 5, Count: 1}}, suggestion.Changes)
}

func TestSuggestStopsWhenCancelled(t *testing.T) {
	g := duel(t, "add Thug x5")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := forecast.Suggest(ctx, g.Rules(), open(t, g), forecast.Goal{Want: forecast.Fair, Fights: forecast.UsualFights})
	require.ErrorIs(t, err, context.Canceled)
}

// Ann cannot lose, so only the cost can make it Easy.
func TestASuggestionCountsTheCost(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ann defense=90 attack=30 damage=1", "pc Bo max_hp=3 defense=1 attack=0", "npc Rat max_hp=1 defense=25 attack=30 damage=1",
		"fight Cellar", "add Ann", "add Bo", "add Rat x1")
	suggestion, err := forecast.Suggest(t.Context(), g.Rules(), open(t, g), forecast.Goal{Want: forecast.Easy, Fights: 200})
	require.NoError(t, err)
	assert.True(t, suggestion.Reached)
	assert.Equal(t, forecast.Trivial, suggestion.Result.ByWins())
	require.Len(t, suggestion.Changes, 1)
	assert.Less(t, suggestion.Changes[0].Count, 10, "it adds no more than it takes")
}
