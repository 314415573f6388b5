package gurps_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPlainUsesGiveThisCharactersFigures(t *testing.T) {
	g := play(t)
	use(t, g, `Ana "Search Feelings" check=10`).gives("Gets an answer").needs("IQ", 10)
	use(t, g, `Ana "Gauge Potential" check=10`).says("within 6 m")
	use(t, g, "Ana Levitate check=10").says("apple")
	use(t, g, "Ana Mindsending").says("30000 km")
	g.Values("Ana", values{"fp": 12, "resistance": 16})
	g.Do("use Ana Mindsending words=4", "house gauge_times_ten=yes")
	g.Values("Ana", values{"fp": 10})
	use(t, g, `Ana "Gauge Potential" check=10`).says("within 160 m")
	g.Do(`use Ana "Force Trance"`)
	g.Refused("use Ana Move", "In Trance")
	g.Do(`use Ana "Let Go"`, "use Ana Move")
}

func TestResistedPowers(t *testing.T) {
	g := play(t, "learn Ana Mind 6", "npc Bot from=Battle")
	use(t, g, "Ana Suggestion on Bo check=14 resist=8").gives("Resists")
	use(t, g, "Ana Suggestion on Bo check=13 resist=8").gives("Obeys")
	use(t, g, "Ana Suggestion on Bo check=17 resist=18").gives("Fails")
	use(t, g, "Ana Suggestion on Bo check=14 resist=8 reroll=13").gives("Obeys")
	use(t, g, `Ana Suggestion on Bo check=13 resist=8 react="Force Point on resistance"`).gives("Resists")
	assert.InDelta(t, 0.89712, g.Odds("Ana Suggestion on Bo")[0].Chance, 1e-5)
	g.Refused("use Ana Suggestion on Bot", "no mind")

	g.Do("set Bo force_use=14", `learn Bo "Force Shielding" 2`, "set Ana force_use=22")
	use(t, g, "Ana Suggestion on Bo check=10 resist=10").needs("Force Use", 22).needs("Resistance", 14)
	g.Do(`use Bo "Force Shielding"`)
	use(t, g, "Ana Suggestion on Bo check=10 resist=10").needs("Force Use", 20)
	g.Do("house rule_of_16=yes")
	use(t, g, "Ana Suggestion on Bo check=10 resist=10").needs("Force Use", 16)
}

func TestLevitation(t *testing.T) {
	g := play(t, "learn Ana Levitation 4", "set Ana per=15 iq=13 innate_attack=13")
	use(t, g, `Ana Levitate size="1 m" check=10`).says("4 objects up to 1 m across, within 80 m")
	use(t, g, `Ana Levitate size="30 m" check=10`).says("1 object up to 30 m across, within 2.4 km")
	use(t, g, "Ana Levitate on Bo check=10").says("2 objects up to 4 m")
	g.Refused(`use Ana Levitate size="100 m"`, "Path of Levitation 5")
	g.Refused("use Ana Levitate on Ana", "cannot be lifted")
	assertAttack(t, g, "Ana", "Force Throw", 13, "1d6")
	g.Do("use Ana Hurl on Bo malice=yes check=18")
	g.Values("Ana", values{"dark_side": 1})
}

func TestAGripGoesOnFromRoundToRound(t *testing.T) {
	g := fighting(t, "learn Ana Levitation 3", "set Bo iq=12")
	use(t, g, `Ana "Force Grip" on Bo check=12 resist=10`).gives("Gripped").needs("Resistance", 12).says("2 rounds")
	g.Do("next")
	g.Refused("use Bo Move", "held fast")
	g.Do("next", "use Ana Concentrate")
	g.Values("Bo", values{"hp": 98})
	g.Do("next", "next check=13 resist=10") // won by 1
	g.Values("Bo", values{"hp": 97})
	g.Do("next", "next check=14 resist=10")
	g.Values("Bo", values{"hp": 97})
	assert.Empty(t, append(g.Conditions("Ana"), g.Conditions("Bo")...))

	g.Do(`use Ana "Force Grip" on Bo check=13 resist=10`, "effect Bo Unconscious", "next")
	g.Values("Bo", values{"hp": 96}) // the grip ends as he drops
	assert.Equal(t, []string{"Unconscious"}, g.Conditions("Bo"))
}

