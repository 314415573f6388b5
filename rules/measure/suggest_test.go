package measure_test

import (
	"context"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/forecast"
	"holoscreen/rules/measure"
	"holoscreen/table"
)

const suggestedFights = 2000

func suggest(t *testing.T, g *tabletest.Game, want forecast.Difficulty) measure.Suggestion {
	suggestion, err := measure.Suggest(t.Context(), g.Rules(), open(t, g), measure.Goal{Want: want, Fights: suggestedFights})
	require.NoError(t, err)
	return suggestion
}

// balance applies a suggestion, after which the scene must need no other.
func balance(t *testing.T, g *tabletest.Game, want forecast.Difficulty) measure.Suggestion {
	suggestion := suggest(t, g, want)
	require.True(t, suggestion.Reached, want)
	require.NotEmpty(t, suggestion.Changes)
	_, err := g.Table.Do(table.Balance{Changes: suggestion.Changes})
	require.NoError(t, err)
	again := suggest(t, g, want)
	assert.Empty(t, again.Changes)
	assert.InDelta(t, suggestion.Result.PartyWins, again.Result.PartyWins, 0.05)
	return suggestion
}

func TestSuggestedCountsKeepTheMix(t *testing.T) {
	for name, last := range map[string]string{"prepared": "add Boss", "under way": "start"} {
		t.Run(name, func(t *testing.T) {
			g := tabletest.New(t, "d20", "pc Ann max_hp=12 defense=27 attack=20 damage=1",
				"npc Rat max_hp=1 defense=21 attack=10 damage=1", "npc Dog from=Thug max_hp=1 defense=21 attack=11 damage=1",
				"npc Boss max_hp=2 defense=21 attack=10 damage=1", "fight Cellar", "add Ann", "add Rat x2", "add Dog x1", last)
			counts := map[string]int{}
			for _, change := range balance(t, g, forecast.Deadly).Changes {
				counts[change.Name] = change.Count
			}
			assert.Greater(t, counts["Rat"], 2)
			assert.InDelta(t, 2*counts["Dog"], counts["Rat"], 3)
			assert.LessOrEqual(t, counts["Boss"], 1, "one of the roster is not copied where there are copies")
		})
	}
}

func TestSuggestLowersABossWhoIsTooMuchForNovices(t *testing.T) {
	g := novices(t)
	g.Do("generate threat=boss name=Vane fight=yes seed=1")
	require.Less(t, freshForecast(t, g, 300).PartyWins, 0.5)
	before := g.Character("Vane")
	level := balance(t, g, forecast.Fair).Changes[0].Level
	assert.Less(t, level.Now, level.Was)
	assert.Equal(t, before.Gear, g.Character("Vane").Gear)
	assert.Empty(t, g.Sheet("Vane").Problems)
	g.Do("undo")
	assert.Equal(t, before, g.Character("Vane"))
}

func TestSuggestMendsABossWhoFallsAtOnce(t *testing.T) {
	g := tabletest.New(t, "d10", "generate kind=pc x4 seed=1", "scene Vault", "generate threat=boss fight=yes seed=1")
	require.Less(t, freshForecast(t, g, 300).MeanRounds, 2.0)
	assert.Greater(t, balance(t, g, forecast.Fair).Result.MeanRounds, 2.2)
}

// These rules have neither health nor a level for troopers of the roster, so a fight is made easier only by having one come later.
func TestSuggestDelaysAnArrival(t *testing.T) {
	g := tabletest.New(t, "skirmish", "pc Ann quality=3 combat=3", "give Ann Blaster Rifle", "scene Yard")
	for _, name := range []string{"Ash", "Birch"} {
		g.Do("npc "+name+" from=Trooper", "add "+name)
	}
	before := freshForecast(t, g, suggestedFights)
	changes := suggest(t, g, forecast.Trivial).Changes
	require.Len(t, changes, 1)
	assert.Equal(t, 1, changes[0].Round.Was)
	_, err := g.Table.Do(table.Balance{Changes: changes})
	require.NoError(t, err)
	assert.Equal(t, changes[0].Round.Now, open(t, g).Figure(changes[0].ID).Seat.Due)
	assert.Greater(t, freshForecast(t, g, suggestedFights).PartyWins, before.PartyWins)
}

func TestNothingReachesIt(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ann max_hp=1 defense=1 attack=0", "npc Sniper defense=90 attack=30 damage=5", "fight Roof", "add Ann", "add Sniper", "start")
	suggestion := suggest(t, g, forecast.Fair)
	assert.False(t, suggestion.Reached)
	assert.Empty(t, suggestion.Changes, "one who is fighting keeps their level and health")
	assert.Equal(t, forecast.Deadly, suggestion.Result.Difficulty())
}

func TestSuggestStopsWhenCancelled(t *testing.T) {
	g := novices(t)
	g.Do("add Thug x5")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := measure.Suggest(ctx, g.Rules(), open(t, g), measure.Goal{Want: forecast.Fair})
	require.ErrorIs(t, err, context.Canceled)
}

// Ann cannot lose, so only the cost can make it Easy.
func TestASuggestionCountsTheCost(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ann defense=90 attack=30 damage=1", "pc Bo max_hp=3 defense=1 attack=0", "npc Rat max_hp=1 defense=25 attack=30 damage=1",
		"fight Cellar", "add Ann", "add Bo", "add Rat x1")
	suggestion := suggest(t, g, forecast.Easy)
	assert.True(t, suggestion.Reached)
	assert.True(t, suggestion.Result.Costly())
	require.Len(t, suggestion.Changes, 1)
	assert.Less(t, suggestion.Changes[0].Count, 10, "it adds no more than it takes")
}

func TestAChangeOfCountHasOnlyItsOwnKeys(t *testing.T) {
	text, err := json.Marshal([]measure.Change{{ID: "a", Name: "Rat", Was: 2, Count: 3}, {ID: "b", Name: "Vane", Was: 1, Count: 1, Level: measure.Shift{Was: 8, Now: 3}}})
	require.NoError(t, err)
	assert.JSONEq(t, `[{"id":"a","name":"Rat","was":2,"count":3},{"id":"b","name":"Vane","was":1,"count":1,"level":{"was":8,"now":3}}]`, string(text))
}
