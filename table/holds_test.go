package table_test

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

func TestAVolleyPassesOverThoseWhoDrop(t *testing.T) {
	setup := []string{"pc Han str=10 dex=10 hp_rolls=2", "pc Kira str=12 dex=10 level=3 hp_rolls=12", "fight Hangar", "add Han", "add Kira", "add Stormtrooper x3",
		"start Kira=2 Han=1 Stormtrooper=20"}
	g := tabletest.New(t, "m20", setup...)
	g.Do("volley Stormtrooper Blaster Rifle on Han check=15,15,15 damage=12,12,12")
	g.Values("Han", map[string]int{"hp": 0, "str": 10}) // the first 12 takes his 12 HP

	g = tabletest.New(t, "m20", setup...)
	g.Do("volley Stormtrooper Blaster Rifle on Han Kira check=15,15,15 damage=12,3,4")
	assert.Equal(t, 24-3-4, g.Value("Kira", "hp"), "the third shot would have been at Han")
}

func TestABurstCatchesItsThrower(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Han class=Scoundrel str=10 dex=10 hp_rolls=2", "give Han Frag Grenade", "fight Hangar", "add Han", "add Stormtrooper x1",
		"map Deck size=20x15", "token Han 5,5", "token Stormtrooper 1 6,5")
	g.Do("use Han Frag Grenade toward=6,5 check=19 damage=6")
	assert.Equal(t, 6, g.Value("Han", "hp"))
}