func TestSpeed(t *testing.T) {
	g := fighting(t, "learn Ana Speed 1")
	use(t, g, `Ana "Force Run"`).says("runs 12 yards, jumps ×1.5")
	for _, want := range []string{"Avoided without a roll", "Avoided without a roll", "Hit"} {
		use(t, g, "Bo Blaster on Ana check=7 resist=16 damage=3 mod=20 anyway").gives(want)
	}
	g.Do("end", "heal Ana 3", "learn Ana Speed 6", "pass 10m", "fight Duel", "start")
	g.Do(`use Ana "All-Out Defense" sure=yes`, "next")
	use(t, g, "Bo Vibroblade on Ana check=10 resist=18").gives("Avoided without a roll")
	g.Do("next", "use Ana Lightsaber on Bo check=17")
	use(t, g, "Ana Lightsaber on Bo haste=yes check=17").needs("Attack", 16)
	g.Refused("use Ana Lightsaber on Bo haste=yes", "only one attack a turn")
	g.Values("Ana", values{"fp": 12, "force_points": 4})
	g.Do(`use Ana "Take Back"`)
	g.Refused(`use Ana "Take Back"`, "only one action a turn")
	use(t, g, `Ana "Force Run"`).says("runs 30 yards, jumps ×5")
	g.Do("next")
	use(t, g, `Bo Vibroblade on Ana check=10 resist=18 react="Force Point on defense"`).gives("Parried")
	g.Values("Ana", values{"force_points": 2})
}

func TestMindInAFight(t *testing.T) {
	g := fighting(t, "learn Ana Mind 5", "npc Cy")
	g.Do("use Ana Hallucination on Bo check=10 resist=10")
	use(t, g, "Ana Lightsaber on Bo check=17").needs("Attack", 10)
	g.Do("next")
	use(t, g, "Bo Blaster on Ana check=8,13").gives("Miss")
	g.Do("next")
	use(t, g, "Ana Confuse on Bo Cy check=12 resist=9,7").gives("Confused", "Resists").needs("Force Use", 15)
	g.Do("next", "next", "next")
	assert.Equal(t, []string{"Stunned"}, g.Conditions("Bo"), "a margin of 2 is two turns")
	g.Do("next")
	assert.Empty(t, g.Conditions("Bo"))

	g.Do("use Ana Confuse on Bo sustain=yes check=15 resist=10", "next", "next", "next", "next")
	assert.Equal(t, []string{"Stunned"}, g.Conditions("Bo"))
	g.Do("use Ana Sleep on Bo check=10 resist=10")
	assert.Equal(t, []string{"Asleep"}, g.Conditions("Bo"))
	g.Do("hurt Bo 1")
	assert.Empty(t, g.Conditions("Bo"))
}

func TestLastingSuggestions(t *testing.T) {
	g := play(t, "learn Ana Mind 6")
	use(t, g, "Ana Telepathy").says("80000 km")
	use(t, g, "Ana Lasting on Bo check=13 resist=12").gives("Implanted")
	use(t, g, "Ana Lasting on Bo check=6 resist=12").needs("Force Use", 11)
	use(t, g, "Ana Suggestion on Bo check=18").needs("Force Use", 6)
	use(t, g, "Ana Erase on Bo check=11").gives("Too deep to erase")
	use(t, g, "Ana Erase on Bo check=10").gives("Erased")
	use(t, g, "Ana Erase on Bo check=12").gives("Erased")
	assert.Empty(t, g.Conditions("Bo"))
	g.Values("Ana", values{"force_points": 1})
}

