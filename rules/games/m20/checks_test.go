package m20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestSlicingAComputerIsTechAndMindAgainstDC15(t *testing.T) {
	g := play(t, sol) // Technology 1, MND +1
	assertUse(t, g, "Sol Tech dc=15 check=14", "Succeeds")
	assertUse(t, g, "Sol Tech dc=15 check=13", "Fails")
	assertUse(t, g, "Sol Tech dc=15 check=14 stat=DEX", "Fails")
	assertUse(t, g, "Sol Tech dc=15 check=12 gear=yes", "Succeeds")
	assertUse(t, g, "Sol Tech dc=15 check=13 mod=1", "Succeeds")
	assertUse(t, g, "Sol Tech dc=22 check=20", "Fails")
	assert.Equal(t, 12, outcome(g.Do("use Sol Tech check=10")).Rolls[0].Total)
}

func TestAnOpposedCheck(t *testing.T) {
	g := play(t, sol, dummy)
	assertUse(t, g, "Sol Physical on Dummy check=10 resist=12", "Is beaten") // 14 against 13
	assertUse(t, g, "Sol Physical on Dummy check=10 resist=13", "Holds out")
	assertUse(t, g, "Dummy Subterfuge on Sol against=Education check=10 resist=9", "Holds out") // 11 against 9 + 1 + MND 1
	assert.InDelta(t, 190.0/400, g.Odds("Sol Subterfuge on Dummy")[0].Chance, exact)
}

func TestASavingThrowTakesNoTurn(t *testing.T) {
	g := play(t, sol, dummy, "fight Pit", "add Sol", "add Dummy", "start Sol=1 Dummy=20")
	g.Refused("use Sol Physical dc=10", "Dummy's turn")
	assertUse(t, g, "Sol Physical dc=10 check=7 save=yes", "Succeeds")
}

func TestAnAffinityRerollsAFailedCheck(t *testing.T) {
	g := play(t, "pc Ana class=Expert focus=Education affinity=Computers") // Technology +2
	assertUse(t, g, "Ana Tech dc=12 check=3", "Fails")
	assertUse(t, g, "Ana Tech dc=12 check=3 reroll=11", "Succeeds")
	assertUse(t, g, "Ana Tech dc=12 check=11 reroll=3", "Succeeds")
	assertUse(t, g, "Ana Tech dc=12 check=3 reroll=4,20", "Fails")
	assert.InDelta(t, 0.5, g.Odds("Ana Tech dc=12")[0].Chance, exact)
	assert.InDelta(t, 0.75, g.Odds("Ana Tech dc=12 reroll=yes")[0].Chance, exact)
}

func TestAnOpposedCheckIsRerolledOnlyByWhoeverIsLosing(t *testing.T) {
	g := play(t, "pc Ana species=Ewok", dummy) // Subterfuge +1 on both sides
	assertUse(t, g, "Ana Subterfuge on Dummy check=15 resist=10 reroll=2", "Is beaten")
	assertUse(t, g, "Ana Subterfuge on Dummy check=2 resist=10 reroll=15", "Is beaten")
	assertUse(t, g, "Dummy Subterfuge on Ana check=10 resist=2 reroll=15", "Holds out")
	// Both rolls lose to a defender's n with chance (n/20)², and 1² + … + 20² is 2870.
	assert.InDelta(t, 1-2870.0/8000, g.Odds("Ana Subterfuge on Dummy reroll=yes")[0].Chance, exact)
}

func TestAffinitiesInOneFieldStack(t *testing.T) {
	for _, build := range []string{
		"species=Duros class=Expert affinity=Piloting",
		"species=Ithorian class=Expert affinity=Nature",
		"species=Custom template_1=Affinity template_2=Affinity species_affinity=Piloting",
	} {
		g := play(t, "pc Ana "+build) // Technology +1
		assertUse(t, g, "Ana Tech dc=11 check=3 reroll=4,11", "Succeeds")
		assert.InDelta(t, 0.875, g.Odds("Ana Tech dc=11 reroll=yes")[0].Chance, exact, build)
		assert.Len(t, offered(g.Do("use Ana Tech dc=11 check=3")), 1, "one re-roll is offered at a time")
	}
}

func TestSomeSpeciesRerollOnlyOnceATurn(t *testing.T) {
	const check = "Ana Tech dc=11 check=3 reroll=15 save=yes"
	for species, second := range map[string]string{
		"Duros": "Fails", "Ewok": "Fails", "Ithorian": "Fails", "Bothan": "Succeeds", "Rodian": "Succeeds", "Twilek": "Succeeds",
	} {
		g := play(t, "pc Ana species="+species, "fight Chase", "add Ana", "start")
		assertUse(t, g, check, "Succeeds")
		assertUse(t, g, check, second)
		g.Do("next")
		assertUse(t, g, check, "Succeeds")
	}
}

func TestArmourHampersAnExpertsAffinityButNotASpecies(t *testing.T) {
	const check = "Ana Tech dc=12 check=3 reroll=15"
	g := play(t, "pc Ana class=Expert affinity=Piloting", `give Ana "Flight Suit"`)
	assertUse(t, g, check, "Succeeds")
	g.Do(`give Ana "Stormtrooper Armor"`)
	assertUse(t, g, check, "Fails")
	g.Do("set Ana species=Duros")
	assertUse(t, g, check, "Succeeds")
}

func TestANaturalSwimmerNeedsNoCheck(t *testing.T) {
	g := play(t, sol)
	assertUse(t, g, "Sol Swim check=6", "Fails")
	assertUse(t, g, "Sol Swim check=7", "Succeeds")
	for _, species := range []string{"Gungan", "Quarren"} {
		g.Do("set Sol species=" + species)
		assertUse(t, g, "Sol Swim dc=30", "Swims with ease")
	}
}
