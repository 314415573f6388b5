package gurps_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCombatFocus(t *testing.T) {
	g := fighting(t, "learn Ana Combat 6")
	g.Refused(`use Ana "Combat Focus" parries=1 flurry=1`, "shares out 7")
	g.Do(`use Ana "Combat Focus" to_hit=2 harm=1 guard=1 knockback=1`, "next", "next")
	assertAttack(t, g, "Ana", "Lightsaber", 18, "8d6+1")
	assertAttack(t, g, "Ana", "Blaster Pistol", 14, "3d6")
	g.Values("Ana", values{"dodge": 10, "parry": 12})
	use(t, g, "Ana Lightsaber on Bo check=10 react=none damage=13").says("knocked back 2 yards")

	g.Do("next", "next", `use Ana "Combat Focus" flurry=1 stamina=1`, "next", "next", "use Ana Lightsaber on Bo check=17")
	use(t, g, "Ana Lightsaber on Bo check=17").needs("Attack", 12)
	use(t, g, "Ana Lightsaber on Bo check=17").needs("Attack", 8)
	g.Values("Ana", values{"fp": 11})

	g.Do("next", "next", `use Ana "Combat Focus" parries=1 shield=1`, "next", "next", "next", "use Bo Vibroblade on Ana check=10 resist=9")
	use(t, g, "Bo Vibroblade on Ana check=10 mod=6 resist=16 react=Parry damage=5 reaction=4").needs("Parry", 9).deals(3)
	g.Do("end")
	assert.Empty(t, g.Conditions("Ana"))
}

func TestDissipating(t *testing.T) {
	g := fighting(t, "learn Ana Combat 2")
	g.Do("next")
	use(t, g, "Bo Blaster on Ana check=10 react=Dissipate reaction=14 damage=3").deals(3)
	g.Refused("use Bo Vibroblade on Ana check=10 mod=6 react=Dissipate", "only shots and bolts")
	use(t, g, "Bo Blaster on Ana check=10 mod=6 react=Dissipate reaction=10 resist=9 damage=9").needs("Dissipate", 13).deals(0)
	g.Do("clear Ana Shock", "next")
	use(t, g, "Ana Lightsaber on Bo check=17").needs("Attack", 4)
}

func TestRage(t *testing.T) {
	g := fighting(t, "learn Ana Rage 6", "set Ana dark_side=2", "set Bo dr=18")
	use(t, g, "Ana Rage to_hit=1 check=17").gives("Fails")
	g.Values("Ana", values{"dark_side": 2})
	g.Do("undo", "use Ana Rage harm=1 attacks=1 pierce=1 press=1 guard=1 menace=1 check=10")
	g.Values("Ana", values{"dark_side": 3})
	use(t, g, "Ana Lightsaber on Bo check=10 resist=9 damage=10").needs("Attack", 16).needs("Parry", 8).deals(9)
	g.Do("next")
	use(t, g, "Bo Vibroblade on Ana check=10").needs("Attack", 10).gives("Avoided without a roll")
	use(t, g, "Bo Vibroblade on Ana check=10 mod=6 resist=11").gives("Parried")

	g.Do("next", "use Ana Rage frenzy=1 check=10", "next", "next")
	use(t, g, "Ana Lightsaber on Bo all_out=Strong check=10 react=none damage=10").needs("Attack", 21).deals(14)
	g.Do("next", "next", "use Ana Rage hold=1 check=10", "next")
	g.Refused("use Bo Disarm on Ana", "cannot be disarmed")
	g.Do("next", "use Ana Rage wall=1 check=10", "next", "next", `use Ana "All-Out Defense"`, "next")
	use(t, g, "Bo Vibroblade on Ana check=8 resist=18").gives("Avoided without a roll")
}

