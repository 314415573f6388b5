package gurps_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheDarkSideSavesFatigue(t *testing.T) {
	g := play(t)
	g.Do(`use Ana Mindsending words=12 react="Dark side on fatigue"`) // the first three words are free
	g.Values("Ana", values{"fp": 11, "dark_side": 1, "force_points": 6})
}

func TestADarkSidePointPaysForTwoUsesOfAPower(t *testing.T) {
	g := fighting(t, "learn Ana Speed 5")
	g.Do("use Ana Lightsaber on Bo check=17")
	use(t, g, "Ana Lightsaber on Bo pay_dark=yes check=17").needs("Attack", 16)
	use(t, g, "Ana Lightsaber on Bo haste=yes check=17").needs("Attack", 16)
	g.Refused("use Ana Lightsaber on Bo haste=yes", "only one attack a turn")
	g.Values("Ana", values{"fp": 12, "dark_side": 1, "force_points": 6})

	const slash = "Bo Vibroblade on Ana check=10 mod=12 resist=18 damage=2 anyway"
	use(t, g, `Bo Vibroblade on Ana check=10 resist=18 react="Dark side on defense" anyway`).gives("Parried")
	use(t, g, slash).gives("Dodged")
	use(t, g, slash).gives("Hit")
	g.Values("Ana", values{"dark_side": 2, "force_points": 6})
}

func TestHealingIsPaidForWithHPAPointOrTheDarkSide(t *testing.T) {
	g := play(t, "learn Ana Body 3", "hurt Bo 20")
	g.Do(`use Ana "Heal Other" on Bo amount=4 pay_dark=yes`, `use Ana "Heal Other" on Bo amount=4 spend=1`)
	g.Values("Ana", values{"hp": 10, "dark_side": 1, "force_points": 6})
	g.Do(`use Ana "Heal Other" on Bo amount=4 spend=1`, `use Ana "Heal Other" on Bo amount=5`)
	g.Values("Ana", values{"hp": 8, "force_points": 5})
	g.Values("Bo", values{"hp": 97})
	g.Refused("use Ana Atone pay_dark=yes", "pay_dark")
}

func TestTheForcePointsOfTheFallenDoTwiceAsMuch(t *testing.T) {
	g := play(t, "learn Ana Mind 5", "set Ana dark_side=11", "set Ana force_points=3")
	g.Do(`use Ana "Far Message"`, `use Ana "Far Message"`)
	use(t, g, "Ana IQ check=11 reroll=18,10").gives("Succeeds")
	g.Values("Ana", values{"force_points": 1, "dark_side": 11})
	g.Refused(`use Ana "Far Message" pay_dark=yes`, "the fallen gain no more")
}

func TestTheDarkSideRerollsForForceStrength(t *testing.T) {
	g := play(t, `learn Ana "Force Strength"`)
	use(t, g, `Ana IQ check=11 reroll=18,18 react="Dark side re-roll"`).gives("Fails")
	use(t, g, `Ana Blaster on Bo check=10 resist=18 damage=5 reroll=7,12 react="Dark side re-roll of damage"`).deals(12)
	g.Values("Ana", values{"force_points": 6, "dark_side": 2})
}

func TestAnAwardDoesNothingToTheFallenOrTheInsensitive(t *testing.T) {
	g := play(t, "set Ana dark_side=10")
	used{t, outcome(g.Do("award Ana Bo dark_side=11")), "award"}.says("Fallen").says("is not Force-sensitive")
	used{t, outcome(g.Do("award Ana dark_side=2 credits=5")), "award"}.says("has already fallen")
	g.Values("Ana", values{"dark_side": 21, "force_points": 0, "credits": 5})
	g.Values("Bo", values{"dark_side": 0, "force_points": 5})
	assert.Len(t, g.Character("Ana").Awards, 2)

	g.Do("award Ana dark_side=-1", "set Bo dark_side=11")
	g.Values("Ana", values{"dark_side": 20})
	assert.Empty(t, g.Conditions("Bo"))
}

func TestAnOfferOfTheDarkSideWarnsOfAFall(t *testing.T) {
	for points, want := range map[string]string{"9": "−10", "10": "−10, but Ana will fall to the dark side"} {
		costs := map[string]string{}
		for _, offer := range play(t, "set Ana dark_side="+points).Do("use Bo Blaster on Ana check=4 damage=3").Offers {
			costs[offer.Key.Name] = offer.Cost
		}
		assert.Equal(t, want, costs["Dark side on damage"])
	}
}
