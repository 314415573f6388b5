package tactics_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/forecast"
)

func forecastOf(t *testing.T, g *tabletest.Game) forecast.Result {
	situation, err := g.Scenes().ToForecast(g.Scenes().Open(), false)
	require.NoError(t, err)
	result, err := forecast.Run(t.Context(), g.Rules(), situation, forecast.Options{Fights: 300})
	require.NoError(t, err)
	return result
}

func TestHealingWithoutALimitDoesNotKeepAFightFromEnding(t *testing.T) {
	revived := tabletest.New(t, "d20", "pc Ann max_hp=600 attack=10 damage=8", "npc Thug max_hp=40 attack=10 damage=8", "npc Pal max_hp=20",
		"custom power Mend target=Ally healing=8", "learn Thug Mend", "fight Test", "add Ann", "add Thug", "add Pal", "hurt Pal 20")
	assert.Zero(t, forecastOf(t, revived).Unfinished)

	dead := tabletest.New(t, "gurps", "pc Ana", "generate force=dark level=3 name=Sith seed=1", "npc Pal", "fight Test", "add Ana", "add Sith", "add Pal",
		"start", "turn Sith", "hurt Pal 60", "custom power Mend targets=One friendly=yes healing=1d", "learn Sith Mend")
	assert.NotEqual(t, "Mend", suggest(t, dead).Action)
}

func TestAScratchIsNotWorthADearHealAfterAFight(t *testing.T) {
	annsHealth := func(wound string) float64 {
		g := tabletest.New(t, "d20", "pc Ann max_hp=20 defense=90", "pc Bo max_hp=20 defense=90", "npc Rat max_hp=1", "custom power Mend target=Ally healing=10 cost=6",
			"learn Ann Mend", "hurt Bo "+wound, "scene One", "add Rat x1", "scene Two", "add Rat x1")
		legs, err := g.Scenes().ToForecastNight(false)
		require.NoError(t, err)
		night, err := forecast.RunNight(t.Context(), g.Rules(), legs, forecast.NightOptions{Nights: 20})
		require.NoError(t, err)
		return night.Scenes[1].Then.Party[0].HealthLeft
	}
	assert.InDelta(t, 20, annsHealth("1"), 0)
	assert.InDelta(t, 14, annsHealth("9"), 0)
}

func TestTheGMsOwnPowerIsUsedToHeal(t *testing.T) {
	knows := []string{"custom power Mend target=Ally healing=10", "learn Thug Mend"}
	assert.Equal(t, "Thug has someone to heal, and so uses Mend on Pal.", suggest(t, alley(t, append(knows, "hurt Pal 14")...)).Text)
	assert.Equal(t, "Club", suggest(t, alley(t, append(knows, "hurt Pal 12")...)).Action, "Pal has 40% left")
	assert.Equal(t, "Club", suggest(t, alley(t, append(knows, "hurt Pal 14", "set Thug manner=reckless")...)).Action)
	assert.Equal(t, "Club", suggest(t, alley(t, append(knows, "hurt Pal 14", "custom power Mend cost=12")...)).Action, "it takes more than it gives")

	assert.Equal(t, "Club", suggest(t, alley(t, append(knows, "surrender Pal")...)).Action)
	assert.Equal(t, "Club", suggest(t, alley(t, append(knows, "hurt Pal 20", "custom power Mend healing=3")...)).Action, "it is not worth a turn")
	assert.Equal(t, "Mend", suggest(t, alley(t, append(knows, "hurt Pal 14", "set Thug max_hp=250")...)).Action, "whatever the healer's own health")
	assert.Equal(t, "Mend", suggest(t, alley(t, append(knows, "set Pal max_hp=100", "hurt Pal 80", "custom power Mend healing=40")...)).Action)
	assert.Equal(t, "Mend", suggest(t, alley(t, append(knows, "hurt Pal 14", "custom power Mend cost=4")...)).Action)
	assert.Equal(t, "Club", suggest(t, alley(t, append(knows, "hurt Pal 14", "custom power Mend cost=4", "hurt Thug 7")...)).Action, "he would be left with 9 of 20")
	assert.Equal(t, "Thug has someone to heal, and so uses Mend on Pal and Mate.",
		suggest(t, alley(t, append(knows, "custom power Mend target=Allies", "npc Mate max_hp=20", "add Mate", "hurt Pal 18", "hurt Mate 16")...)).Text)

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
	assert.Equal(t, "Club", suggest(t, with(mighty+" cost=4", "hurt Thug 16", "set Ann max_hp=400")).Action, "it would put him down")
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
			return forecastOf(t, g).PartyWins
		}
		assert.Greater(t, wins("learn Ana Ward"), wins()+0.1, game)
	}
}
