package m20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

// inTheYard has Kira, who is up and moves six cells, ten from the Dummy.
func inTheYard(t *testing.T) *tabletest.Game {
	return tabletest.New(t, "m20", kira, dummy, "give Kira Blaster", "scene Yard", "add Kira", "add Dummy", "map Yard size=30x10",
		"token Kira 2,4", "token Dummy 12,4", "start Kira=20 Dummy=1")
}

func TestAMoveAddsUpAndIsTheTurnsOneAction(t *testing.T) {
	g := inTheYard(t)
	assert.Equal(t, "moves 20 ft: the turn's action", g.Do("go Kira 6,4").Log[0].Text)
	g.Refused("go Kira 9,4", "that is 15 ft, and Kira can go 10 ft")
	g.Refused("use Kira Blaster on Dummy", "too little of this turn")
	g.Do("go Kira 8,4", "next", "next", "use Kira Blaster on Dummy check=2")
	g.Refused("go Kira 7,4", "too little of this turn")
	g.Do("next", "next", "go Kira 2,4")
}

func TestTheMoveActionPaysForTheDrag(t *testing.T) {
	g := inTheYard(t)
	g.Do("use Kira Move", "go Kira 8,4")
	g.Refused("go Kira 9,4", "too little of this turn")
}

func TestStandingUpLeavesNoTimeToMove(t *testing.T) {
	g := inTheYard(t)
	g.Do("effect Kira Prone")
	g.Refused("go Kira 3,4", "standing up comes first")
	g.Do("go Kira 3,4 anyway")
	assert.Empty(t, g.Conditions("Kira"))
}

func TestMoveObjectThrowsATokenAnyWay(t *testing.T) {
	g := inTheYard(t)
	g.Do("learn Kira Move Object", "use Kira Move Object on Dummy result=hit")
	g.Refused("go Dummy 12,7", "Dummy can go 10 ft")
	g.Do("go Dummy 12,6")
	assert.Equal(t, []string{"Prone"}, g.Conditions("Dummy"))
	g.Refused("go Dummy 12,5", "it is Kira's turn")
	g.Do("undo", "next")
	g.Refused("go Dummy 12,6", "standing up comes first")
}
