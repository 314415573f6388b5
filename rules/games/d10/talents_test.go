package d10_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTalentsThatChangeTheSheet(t *testing.T) {
	for talent, c := range map[string]struct {
		key   string
		ranks []int
	}{
		"Dueling":             {"defense", []int{14, 16, 18}},
		"Force Mastery":       {"force", []int{10, 10, 10}},
		"Great Reaction":      {"initiative", []int{13, 15, 17}},
		"Lightsaber Defense":  {"defense", []int{14, 16, 18}},
		"Rapid Assault":       {"initiative", []int{11, 11, 13}},
		"Robust":              {"max_hp", []int{70, 82, 94, 106}},
		"Weapon Aptitude":     {"lightsaber_attack", []int{7, 8, 9}},
		"Martial Arts":        {"unarmed_threshold", []int{0, 1, 1}},
		"Two Handed Fighting": {"defense", []int{13, 13, 13}},
	} {
		g := duel(t)
		for _, want := range c.ranks {
			g.learn(talent)
			assert.Equal(t, want, g.Value("Jo", c.key), talent)
		}
	}
}

func TestTalentsThatChangeAnAttack(t *testing.T) {
	for talent, c := range map[string]struct {
		choices, weapon string
		ranks           []string
	}{
		"Dueling":             {"level=1", "Lightsaber", []string{"+7 2d8+4", "+9 2d8+6", "+11 2d8+8"}},
		"Graceful Attack":     {"agility=5", "Unarmed", []string{"+8 1d4+3"}},
		"Martial Arts":        {"level=1", "Unarmed", []string{"+6 1d6+3", "+6 1d8+3", "+8 1d10+3"}},
		"Two Handed Fighting": {`grip="Two hands"`, "Lightsaber", []string{"+6 2d8+5", "+6 2d8+7", "+6 2d8+9"}},
		"Weapon Aptitude":     {"aptitude=Unarmed", "Unarmed", []string{"+7 1d4+5", "+8 1d4+7", "+9 1d4+9"}},
	} {
		g := as(t, c.choices)
		for _, want := range c.ranks {
			g.learn(talent)
			g.wields(c.weapon, want)
		}
	}
}

func TestTheGripDecidesBetweenDuelingAndTwoHands(t *testing.T) {
	g := as(t, `grip="Two hands"`, "Dueling 3", "Two Handed Fighting 2")
	g.is("defense", 15)
	g.wields("Lightsaber", "+6 2d8+7")
	g.Do("stow Jo Lightsaber")
	g.is("defense", 18)
	g.wields("Unarmed", "+11 1d4+8")
}

func TestCriticalStrike(t *testing.T) {
	for i, c := range []struct{ face, tn, defense int }{{9, 6, 10}, {8, 8, 11}, {7, 10, 12}} {
		g := duel(t, fmt.Sprint("Critical Strike ", i+1)).start()
		g.use(fmt.Sprintf("Jo Lightsaber on Foe critical_strike=yes check=%d damage=5 resist=%d", c.face-1, c.tn), "Hit 8")
		assert.Empty(t, g.Conditions("Foe"))
		g.use(fmt.Sprintf("Jo Lightsaber on Foe critical_strike=yes check=%d damage=5 resist=%d", c.face, c.tn-1), "Critical hit 13")
		g.is("defense", c.defense)
		g.rounds(1)
		g.is("defense", 13)
		assert.Equal(t, []string{"Stunned"}, g.Conditions("Foe"))
		g.rounds(1)
		assert.Empty(t, g.Conditions("Foe"))
	}
}

func TestFlurry(t *testing.T) {
	for i, rolls := range [][]int{{3, 3}, {4, 4, 4}, {5, 5, 5, 5}} {
		g := duel(t, fmt.Sprint("Flurry ", i+1)).start()
		g.totals("Jo Lightsaber on Foe flurry=yes check=1,1,1,1", rolls...)
		g.is("defense", 9+i)
		assert.Equal(t, 4, g.seat().Spent)
	}
	duel(t).Refused("use Jo Lightsaber on Foe flurry=yes", "does not have Flurry")
}

func TestForceMasteryHalvesOnceOrTwiceARound(t *testing.T) {
	for rank, spent := range map[int]int{1: 6, 2: 5, 3: 4} {
		g := duel(t, fmt.Sprint("Force Mastery ", rank)).start()
		g.takes("Jo Surge quicken=no", 2)
		g.Do("use Jo Surge", "use Jo Surge", "use Jo Surge")
		assert.Equal(t, spent, g.seat().Spent)
	}
}

