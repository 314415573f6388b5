package gurps_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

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

func TestEachRollTakesItsOwnTypedValue(t *testing.T) {
	g := play(t, "learn Ana Lightning 2", "npc Cy max_hp=100 force_use=20", "learn Cy Combat 2", `use Cy "Combat Focus" shield=1`)
	sums := func(line string) (all []int) {
		for _, roll := range outcome(g.Do(line)).Rolls {
			if len(roll.Faces) == 0 { // typed dice have no faces
				all = append(all, roll.Sum)
			}
		}
		g.Do("undo")
		return all
	}
	for line, want := range map[string][]int{
		"hurt Ana 20 health=11":    {11},
		"hurt Ana 20 health=11,12": {11, 12},
		// The dodge, then the shield.
		"use Ana Blaster on Cy check=10 react=Dodge reaction=15,4 damage=9": {10, 15, 9, 4},
		// A critical hit leaves the dodge unrolled.
		"use Ana Blaster on Cy check=3 react=Dodge reaction=15,4 damage=9":        {3, 9, 4},
		"use Ana Blaster on Cy check=3 react=Dodge reaction=5 damage=9":           {3, 9},
		"use Ana Blaster on Cy check=3 react=Dodge resist=15 reaction=4 damage=9": {3, 9, 4},
		// 16 is Bo's dodge, and no roll for Cy's two dice of dissipation.
		"use Ana Lightning on Cy Bo check=10 react=Dissipate reaction=5 resist=16": {10, 5, 16},
	} {
		assert.Equal(t, want, sums(line), line)
	}
}
