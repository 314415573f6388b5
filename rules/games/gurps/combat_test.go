package gurps_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheBestDefenseIsTakenUnlessAnotherIsNamed(t *testing.T) {
	g := play(t)
	use(t, g, "Ana Lightsaber on Bo check=10 resist=9").gives("Parried").needs("Parry", 9)
	use(t, g, "Ana Lightsaber on Bo check=10 resist=8 react=Dodge").gives("Dodged").needs("Dodge", 8)
	use(t, g, "Ana Lightsaber on Bo check=10 resist=11 react=Retreat").gives("Dodged").needs("Dodge", 11)
	use(t, g, "Ana Lightsaber on Bo check=10 resist=10 react=Retreat,Parry").gives("Parried").needs("Parry", 10)
	use(t, g, "Ana Blaster on Bo check=10 resist=8").gives("Dodged")
	use(t, g, "Ana Lightsaber on Bo check=6 resist=3 damage=8").gives("Critical hit")
	use(t, g, "Ana Lightsaber on Bo check=10 resist=3 damage=8 react=none").gives("Hit")
	g.Refused("use Ana Blaster on Bo check=10 react=Parry", "a shot cannot be parried")
	g.Refused("use Ana Lightsaber on Bo check=10 react=Block", "no shield")
	use(t, g, "Ana Blaster on Bo check=10 resist=9 react=Parry anyway").gives("Parried")
	use(t, g, "Ana Blaster on Bo check=10 resist=6 react=Block anyway").gives("Blocked").needs("Block", 6)

	g.Do("set Bo shield=16", `give Bo "Riot Shield"`, "house saber_parries_shots=yes")
	use(t, g, "Ana Lightsaber on Bo check=10 resist=11").gives("Blocked")
	use(t, g, "Bo Blaster on Ana check=10 resist=11").gives("Parried")
}

func TestOddsCountCriticalsAndTheDefense(t *testing.T) {
	g := play(t)
	// At skill 16, 20 ways in 216 are critical and 192 more hit. Parry 9 fails 135 ways.
	chance := 20.0/216 + 192.0/216*135/216
	assert.InDelta(t, chance*28, assertOdds(t, g, "Ana Lightsaber on Bo", chance).MeanDamage, exact)
	assertOdds(t, g, "Ana Lightsaber on Bo react=none", 212.0/216)
}

func TestInjuryByTypeAndDivisor(t *testing.T) {
	g := play(t, "set Bo dr=14", "give Ana Vibroblade Knife Staff", "set Ana st=13 broadsword=12 knife=12 staff=12")
	use(t, g, "Ana Lightsaber on Bo check=10 react=none damage=20").deals(18)
	use(t, g, "Ana Vibroblade on Bo check=10 react=none damage=11").deals(10) // 2d−1 and 1d+1; 7 past DR 4
	use(t, g, "Ana Knife on Bo check=10 react=none damage=6").deals(0)
	use(t, g, "Ana Staff on Bo check=10 react=none damage=7").deals(0).says("knocked back 1 yard")
	g.Do("set Bo dr=0", "write Ana weapon Dart damage=1d type=Small")
	use(t, g, "Ana Knife on Bo check=10 react=none damage=3").deals(6)
	use(t, g, "Ana Dart on Bo check=10 react=none damage=1").deals(1)
}

func TestFurtherAttacksAndParries(t *testing.T) {
	g := fighting(t)
	use(t, g, "Ana Lightsaber on Bo check=10 resist=5").needs("Attack", 16).needs("Parry", 9)
	use(t, g, "Ana Lightsaber on Bo check=10 resist=5 react=Parry").needs("Attack", 10).needs("Parry", 5)
	use(t, g, "Ana Lightsaber on Bo check=10").needs("Attack", 4)
	g.Values("Ana", values{"fp": 10})
	g.Refused("use Ana Move", "too little of this turn")
	g.Do("next")
	g.Refused("use Ana Lightsaber on Bo", "Bo's turn")

	g.Do("next", `learn Ana "Weapon Master"`, `learn Bo "Weapon Master"`, "use Ana Lightsaber on Bo check=10 resist=5")
	use(t, g, `Ana Lightsaber on Bo check=10 resist=5 react="Parry,Force Point on fatigue"`).needs("Attack", 13).needs("Parry", 7)
	g.Values("Ana", values{"fp": 10, "force_points": 5})
}

