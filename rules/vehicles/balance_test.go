package vehicles_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/forecast"
)

func forecastOf(t *testing.T, g *tabletest.Game) forecast.Result {
	t.Helper()
	situation, err := g.Scenes().ToForecast(g.Scenes().Open(), true)
	require.NoError(t, err)
	result, err := forecast.Run(t.Context(), g.Rules(), situation, forecast.Options{Fights: 1000, Seed: 1})
	require.NoError(t, err)
	assert.Less(t, result.Unfinished, 0.01)
	t.Logf("wins %.3f, median %d, mean %.1f", result.PartyWins, medianRounds(result), result.MeanRounds)
	return result
}

func medianRounds(result forecast.Result) (round int) {
	for sum := 0.0; sum < 0.5 && round < len(result.Rounds); round++ {
		sum += result.Rounds[round]
	}
	return round
}

// duel has two of a stock vehicle, of which Red is on the party's side.
func duel(t *testing.T, game, stock, red, blue string) *tabletest.Game {
	t.Helper()
	return tabletest.New(t, game, "vehicle Red from="+stock+" crew="+red, "vehicle Blue from="+stock+" crew="+blue, "fight Duel", "add Red side=party", "add Blue")
}

func TestEqualFightersSettleADuelInThreeToSixRounds(t *testing.T) {
	for _, game := range games {
		for _, stock := range []string{"Light Fighter", "Strike Fighter"} {
			result := forecastOf(t, duel(t, game, stock, "regular", "regular"))
			assert.InDelta(t, 4.5, medianRounds(result), 1.5, "%s %s", game, stock)
		}
	}
}

func TestAnAceBeatsAGreenPilotThreeTimesInFour(t *testing.T) {
	for _, game := range games {
		assert.GreaterOrEqual(t, forecastOf(t, duel(t, game, "Light Fighter", "ace", "green")).PartyWins, 0.75, game)
		assert.LessOrEqual(t, forecastOf(t, duel(t, game, "Light Fighter", "green", "ace")).PartyWins, 0.25, game)
	}
}

// A swoop has no weapon, so the fight ends with the chase.
func TestAnEvenChaseEndsInThreeToEightRounds(t *testing.T) {
	for _, game := range games {
		g := duel(t, game, "Swoop", "regular", "regular")
		g.Do("scene Duel fleeing=party")
		result := forecastOf(t, g)
		assert.InDelta(t, 5.5, medianRounds(result), 2.5, game)
		assert.InDelta(t, 0.5, result.PartyWins, 0.1, game)
	}
}

func TestTheDemoPartyInAFreighterUsuallyBeatsFourGreenFighters(t *testing.T) {
	g := tabletest.Demo(t, "m20")
	g.Do("vehicle Stock from=Light Freighter party=yes", "vehicle Rookie from=Light Fighter crew=green", "fight Test",
		"add Kira", "add Grawwl", "add Dex", "add Sela", "add Stock", "add Rookie x4",
		"board Dex Stock station=pilot", "board Kira Grawwl Stock station=gunner", "board Sela Stock station=engineer")
	assert.InDelta(t, 0.86, forecastOf(t, g).PartyWins, 0.06)
}
