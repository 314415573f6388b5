package measure_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/forecast"
)

// Blades that have to cross a field under fire do much worse than those that start in reach.
func TestFoesAreFittedToTheGround(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ann level=3 str=5", "give Ann Lightsaber", "pc Bo level=3 str=5", "give Bo Lightsaber",
		"scene Field", "add Ann", "add Bo", "map Field size=40x9", "token Ann Bo 1,4 1,5", "generate threat=minion role=Trooper difficulty=Fair fight=yes seed=3")
	result := freshForecast(t, g, 1500)
	assert.True(t, result.OnMap)
	assert.Equal(t, forecast.Fair, result.Difficulty())
}
