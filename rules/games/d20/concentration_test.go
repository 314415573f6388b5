package d20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

// choking leaves Dummy with 92 HP, on its own turn.
func choking(t *testing.T) *tabletest.Game {
	t.Helper()
	g := play(t, append([]string{ana, dummy, "learn Ana Choke", "give Dummy Combat Armor"}, duel...)...)
	g.Do("use Ana Choke on Dummy resist=12 damage=2", "next")
	return g
}

func TestAChokeStrikesAsEachTurnBegins(t *testing.T) {
	g := choking(t)
	g.Do("next damage=3", "next", "next damage=4")
	g.Values("Dummy", values{"hp": 92 - 9 - 10})
	g.Values("Ana", values{"dark_side": 1})
}

func TestAChokeSurvivesAGoodCheckAMissAndASave(t *testing.T) {
	g := choking(t)
	g.Do("hurt Ana 1 resist=4", "use Dummy Unarmed on Ana check=1 resist=1", `use Ana "AGI save"`, "next damage=1")
	g.Values("Dummy", values{"hp": 85})
}

func TestWhatEndsAChoke(t *testing.T) {
	g := choking(t)
	for _, line := range []string{
		"use Ana Let Go", "hurt Ana 1 resist=3", "use Dummy Unarmed on Ana check=20 resist=3", "hurt Ana 28 resist=20",
		"hurt Dummy 92", "use Ana Move anyway", "end", "flee Ana", "surrender Ana", "flee Dummy", "surrender Dummy", "remove Dummy",
	} {
		g.Do(line)
		assert.False(t, g.Character("Ana").Has("Concentrating") || g.Character("Dummy").Has("Choked"), line)
		g.Do("undo")
	}
	for _, line := range []string{"clear Dummy Choked", "clear Ana Concentrating", "remove Ana"} {
		g.Do(line, "next", "next")
		assert.Empty(t, g.Conditions("Dummy"), line)
		g.Values("Dummy", values{"hp": 92})
		g.Do("undo", "undo", "undo")
	}
}

func TestAHouseRuleGivesASaveEachTurn(t *testing.T) {
	g := choking(t)
	g.Do("house choke_resave=yes", "next resist=12 damage=1", "next", "next resist=13")
	g.Values("Dummy", values{"hp": 85})
	assert.Empty(t, g.Conditions("Ana"))
}

func TestAChokeEndsOutOfRangeOrSight(t *testing.T) {
	g := choking(t)
	g.Do("map M size=20x15", "token Ana 0,5", "token Dummy 12,5")
	assert.Equal(t, []string{"Choked"}, g.Conditions("Dummy"), "at 60 feet")
	for _, line := range []string{"token Dummy 13,5", "wall 6,0 6,15"} {
		g.Do(line, "next")
		g.Values("Dummy", values{"hp": 92})
		assert.Empty(t, append(g.Conditions("Ana"), g.Conditions("Dummy")...), line)
		g.Do("undo", "undo")
	}
}

func TestASaveAndAConcentrationCheckAreTwoRolls(t *testing.T) {
	const lightning = "use Dummy Lightning on Ana damage=2 "
	g := choking(t)
	g.Do("learn Dummy Lightning")
	rolls := outcome(g.Do(lightning + "resist_total=4")).Rolls // too low a total for her WILL check
	assert.Equal(t, "Concentration", rolls[2].Label)
	assert.Len(t, rolls[2].Faces, 1)
	for dice, held := range map[string]bool{"resist=1 health=4": true, "resist=20 health=3": false, "resist=1,4": true, "resist=20,3": false} {
		g.Do("undo", lightning+dice)
		assert.Equal(t, held, g.Character("Ana").Has("Concentrating"), dice)
	}
}
