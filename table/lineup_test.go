package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

func TestReinforcementsWaitUnseenForTheirRound(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, _, _ string) {
		g.Do("fight Gate", "add Ana", "add Goon x2 round=2", "start")
		assert.False(t, g.Fight().Decided())
		assert.Equal(t, []string{"The fight begins: Ana."}, g.Do("recap").Lines)
		g.Do("next")
		assert.Equal(t, 2, g.Round(), "only Ana had a turn")
		assert.Equal(t, "Reinforcements arrive: Goon ×2.", g.Do("recap").Lines[1])
	})
}

func TestAResetBringsBackTheCopiesAndLeavesTheRostersWounds(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana str=10 hp_rolls=6", "fight Gate", "add Ana", "add Thug x2", "add Sith hidden round=2", "encounter Gate notes=Dark", "start",
		"hurt Ana Thug 1 3", "remove Thug 2", "add Droideka", "next", "next", "next", "next", "encounter Gate copy=Gate again", "reset Gate")
	for _, name := range []string{"Gate", "Gate again"} {
		g.Do("fight " + name)
		assert.Equal(t, []string{"Ana", "Thug 1", "Thug 2", "Sith"}, g.Order())
		assert.Zero(t, g.Round())
		assert.Equal(t, "Dark", g.Fight().Scene.Notes)
		assert.Equal(t, []int{13, 5}, []int{g.Value("Ana", "hp"), g.Value("Thug 1", "hp")})
		sith := g.Fight().Order[3].Seat
		assert.True(t, sith.Hidden)
		assert.Equal(t, 2, sith.Due)
	}
	g.Refused("encounter Gate again name=gate", "already a scene called Gate")
}

func TestCountsChangeWithoutGapsUntilTheFightStarts(t *testing.T) {
	g := tabletest.New(t, "m20", "fight Gate", "add Thug x4", "count Thug 2", "count Thug 3")
	assert.Equal(t, []string{"Thug 1", "Thug 2", "Thug 3"}, g.Order())
	g.Do("start", "count Thug 2", "count Thug 3")
	assert.Equal(t, []string{"Thug 1", "Thug 2", "Thug 4"}, g.Order())
}
