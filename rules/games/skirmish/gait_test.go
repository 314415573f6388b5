package skirmish_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

// onTheField has Obi at 2,4 with three actions, in inches: Medium is five cells.
func onTheField(t *testing.T, thugAt string) *tabletest.Game {
	return bridge(t, "house inches=yes", "map Field size=30x12", "token Obi 2,4", "token Rex 0,11", "token Thug "+thugAt, start, "use Obi Activate dice=3 check=6,6,6")
}

func TestEachMediumOrPartOfItIsAnAction(t *testing.T) {
	g := onTheField(t, "25,0")
	g.Refused("go Rex 1,11", "Obi's activation has not ended")
	g.Refused("go Obi 18,4", "Obi can go 15 in")
	g.Do("go Obi 4,4", "go Obi 7,4")
	assert.Equal(t, 2, g.Left("Obi"))
	g.Do("effect Obi Prone", "go Obi 8,4")
	assert.Zero(t, g.Left("Obi"))
	assert.Empty(t, g.Conditions("Obi"))
}

func TestLeavingContactIsLeaveMelee(t *testing.T) {
	g := onTheField(t, "3,4")
	assert.Equal(t, []string{"Free Hack misses"}, verdicts(g.Do("go Obi 2,9 check=6 resist=1")))
	assert.Equal(t, 1, g.Left("Obi"))
	g.Do("undo", "set Thug combat=2", "go Obi 2,9 check=1 resist=6") // 8 beats 7, with an even die
	assert.Equal(t, "2,4", g.At("Obi"), "struck down where he stood")
	g.Do("undo", "go Obi 3,3", "use Obi Move")
	g.Refused("go Obi 3,0", "Leave Melee takes 2 actions")
}

func TestPassingAFoeDrawsNoFreeHack(t *testing.T) {
	assert.Empty(t, verdicts(onTheField(t, "4,3").Do("go Obi 7,4")))
}

func TestModelsBlockMovesButNotALeap(t *testing.T) {
	g := onTheField(t, "25,0")
	g.Do("wall 0,4 30,4", "wall 0,5 30,5", "token Rex 4,4")
	g.Refused("go Obi 6,4", "no way there")
	g.Do("use Obi Force Leap power=2")
	g.Refused("go Obi 8,4", "Force Leap goes no further")
	g.Do("go Obi 7,4")
	assert.Equal(t, 1, g.Left("Obi"))
}

func TestModelsBlockShots(t *testing.T) {
	g := onTheField(t, "8,4")
	g.Do("token Rex 5,4")
	g.Refused("use Obi Telekinesis on Thug", "Rex is in the way of a shot at Thug")
	g.Do("effect Rex Prone", "use Obi Telekinesis on Thug", "undo", "undo", "token Rex 5,5", "use Obi Telekinesis on Thug")
}
