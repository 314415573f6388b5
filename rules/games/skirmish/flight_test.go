package skirmish_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
)

// A cell is 2.5 cm, so a move of 12 cm is 4 whole cells, and two are 9.
func rout(t *testing.T, more ...string) *tabletest.Game {
	t.Helper()
	g := tabletest.New(t, "skirmish", "pc Ann", "npc Thug", "npc Goon", "npc Boss", "npc Mook", "npc Lug", "fight Rout",
		"add Ann", "add Thug", "add Goon", "add Boss", "add Mook", "add Lug", "map Field size=40x40",
		"token Ann Thug Goon Boss Mook Lug 20,20 7,20 25,25 25,28 27,25 27,27", "start party=6 foes=1")
	g.Do(more...)
	return g
}

func cellOf(g *tabletest.Game, name string) model.Point {
	return g.Fight().Figure(g.Character(name).ID).Seat.Token.At.Minus(model.Pt(0.5, 0.5))
}

func TestAFailureIsAMoveTowardTheNearestEdge(t *testing.T) {
	g := rout(t)
	assertOdds(t, g, "Thug Morale", 8, 1, chances{"Stands firm": 1, "Flees 1 move": 3, "Fled": 4})
	assertUse(t, g, "Thug Morale check=1,6,6", "Flees 1 move")
	assert.Equal(t, model.Pt(3, 20), cellOf(g, "Thug"))
	assertUse(t, g, "Thug Morale check=1,6,6", "Fled")
	assertConditions(t, g, "Thug", "Fled")
	g.Do("undo", "undo")
	assert.Equal(t, model.Pt(7, 20), cellOf(g, "Thug"))
}

func TestOneOnTheGroundSpendsAFleeingMoveToStand(t *testing.T) {
	g := rout(t, "effect Thug Prone")
	assertUse(t, g, "Thug Morale check=1,1,6", "Flees 2 moves")
	assertConditions(t, g, "Thug")
	assert.Equal(t, model.Pt(3, 20), cellOf(g, "Thug"))
}

func TestAWallTurnsAFlightOrEndsIt(t *testing.T) {
	g := rout(t, "token Thug 7,10", "wall 5,0 5,40")
	g.Do("use Thug Morale check=1,6,6")
	assert.Equal(t, model.Pt(7, 6), cellOf(g, "Thug"), "the top edge is the nearest that is left")
	g.Do("wall 5,3 10,3 10,9 5,9")
	assertUse(t, g, "Thug Morale check=1,1,6", "Flees 2 moves")
	assert.Equal(t, model.Pt(7, 6), cellOf(g, "Thug"))
}

func TestFleeingFromContactDrawsAFreeHack(t *testing.T) {
	g := rout(t, "token Ann 8,20")
	g.Do("use Thug Morale check=1,6,6 reaction=6 resist=2")
	assertConditions(t, g, "Thug", "Out of the fight")
	assert.Equal(t, model.Pt(7, 20), cellOf(g, "Thug"))
	g.Do("undo", "use Thug Morale check=1,6,6 reaction=1 resist=6")
	assert.Equal(t, model.Pt(3, 20), cellOf(g, "Thug"))
}

func TestALeaderWhoRunsStillSteadiesThoseWhoRollWithHim(t *testing.T) {
	g := rout(t, "learn Goon Leader", "learn Thug Leader", "token Goon 25,31", "token Boss 25,25", "token Mook 20,10", "token Lug 10,20")
	// Goon runs two moves from 6 cells away. Boss needs 3s with him near, and the others 4s.
	g.Do("use Ann Unarmed on Thug check=5 resist=1 react=Morale health=1,1,6,3,3,3,4,4,4,4,4,4 anyway")
	assertConditions(t, g, "Goon", "Fled")
	assert.Equal(t, model.Pt(25, 25), cellOf(g, "Boss"))
}
