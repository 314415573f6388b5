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
