package gurps_test

import "testing"

func TestTheSurprisedDoNotDefend(t *testing.T) {
	const shot = "Ana Blaster on Bo check=10 resist=3 damage=3"
	g := play(t, "learn Ana Mind 3", "set Bo force_use=12", "learn Bo Speed 1", "learn Bo Combat 1", "learn Bo Rebuke",
		"fight Duel", "add Ana", "add Bo", "start surprised=foes")
	assertOdds(t, g, "Ana Blaster on Bo", 196.0/216)
	g.Refused("use Ana Blaster on Bo check=10 react=Dissipate", "Bo is surprised")
	g.Refused("use Ana Suggestion on Bo check=10 react=Rebuke", "Bo is surprised")
	use(t, g, "Ana Suggestion on Bo check=14 resist=10").gives("Resists")
	g.Do("undo")
	use(t, g, shot).gives("Hit").says("no defense: surprised")
	g.Do("undo", "house surprise_defense=no")
	use(t, g, shot).gives("Avoided without a roll")
	g.Do("undo", "undo", "next")
	use(t, g, shot).gives("Avoided without a roll")
}

func TestNobodyDefendsAgainstSomeoneHidden(t *testing.T) {
	const blow = "Ana Lightsaber on Bo check=10 resist=3 damage=8"
	g := fighting(t)
	g.Do("hide Ana")
	use(t, g, blow).gives("Hit").says("unaware of the attacker")
	g.Do("undo", "reveal Ana")
	use(t, g, blow).gives("Parried")
}
