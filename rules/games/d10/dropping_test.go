package d10_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/rules/narrate"
)

// skirmish has Jo, who acts first, her friend Pal, Foe, and two minions of 10 health and Defense 10.
func skirmish(t *testing.T, learned ...string) game {
	t.Helper()
	g := duel(t, learned...)
	g.Do("pc Pal", "npc Goon defense=10 melee=10", "give Goon Vibroblade", "fight Hall", "add Jo", "add Pal", "add Foe", "add Goon x2", "start Jo=10 Pal=3 Foe=2 Goon=1")
	return g
}

func TestFurtherBlowsPassOverATargetWhoHasDropped(t *testing.T) {
	g := skirmish(t, "Flurry 2")
	result := g.use(`Jo Lightsaber on "Goon 1" flurry=yes check=9,9,9 damage=7,7,7`, "Hit 10")
	assert.Contains(t, narrate.Headlines(&result.Log[0]), "has no target left")
	g.Do("undo")
	g.use(`Jo Lightsaber on Foe "Goon 1" flurry=yes check=9,9,9 damage=2,7,3`, "Hit 5", "Hit 10", "Hit 6")
	g.Values("Foe", values{"hp": 189})
	g.use(`Jo Lightsaber on "Goon 1" flurry=yes check=9,9,9 damage=2,2,2`, "Hit 5", "Hit 5", "Hit 5") // down already, so on purpose
}

func TestNobodyTakesAPromptAttackAtOneWhoHasDropped(t *testing.T) {
	g := skirmish(t)
	g.Do("set Jo hp=1")
	g.use(`Jo Move on "Goon 1" "Goon 2" react=Prompt reaction=9,9 damage=2,2`, "Left behind", "Hit 2", "Left behind")
}

func TestARallyLeavesOutThoseWhoAreOutOfTheFight(t *testing.T) {
	g := skirmish(t, "Battle Meditation", "Battle Meld")
	for _, out := range []string{"flee %s", "surrender %s", "hurt %s 999"} {
		g.Do(fmt.Sprintf(out, "Pal"), fmt.Sprintf(out, "Foe"))
		g.use("Jo Battle Meditation on Pal Foe check=5", "+3 attack, damage and Defense", "Out of the fight", "Out of the fight")
		g.Do("undo")
		g.use("Jo Battle Meld on Pal check=2", "+5 attack and Defense", "Out of the fight")
		g.Do("undo", "undo", "undo")
	}
}

func TestAGripEndsWhenEitherIsOutOfTheFightOrOutOfReach(t *testing.T) {
	for _, line := range []string{
		"flee Jo", "surrender Jo", "remove Jo", "hurt Jo 99", "flee Foe", "surrender Foe", "remove Foe", "token Foe 12,5", "token Jo 0,5", "wall 6,0 6,15",
	} {
		g := skirmish(t, "Force Grip")
		g.Do("map M size=20x15", "token Jo 5,5", "token Foe 7,5", "use Jo Force Grip on Foe check=10 resist=1 damage=6", "token Foe 11,5")
		assert.True(t, g.Character("Jo").Has("Concentrating"), "at 6 paces")
		g.Do(line)
		assert.False(t, g.Character("Jo").Has("Concentrating"), line)
		g.rounds(1)
		assert.Equal(t, 194, g.Value("Foe", "hp"), line)
	}
}

func TestLightningGoesOnForThoseWhoStay(t *testing.T) {
	g := skirmish(t, "Force Lightning")
	g.Do(`set "Goon 1" max_hp=99`, `use Jo Force Lightning on Foe "Goon 1" check=10 resist=1 damage=8`, `flee "Goon 1"`)
	for g.Do("next"); g.Turn() != "Jo"; {
		g.Do("next check=10 resist=1 damage=9")
	}
	g.Values("Foe", values{"hp": 200 - 8 - 9})
	g.Values("Goon 1", values{"hp": 99 - 8})
}

func TestACopyOfLightningIsKeptUpToo(t *testing.T) {
	g := skirmish(t)
	g.Do(`custom power Storm from="Force Lightning"`, "learn Jo Storm", "use Jo Storm on Foe check=10 resist=1 damage=8")
	assert.True(t, g.Character("Jo").Has("Concentrating"))
}
