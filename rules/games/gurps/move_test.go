package gurps_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

// atTheGate has Kyle, whose Move is 6 and skill 15, up at a place. The Guard is at 10,4.
func atTheGate(t *testing.T, at string) *tabletest.Game {
	return tabletest.New(t, "gurps", "pc Kyle dx=13 ht=11 lightsaber=15", `give Kyle Lightsaber "Blaster Pistol"`, "npc Guard dx=10 ht=10", "give Guard Lightsaber",
		"scene Gate", "add Kyle", "add Guard", "map Gate size=30x10", "token Guard 10,4", "token Kyle "+at, "start")
}

func TestTheGroundCoveredSettlesTheAttack(t *testing.T) {
	for _, c := range []struct {
		from, inputs string
		of216        float64
	}{{"8,4", "", 206}, {"7,4", "", 81}, {"3,4", "", 81}, {"6,4", "all_out=Strong", 206}, {"3,4", "mod=-4", 35}} {
		g := atTheGate(t, c.from)
		g.Do("go Kyle 9,4")
		assert.InDelta(t, c.of216/216, g.Odds("Kyle Lightsaber on Guard react=none " + c.inputs)[0].Chance, 1e-9, c)
		g.Do("use Kyle Lightsaber on Guard check=16 " + c.inputs)
	}
}

func TestAShotOnTheMoveIsAtMinusTwo(t *testing.T) {
	need := func(from string) int {
		g := atTheGate(t, from)
		return g.Do("go Kyle 8,4", "use Kyle Blaster Pistol on Guard check=16").Log[0].Rolls[0].Need.Value()
	}
	assert.Equal(t, need("7,4")-2, need("4,4"))
}

func TestMoveAndAttackGivesUpParryAndRetreat(t *testing.T) {
	g := atTheGate(t, "5,4")
	g.Do("go Kyle 9,4", "use Kyle Lightsaber on Guard check=16", "next")
	g.Refused("use Guard Lightsaber on Kyle check=5 mod=6 react=Parry result=hit", "no parry after a Move and Attack")
	g.Refused("use Guard Lightsaber on Kyle react=Retreat result=hit", "none after a Move and Attack")
	g.Do("next")
	assert.Empty(t, g.Conditions("Kyle"))
}

func TestEachManoeuvreAllowsItsOwnDistance(t *testing.T) {
	g := atTheGate(t, "9,4")
	g.Refused("go Kyle 2,4", "Kyle can go 6 yards")
	g.Do("use Kyle Lightsaber on Guard check=16")
	g.Refused("go Kyle 7,4", "only a step")
	g.Do("go Kyle 8,4", "undo", "undo", "use Kyle Lightsaber on Guard check=16 all_out=Strong")
	g.Refused("go Kyle 5,4", "half Move")
	g.Do("go Kyle 6,4", "next", "next", "token Kyle 5,4", "go Kyle 9,4")
	g.Refused("use Kyle Lightsaber on Guard all_out=Strong", "half Move")
	g.Refused("use Kyle Wait", "too little of this turn")
}

func TestForceRunGrowsOutOfAMove(t *testing.T) {
	g := atTheGate(t, "0,0")
	g.Do("learn Kyle Path of Speed 1", "go Kyle 6,0", "use Kyle Force Run")
	g.Refused("go Kyle 13,0", "Kyle can go 6 yards")
	g.Do("go Kyle 12,0")
	g.Refused("use Kyle Blaster Pistol on Guard", "too little of this turn")
}

func TestOnlyAStepGoesWithStandingUp(t *testing.T) {
	g := atTheGate(t, "5,4")
	g.Do("effect Kyle Prone")
	g.Refused("go Kyle 7,4", "Kyle can go 1 yard (standing up comes first)")
	g.Do("go Kyle 6,4")
	assert.Empty(t, g.Conditions("Kyle"))
	assert.Zero(t, g.Left("Kyle"))
}

func TestARetreatIsAStepAwayFromTheAttacker(t *testing.T) {
	g := atTheGate(t, "9,4")
	g.Do("use Kyle Lightsaber on Guard check=10 react=Retreat resist=5")
	assert.Equal(t, "11,4", g.At("Guard"))
	g.Do("undo", "use Kyle Lightsaber on Guard check=10 resist=5")
	assert.Equal(t, "10,4", g.At("Guard"))
}
