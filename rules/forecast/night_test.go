package forecast_test

import (
	"context"
	"encoding/json"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/forecast"
	"holoscreen/rules/games"
)

func runNight(t *testing.T, g *tabletest.Game, nights int) forecast.Night {
	legs, err := g.Scenes().ToForecastNight(false)
	require.NoError(t, err)
	night, err := forecast.RunNight(t.Context(), g.Rules(), legs, forecast.NightOptions{Nights: nights})
	require.NoError(t, err)
	return night
}

// Ann acts first in the duel, and wins it unhurt with chance 35/49 and hurt with 10/49.
// She then meets another thug, and has the initiative with chance 0.525.
func TestTwoDuelsSolvedExactly(t *testing.T) {
	const (
		unhurt = 0.525*45/49 + 0.475*(0.6*45/49+0.4*5/7)
		hurt   = 0.525*5/7 + 0.475*0.6*5/7
		worn   = (35*unhurt + 10*hurt) / 45
	)
	for rest, wins := range map[string]float64{"none": worn, "short": worn, "night": unhurt} {
		t.Run(rest, func(t *testing.T) {
			night := runNight(t, duel(t, "start Ann=20 Thug=1", "scene Again rest="+rest, "add Thug x1"), 0)
			require.Len(t, night.Scenes, 2)
			first, second := night.Scenes[0], night.Scenes[1]
			assert.InDelta(t, 1, first.Reached, 0)
			assert.InDelta(t, 45.0/49, first.Then.PartyWins, 0.011)
			assert.InDelta(t, first.Then.PartyWins, second.Reached, 0)
			assert.InDelta(t, wins, second.Then.PartyWins, 0.016)
			assert.InDelta(t, unhurt, second.Fresh.PartyWins, 0.016)
			assert.InDelta(t, 45.0/49*wins, night.Through, 0.017)
		})
	}
}

func TestASceneThatIsNeverReached(t *testing.T) {
	g := duel(t, "hurt Ann 2", "scene Again", "add Thug x1")
	night := runNight(t, g, 50)
	assert.Zero(t, night.Through)
	assert.Zero(t, night.Scenes[1].Reached)
	assert.Zero(t, night.Scenes[1].Then.Fights)
	assert.False(t, night.Scenes[0].Seldom())
	assert.True(t, night.Scenes[1].Seldom())
	assert.Equal(t, 50, night.Scenes[1].Fresh.Fights)
}

func TestEveryGameWearsThePartyDownAlikeOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, listing := range games.All() {
		set, situation := underWay(t, listing.ID)
		before, err := json.Marshal(situation)
		require.NoError(t, err)
		legs := []forecast.Leg{{Situation: situation}, {Situation: situation, Rests: []model.Respite{model.ShortBreak, model.NightsRest}}}
		on := func(cores int) forecast.Night {
			runtime.GOMAXPROCS(cores)
			night, err := forecast.RunNight(t.Context(), set, legs, forecast.NightOptions{Nights: 40})
			require.NoError(t, err)
			return night
		}
		assert.Equal(t, on(1), on(3), listing.ID)
		after, err := json.Marshal(situation)
		require.NoError(t, err)
		assert.JSONEq(t, string(before), string(after), listing.ID)
	}
}

func TestANightReportsProgressAndCanBeCancelled(t *testing.T) {
	g := duel(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var shares []float64
	options := forecast.NightOptions{Nights: forecast.MaxFights, Progress: func(share float64) {
		if shares = append(shares, share); len(shares) == 3 {
			cancel()
		}
	}}
	_, err := forecast.RunNight(ctx, g.Rules(), []forecast.Leg{{Situation: open(t, g)}}, options)
	require.ErrorIs(t, err, context.Canceled)
	require.Len(t, shares, 3)
	assert.IsIncreasing(t, shares)
}

func TestAGrenadeIsThrownOnlyOnceInANight(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ann level=10", `give Ann "Frag Grenade"`,
		"scene One", "add Thug x2", "scene Two rest=night", "add Thug x2", "set Ann manner=reckless")
	thrown := func(r forecast.Result) (mean float64) {
		for _, spent := range r.Party[0].Spent {
			if spent.Name == "Frag Grenade" {
				mean += spent.Mean
			}
		}
		return mean
	}
	night := runNight(t, g, 100)
	assert.InDelta(t, 1, thrown(night.Scenes[0].Then), 0)
	assert.InDelta(t, 1, thrown(night.Scenes[1].Fresh), 0)
	assert.Zero(t, thrown(night.Scenes[1].Then))
}
