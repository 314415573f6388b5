package fight_test

import (
	"testing"

	"holoscreen/internal/tabletest"

	"github.com/stretchr/testify/assert"
)

func TestRoundsEndAtTheStartOfTheNthNextTurnOfWhoeverWasActing(t *testing.T) {
	assertDazzledFor(t, docks(t, "effect Cy Dazzled rounds=1"), "Cy", 3)
	assertDazzledFor(t, docks(t, "next", "effect Ana Dazzled rounds=2"), "Ana", 6)
}

func TestAnEffectEndsAtTheStartOfAChosenTurn(t *testing.T) {
	assertDazzledFor(t, docks(t, "effect Bo Dazzled of=Cy ends=start"), "Bo", 2)
}

func TestAnEffectEndsAtTheEndOfAChosenTurn(t *testing.T) {
	assertDazzledFor(t, docks(t, "effect Bo Dazzled of=Cy ends=end"), "Bo", 3)
}

func TestTheTurnInWhichAnEffectBeginsDoesNotCount(t *testing.T) {
	assertDazzledFor(t, docks(t, "effect Bo Dazzled ends=end"), "Bo", 4)
}

func TestAnEffectsEndIsLogged(t *testing.T) {
	g := docks(t, "effect Cy Dazzled of=Bo")
	assert.Equal(t, []string{"Cy: Dazzled ends", "Bo is up"}, told(g.Do("next")))
}

func TestAnEffectStillEndsWhenItsCombatantHasLeft(t *testing.T) {
	for _, line := range []string{"remove Bo", "delete Bo"} {
		g := docks(t, "effect Cy Dazzled rounds=2 of=Bo", line)
		assertDazzledFor(t, g, "Cy", 3) // Bo's place is passed on the way to Cy, in rounds 1 and 2
		assert.Len(t, g.Fight().Order, 2, "the empty place goes with the effect")
	}
}

func TestAnEffectStillEndsWhenItsCombatantLeavesOnTheirOwnTurn(t *testing.T) {
	assertDazzledFor(t, docks(t, "effect Cy Dazzled rounds=1", "remove Ana"), "Cy", 2)
}

func TestAnEffectStillEndsWhenItsCombatantIsSkipped(t *testing.T) {
	for _, ends := range []string{"start", "end"} {
		assertDazzledFor(t, docks(t, "effect Cy Dazzled rounds=2 of=Bo ends="+ends, "hurt Bo 16"), "Cy", 3)
	}
}

func TestEffectsRunOutWhileEveryoneIsDown(t *testing.T) {
	assertDazzledFor(t, docks(t, "effect Cy Dazzled rounds=2", "hurt Ana Bo Cy 16"), "Cy", 2)
}

func TestEffectsOnSeveralTargetsCountSeparately(t *testing.T) {
	g := docks(t, "effect Ana Bo Cy Dazzled rounds=2", "clear Ana Dazzled", "effect Bo Dazzled rounds=1")
	assert.Empty(t, g.Conditions("Ana"))
	assertDazzledFor(t, g, "Bo", 3)
	assertDazzledFor(t, g, "Cy", 3)
}

func TestACombatantMovedDownTheOrderCountsOnceARound(t *testing.T) {
	g := docks(t, "effect Cy Dazzled rounds=1", "next", "move Ana last")
	assertDazzledFor(t, g, "Cy", 5) // Cy, Ana again, then Bo, Cy and Ana in round 2
}

func TestAnEffectFromBeforeTheStartLastsItsBearerAWholeRound(t *testing.T) {
	g := ready(t, "effect Bo Dazzled rounds=1", "start Ana=18 Bo=12 Cy=5")
	assertDazzledFor(t, g, "Bo", 4)
}

func TestAnEffectOnOneWhoLeavesWaitsForTimeToPass(t *testing.T) {
	g := docks(t, "effect Cy Dazzled rounds=1", "effect Cy Cursed", "remove Cy", "next", "next", "next")
	assert.Equal(t, []string{"Dazzled", "Cursed"}, g.Conditions("Cy"))
	g.Do("pass 10m")
	assert.Equal(t, []string{"Cursed"}, g.Conditions("Cy"))
}

func TestUndoBringsAnEndedEffectBack(t *testing.T) {
	g := docks(t, "effect Cy Dazzled rounds=1", "next", "next", "next", "undo")
	assert.Equal(t, []string{"Dazzled"}, g.Conditions("Cy"))
	assertTurn(t, g, 1, "Cy")
	g.Do("redo")
	assert.Empty(t, g.Conditions("Cy"))
}

func TestThreeRoundsOfBurningHurtThreeTimesWhoeverIsActing(t *testing.T) {
	for _, bearer := range []string{"Ana", "Bo"} {
		g := tabletest.New(t, "m20", "pc Ana str=10 hp_rolls=6", "pc Bo str=10 hp_rolls=6", "fight Hall", "add Ana", "add Bo", "start Ana=20 Bo=1")
		g.Do("effect " + bearer + " Burning damage=d4 rounds=3")
		for range 10 {
			g.Do("next damage=2")
		}
		assert.Equal(t, 16-3*2, g.Value(bearer, "hp"))
		assert.Empty(t, g.Conditions(bearer))
	}
}
