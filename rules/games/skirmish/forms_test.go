package skirmish_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLightsaberCombatShakesWithoutKnockingDown(t *testing.T) {
	g := bridge(t)
	// Obi has 1, 2 or 3 successes in 6, 12 and 8 of 27. Droid has fewer in 1, 4 and 7 of 8.
	assertOdds(t, g, `Obi "Lightsaber Combat" on Droid`, 216, 110, chances{"Shaken": 110, "No effect": 106})
	assertUse(t, g, `Obi "Lightsaber Combat" on Droid check=1,1,1 resist=4,4,4`, "No effect")
	assertUse(t, g, `Obi "Lightsaber Combat" on Droid check=3,3,1 resist=4,3,3`, "Shaken")
	assertConditions(t, g, "Droid", "Shaken")
	assertConditions(t, g, "Obi")
	g.Refused(`use Rex "Lightsaber Combat" on Droid`, "does not have Lightsaber Combat")
}

func TestFormOneIsNeverOutnumbered(t *testing.T) {
	g := bridge(t, `learn Obi "Form I"`)
	assertBonuses(t, g, "Obi Lightsaber on Thug foes=3", 6, 1)
	assertBonuses(t, g, "Thug Unarmed on Obi allies=3", 1, 6)
}

func TestFormTwoRollsOneDieAgain(t *testing.T) {
	g := bridge(t)
	const line = `Obi "Lightsaber Combat" on Droid check=3,1,1 resist=4,1,1 reroll=3`
	assertTry(t, g, line, "No effect")
	g.Do("learn Obi Makashi")
	assertTry(t, g, line, "Shaken")
	assertTry(t, g, `Obi "Lightsaber Combat" on Droid check=3,1,1 resist=4,4,1 reroll=3,3`, "No effect")
}

func TestFormThreeCountsOnlyWhenAttacked(t *testing.T) {
	g := bridge(t, "learn Obi Soresu")
	assertBonuses(t, g, "Droid Rifle on Obi", 3, 7)
	assertBonuses(t, g, "Thug Unarmed on Obi", 1, 7)
	assertBonuses(t, g, "Obi Lightsaber on Thug", 6, 1)
}

func TestFormFourMovesAndStrikesInOneAction(t *testing.T) {
	g := bridge(t, start, "use Obi Activate dice=1 check=6")
	const line = "use Obi Lightsaber on Thug running=yes check=1 resist=6"
	g.Refused(line, "does not have Running Blow")
	result := g.Do("learn Obi Ataru", line)
	assert.Equal(t, []string{"Tie"}, verdicts(result))
	assert.Contains(t, outcome(result).Changes[0].Label, "no Free Hack")
}

func TestFormFiveStrikesBackAfterAWinOrATie(t *testing.T) {
	g := bridge(t, "learn Obi Shien", "set Droid combat=6")
	assertTry(t, g, "Droid Unarmed on Obi check=3 resist=3,1 react=Riposte reaction=2", "Tie", "Shaken")
	assertTry(t, g, "Droid Unarmed on Obi check=2 resist=3,5 react=Riposte reaction=2", "Attacker recoils", "Attacker recoils")
	assertTry(t, g, "Droid Unarmed on Obi check=5 resist=3 react=Riposte", "Recoils")
	assertTry(t, g, "Thug Unarmed on Obi check=3 resist=3 react=Riposte", "Attacker out of the fight")
}

func TestFormSixAttacksWithEachActionOrUsesTwoBlades(t *testing.T) {
	const blow = "use Obi Lightsaber on Thug check=1 resist=6"
	g := bridge(t, "learn Obi Niman", start, "use Obi Activate dice=3 check=6,6,6", blow)
	g.Refused("use Obi Telekinesis on Thug", "already attacked")
	g.Do(blow, blow)
	g.Refused(blow, "Obi has")

	g = bridge(t, "learn Obi Jar'Kai")
	assertBonuses(t, g, "Obi Lightsaber on Thug", 6, 1)
	g.Do("give Obi Lightsaber")
	assertBonuses(t, g, "Obi Lightsaber on Thug", 7, 1)
	assertBonuses(t, g, "Thug Unarmed on Obi", 1, 7)
	assertBonuses(t, g, "Droid Rifle on Obi", 3, 6)
}

func TestFormSevenKillsOnADoubleAndEarnsADarkSidePoint(t *testing.T) {
	g := bridge(t, "learn Obi Juyo", "learn Rex Murderous")
	assertTry(t, g, "Obi Telekinesis on Droid power=3 check=5 resist=2", "Out of the fight")
	assertUse(t, g, "Obi Lightsaber on Droid check=2 resist=2", "Dead")
	assertUse(t, g, "Thug Unarmed on Obi check=3 resist=2", "Attacker dead")
	assertUse(t, g, "Rex Unarmed on Goon check=2 resist=1", "Dead")
	assert.Equal(t, []int{2, 0}, []int{g.Value("Obi", "dark_side"), g.Value("Rex", "dark_side")})
}
