package d20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

func inTheYard(t *testing.T) *tabletest.Game {
	g := tabletest.New(t, "d20", ana, dummy, "give Ana Blaster")
	g.Do(duel...)
	g.Do("map Yard size=30x10", "token Ana 2,4", "token Dummy 12,4")
	return g
}

func TestAMoveIsTheTurnsOneActionForThirtyFeet(t *testing.T) {
	g := inTheYard(t)
	g.Do("effect Ana Prone", "go Ana 5,4", "go Ana 8,4")
	assert.Empty(t, g.Conditions("Ana"))
	g.Refused("go Ana 9,4", "too little of this turn")
	g.Refused("use Ana Blaster on Dummy", "too little of this turn")
}

func TestMovingEndsConcentration(t *testing.T) {
	g := inTheYard(t)
	g.Do("learn Ana Choke", "use Ana Choke on Dummy result=hit", "next", "next")
	assert.Contains(t, g.Conditions("Ana"), "Concentrating")
	g.Do("go Ana 3,4")
	assert.NotContains(t, g.Conditions("Ana"), "Concentrating")
}
