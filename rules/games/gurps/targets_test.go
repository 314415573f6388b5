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
