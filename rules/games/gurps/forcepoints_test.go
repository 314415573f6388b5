package gurps_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/rules"
)

func TestSensitivityGivesOneForcePointOnce(t *testing.T) {
	g := play(t)
	g.Values("Ana", values{"force_points": 6})
	g.Do("set Ana force_points=2", "award Ana force_points=1", "learn Ana Fury")
	g.Values("Ana", values{"force_points": 3})
	g.Do(`forget Ana "Force Sensitivity"`, `write Bo trait "Force Sensitivity"`)
	g.Values("Ana", values{"force_points": 2})
	g.Values("Bo", values{"force_points": 6})
}

func TestPointsBeforeARoll(t *testing.T) {
	g := play(t)
	for spend, bonus := range map[int]int{1: 4, 2: 4, 3: 8, 6: 12} {
		use(t, g, fmt.Sprintf("Ana IQ spend=%d check=9", spend)).needs("IQ", 10+bonus)
		g.Values("Ana", values{"force_points": 6 - spend})
		g.Do("undo")
	}
	use(t, g, "Ana IQ spend=1 dark=yes check=9").needs("IQ", 22)
	g.Values("Ana", values{"force_points": 5, "dark_side": 1})
	g.Refused("use Ana IQ spend=6", "takes 6 Force Points, and Ana has 5")
	g.Refused("use Bo IQ dark=yes", "only the Force-sensitive")
}

func TestRerolls(t *testing.T) {
	g := play(t)
	use(t, g, "Ana IQ check=10 reroll=18").gives("Succeeds")
	use(t, g, "Ana IQ check=11 reroll=18").gives("Critical failure")
	use(t, g, `Ana IQ check=11 reroll=10,18 react="Dark side re-roll"`).gives("Succeeds")
	g.Values("Ana", values{"force_points": 5, "dark_side": 1})

	g.Do(`learn Ana "Force Strength"`)
	use(t, g, "Ana IQ check=11 reroll=18").gives("Fails")
	g.Values("Ana", values{"force_points": 5})
	use(t, g, `Ana Blaster on Bo check=10 resist=18 damage=5 reroll=9 react="Re-roll damage"`).deals(9)
	use(t, g, `Bo Blaster on Ana check=10 resist=12 reroll=9 react="Re-roll defense"`).gives("Dodged")
	g.Values("Ana", values{"force_points": 3})
	g.Values("Bo", values{"force_points": 5})
	g.Do("end night")
	use(t, g, "Ana IQ check=11 reroll=9").gives("Succeeds")
	g.Values("Ana", values{"force_points": 3})
}

func TestPointsOnADefense(t *testing.T) {
	g := play(t)
	for _, c := range []struct {
		dice, verdict string
		points, dark  int
	}{
		{`resist=11 react="Force Point on defense"`, "Dodged", 5, 0},
		{`resist=12 react="Force Point on defense"`, "Dodged", 3, 0},
		{`resist=16 react="Force Point on defense"`, "Hit", 6, 0}, // +8 would take 10
		{`resist=13 react="Dark side on defense"`, "Dodged", 6, 1},
		{`resist=15 react="Dark side on defense,Force Point on defense"`, "Dodged", 5, 1},
		{`resist=17 react="Dark side on defense,Force Point on defense"`, "Hit", 6, 0},
	} {
		use(t, g, "Bo Blaster on Ana check=10 damage=3 "+c.dice).gives(c.verdict)
		g.Values("Ana", values{"force_points": c.points, "dark_side": c.dark})
		g.Do("undo")
	}
}

func TestPointsAgainstDamage(t *testing.T) {
	g := play(t)
	for react, want := range map[string][2]int{
		"Force Point on damage": {13, 5}, "Force Points on damage x3": {3, 0},
		"Dark side on damage": {8, 6}, "Force Point on damage,Dark side on damage": {3, 5},
	} {
		use(t, g, fmt.Sprintf("Bo Blaster on Ana check=4 damage=18 health=3 react=%q", react)).deals(want[0])
		g.Values("Ana", values{"force_points": want[1]})
		g.Do("undo")
	}
}

