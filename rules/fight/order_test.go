package fight_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

func TestTiesGoToTheHigherBonusEvenAgainstAPlayer(t *testing.T) {
	g := ready(t, "npc Quick class=Soldier species=Human dex=14", "add Quick", "start Ana=12 Quick=10 Bo=2 Cy=1")
	assert.Equal(t, map[string]int{"Quick": 12, "Ana": 12, "Bo": 2, "Cy": 1}, initiatives(g))
	assert.Equal(t, []string{"Quick", "Ana", "Bo", "Cy"}, g.Order())
}

func TestTiesThenGoToPlayerCharacters(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana"+soldier, "fight Docks", "add Thug", "add Ana", "start Thug=9 Ana=9")
	assert.Equal(t, []string{"Ana", "Thug"}, g.Order())
}

func TestTiesThenStayAsAdded(t *testing.T) {
	g := ready(t, "remove Ana", "add Ana", "start Ana=9 Bo=9 Cy=9", "pc Abe"+soldier, "add Abe initiative=9")
	assert.Equal(t, []string{"Bo", "Cy", "Ana", "Abe"}, g.Order())
}

func TestAMovedCombatantStaysThereWithAnInitiativeToFit(t *testing.T) {
	g := docks(t, "move Cy before Bo")
	assert.Equal(t, map[string]int{"Ana": 18, "Cy": 12, "Bo": 12}, initiatives(g))
	assert.Equal(t, []string{"Cy", "Bo", "Ana", "Cy"}, turns(g, 4))
}

func TestTheTurnGoesWithTheActiveCombatantWhenTheyAreMoved(t *testing.T) {
	g := docks(t, "move Ana before Cy")
	assert.Equal(t, []string{"Bo", "Ana", "Cy"}, g.Order())
	assertTurn(t, g, 1, "Ana")
}

func TestMovingDownTheOrderGivesNoSecondAction(t *testing.T) {
	g := docks(t, "give Ana Knife", "use Ana"+stab, "next", "move Ana before Cy")
	assert.Equal(t, []string{"Ana is up, with no action left"}, told(g.Do("next")))
}

func TestMovingBeforeOneselfIsNoStep(t *testing.T) {
	g := docks(t, "next", "move Bo before Bo")
	assert.Equal(t, "Undo Next turn", g.Do("undo").Label)
}
