package gurps_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/rules"
)

func TestACustomPowerIsLearnedPaidForAndResisted(t *testing.T) {
	g := play(t, "set Bo dr=3",
		`custom power Crush needs="Path of Levitation" level=2 cost=7 roll=Contest damage=2d+1 type=Cutting fatigue=2 force_points=1 dark=yes condition=Prone`)
	points := g.Value("Ana", "points")
	g.Refused("use Ana Crush on Bo", "Ana has not learned Crush")
	g.Do("learn Ana Crush")
	g.Refused("use Ana Crush on Bo", "Ana has not learned Path of Levitation 2")
	g.Do("learn Ana Levitation 2")
	g.Values("Ana", values{"points": points + 7 + 10})

	// A margin of 6 beats one of 0. 8 + 1 less DR 3 is 6, and cutting makes it 9.
	use(t, g, "Ana Crush on Bo check=10 resist=10 damage=8").gives("Takes effect").deals(9)
	g.Values("Ana", values{"fp": 10, "force_points": 5, "dark_side": 1})
	g.Values("Bo", values{"hp": 91})
	assert.Contains(t, g.Conditions("Bo"), "Prone")
	use(t, g, "Ana Crush on Bo check=15 resist=8").gives("Resists")
	g.Values("Bo", values{"hp": 91})

	g.Do("custom power Crush ignores_dr=yes")
	use(t, g, "Ana Crush on Bo check=10 resist=10 damage=7").deals(12)
}

func TestTheOddsOfACustomPower(t *testing.T) {
	g := play(t, "set Ana force_use=10", "custom power Bolt roll=Check targets=Several damage=2d type=Burning", "learn Ana Bolt")
	assert.InDelta(t, 0.5*7, assertOdds(t, g, "Ana Bolt on Bo", 0.5).MeanDamage, exact)
}

func TestACustomPowerHealsAndWearsOff(t *testing.T) {
	g := fighting(t, "custom power Mend targets=One friendly=yes healing=1d+2 modifies=Defenses amount=2 rounds=1", "learn Ana Mend", "hurt Bo 9")
	g.Do("use Ana Mend on Bo damage=4", "next")
	g.Values("Bo", values{"hp": 97, "dodge": 10})
	g.Do("next")
	g.Values("Bo", values{"dodge": 8})
}

func TestACustomPowerWithoutTargetsAffectsItsUser(t *testing.T) {
	g := fighting(t, "custom power Harden time=Free modifies=DR amount=4", "learn Ana Harden")
	g.Do("use Ana Harden", "use Ana Move")
	g.Values("Ana", values{"dr": 4})
	g.Do("end")
	g.Values("Ana", values{"dr": 0})
}

func TestACustomPowerCanBeTurnedOnItsUser(t *testing.T) {
	g := play(t, "custom power Sear roll=Contest damage=1d type=Burning", "learn Ana Sear", "set Bo force_use=14", "learn Bo Rebuke")
	// Bo's margin of 7 is 5 more than Ana's, and she then fails to resist.
	use(t, g, "Ana Sear on Bo check=14 react=Rebuke reaction=7 resist=17 damage=3").gives("Turned back", "Takes effect")
	g.Values("Ana", values{"hp": 7})
	g.Values("Bo", values{"hp": 100})
}

func TestACopyOfABuiltInPowerKeepsItsNeeds(t *testing.T) {
	g := play(t, `custom power Beguile from="Sense Emotions" condition=Distracted`, "learn Ana Beguile")
	g.Refused("use Ana Beguile on Bo", "Path of Mind")
	g.Do("learn Ana Mind 1", "use Ana Beguile on Bo check=10 resist=12")
	assert.Equal(t, []string{"Distracted"}, g.Conditions("Bo"))
}

func TestCustomGearHasADescriptionAndAPrice(t *testing.T) {
	g := play(t, `custom gear Glowrod summary="Lights 10 yards" price=10`, "custom weapon Club from=Staff price=3", `custom armour Hide dr=1 price=7`)
	gear := map[string]rules.Option{}
	for _, option := range g.Rules().Catalog(rules.Gear) {
		gear[option.Name] = option
	}
	assert.Equal(t, "Lights 10 yards", gear["Glowrod"].Summary)
	assert.Equal(t, []int{10, 3, 7}, []int{gear["Glowrod"].Price, gear["Club"].Price, gear["Hide"].Price})
}
