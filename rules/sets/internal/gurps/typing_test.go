package gurps_test

import "testing"

func TestThingsAnswerToTheNamesThatTheSupplementGivesThem(t *testing.T) {
	g := play(t)
	points := g.Value("Ana", "points")
	g.Do(`learn Ana "Path of Mind 3"`, `learn Ana "The Path of Lightning" 1`, "learn Ana Path of the Body 2")
	g.Values("Ana", values{"points": points + 30})
	g.Refused(`learn Ana "Path of Mind 7"`, "from 1 to 6")

	g.Do("set Bo force_use=14", "learn Bo Rebuke", `learn Bo "Force Shielding" 2`, `effect Bo "Force Shielding"`)
	use(t, g, `Ana Suggestion on Bo check=12 react="Force Rebuke" reaction=11`).needs("Force Use", 14).gives("Rebuked")
	use(t, g, "Ana Blaster on Bo range=10 check=11").needs("Attack", 10)
}

func TestReactionDiceServeANamedDefenseAndADissipation(t *testing.T) {
	g := play(t, "learn Ana Combat 2")
	use(t, g, "Ana Lightsaber on Bo check=10 react=Parry reaction=9").gives("Parried")
	use(t, g, "Ana Lightsaber on Bo check=10 react=Parry reaction=10 damage=8").gives("Hit")
	use(t, g, "Bo Blaster on Ana check=10 react=Dissipate reaction=8,7 damage=9").deals(2)
}