func TestFallingAndRedemption(t *testing.T) {
	g := play(t, "set Ana dark_side=10", "learn Ana Lightning 6")
	assert.Empty(t, g.Conditions("Ana"))
	points, _ := g.Sheet("Ana").Stat("dark_side")
	assert.Equal(t, "falls at the next", points.Note)
	prospect := consider(t, g, "IQ", model.Values{"dark": model.Switch(true)})
	assert.Equal(t, []string{"Ana will fall to the dark side."}, prospect.Warnings)

	g.Do("use Ana IQ dark=yes", "use Ana Lightning on Bo check=18", "set Ana force_use=30")
	assert.Equal(t, []string{"Fallen"}, g.Conditions("Ana"))
	g.Values("Ana", values{"force_points": 0, "dark_side": 11})
	assert.Equal(t, "Choose a dark disadvantage", g.Rules().Status(g.Character("Ana")).Reminder)

	g.Do("award Ana force_points=2", "set Ana dark_trait=Sadism")
	assert.Empty(t, g.Rules().Status(g.Character("Ana")).Reminder)
	use(t, g, "Ana IQ spend=1 check=9").needs("IQ", 18)
	g.Refused("use Ana Atone", "cannot atone")
	g.Do("use Ana Redemption")
	assert.Empty(t, g.Conditions("Ana"))
	g.Values("Ana", values{"dark_side": 0})
}

func TestAtoningIsOnceAnEncounter(t *testing.T) {
	g := fighting(t, "set Ana dark_side=3")
	g.Do("use Ana Atone")
	g.Refused("use Ana Atone", "already atoned")
	g.Do("end", "use Ana Atone")
	g.Values("Ana", values{"dark_side": 1, "force_points": 4})
}

func TestBuyingAndRecoveringForcePoints(t *testing.T) {
	g := play(t, `learn Ana "Force Recovery" 2`)
	points := g.Value("Ana", "points")
	g.Refused(`use Ana "Buy Force Points" amount=5`, "more than 10")
	g.Do(`use Ana "Buy Force Points" amount=2`, "end night")
	g.Values("Ana", values{"force_points": 8, "points": points + 4})
	g.Do("use Ana IQ spend=3", "rest")
	g.Values("Ana", values{"force_points": 5})
	g.Do("end night", "end night")
	g.Values("Ana", values{"force_points": 7})
	g.Do("use Ana IQ spend=1", "end adventure")
	g.Values("Ana", values{"force_points": 7})
}

func TestAPlanShowsTheDarkCostFirstAndTheBudget(t *testing.T) {
	g := play(t, "learn Ana Lightning 3")
	plan := consider(t, g, "Force Lightning", model.Values{"divisor": model.Number(1)}, "Bo").Plan
	assert.Equal(t, []rules.Badge{{Text: "+1 Dark Side Point", Tone: rules.Danger}, {Text: "2d burning, DR ÷ 5"}}, plan.Costs)
	assert.Equal(t, rules.Points{Label: "Levels", Spent: 1, Budget: 3}, plan.Points)
	assert.Equal(t, []string{"Dodge 8"}, plan.Defenses)
}

func TestMultiplesOfAForcePointOnResistanceAndSurvival(t *testing.T) {
	g := play(t, "learn Ana Mind 3", "npc Cy")
	use(t, g, `Ana Suggestion on Bo check=10 resist=12 react="Force Points on resistance x2"`).needs("Resistance", 18).gives("Resists")
	g.Values("Bo", values{"force_points": 2})
	used{t, outcome(g.Do(`hurt Cy 20 health=10,16 react="Force Points on survival x2"`)), "hurt"}.needs("HT to survive −1 × HP", 18)
}
