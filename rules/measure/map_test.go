package measure_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/forecast"
)

// Blades that have to cross a field under fire do much worse than those that start in reach.
func TestFoesAreFittedToTheGround(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ann level=3 str=5", "give Ann Lightsaber", "pc Bo level=3 str=5", "give Bo Lightsaber",
		"scene Field", "add Ann", "add Bo", "map Field size=40x9", "token Ann Bo 1,4 1,5", "generate threat=minion role=Trooper difficulty=Fair fight=yes seed=3")
	situation, err := g.Scenes().ToForecast(g.Campaign().Open, true)
	require.NoError(t, err)
	result, err := forecast.Run(t.Context(), g.Rules(), situation, forecast.Options{Fights: 1500, Seed: 9})
	require.NoError(t, err)
	assert.True(t, result.OnMap)
	assert.Equal(t, forecast.Fair, result.Difficulty())
}
