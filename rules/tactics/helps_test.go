package tactics_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/forecast"
)

func TestTheGMsOwnPowerIsUsedToHeal(t *testing.T) {
	knows := []string{"custom power Mend target=Ally healing=10", "learn Thug Mend"}
	assert.Equal(t, "Thug has someone to heal, and so uses Mend on Pal.", suggest(t, alley(t, append(knows, "hurt Pal 14")...)).Text)
	assert.Equal(t, "Club", suggest(t, alley(t, append(knows, "hurt Pal 12")...)).Action, "Pal has 40% left")
	assert.Equal(t, "Club", suggest(t, alley(t, append(knows, "hurt Pal 14", "set Thug manner=reckless")...)).Action)
	assert.Equal(t, "Club", suggest(t, alley(t, append(knows, "hurt Pal 14", "custom power Mend cost=12")...)).Action, "it takes more than it gives")

	own := []string{"custom power Knit target=Self healing=10", "learn Thug Knit"}
	assert.Equal(t, "Knit", suggest(t, alley(t, append(own, "hurt Thug 14")...)).Action)
	assert.Equal(t, "Club", suggest(t, alley(t, append(own, "hurt Pal 14")...)).Action)
}

// Thug's club does 5, so 10 more makes up for the turn in half a round, and 1 more in five rounds.
func TestTheGMsOwnBoostIsPutUpIfItPaysBack(t *testing.T) {
	with := func(power string, more ...string) *tabletest.Game {
		return alley(t, slices.Concat([]string{"custom power Fury " + power, "learn Thug Fury"}, more)...)
	}
	const mighty = "target=Self modifies=Damage amount=10"
	assert.Equal(t, "Thug expects a long fight, and so uses Fury.", suggest(t, with(mighty)).Text)
	assert.Equal(t, "Club", suggest(t, with(mighty, "use Thug Fury", "next", "next", "next", "next")).Action, "it is up already")
	assert.Equal(t, "Club", suggest(t, with(mighty, "hurt Ann 20", "hurt Bo 19")).Action, "the fight is all but won")
	assert.Equal(t, "Club", suggest(t, with("target=Self modifies=Damage amount=1 rounds=3")).Action, "it is over too soon")
	assert.Equal(t, "Club", suggest(t, with("target=Self modifies=Speed amount=10")).Action, "it changes no blow")
	assert.Equal(t, "Fury", suggest(t, with("target=Self modifies=Defense amount=15")).Action)
	assert.Equal(t, "Thug expects a long fight, and so uses Fury on Pal.", suggest(t, with("target=Allies modifies=Damage amount=10")).Text)
}

func TestTheGMsOwnBoostCountsInEachGamesForecast(t *testing.T) {
	for game, c := range map[string]struct{ power, foes string }{
		"d10":   {"aim=self tn=0 time=2 modifies=Defense amount=20", "threat=boss force=none x3"},
		"m20":   {"dc=1 cost=0 modifies=AC amount=20", "threat=minion x4"},
		"d20":   {"target=Self modifies=Defense amount=20", "threat=minion x4"},
		"gurps": {"modifies=DR amount=60", "threat=minion x4"},
	} {
		wins := func(more ...string) float64 {
			g := tabletest.New(t, game, slices.Concat([]string{
				"generate kind=pc force=light name=Ana seed=1", "custom power Ward " + c.power, "fight Test", "add Ana", "generate fight=yes seed=1 " + c.foes,
			}, more)...)
			situation, err := g.Scenes().ToForecast(g.Scenes().Open(), false)
			require.NoError(t, err)
			result, err := forecast.Run(t.Context(), g.Rules(), situation, forecast.Options{Fights: 300})
			require.NoError(t, err)
			return result.PartyWins
		}
		assert.Greater(t, wins("learn Ana Ward"), wins()+0.1, game)
	}
}
