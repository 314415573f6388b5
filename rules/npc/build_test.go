package npc_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/games"
)

func TestAGeneratedNPCIsRescaledAsIfRolledAtThatLevel(t *testing.T) {
	for _, set := range games.All() {
		g := tabletest.New(t, set.ID, "generate threat=boss force=dark level=5 seed=4 name=Vane", "generate threat=boss force=dark level=2 seed=4 name=Twin")
		gear := g.Character("Vane").Gear
		g.Do("rescale Vane 2")
		vane, twin := g.Character("Vane"), g.Character("Twin")
		assert.Equal(t, twin.Choices, vane.Choices, set.ID)
		assert.ElementsMatch(t, twin.Learned, vane.Learned, set.ID)
		assert.Equal(t, gear, vane.Gear, set.ID)
	}
}

func TestRescalingKeepsTheGMsEdits(t *testing.T) {
	g := tabletest.New(t, "m20", "generate Sniper threat=boss level=9 seed=1 name=Vane", "set Vane max_hp=77 credits=3", "give Vane Medkit", "rescale Vane 4")
	vane := g.Character("Vane")
	assert.Equal(t, []int{4, 77, 3}, []int{vane.Choices.Int("level"), vane.Choices.Int("max_hp"), vane.Choices.Int("credits")})
	assert.NotNil(t, vane.Item("Medkit"))
}

func TestOtherNPCsAreRescaledByTheirGame(t *testing.T) {
	g := tabletest.New(t, "m20", "npc Guard hit_dice=2 max_hp=9 attack=3", "npc Thane species=Human class=Soldier level=6 hp_rolls=24 str_gain=2", "rescale Guard Thane 4", "rescale Thane 3")
	guard, thane := g.Character("Guard").Choices, g.Character("Thane").Choices
	assert.Equal(t, []int{4, 18, 5}, []int{guard.Int("hit_dice"), guard.Int("max_hp"), guard.Int("attack")})
	assert.Equal(t, []int{3, 12, 1}, []int{thane.Int("level"), thane.Int("hp_rolls"), thane.Int("str_gain")})
	assert.Empty(t, g.Sheet("Thane").Problems)

	g = tabletest.New(t, "d20", "npc Guard level=2 str=3 agi=2 will=1 cha=0 max_hp=12", "rescale Guard 4")
	guard = g.Character("Guard").Choices
	assert.Equal(t, []int{4, 24, 4, 3, 1}, []int{guard.Int("level"), guard.Int("max_hp"), guard.Int("str"), guard.Int("agi"), guard.Int("will")})
}

func TestWhoCannotBeRescaled(t *testing.T) {
	g := tabletest.New(t, "gurps", "pc Ann", "npc Guard from=Thug", "generate name=Vane")
	g.Refused("rescale Ann 2", "only an NPC")
	g.Refused("rescale Guard 2", "only a generated NPC")
	g.Refused("rescale Vane 21", "from 1 to 20")
	g.Refused("rescale Vane 0", "from 1 to 20")
}
