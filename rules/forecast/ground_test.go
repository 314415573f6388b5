package forecast_test

import (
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

// Ana's push does 6 and reaches 20 feet, so the first that lands puts Thug out of her reach for good.
func TestOnAGroundEachFightStartsFromTheSamePlaces(t *testing.T) {
	pusher := func(thugHealth string) *tabletest.Game {
		return tabletest.New(t, "d20", "house range=20 push_damage=1", "pc Ana str=0 agi=3 will=5 cha=3", "learn Ana Force Push", "npc Thug max_hp="+thugHealth,
			"fight Hall", "add Ana", "add Thug", "start Ana=20 Thug=1")
	}
	assert.InDelta(t, 1, onGround(t, pusher("7"), 0.5).Unfinished, 0)
	assert.Greater(t, onGround(t, pusher("6"), 0.5).PartyWins, 0.5)
}

func TestTheTablesForecastLeavesTheMapOut(t *testing.T) {
	walled := duel(t, "start Ann=20 Thug=1", "map Hall size=20x3", "wall 3,0 3,3", "token Ann 1,1", "token Thug 5,1")
	assert.InDelta(t, run(t, duel(t, "start Ann=20 Thug=1"), 200).PartyWins, run(t, walled, 200).PartyWins, 0)
}
