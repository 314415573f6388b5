package fight_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
)

// gripped has Rish hold a Trooper 2 paces away in a Force Grip, which reaches 6.
func gripped(t *testing.T) *tabletest.Game {
	g := tabletest.New(t, "d10", "pc Rish class=Factotum power=3 spirit=4", "learn Rish Force Grip", "pc Bo", "npc Trooper threat=elite max_hp=100",
		"fight Hangar", "add Rish", "add Bo", "add Trooper x2", "map Deck size=30x15", "token Rish 5,5", "token Trooper 1 7,5",
		"start Rish=10 Bo=1 Trooper=2", "use Rish Force Grip on Trooper 1 check=10 resist=1 damage=6")
	require.Contains(t, g.Conditions("Rish"), "Concentrating")
	return g
}

func TestAHoldEndsWhenEitherIsOutOfTheFightOrOutOfReach(t *testing.T) {
	for _, line := range []string{
		"flee Rish", "surrender Rish", "remove Rish", "hurt Rish 500",
		"flee Trooper 1", "surrender Trooper 1", "remove Trooper 1", "hurt Trooper 1 500",
		"token Trooper 1 20,5", "token Rish 25,5", "wall 6.5,0 6.5,15",
	} {
		t.Run(line, func(t *testing.T) {
			g := gripped(t)
			g.Do(line)
			assert.Empty(t, g.Fight().Holds())
			assert.NotContains(t, g.Conditions("Rish"), "Concentrating")
			g.Do("undo")
			assert.NotEmpty(t, g.Fight().Holds())
		})
	}
}

func TestAHoldOutlastsWhatConcernsOthersAndAMoveWithinRange(t *testing.T) {
	g := gripped(t)
	g.Do("flee Bo", "hurt Trooper 2 500", "token Trooper 1 8,5")
	assert.NotEmpty(t, g.Fight().Holds())
}