func TestPowerAttackOffersEachTradeLearned(t *testing.T) {
	g := duel(t, "Power Attack 2")
	g.totals("Jo Lightsaber on Foe power_attack=1 check=9 damage=2", 13, 10)
	g.totals("Jo Lightsaber on Foe power_attack=2 check=9 damage=2", 12, 15)
	g.Refused("use Jo Lightsaber on Foe power_attack=3", "from 0 to 2")
	g.learn("Power Attack")
	g.totals("Jo Lightsaber on Foe power_attack=3 check=9 damage=2", 11, 20)
}

func TestProficiency(t *testing.T) {
	g := duel(t)
	g.Do("give Jo Vibroblade")
	g.wields("Vibroblade", "+2 2d6+3")
	g.Do("learn Jo Proficiency", "set Jo proficiency=Vibroblade")
	g.wields("Vibroblade", "+6 2d6+3")
	g.Do("give Jo Blaster Pistol", `set Jo proficiency_2="Blaster Pistol"`)
	g.wields("Blaster Pistol", "+2 2d6")
	g.Do("learn Jo Proficiency")
	g.wields("Blaster Pistol", "+6 2d6")
	g.wields("Vibroblade", "+6 2d6+3")
	assert.NotContains(t, g.Sheet("Jo").Problems, "Proficiency is taken twice for the Vibroblade.")
	g.Do("set Jo proficiency_2=Vibroblade")
	assert.Contains(t, g.Sheet("Jo").Problems, "Proficiency is taken twice for the Vibroblade.")
}

func TestProneFighter(t *testing.T) {
	g := duel(t)
	g.Do("effect Jo Prone")
	for _, want := range [][3]int{{10, 2, 8}, {13, 2, 8}, {13, 4, 8}, {13, 4, 4}} {
		g.Values("Jo", values{"defense": want[0], "lightsaber_attack": want[1]})
		g.takes("Jo Stand Up", want[2])
		g.learn("Prone Fighter")
	}
}

func TestRapidAssaultAddsDiceInTheFirstRound(t *testing.T) {
	g := duel(t).start()
	for _, want := range []string{"2d8+1d6", "2d8+2d6", "2d8+3d6"} {
		g.learn("Rapid Assault")
		assert.Equal(t, "Damage "+want, g.plan("Jo Lightsaber on Foe").Dice[1].Label)
	}
	g.rounds(1)
	assert.Equal(t, "Damage 2d8", g.plan("Jo Lightsaber on Foe").Dice[1].Label)
}

func TestSkilled(t *testing.T) {
	g := duel(t)
	for _, want := range []string{"0 of 20 points", "0 of 25 points", "0 of 30 points"} {
		g.learn("Skilled")
		assert.Equal(t, []string{want}, g.badges("Skills"))
	}
}

func TestTwoWeapons(t *testing.T) {
	g := duel(t)
	g.Refused("use Jo Lightsaber on Foe both=yes", "a weapon in each hand")
	g.Do("give Jo Lightsaber", `set Jo grip="Two weapons"`)
	for _, want := range []struct{ total, time int }{{3, 8}, {5, 4}, {6, 4}, {7, 4}} {
		g.totals("Jo Lightsaber on Foe both=yes check=1,1", want.total, want.total)
		g.takes("Jo Lightsaber on Foe both=yes", want.time)
		g.learn("Two Weapon Fighting")
	}
}

func TestAHalvingThatTheTurnLeftGoesToAReaction(t *testing.T) {
	const shot = "use Foe Blaster Rifle on Jo check=9 damage=3 reaction=1 anyway react="
	g := duel(t, "Force Mastery 3", "Negate Energy", "Rebuke").start()
	g.Do("learn Foe Force Thrust", "use Jo Surge", "next")
	g.Do(shot + `"Negate Energy"`)
	assert.Equal(t, 2, g.seat().Borrowed, "the second halving of the round")
	g.Do(shot + `"Negate Energy"`)
	assert.Equal(t, 2+4, g.seat().Borrowed)

	g.rounds(1)
	g.Do(shot+"Deflect", shot+"Deflect", "use Foe Force Thrust on Jo react=Rebuke anyway")
	assert.Equal(t, 1+0+2, g.seat().Borrowed, "a free Deflect spends no halving")
}

func TestRobustHasNoRanksToLimitAndLeavesAStatLineAlone(t *testing.T) {
	g := as(t, "class=Guardian", "Robust 3")
	assert.Empty(t, g.Sheet("Jo").Problems)
	g.Do("learn Foe Robust", "npc Other threat=elite", "learn Other Robust")
	assert.Equal(t, []int{200, 23}, []int{g.Value("Foe", "max_hp"), g.Value("Other", "max_hp")})
}
