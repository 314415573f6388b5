package fight_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestHoldingPassesTheTurn(t *testing.T) {
	assertTurn(t, docks(t, "hold"), 1, "Bo")
}

func TestSteppingInInterruptsAndKeepsTheNewPlace(t *testing.T) {
	g := docks(t, "hold", "next", "stepin Ana")
	assertTurn(t, g, 1, "Ana")
	assert.Equal(t, []string{"Cy", "Bo", "Ana", "Cy"}, turns(g, 4))
}

func TestSteppingInGivesNobodyASecondAction(t *testing.T) {
	g := docks(t, "give Ana Knife", "give Bo Knife", "hold", "use Bo"+stab, "stepin Ana", "use Ana"+stab, "next")
	g.Refused("use Bo"+stab, "too little of this turn left")
}

func TestAHeldTurnThatIsNeverTakenLapses(t *testing.T) {
	g := docks(t, "hold", "next", "next")
	assertTurn(t, g, 2, "Ana")
	g.Refused("stepin Ana", "Ana is not holding")
}

func TestAHeldTurnCanBeTakenEarlyInTheNextRound(t *testing.T) {
	g := docks(t, "next", "next", "hold", "stepin Cy")
	assertTurn(t, g, 2, "Cy")
	assert.Equal(t, []string{"Ana", "Bo", "Cy"}, turns(g, 3))
}

func TestAnyoneCanHoldTheirComingTurn(t *testing.T) {
	g := docks(t, "hold Bo", "next")
	assertTurn(t, g, 1, "Cy")
	g.Do("stepin Bo")
	assertTurn(t, g, 1, "Bo")
}

func TestOneWhoHasActedHoldsNextRoundsTurn(t *testing.T) {
	assert.Equal(t, []string{"Cy", "Bo", "Cy", "Ana"}, turns(docks(t, "next", "hold Ana"), 4))
}

func TestHoldingIsNoWayToActEarly(t *testing.T) {
	g := docks(t, "hold Cy")
	assert.Equal(t, []string{"Cy stops holding"}, told(g.Do("stepin Cy")))
	assert.Equal(t, []string{"Bo", "Cy"}, turns(g, 2))
}

func TestHoldingTwiceIsRefused(t *testing.T) {
	docks(t, "hold").Refused("hold Ana", "Ana is already holding")
}

func TestAnEffectThatEndsWithAHeldTurnWaitsForIt(t *testing.T) {
	setup := []string{"effect Cy Dazzled of=Bo ends=end", "next", "hold"}
	assertDazzledFor(t, docks(t, append(setup, "stepin Bo")...), "Cy", 1)
	assertDazzledFor(t, docks(t, setup...), "Cy", 2) // it lapses as Bo's place comes round
}
