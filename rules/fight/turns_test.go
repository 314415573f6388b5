package fight_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
)

func TestTurnsPassInOrderAndTheRoundRises(t *testing.T) {
	g := docks(t)
	assertTurn(t, g, 1, "Ana")
	assert.Equal(t, []string{"Bo", "Cy"}, turns(g, 2))
	assert.Equal(t, []string{"Round 2", "Ana is up"}, told(g.Do("next")))
	assertTurn(t, g, 2, "Ana")
}

func TestChangingAnyoneElseNeitherMovesTheTurnNorTicksAnEffect(t *testing.T) {
	for _, line := range []string{
		"add Stormtrooper initiative=20", "add Stormtrooper x3 initiative=1", "remove Ana", "remove Cy", "delete Ana",
		"initiative Ana check=1", "initiative Cy check=20", "move Ana last", "move Cy before Ana", "hold Cy",
	} {
		t.Run(line, func(t *testing.T) {
			g := docks(t, "effect Bo Dazzled rounds=1", "next", "effect Bo Slowed rounds=1 of=Cy")
			before := g.Character("Bo").Effects
			g.Do(line)
			assertTurn(t, g, 1, "Bo")
			assert.Equal(t, before, g.Character("Bo").Effects)
		})
	}
}

func TestALateArrivalWaitsForTheirPlace(t *testing.T) {
	g := docks(t, "next", "add Stormtrooper initiative=20", "add Thug initiative=8")
	assert.Equal(t, []string{"Thug", "Cy", "Stormtrooper", "Ana"}, turns(g, 4))
}

func TestRemovingAnEarlierCombatantSkipsNobody(t *testing.T) {
	assertTurn(t, docks(t, "next", "remove Ana", "next"), 1, "Cy")
}

func TestRemovingTheActiveCombatantPassesTheTurnOn(t *testing.T) {
	assertTurn(t, docks(t, "remove Ana"), 1, "Bo")
}

func TestRemovingTheActiveCombatantRaisesTheRoundIfTheOrderWraps(t *testing.T) {
	g := docks(t, "next", "next", "remove Cy")
	assertTurn(t, g, 2, "Ana")
	assert.Equal(t, []string{"Ana", "Bo"}, g.Order())
}

func TestRemovingSeveralGivesNoneOfThemATurn(t *testing.T) {
	g := docks(t)
	assert.Equal(t, []string{"Bo leaves the fight", "Ana leaves the fight", "Cy is up"}, told(g.Do("remove Ana Bo")))
}

func TestThoseWhoAreDownAreSkipped(t *testing.T) {
	for _, line := range []string{"hurt Bo 16", "hurt Bo 100", "effect Bo Unconscious"} {
		g := docks(t, line)
		assert.Equal(t, "Cy", g.Fight().Turns().UpNext().Name, line)
		assert.Equal(t, []string{"Cy", "Ana", "Cy"}, turns(g, 3), line)
	}
}

func TestOneWhoIsHealedTakesTurnsAgain(t *testing.T) {
	assertTurn(t, docks(t, "hurt Bo 16", "next", "heal Bo 1", "next", "next"), 2, "Bo")
}

func TestOneWhoIsHelplessButNotDownStillGetsTheTurn(t *testing.T) {
	assertTurn(t, docks(t, "effect Bo Stunned", "next"), 1, "Bo")
}

func TestNextWorksWithOneCombatant(t *testing.T) {
	assertTurn(t, docks(t, "remove Bo Cy", "next", "next"), 3, "Ana")
}

func TestNextWorksWithNoCombatants(t *testing.T) {
	g := tabletest.New(t, "m20", "fight Void", "start", "next")
	assertTurn(t, g, 1, "") // with no places to pass, no round goes by
	assert.Nil(t, g.Fight().Turns().UpNext())
	g.Do("add Stormtrooper")
	assertTurn(t, g, 1, "Stormtrooper")
}

func TestNextWorksWithEveryoneDown(t *testing.T) {
	g := docks(t, "hurt Ana Bo Cy 16")
	assert.Equal(t, []string{"Round 2", "Nobody can act"}, told(g.Do("next")))
	g.Do("next")
	assertTurn(t, g, 3, "")
	g.Do("heal Cy 1", "next")
	assertTurn(t, g, 4, "Cy")
}

func TestAddingSomeoneWhoIsDownToAnIdleFightPassesNoTime(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana"+soldier, "hurt Ana 16", "fight Void", "start", "add Ana")
	assertTurn(t, g, 1, "")
}

func TestTurnsNeedARunningFight(t *testing.T) {
	g := ready(t)
	assert.Nil(t, g.Fight().Turns().UpNext())
	for _, line := range []string{"next", "hold Ana", "initiative Ana", "add Thug initiative=3"} {
		g.Refused(line, "Docks has not started")
	}
	g.Do("pause")
	g.Refused("next", "no scene is open")
}

func TestStartingAgainNeedsAnyway(t *testing.T) {
	g := docks(t, "next", "next", "next")
	g.Refused("start", "already in round 2")
	g.Do("start Ana=1 Bo=2 Cy=3 anyway")
	assertTurn(t, g, 1, "Cy")
}

func TestASurprisedSideLosesItsFirstTurns(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, _, _ string) {
		g.Do("fight against=Goon x2 surprised=party")
		assert.ElementsMatch(t, []string{"Ana", "Bo", "Goon 1", "Goon 2"}, g.Order())
		for g.Round() == 1 {
			f := g.Fight()
			assert.True(t, f.Scene.Side == model.Foes || strings.HasPrefix(g.Turn(), "Goon"), "round 1 is the foes'")
			g.Do("next")
		}
		assert.Empty(t, g.Conditions("Ana"))
	})
}

func TestThoseWhoGiveUpAreSkippedAndCanBeWonOver(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, _, _ string) {
		g.Do("fight against=Goon x2", "flee Goon 1", "surrender Goon 2", "pass 10m")
		assert.True(t, g.Fight().Decided())
		for range 4 {
			g.Do("next")
			assert.NotEqual(t, model.Foes, g.Fight().Scene.Side)
			assert.NotContains(t, g.Turn(), "Goon")
		}
		g.Do("befriend Goon 2 name=Finn")
		assert.Equal(t, []string{"Goon 1", "Finn"}, g.Do("end").Summary.Yielded)
		g.Do("discard Fight 1")
		assert.Equal(t, model.NPC, g.Character("Finn").Kind)
		assert.Empty(t, g.Conditions("Finn"))
	})
}