func TestAllOutAttacks(t *testing.T) {
	g := fighting(t)
	use(t, g, "Ana Lightsaber on Bo all_out=Determined check=17").needs("Attack", 20)
	g.Do("undo")
	use(t, g, "Ana Lightsaber on Bo all_out=Strong check=10 react=none damage=8").deals(10)
	g.Do("undo", "use Ana Lightsaber on Bo all_out=Double check=17")
	use(t, g, "Ana Lightsaber on Bo check=17").needs("Attack", 16)
	g.Values("Ana", values{"fp": 12})
	use(t, g, "Ana Lightsaber on Bo check=17").needs("Attack", 10)
	g.Do("next")
	g.Refused("use Bo Blaster on Ana check=10 react=Dodge", "attacking all-out")
	use(t, g, "Bo Blaster on Ana check=10 resist=3 damage=3").gives("Hit")
	g.Do("next")
	assert.NotContains(t, g.Conditions("Ana"), "All-Out Attack")
}

func TestManoeuvres(t *testing.T) {
	g := fighting(t)
	g.Do(`use Ana "All-Out Defense"`, "next")
	use(t, g, "Bo Vibroblade on Ana check=10 resist=13").gives("Parried")

	g.Do("next", "use Ana Aim", "next", "next", "use Ana Aim", "next", "next")
	use(t, g, "Ana Blaster on Bo distance=20 check=17").needs("Attack", 14+5+1-6)
	assert.Empty(t, g.Conditions("Ana"))

	g.Do("next", "next")
	use(t, g, "Ana Feint on Bo check=11 resist=10").gives("Fooled")
	g.Do("next", "next")
	use(t, g, "Ana Lightsaber on Bo check=10 resist=6").needs("Parry", 6)
	assert.Empty(t, g.Conditions("Bo"))

	g.Do("next", "next", "use Ana Wait", "next")
	use(t, g, "Ana Lightsaber on Bo check=17").needs("Attack", 16)
	g.Refused("use Ana Lightsaber on Bo", "Bo's turn")

	g.Do("next", "use Ana Concentrate", "next")
	use(t, g, "Bo Blaster on Ana check=10 resist=3 damage=3").gives("Hit")
}

func TestDisarming(t *testing.T) {
	g := fighting(t)
	use(t, g, "Ana Disarm on Bo check=12,12 resist=12,8").gives("Holds on").needs("Attack", 12)
	g.Do("undo")
	use(t, g, "Ana Disarm on Bo check=12,11 resist=12,8").gives("Loses the Vibroblade")
	g.Do("next")
	g.Refused("use Bo Vibroblade on Ana", "knocked away")
	g.Do("use Bo Ready")
	assert.Empty(t, g.Conditions("Bo"))
}

func TestShockLastsForTheNextTurn(t *testing.T) {
	g := fighting(t)
	g.Do("next", "hurt Ana 2", "hurt Ana 3", "next")
	use(t, g, "Ana Lightsaber on Bo check=17").needs("Attack", 12)
	use(t, g, "Ana IQ check=9").needs("IQ", 6)
	use(t, g, "Ana HT check=9").needs("HT", 12)
	g.Values("Ana", values{"dodge": 9, "parry": 11})
	g.Do("hurt Bo 29", "next")
	assert.Empty(t, g.Conditions("Ana"))
	use(t, g, "Bo DX check=9").needs("DX", 8) // a point for each 10 of 100 HP

	g.Do(`learn Ana "High Pain Threshold"`, "hurt Ana 1")
	assert.Empty(t, g.Conditions("Ana"))
}

func TestMajorWounds(t *testing.T) {
	g := fighting(t)
	g.Do("next")
	for line, want := range map[string][]string{
		"hurt Ana 5 health=18": {"Shock"}, "hurt Ana 6 health=12": {"Shock"},
		"hurt Ana 6 health=16": {"Prone", "Stunned", "Shock"}, "hurt Ana 6 health=17": {"Prone", "Unconscious"},
	} {
		g.Do(line)
		assert.Equal(t, want, g.Conditions("Ana"), line)
		g.Do("undo")
	}
	g.Do("hurt Ana 6 health=13", "next health=13")
	g.Values("Ana", values{"dodge": 9 - 4 - 3}) // stunned and prone
	g.Refused(`use Ana "Stand Up"`, "Ana is Stunned")
	g.Do("next", "next health=12")
	assert.Equal(t, []string{"Prone"}, g.Conditions("Ana"))
	g.Refused(`use Ana "Stand Up"`, "too little of this turn")
	g.Do("next", "next", `use Ana "Stand Up"`)
	assert.Empty(t, g.Conditions("Ana"))
}

