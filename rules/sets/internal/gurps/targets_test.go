package gurps_test

import "testing"

func TestForceShieldingProtectsOnlyItsOwner(t *testing.T) {
	g := play(t, "learn Ana Mind 4", "learn Ana Lightning 2", "learn Ana Sensing 2",
		"npc Cy max_hp=100", `learn Cy "Force Shielding" 4`, `use Cy "Force Shielding"`)
	// Force Use 16, less 1 for the second target: margins of 4 and 0, against 2.
	use(t, g, "Ana Confuse on Bo Cy check=11 resist=8").gives("Confused", "Resists").says("Force Shielding -4")
	use(t, g, "Ana Lightning on Bo Cy check=13 react=none").gives("Hit", "Miss")
	use(t, g, `Ana "Sense Life" on Bo Cy check=13`).gives("Sensed", "Fails")
	assertOdds(t, g, "Ana Lightning on Cy Bo react=none", 160.0/216) // 12 or less
	assertOdds(t, g, "Ana Lightning on Bo Cy react=none", 212.0/216)
}

func TestMultiplesOfAForcePointOnResistanceAndSurvival(t *testing.T) {
	g := play(t, "learn Ana Mind 3", "npc Cy")
	use(t, g, `Ana Suggestion on Bo check=10 resist=12 react="Force Points on resistance x2"`).needs("Resistance", 18).gives("Resists")
	g.Values("Bo", values{"force_points": 2})
	used{t, outcome(g.Do(`hurt Cy 20 health=10,16 react="Force Points on survival x2"`)), "hurt"}.needs("HT to survive −1 × HP", 18)
}

func TestTheSheetShowsShockOnWhatItHinders(t *testing.T) {
	g := play(t, "hurt Ana 3")
	g.Values("Ana", values{"dx": 9, "iq": 7, "lightsaber": 13, "will": 10, "force_use": 16, "dodge": 9, "parry": 11})
}

func TestBeingProneHindersOnlyByAHouseRule(t *testing.T) {
	g := play(t, "effect Ana Prone", "effect Ana Stunned")
	g.Values("Ana", values{"dodge": 5})
	g.Do("clear Ana Stunned", "house prone_penalties=yes")
	g.Values("Ana", values{"dodge": 6})
	use(t, g, "Ana Lightsaber on Bo check=17").needs("Attack", 12)
}