func TestTheBodyRecovers(t *testing.T) {
	g := play(t, "learn Ana Body 1", "set Ana hp=1 fp=1")
	use(t, g, `Ana "Recovery Rate"`).says("1 FP every 4 min, 1 HP every 6 h")
	g.Do("pass 20m")
	g.Values("Ana", values{"fp": 6, "hp": 1})
	g.Do("pass 12h")
	g.Values("Ana", values{"hp": 3})
	g.Do("learn Ana Body 2", "pass 1h") // with the 20 minutes left over, two periods of 40
	g.Values("Ana", values{"hp": 5})
	g.Do("set Ana force_use=36")
	use(t, g, `Ana "Recovery Rate"`).says("1 FP every 1 min, 1 HP every 0.5 s")
}

func TestHealingAnother(t *testing.T) {
	g := play(t, "learn Ana Body 3", "set Bo hp=90 force_use=14", "learn Bo Body 3", `use Ana "Heal Other" on Bo amount=7`)
	g.Values("Ana", values{"hp": 7})
	assert.Empty(t, g.Conditions("Ana"))
	g.Do(`use Ana "Heal Other" on Bo spare=yes`)
	g.Values("Ana", values{"hp": 7, "force_points": 5})
	g.Values("Bo", values{"hp": 100})
	g.Do(`use Bo "Heal Other" on Ana`)
	g.Values("Bo", values{"hp": 97})
	g.Refused(`use Bo "Heal Other" on Bo`, "only others")
}

func TestTheBodyEndures(t *testing.T) {
	g := play(t, "learn Ana Body 6")
	use(t, g, `Ana "Suppress Pain" quick=yes check=12`).gives("Fails").needs("Force Use", 11)
	g.Do(`use Ana "Suppress Pain"`, "hurt Ana 2")
	assert.Equal(t, []string{"Pain Suppressed"}, g.Conditions("Ana"))
	use(t, g, `Ana "Endure Hunger" check=11`).says("6 days without food or without drink, or 3 without both")
	use(t, g, `Ana "Endure Hunger" check=11`).needs("Force Use", 15)
	use(t, g, `Ana "Endure Hunger" fed=yes check=11`).needs("Force Use", 16)
	use(t, g, `Ana "Purge Toxin" penalty=6 check=11 health=11`).gives("Expels it").needs("HT against the toxin", 11)
	use(t, g, `Ana "Endure Environment" penalty=10 check=6`).needs("Force Use", 6)
	use(t, g, "Ana DX check=9").needs("DX", 10)
	g.Do(`use Ana "Let Go"`, "use Ana Hibernate check=12", "pass 100d")
	g.Values("Ana", values{"resistance": 20})
}

func TestSensing(t *testing.T) {
	g := play(t, "learn Ana Sensing 5", "npc Cy will=14 dark_side=2", `set Ana sensing_5="Reads an object's past"`)
	use(t, g, `Ana "Sense Force" on Cy check=8 resist=12`).says("5 Force Points, 2 Dark Side Points, not fallen")
	use(t, g, `Ana "Sense Life" on Bo Cy check=12`).gives("Sensed", "Not sensed")
	use(t, g, `Ana "Sense Life" on Cy check=6`).gives("Sensed and known")
	use(t, g, `Ana "Sense Life" check=12`).says("Will 13 or less").gives("Sensed")
	use(t, g, `Ana "Sense Disturbance" check=12`).says("hint")
	use(t, g, "Ana Clairvoyance check=9").says("margin of 7")
	use(t, g, `Ana "Sensing 5" check=9`).says("Reads an object's past")
}

func TestSpareLevelsLiftMoreBeings(t *testing.T) {
	g := play(t, "learn Ana Levitation 3", "npc Cy", "npc Di")
	g.Refused("use Ana Levitate on Bo Cy", "only 1 being")
	g.Do("learn Ana Levitation 4")
	use(t, g, "Ana Levitate on Bo Cy check=10").gives("Lifts", "Lifts")
	g.Refused("use Ana Levitate on Bo Cy Di", "only 2 beings")
}

