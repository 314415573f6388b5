package d10_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// inTheYard has Jo, whose Speed is 6, up.
func inTheYard(t *testing.T, foeAt string) game {
	g := duel(t).start()
	g.Do("map Yard size=30x10", "token Jo 2,4", "token Foe "+foeAt)
	return g
}

func TestEachSpeedOrPartOfItIsAHalfAction(t *testing.T) {
	g := inTheYard(t, "25,4")
	g.Refused("go Jo 15,4", "that is 13 paces, and Jo can go 12 paces")
	for _, step := range []struct {
		to   string
		left int
	}{{"3,4", 4}, {"8,4", 4}, {"9,4", 0}, {"14,4", 0}} {
		g.Do("go Jo " + step.to)
		assert.Equal(t, step.left, g.Left("Jo"), step.to)
	}
	g.Refused("go Jo 15,4", "too little of this turn")
}

func TestLeavingReachOffersAPromptAttack(t *testing.T) {
	g := inTheYard(t, "3,4")
	assert.Empty(t, g.Do("go Jo 3,3").Offers, "still in reach")
	offers := g.Do("go Jo 3,0").Offers
	require.Len(t, offers, 1)
	assert.Equal(t, []string{"Foe", "Prompt Attack"}, []string{offers[0].Who, offers[0].Key.Name})
	g.Do("house prompt_attacks=no", "token Jo 2,4")
	assert.Empty(t, g.Do("go Jo 0,4").Offers)
}

func TestOneWhoIsCutDownInPassingFallsThere(t *testing.T) {
	g := inTheYard(t, "5,3")
	g.Do("set Jo hp=1", `go Jo 8,4 react="Prompt Attack" reaction=10`)
	assert.Equal(t, "6,4", g.At("Jo"))
}

func TestStandingUpTakesTheWholeTurn(t *testing.T) {
	g := inTheYard(t, "25,4")
	g.Do("effect Jo Prone")
	g.Refused("go Jo 3,4", "standing up comes first")
	g.Do("house stand_time=4", "go Jo 8,4")
	assert.Empty(t, g.Conditions("Jo"))
	assert.Zero(t, g.Left("Jo"))
}
