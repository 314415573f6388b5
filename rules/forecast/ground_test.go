package forecast_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/rules/forecast"
)

// onGround forecasts a fight of two who stand 20 feet apart. A wall just before the second juts out so many cells, and they stand at 1.5.
func onGround(t *testing.T, g *tabletest.Game, wall float64) forecast.Result {
	situation := open(t, g)
	for i, who := range situation.Order {
		who.Seat.Token = model.Token{Placed: true, At: model.Pt(1.5+4*float64(i), 1.5)}
	}
	marks := []model.Mark{{Kind: model.Wall, Points: []model.Point{model.Pt(5, 0), model.Pt(5, wall)}}}
	situation.Ground = board.NewGround(g.Rules(), board.NewWalls(board.Plane{Columns: 20, Rows: 3, Grid: model.Squares, Scale: g.Rules().Scale()}, marks), situation.Order)
	result, err := forecast.Run(t.Context(), g.Rules(), situation, forecast.Options{Fights: 400})
	require.NoError(t, err)
	assert.Equal(t, model.Pt(5.5, 1.5), situation.Order[1].Seat.Token.At, "the caller's tokens stay")
	return result
}

func TestOnAGroundCoverCountsAndAWallStopsEveryShot(t *testing.T) {
	const near = 0.1 // four standard errors in 400 fights
	g := duel(t, "house cover=8", "give Ann Blaster", "start Ann=20 Thug=1")
	assert.InDelta(t, 0.5, onGround(t, g, 0.5).Rounds[0], near)
	assert.InDelta(t, 0.1, onGround(t, g, 1.3).Rounds[0], near)
	assert.InDelta(t, 1, onGround(t, g, 3).Unfinished, 0)
}

// Ann is a move and a half from Thug. She spends her first turn on the way, and he arrives in his, so she strikes first after all.
// From one move away she arrives in her first turn, and he strikes first.
func TestTheDistanceHasToBeClosed(t *testing.T) {
	const annFirst, thugFirst = 45.0 / 49, 0.6*45/49 + 0.4*5/7
	for name, c := range map[string]struct {
		lines []string
		wins  float64
	}{
		"a move on the line":     {[]string{"scene Duel distance=35"}, thugFirst},
		"two on the line":        {[]string{"scene Duel distance=50"}, annFirst},
		"a move on a map":        {[]string{"map Hall size=20x3", "token Ann 1,1", "token Thug 8,1"}, thugFirst},
		"two on a map":           {[]string{"map Hall size=20x3", "token Ann 1,1", "token Thug 11,1"}, annFirst},
		"two on hexes":           {[]string{"map Hall size=20x3 grid=hex", "token Ann 1,0", "token Thug 11,0"}, annFirst},
		"two without a grid":     {[]string{"map Hall size=20x3 grid=none", "token Ann 1.3,1.2", "token Thug 11.4,1.7"}, annFirst},
		"rough ground is two":    {[]string{"map Hall size=20x3", "area 2,0 6,0 6,3 2,3 rough", "token Ann 1,1", "token Thug 8,1"}, annFirst},
		"a door is opened":       {[]string{"map Hall size=20x3", "wall 4,0 4,3", "wall 4,1 4,2 door", "token Ann 1,1", "token Thug 8,1"}, thugFirst},
		"a locked one is too":    {[]string{"map Hall size=20x3", "wall 4,0 4,3", "wall 4,1 4,2 door locked", "token Ann 1,1", "token Thug 8,1"}, thugFirst},
		"a wall is walked round": {[]string{"map Hall size=20x8", "wall 4,0 4,5", "token Ann 2,1", "token Thug 6,1"}, annFirst},
	} {
		t.Run(name, func(t *testing.T) {
			g := duel(t, slices.Concat([]string{"set Ann reach=Melee", "set Thug reach=Melee"}, c.lines, []string{"start Ann=20 Thug=1"})...)
			assert.InDelta(t, c.wins, run(t, g, 3000).PartyWins, 0.025)
		})
	}
}

// A gun that reaches has a free shot at each move of a blade: Thug needs two, and only one time in four does he get there to begin the duel.
func TestAShooterFiresWhileABladeCloses(t *testing.T) {
	g := duel(t, "set Thug reach=Melee", "scene Duel distance=60", "start Ann=20 Thug=1")
	assert.InDelta(t, 0.75+0.25*45/49, run(t, g, 3000).PartyWins, 0.01)
}

func TestAPreparedSurpriseCostsAFirstTurn(t *testing.T) {
	g := duel(t, "scene Duel surprised=foes")
	assert.InDelta(t, 0.5+0.5*(0.525*45/49+0.475*(0.6*45/49+0.4*5/7)), run(t, g, 3000).PartyWins, 0.015)
	g.Do("start Ann=20 Thug=1")
	assert.Equal(t, []string{"Surprised"}, g.Conditions("Thug"))
	g.Do("undo", "start Ann=20 Thug=1 surprised=nobody")
	assert.Empty(t, g.Conditions("Thug"))
}

// The party would explore the corridor before any fight, so none of the rounds are spent in it.
func TestAPreparedFightStartsAtFirstSight(t *testing.T) {
	g := duel(t, "map Hall size=60x3", "wall 50,0 50,3", "wall 50,1 50,2 door", "token Ann 1,1", "token Thug 55,1")
	result := run(t, g, 1000)
	assert.True(t, result.OnMap)
	assert.InDelta(t, 0.5, result.Rounds[0], 0.06)
	assert.Equal(t, "1,1", g.At("Ann"))
}

func TestThoseWithoutATokenArePlaced(t *testing.T) {
	g := duel(t, "set Ann reach=Melee", "set Thug reach=Melee", "map Hall size=40x3")
	assert.Zero(t, run(t, g, 100).Rounds[0], "they begin at the two ends")
}

// Neither large model fits in the corridor, and each stands in its mouth, where no friend can pass.
func TestThoseWhoBlockTheWayMakeRoom(t *testing.T) {
	g := tabletest.New(t, "skirmish", "pc Ann", "pc Ogre size=2", "npc Thug", "npc Brute size=2", "fight Jam", "add Ann", "add Ogre", "add Thug", "add Brute",
		"map Pass size=38x9", "wall 4,0 4,4 34,4 34,0", "wall 4,9 4,5 34,5 34,9",
		"token Ogre 2,3", "token Ann 3,6", "token Brute 34,3", "token Thug 34,6")
	assert.Less(t, run(t, g, 200).Unfinished, 0.05)
}
