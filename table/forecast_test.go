package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
)

func TestMuster(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ann max_hp=10", "pc Bo max_hp=10", "npc Thug max_hp=5", "hurt Ann 4", "fight Alley", "add Thug x2")
	alley := g.Campaign().Open
	health := func(rested bool) map[string]int {
		undo, _, err := g.History()
		require.NoError(t, err)
		situation, err := g.Scenes().ToForecast(alley, rested)
		require.NoError(t, err)
		after, _, err := g.History()
		require.NoError(t, err)
		require.Equal(t, undo, after)
		all := map[string]int{}
		for _, who := range situation.Combatants() {
			all[who.Name] = g.Rules().Status(who.Character).Health
		}
		return all
	}
	assert.Equal(t, map[string]int{"Ann": 6, "Bo": 10, "Thug 1": 5, "Thug 2": 5}, health(false), "the party joins")
	assert.Equal(t, []string{"Thug 1", "Thug 2"}, g.Order(), "but only the copy")

	g.Do("add Ann", "start", `hurt "Thug 1" 2`)
	assert.Equal(t, map[string]int{"Ann": 6, "Thug 1": 3, "Thug 2": 5}, health(false), "Ann was chosen to go alone")
	assert.Equal(t, map[string]int{"Ann": 10, "Thug 1": 3, "Thug 2": 5}, health(true))

	g.Do(`remove "Thug 2"`, "end")
	assert.Equal(t, map[string]int{"Ann": 6, "Thug 1": 5, "Thug 2": 5}, health(false), "one that has ended is set up again")

	_, err := g.Scenes().ToForecast("gone", false)
	require.ErrorContains(t, err, "no longer in the campaign")
}

func TestTheNightHasTheFightsToComeAndTheRestsBetween(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ann", "npc Thug",
		"scene Over rest=night", "add Thug x1", "start", "end", "scene Skipped", "add Thug x1", "scene Now rest=night", "add Thug x1", "live",
		"scene Camp rest=night", "scene Last rest=short", "add Thug x1")
	night := func() (told []string) {
		legs, err := g.Scenes().ToForecastNight(false)
		require.NoError(t, err)
		for _, leg := range legs {
			for _, rest := range leg.Rests {
				told = append(told, rest.Word())
			}
			told = append(told, leg.Situation.Scene.Name)
		}
		return told
	}
	want := []string{"Now", "Skipped", "night", "short", "Last"}
	assert.Equal(t, want, night())
	g.Do("scene Camp rest=none")
	assert.Equal(t, []string{"Now", "Skipped", "short", "Last"}, night())
	g.Do("undo", "reset Last")
	assert.Equal(t, want, night())
}