func TestLowHitPoints(t *testing.T) {
	g := fighting(t, `learn Ana "High Pain Threshold"`)
	g.Do("next", "set Ana hp=4")
	assert.Empty(t, g.Conditions("Ana"))
	g.Do("hurt Ana 1")
	g.Values("Ana", values{"move": 3, "dodge": 5})

	g.Do("hurt Ana 13 health=12,12", "next health=11") // −10 HP: alive, and conscious at HT − 1
	assert.Equal(t, "Ana", g.Turn())
	g.Do("next", "next health=12")
	assert.Equal(t, []string{"Reeling", "Unconscious"}, g.Conditions("Ana"))

	g.Do("hurt Ana 20 health=12,13")
	assert.Equal(t, []string{"Dead"}, g.Conditions("Ana"))
	g.Do("undo", `hurt Ana 10 health=16 react="Force Point on survival"`)
	assert.NotContains(t, g.Conditions("Ana"), "Dead")
	g.Do("hurt Ana 30 health=3")
	assert.Contains(t, g.Conditions("Ana"), "Dead")
}

func TestFatigue(t *testing.T) {
	g := play(t, "learn Ana Speed", "set Ana fp=4", `use Ana "Force Run"`)
	assert.Equal(t, []string{"Tired", "Force Run"}, g.Conditions("Ana"))
	g.Values("Ana", values{"move": 3 * 2, "dodge": 5, "hp": 10})
	g.Do("set Ana fp=1", `use Ana "Force Run"`, `use Ana "Force Run"`)
	g.Values("Ana", values{"fp": -1, "hp": 9})
	g.Do("set Ana fp=-11", `use Ana "Force Run"`)
	assert.Contains(t, g.Conditions("Ana"), "Unconscious")
	g.Do("pass 15m", "pass 15m")
	g.Values("Ana", values{"fp": -9})
}

func TestUnaidedHealingRollsEverySixHours(t *testing.T) {
	g := play(t, "set Bo ht=16 hp=-50", "effect Bo Unconscious", "pass 5h")
	g.Values("Bo", values{"hp": -50})
	rolls := outcome(g.Do("pass 13h")).Rolls
	healed := 0
	for _, roll := range rolls {
		if roll.Sum <= 16 {
			healed++
		}
	}
	assert.Len(t, rolls, 3)
	g.Values("Bo", values{"hp": -50 + healed})
	assert.Contains(t, g.Conditions("Bo"), "Unconscious")
	g.Do("pass 365d")
	g.Values("Bo", values{"hp": 100})
	assert.Empty(t, g.Character("Bo").Tallies)
	assert.Empty(t, g.Conditions("Bo"))
}

func TestHealingDoesNotRaiseTheDead(t *testing.T) {
	for _, wound := range []string{"hurt Ana 20 health=3,13", "hurt Ana 60 health=3"} {
		assert.Contains(t, play(t, wound, "heal Ana 100").Conditions("Ana"), "Dead", wound)
	}
}

func TestTheSheetShowsShockOnWhatItHinders(t *testing.T) {
	g := play(t, "hurt Ana 3")
	g.Values("Ana", values{"dx": 9, "iq": 7, "lightsaber": 13, "will": 10, "force_use": 16, "dodge": 9, "parry": 11})
}

func TestBeingProneHindersMeleeAndDefense(t *testing.T) {
	g := play(t, "effect Ana Prone")
	g.Values("Ana", values{"dodge": 9 - 3, "parry": 11 - 3})
	use(t, g, "Ana Lightsaber on Bo check=17").needs("Attack", 16-4)
	use(t, g, "Ana Blaster on Bo check=17").needs("Attack", 14)
	g.Do("house prone_penalties=no")
	g.Values("Ana", values{"dodge": 9})
	use(t, g, "Ana Lightsaber on Bo check=17").needs("Attack", 16)
}

func TestAnAllOutAttackGivesAShotOnlyOne(t *testing.T) {
	g := fighting(t, "learn Ana Lightning 1")
	use(t, g, "Ana Blaster on Bo all_out=Determined check=17").needs("Attack", 14+1)
	g.Do("undo")
	g.Refused("use Ana Blaster on Bo all_out=Strong", "Determined")
	g.Refused("use Ana Blaster on Bo all_out=Double", "Determined")

	// A shot that follows an all-out blow is a further attack, at −6.
	for kind, bonus := range (values{"Determined": 1, "Double": 0, "Strong": 0}) {
		g.Do("use Ana Lightsaber on Bo check=17 all_out=" + kind)
		use(t, g, "Ana Blaster on Bo check=7 react=none damage=5").needs("Attack", 14-6+bonus).deals(5)
		g.Do("undo")
		use(t, g, "Ana Lightning on Bo check=17").needs("Force Use", 16-6+bonus)
		g.Do("undo", "undo")
	}
}
