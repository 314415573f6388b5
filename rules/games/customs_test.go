package games_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/games"
)

func TestRemovedCustomGearIsAProblemOnTheSheetThatHoldsIt(t *testing.T) {
	const problem = "Shoto has been taken out of the rules."
	for _, listing := range games.All() {
		g := tabletest.New(t, listing.ID, "pc Ana", "pc Bo", `give Bo "Lucky Coin" anyway`)
		usual := g.Sheet("Bo").Problems
		g.Do("custom weapon Shoto", "give Ana Shoto")
		assert.NotContains(t, g.Sheet("Ana").Problems, problem, listing.ID)
		g.Do("uncustom Shoto")
		assert.Contains(t, g.Sheet("Ana").Problems, problem, listing.ID)
		assert.Equal(t, usual, g.Sheet("Bo").Problems, listing.ID)
		for _, remedy := range []string{"drop Ana Shoto", "custom weapon Shoto"} {
			g.Do(remedy)
			assert.NotContains(t, g.Sheet("Ana").Problems, problem, listing.ID)
			g.Do("undo")
		}
	}
}

func TestARemovedWeaponInAStatLineIsAProblem(t *testing.T) {
	for _, id := range []string{"m20", "d20"} {
		g := tabletest.New(t, id, "custom weapon Shoto", "npc Vex weapon=Shoto", "uncustom Shoto")
		assert.Equal(t, []string{"Shoto has been taken out of the rules."}, g.Sheet("Vex").Problems, id)
	}
}