func TestLightningSharesOutItsLevels(t *testing.T) {
	g := play(t, "learn Ana Lightning 3", "set Ana dark_side=4", "set Bo dr=20", "npc Cy max_hp=100", "npc Bot max_hp=100", "learn Bot Droid")
	use(t, g, "Ana Lightning on Cy level=2 check=10 resist=8").gives("Dodged")
	g.Values("Ana", values{"dark_side": 4})
	use(t, g, "Ana Lightning on Bo divisor=2 check=10 react=none damage=6").deals(4)
	g.Values("Ana", values{"dark_side": 5})
	use(t, g, "Ana Lightning on Cy knockback=1 check=10 react=none damage=11").says("knocked back 2 yards")
	use(t, g, "Ana Lightning on Cy fatigue=1 check=10 react=none damage=5,7").deals(5)
	g.Values("Cy", values{"fp": 3})
	use(t, g, "Ana Lightning on Cy Bot ion=1 check=10 react=none damage=6,18").gives("Hit", "Hit")
	g.Values("Bot", values{"hp": 82})
	g.Refused("use Ana Lightning on Cy Bot ion=3", "shares out 4")
	g.Refused("use Ana Lightning on Cy level=4", "Path of Lightning 4")

	g.Do("house lightning_rolls=no lightning_dodge=no lightning_wounding=200")
	assert.InDelta(t, 21, assertOdds(t, g, "Ana Lightning on Cy", 1).MeanDamage, exact)
}

func TestRebuke(t *testing.T) {
	g := play(t, "learn Ana Lightning 1", "learn Ana Mind 5", "set Ana dark_side=2", "set Bo force_use=16", `learn Bo "Force Rebuke"`)
	use(t, g, "Ana Lightning on Bo check=14 react=Rebuke reaction=14 damage=2").gives("Hit")
	use(t, g, "Ana Lightning on Bo check=14 react=Rebuke reaction=10").gives("Rebuked")
	use(t, g, "Ana Lightning on Bo check=14 react=Rebuke reaction=9 resist=12 damage=2").gives("Turned back", "Hit")
	g.Values("Ana", values{"hp": 8})
	g.Values("Bo", values{"dark_side": 0})
	use(t, g, "Ana Sleep on Bo check=14 react=Rebuke reaction=9 resist=16").gives("Turned back", "Falls asleep")
	g.Do("clear Ana Asleep", `learn Ana "Force Rebuke"`)
	use(t, g, "Ana Sleep on Bo check=14 react=Rebuke reaction=5").gives("Turned back", "Rebuked")
}

func TestBattleMeditation(t *testing.T) {
	g := play(t, `learn Ana "Battle Meditation"`, "pc Cy", "fight F", "add Ana", "add Bo", "add Cy", "start", `use Ana "Battle Meditation" check=9`)
	assertAttack(t, g, "Cy", "Punch", 12, "1d6-3")
	g.Values("Cy", values{"dodge": 9})
	g.Values("Bo", values{"dodge": 8})
	use(t, g, "Bo Vibroblade on Ana check=10 resist=9 anyway").gives("Dodged")
	g.Do(`use Ana "Let Go"`, "end", "pass 45m")
	assert.Empty(t, g.Conditions("Cy"))
	g.Refused(`use Ana "Battle Meditation"`, "15 minutes")
	g.Do("pass 15m", `use Ana "Battle Meditation"`)
}

func TestEmptiness(t *testing.T) {
	g := fighting(t, "learn Ana Emptiness", "set Ana force_use=24 dark_side=1", "npc Cy", "give Cy Staff")
	g.Do("use Ana Emptiness on Bo", "next", "next", "use Ana Concentrate")
	assert.Contains(t, g.Conditions("Ana"), "Gathering Focus", "25 − 24, and 1 for the dark side")
	g.Do("next", "next")
	use(t, g, "Ana Lightsaber on Bo check=17").needs("Attack", 20)
	g.Do("next", "next", "next")
	g.Refused("use Ana Lightsaber on Bo reactive=yes", "successful parry")
	g.Do("use Bo Vibroblade on Ana check=10 resist=10")
	use(t, g, "Ana Lightsaber on Bo reactive=yes check=12 resist=7").needs("Attack", 20).needs("Parry", 7)
	use(t, g, "Cy Staff on Ana check=5 resist=3 damage=1").gives("Hit").says("oblivious")
	assert.Equal(t, []string{"Emptiness"}, g.Conditions("Ana"), "no shock")
	g.Do("effect Bo Dead", "next")
	assert.Empty(t, g.Conditions("Ana"))
}

