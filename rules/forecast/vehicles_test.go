package forecast_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

// As in TestTheDistanceHasToBeClosed, Thug strikes first. In reach it would be Ann, who then wins 45 times in 49.
func TestTheMapCountsThoughAVehicleStandsOnIt(t *testing.T) {
	g := duel(t, "set Ann reach=Melee", "set Thug reach=Melee", `vehicle Parked from="Light Fighter"`, "add Parked side=neutral",
		"map Hall size=30x12", "token Ann 1,1", "token Thug 8,1", "token Parked 24,7", "start Ann=20 Thug=2 Parked=1")
	result := run(t, g, 3000)
	assert.True(t, result.OnMap)
	assert.InDelta(t, 0.6*45/49+0.4*5/7, result.PartyWins, 0.025)
}

func fighters(t *testing.T, more ...string) *tabletest.Game {
	g := tabletest.New(t, "d20", `vehicle Red from="Light Fighter" crew=regular`, `vehicle Blue from="Light Fighter" crew=regular`,
		"fight Duel", "add Red side=party", "add Blue")
	g.Do(more...)
	return g
}

func TestVehiclesCloseTheDistanceOnAMap(t *testing.T) {
	near := run(t, fighters(t, "map Plain size=200x20", "token Red 5,10", "token Blue 15,10"), 500)
	far := run(t, fighters(t, "map Plain size=200x20", "token Red 5,10", "token Blue 190,10"), 500)
	assert.Zero(t, far.Unfinished)
	assert.Greater(t, far.MeanRounds, near.MeanRounds+1)

	walled := run(t, fighters(t, "map Plain size=40x40", "wall 20,0 20,30", "token Red 14,5", "token Blue 26,5"), 500)
	assert.Less(t, walled.Unfinished, 0.01, "they fly round the wall")
}

func TestAChaseIsPlayedOnItsTrackWhateverTheTokens(t *testing.T) {
	onTrack := run(t, fighters(t, "scene Duel fleeing=party"), 500)
	onMap := run(t, fighters(t, "scene Duel fleeing=party", "map Plain size=40x20", "token Red 5,10", "token Blue 15,10"), 500)
	assert.False(t, onMap.OnMap)
	assert.InDelta(t, onTrack.PartyWins, onMap.PartyWins, 0)
	assert.Equal(t, onTrack.Rounds, onMap.Rounds)
}

func TestTwoVehiclesAreOnTheirTrackUnlessBothHaveAToken(t *testing.T) {
	result := run(t, fighters(t, "set Blue position=20", "map Plain size=40x20", "token Blue 30,10"), 200)
	assert.False(t, result.OnMap)
	assert.Zero(t, result.Unfinished)
}

// Ann fells Gun with her second blow, and he needs 17 hits.
func TestRidersGetAtTheirFoes(t *testing.T) {
	for name, lines := range map[string][]string{
		"from a wreck":            {"board Ann Ride station=pilot", "hurt Ride 13", "token Gun 15,10"},
		"from an unarmed speeder": {"board Ann Ride station=pilot", "token Gun 15,10"},
		"from behind a wall":      {"board Ann Ride station=passenger", "wall 12,0 12,16", "token Gun 15,3", "start"},
		"over the side":           {"board Ann Ride station=passenger", "set Gun reach=Melee", "token Gun 7,10"},
	} {
		g := tabletest.New(t, "d20", "pc Ann max_hp=50 reach=Melee attack=10 damage=10", "npc Gun max_hp=20 damage=3 reach=Ranged", "vehicle Ride from=Landspeeder party=yes",
			"fight Test", "add Ann", "add Ride", "add Gun", "map Plain size=30x20", "token Ride 5,10")
		g.Do(lines...)
		result := run(t, g, 100)
		assert.True(t, result.OnMap, name)
		assert.Greater(t, result.PartyWins, 0.95, name)
	}
}
