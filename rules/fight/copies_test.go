package fight_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/table"
)

func hangar(t *testing.T, lines ...string) *tabletest.Game {
	t.Helper()
	return tabletest.New(t, "m20", append([]string{"npc Bex hit_dice=2", "fight Hangar"}, lines...)...)
}

func rolls(result table.Result) (n int) {
	for _, entry := range result.Log {
		n += len(entry.Rolls)
	}
	return n
}

func TestCopiesAreNumbered(t *testing.T) {
	assert.Equal(t, []string{"Bex 1", "Bex 2", "Rancor 1"}, hangar(t, "add Bex x2", "add Rancor x1").Order())
}

func TestCopiesKeepTheirNumbersAndNoneIsUsedAgain(t *testing.T) {
	g := hangar(t, "add Bex x3", "remove Bex 1 Bex 3", "add Bex x1")
	assert.Equal(t, []string{"Bex 2", "Bex 4"}, g.Order())
}

func TestACopyNeverTakesANameFromTheRoster(t *testing.T) {
	assert.Equal(t, []string{"Bex 1", "Bex 3"}, hangar(t, `npc "BEX 2"`, "add Bex x2").Order())
}

func TestASingleNPCGetsNoNumber(t *testing.T) {
	g := hangar(t, "add Bex", "add Rancor", "add Rancor")
	assert.Equal(t, []string{"Bex", "Rancor", "Rancor 2"}, g.Order())
	g.Refused("add Bex", "Bex is already in Hangar")
}

func TestCopiesShareOneInitiativeRoll(t *testing.T) {
	g := hangar(t, "add Bex x3")
	assert.Equal(t, 1, rolls(g.Do("start")))
	shared := initiatives(g)["Bex 1"]
	assert.Equal(t, map[string]int{"Bex 1": shared, "Bex 2": shared, "Bex 3": shared}, initiatives(g))
}

func TestALateCopyJoinsItsGroup(t *testing.T) {
	g := hangar(t, "add Bex x1", "add Rancor", "start Bex=14 Rancor=3", "add Bex x1")
	assert.Equal(t, []string{"Bex 1", "Bex 2", "Rancor"}, g.Order())
	assert.Equal(t, 14, initiatives(g)["Bex 2"])
}

func TestANewInitiativeForOneCopyIsForAll(t *testing.T) {
	g := hangar(t, "add Bex x2", "add Rancor", "start Bex=3 Rancor=14", "initiative Bex 2 check=19")
	assert.Equal(t, map[string]int{"Bex 1": 19, "Bex 2": 19, "Rancor": 14}, initiatives(g))
}

func TestARerolledGroupMovesDownTheOrderTogether(t *testing.T) {
	g := hangar(t, "add Bex x3", "add Rancor", "start Bex=19 Rancor=14", "initiative Bex 2 check=3")
	assert.Equal(t, []string{"Rancor", "Bex 1", "Bex 2", "Bex 3"}, g.Order())
}

func TestSplitCopiesRollApart(t *testing.T) {
	assert.Equal(t, 3, rolls(hangar(t, "add Bex x3", "split Bex").Do("start")))
}

func TestSplittingMidFightLeavesTheActingCopyAlone(t *testing.T) {
	g := hangar(t, "add Bex x3", "start Bex=10")
	assert.Equal(t, 2, rolls(g.Do("split Bex")))
	g.Do("initiative Bex 2 check=4", "initiative Bex 3 check=17")
	assert.Equal(t, map[string]int{"Bex 1": 10, "Bex 2": 4, "Bex 3": 17}, initiatives(g))
	assertTurn(t, g, 1, "Bex 1")
}

func TestADieTypedForOneCopySplitsOffOnlyThatOne(t *testing.T) {
	for _, start := range []string{"start Bex=10 Bex 2=15", "start Bex 2=15 Bex=10", "start Bex 2=15"} {
		g := hangar(t, "add Bex x3", start, "initiative Bex 3 check=4")
		assert.Equal(t, map[string]int{"Bex 1": 4, "Bex 2": 15, "Bex 3": 4}, initiatives(g), start)
	}
}

func TestAnOriginalBesideItsCopiesHasItsOwnInitiative(t *testing.T) {
	g := hangar(t, "add Bex x2", "add Bex", "start Be=10", "initiative Bex check=4")
	assert.Equal(t, map[string]int{"Bex 1": 10, "Bex 2": 10, "Bex": 4}, initiatives(g))
	assert.Equal(t, 1, rolls(g.Do("split Bex")))
}

func TestOnlyCopiesCanBeSplit(t *testing.T) {
	hangar(t, "add Bex").Refused("split Bex", "Bex is not a copy")
}

func TestCopiesLeaveTheRosterEntryUntouched(t *testing.T) {
	g := hangar(t, "hurt Bex 2", "add Bex x2", "hurt Bex 1 5", "effect Bex 1 Prone")
	for name, hp := range map[string]int{"Bex": 7, "Bex 1": 4, "Bex 2": 9} { // 2d8 is 9 on average
		assert.Equal(t, hp, g.Value(name, "hp"), name)
	}
	assert.Empty(t, g.Conditions("Bex"))
}