func TestFury(t *testing.T) {
	g := fighting(t, "learn Ana Fury", "set Ana force_use=26", "npc Cy")
	use(t, g, "Ana Fury on Bo Cy check=16").needs("Force Use", 25).says("+5 to attack")
	g.Do("undo", "set Ana force_use=25", "use Ana Fury on Bo mod=-9 check=10")
	g.Values("Ana", values{"dark_side": 1})
	use(t, g, "Ana Lightsaber on Bo all_out=Determined check=10 resist=7").needs("Attack", 16+4+8).needs("Parry", 7)
	g.Do("undo")
	use(t, g, "Ana Lightsaber on Bo all_out=Strong check=12 react=none damage=8").needs("Attack", 24).deals(12)
	g.Do("next", "hurt Ana 20 health=16,10", "next health=15")
	assert.Equal(t, []string{"Reeling", "Fury"}, g.Conditions("Ana"))

	g.Do("set Bo force_use=30", "learn Bo Mind 4")
	use(t, g, "Bo Confuse on Ana check=5 resist=16 anyway").gives("Too furious to be stunned")

	g.Do("house fury_step=2")
	use(t, g, "Ana Fury on Bo mod=-9 check=16 reroll=10").says("+6 to attack")
	g.Do("hurt Bo 600 health=3")
	assert.Equal(t, []string{"Reeling"}, g.Conditions("Ana"))
}

func TestForeseeingAReaction(t *testing.T) {
	g := play(t, `learn Ana "Force Diplomacy"`)
	use(t, g, `Ana "Foresee Reaction" reaction=17 check=11`).needs("Force Use", 11).says("Very Good")
	use(t, g, `Ana "Foresee Reaction" reaction=3 bonus=-3 check=9`).needs("Force Use", 8).gives("Cannot tell")
}

func TestAWardAnswersACriticalHit(t *testing.T) {
	g := play(t, "learn Ana Lightning 1", "set Bo force_use=25", "learn Bo Rebuke", "learn Bo Combat 1")
	// 6 is critical at 16, with a margin of 10.
	use(t, g, "Ana Lightning on Bo check=6 react=Rebuke reaction=14").gives("Rebuked")
	use(t, g, "Ana Lightning on Bo check=6 react=Rebuke reaction=15 damage=5").gives("Critical hit").deals(5)
	use(t, g, "Ana Lightning on Bo check=6 react=Dissipate reaction=14,4 damage=5").gives("Critical hit").deals(1)
	use(t, g, "Ana Lightning on Bo check=6 resist=3 damage=5").gives("Critical hit").deals(5)
}

func TestAPowerIsNotTurnedBackOnAUserWhoHasDropped(t *testing.T) {
	g := play(t, "learn Ana Lightning 3", "set Bo force_use=25", "learn Bo Rebuke", "duplicate Bo name=Cy")
	use(t, g, "Ana Lightning on Bo Cy check=14 react=Rebuke reaction=9 resist=16 damage=12 health=18").gives("Turned back", "Hit", "Turned back")
	g.Values("Ana", values{"hp": -2})
}

func TestKeepingEmptinessOrFuryTakesAWillRoll(t *testing.T) {
	// Ana has Will 10. Fury spares her the HT roll for a major wound, and Emptiness does not.
	for state, dice := range map[string][2]string{"Fury on Bo check=10": {"10", "11"}, "Emptiness on Bo": {"12,10", "12,11"}} {
		name, _, _ := strings.Cut(state, " ")
		g := fighting(t, "learn Ana "+name, "set Ana force_use=25")
		g.Do("use Ana " + state)
		for line, kept := range map[string]bool{
			"hurt Ana 5 health=18": true, "hurt Ana 6 health=" + dice[0]: true, "hurt Ana 6 health=" + dice[1]: false,
			`use Ana "Keep Focus" mod=-2 check=8`: true, `use Ana "Keep Focus" mod=-2 check=9`: false,
		} {
			g.Do(line)
			assert.Equal(t, kept, slices.Contains(g.Conditions("Ana"), name), "%s: %s", name, line)
			g.Do("undo")
		}
		g.Do("house focus_wound=0", "hurt Ana 1 health=11")
		assert.Empty(t, g.Conditions("Ana"))
		g.Refused(`use Ana "Keep Focus"`, "neither Emptiness nor Fury")
	}
}
