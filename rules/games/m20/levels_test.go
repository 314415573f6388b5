package m20_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEachDoublingOfTheFoesAdds1Experience(t *testing.T) {
	g := play(t)
	for thugs, want := range map[int]int{1: 1, 2: 2, 3: 2, 4: 3, 7: 3, 8: 4} {
		g.Do(fmt.Sprint("fight Alley ", thugs), fmt.Sprintf("add Thug x%d", thugs))
		for _, name := range g.Order() {
			g.Do(fmt.Sprintf("hurt %q 5", name))
		}
		assert.Equal(t, want, g.Do("end").Summary.Experience.Value(), "%d thugs", thugs)
	}
}

func TestExperienceForBeatenFoesIsSharedEvenly(t *testing.T) {
	g := play(t, sol, kira, "fight Den", "add Sol", "add Kira", "add Stormtrooper x2", "add Assassin", "add Rancor",
		`hurt "Stormtrooper 1" "Stormtrooper 2" Assassin 50`, "end award")
	g.Values("Sol", values{"xp": 5}) // half of 2 + 1 for the pair, and 6 + 1 for the sneak attack
	g.Values("Kira", values{"xp": 5})
}

func TestFoesWithDigitsInTheirNamesAreToldApart(t *testing.T) {
	g := play(t, "npc B1 hit_dice=3", "npc B2 hit_dice=3", "fight Foundry", "add B1", "add B1 x1", "add B2 x1", `hurt B1 "B1 1" "B2 1" 50`)
	assert.Equal(t, 3+1+3, g.Do("end").Summary.Experience.Value())
}

func TestALevelComesAt10TimesTheLevel(t *testing.T) {
	g := play(t, "pc Ana class=Scoundrel level=2 str=11 hp_rolls=7", "award Ana xp=19")
	reminder := func() string { return g.Rules().Status(g.Character("Ana")).Reminder }
	assert.Empty(t, reminder())
	g.Do("award Ana xp=3")
	assert.Equal(t, "Level up", reminder())

	g.Do("levelup Ana hp_die=5 raise=STR")
	g.Values("Ana", values{"level": 3, "xp": 0, "str": 12, "hp": 24, "ranged": 3, "melee": 4})
	g.Values("Ana", skills(4, 7, 4, 4, 3))
	g.Refused("levelup Ana raise=STR", "raise")

	rolled := outcome(g.Do("levelup Ana")).Rolls[0]
	assert.Equal(t, "1d6", rolled.Dice)
	g.Values("Ana", values{"max_hp": 24 + rolled.Sum})
	g.Do("levelup Ana", "levelup Ana")
	assert.Equal(t, "1 to spend", reminder())
}

func TestDroidsGainNoStatsAndAntagonistsNoLevels(t *testing.T) {
	g := play(t, unit, dummy, "levelup Unit")
	g.Refused("levelup Unit raise=DEX", "raise")
	g.Do("levelup Unit", "set Unit dex_gain=1")
	g.Values("Unit", values{"level": 3, "dex": 10})
	g.Refused("levelup Dummy", "no level to gain")
}
