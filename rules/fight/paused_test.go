package fight_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSeveralFightsCanBePausedAtOnce(t *testing.T) {
	g := docks(t, "next",
		"fight Cantina", "add Thug x2", "start", "next", "next", "next",
		"fight Bridge", "add Cy", "start", "pause")
	assertTurn(t, g, 0, "")
	g.Do("fight Docks")
	assertTurn(t, g, 1, "Bo")
	assert.Equal(t, []string{"Ana", "Bo", "Cy"}, g.Order())
	g.Do("fight cantina")
	assertTurn(t, g, 2, "Thug 2")
	g.Do("fight Bridge")
	assertTurn(t, g, 1, "Cy")
}

func TestCharactersCarryWoundsAndPointsFromFightToFight(t *testing.T) {
	g := docks(t, "hurt Cy 3", "fight Cantina", "add Cy", "start", "hurt Cy 4", "award Cy dark_side=1", "end", "fight Docks")
	g.Values("Cy", map[string]int{"hp": 9, "dark_side": 1})
}

func TestAPausedFightsEffectsWaitForIt(t *testing.T) {
	g := docks(t, "effect Cy Dazzled rounds=1", "fight Cantina", "add Ana", "add Cy", "start", "next", "next", "next", "end", "fight Docks")
	assertDazzledFor(t, g, "Cy", 3)
}

func TestDiscardingAFightEndsOnlyTheEffectsThatItTimes(t *testing.T) {
	g := docks(t, "effect Cy Dazzled rounds=5", "set Cy class=Jedi", "learn Cy Battlemind",
		"fight Cantina", "add Cy", "start", "use Cy Battlemind check=20", "effect Cy Slowed rounds=5", "discard Docks")
	assert.Equal(t, []string{"Battlemind", "Slowed"}, g.Conditions("Cy"))
	g.Do("discard Cantina")
	assert.Empty(t, g.Conditions("Cy"))
	assert.Empty(t, g.Scenes().All())
}

func TestDeletingTheActiveCombatantOfAPausedFightPassesItsTurn(t *testing.T) {
	assertTurn(t, docks(t, "fight Cantina", "delete Ana", "fight Docks"), 1, "Bo")
}