func TestTelekinesisTakesTheWholeTurn(t *testing.T) {
	const blow = "use Ana Lightsaber on Bo check=17"
	g := fighting(t, "learn Ana Levitation 1")
	g.Refused("use Ana Hurl on Bo all_out=Determined", "whole turn of concentration")
	for _, line := range []string{"use Ana Hurl on Bo check=18", "use Ana Blaster on Bo remote=yes check=18", "use Ana Piloting remote=yes check=18"} {
		g.Do(line)
		assert.Equal(t, []string{"Concentrating"}, g.Conditions("Ana"), line)
		g.Refused(blow, "too little of this turn")
		g.Do("undo", blow)
		g.Refused(line, "turn")
		g.Do("undo")
	}
}

func TestWhatStandsAgainstAGrip(t *testing.T) {
	const grip = `Ana "Force Grip" on Bo check=10 `
	g := fighting(t, "learn Ana Levitation 3", "set Bo iq=11 ht=12 will=15")
	use(t, g, grip+"resist=10").needs("Resistance", 12+4).gives("Resists")
	g.Do("undo", "set Bo will=9")
	use(t, g, grip+"resist=10").needs("Resistance", 12-2).deals(1)

	g.Do("undo", "learn Bo Combat 2", `use Bo "Combat Focus" shield=1 anyway`)
	use(t, g, grip+"resist=10 reaction=1").gives("Gripped").deals(0)
	g.Do("next", "next reaction=1")
	g.Values("Bo", values{"hp": 100})
}

func TestTheUnconsciousDoNotResistAGrip(t *testing.T) {
	g := fighting(t, "learn Ana Levitation 3", "effect Bo Unconscious")
	use(t, g, `Ana "Force Grip" on Bo check=16 resist=3`).gives("Gripped").deals(1)
	assert.Equal(t, []string{"Unconscious"}, g.Conditions("Bo"))
}

func TestForceRunMultipliesMoveForATurn(t *testing.T) {
	for level, move := range map[string]int{"1": 12, "3": 15, "6": 30} {
		g := fighting(t, "learn Ana Speed "+level)
		g.Do(`use Ana "Force Run"`)
		g.Values("Ana", values{"move": move})
		assert.InDelta(t, move, g.Rules().Footprint(g.Character("Ana")).Speed, exact)
		g.Do("next", "next")
		g.Values("Ana", values{"move": 6})
	}
}

func TestHealingCostsTheSameInAnyPortions(t *testing.T) {
	g := play(t, "learn Ana Body 3", "set Bo hp=90")
	for _, step := range []struct{ amount, left string }{{"1", "10"}, {"1", "9"}, {"3", "8"}, {"1 spend=1", "8"}, {"1", "7"}} {
		g.Do(`use Ana "Heal Other" on Bo amount=` + step.amount)
		assert.Equal(t, step.left, strconv.Itoa(g.Value("Ana", "hp")), step.amount)
	}
}

func TestPurgeToxinRemovesAPoison(t *testing.T) {
	const purge = `Ana "Purge Toxin" check=16 `
	g := play(t, "learn Ana Body 5", "effect Ana Burning damage=1", "effect Ana Poisoned damage=1", `effect Ana "Kouhun venom"`, "effect Ana Diseased")
	use(t, g, purge+"health=13").gives("The toxin stays")
	assert.Len(t, g.Conditions("Ana"), 4)
	g.Do("use " + purge + "health=12")
	assert.Equal(t, []string{"Burning", "Kouhun venom", "Diseased"}, g.Conditions("Ana"))
	g.Do("use "+purge+"health=12 toxin=Kouhun", "use "+purge+"health=12", "use "+purge+"health=12")
	assert.Equal(t, []string{"Burning"}, g.Conditions("Ana"))
}
