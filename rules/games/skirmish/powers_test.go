package skirmish_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/rules/narrate"
)

func TestPowersNeedTheForce(t *testing.T) {
	g := bridge(t)
	g.Refused("use Rex Push on Thug", "does not have The Force")
	g.Refused("use Rex Activate for=Choke", "does not have The Force")
	g.Do(`learn Rex "The Force"`)
	assertUse(t, g, "Rex Push on Thug resist=6", "Resists")
}

func TestALeapGoesAsFarAsItsActions(t *testing.T) {
	g := bridge(t)
	assert.Contains(t, outcome(g.Do("use Obi Leap power=2")).Changes[0].Label, "Medium (12 cm)")
	assert.Contains(t, outcome(g.Do("house inches=yes", "use Obi Leap power=3")).Changes[0].Label, "Long (7 in)")
}

func TestForcePush(t *testing.T) {
	g := bridge(t)
	assertOdds(t, g, "Obi Push on Droid", 4, 2, chances{"Resists": 2, "Pushed": 1, "Pushed over": 1})
	assertChance(t, g, "Obi Push on Thug", 4.0/6)
	for rule, chance := range map[string]float64{"Big": 3.0 / 6, "Huge": 2.0 / 6, `"Power Armor"`: 2.0 / 6} {
		g.Do("learn Thug " + rule)
		assertChance(t, g, "Obi Push on Thug", chance)
		g.Do("undo")
	}
	assertTry(t, g, "Obi Push on Thug contact=yes resist=4,6 check=3 reaction=1", "Pushed", "Gets away")
	assertTry(t, g, "Obi Push on Thug contact=yes resist=4,3 check=3 reaction=2", "Pushed", "Out of the fight")
	assertUse(t, g, "Obi Push on Thug resist=4 check=4", "Pushed over")
	assertConditions(t, g, "Thug", "Prone")
}

func TestADisarmedModelHasToPickItsWeaponUp(t *testing.T) {
	g := bridge(t, "give Droid Vibroblade")
	g.Refused("use Obi Disarm on Thug", "holds no weapon")
	assertTry(t, g, "Obi Disarm on Droid resist=4", "Resists")
	assertUse(t, g, "Obi Disarm on Droid resist=3", "Disarmed")
	g.Refused("use Droid Rifle on Rex", "on the ground")
	assertBonuses(t, g, "Cody Unarmed on Droid", 2, 3)
	g.Do("use Obi Disarm on Droid resist=3")
	assertBonuses(t, g, "Cody Unarmed on Droid", 2, 2)
	g.Do(`use Droid "Pick Up" weapon=Vibroblade`)
	g.Refused("use Droid Rifle on Rex", "on the ground")
	g.Do(`use Droid "Pick Up"`)
	assertConditions(t, g, "Droid")
}

func TestAGrenadeThatIsFlungAwayMayExplode(t *testing.T) {
	g := bridge(t, "give Droid Grenade")
	assertOdds(t, g, "Obi Disarm on Droid weapon=Grenade", 12, 6, chances{"Resists": 6, "Disarmed": 5, "Disarmed, and it explodes": 1})
	command := use(g, "Obi", "Force Disarm", model.Values{"weapon": model.Text("Grenade")}, "Droid")
	dice := map[model.Role]int{model.Resist: 2, model.Check: 1, model.Reaction: 2} // 2 + 2 against 2 + 1
	assert.Equal(t, []string{"Disarmed, and it explodes", "Shaken"}, taking(t, g, command, dice, "Thug: Caught in the blast"))
}

func TestRecallBringsBackOnlyALightsaber(t *testing.T) {
	g := bridge(t, "give Obi Pistol", `learn Thug "The Force"`, "use Thug Disarm on Obi weapon=Pistol resist=1")
	g.Refused("use Obi Recall", "no lightsaber")
	g.Do("use Thug Disarm on Obi resist=1")
	g.Values("Obi", values{"ranged_defense": 4, "melee_defense": 4})
	g.Do("use Obi Recall power=2")
	g.Values("Obi", values{"ranged_defense": 6, "melee_defense": 6})
	g.Refused("use Obi Pistol on Thug", "on the ground")
}

func TestForceAttacksUseTheActionsSpentAsCombat(t *testing.T) {
	g := bridge(t, `learn Thug "The Force"`)
	for _, power := range []string{"Telekinesis", "Choke", "Lightning"} {
		assertBonuses(t, g, "Obi "+power+" on Droid", 1, 2)
		assertBonuses(t, g, "Obi "+power+" on Droid power=3 band=2 cover=yes", 1, 2)
		assertBonuses(t, g, "Thug "+power+" on Obi power=3", 2, 4)
		g.Refused("use Obi "+power+" on Droid band=4", "from 1 to 3")
		g.Refused("use Obi "+power+" on Droid engaged=yes", "into melee")
	}
}

func TestMindTrickUsesBareCombatScores(t *testing.T) {
	g := bridge(t, `learn Thug "Power Armor"`, "learn Thug Acrobat", "give Thug Vibroblade")
	// 5 to 10 against 2 to 7. Tripled: 6 to 10 on 2, 9 and 10 on 3. Doubled: 5 on 2, 6 to 8 on 3, 8 to 10 on 4, 10 on 5.
	assertOdds(t, g, `Obi "Mind Trick" on Thug`, 36, 30, chances{"Controlled": 7, "Shaken": 8, "Confused": 15, "Resists": 6})
	g.Refused(`use Obi "Mind Trick" on Droid`, "Artificial")
	g.Do(`use Obi "Mind Trick" on Thug check=1 resist=3`)
	assertChance(t, g, "Thug Activate dice=1", 1.0/6)
	g.Do(`use Thug "Regain Senses"`)
	assertChance(t, g, "Thug Activate dice=1", 2.0/6)
}

const control = `use Obi "Mind Trick" on Thug check=6 resist=1`

func TestAControlledModelChangesSidesAtAPenalty(t *testing.T) {
	g := bridge(t, control)
	assert.Equal(t, model.Party, figure(g, "Thug").Side())
	assertChance(t, g, "Thug Activate dice=1", 1.0/6)
	assertBonuses(t, g, "Thug Unarmed on Goon", 0, 1)
	assertBonuses(t, g, "Goon Unarmed on Thug", 1, 0)
}

func TestWhatEndsControl(t *testing.T) {
	g := bridge(t, `learn Goon "The Force"`, control, "hurt Obi 1")
	assertConditions(t, g, "Thug", "Controlled")
	assert.Equal(t, []string{"This lets go of Thug."}, consider(t, g, use(g, "Obi", "Mind Trick", nil, "Goon")).Warnings)
	for _, line := range []string{
		"hurt Obi 1", "hurt Obi 2", `use Obi "Let Go"`, "use Obi Morale check=1,1,1", "remove Obi", "end",
		"flee Obi", "surrender Obi", "flee Thug", "surrender Thug", "hurt Thug 2",
		`use Obi "Mind Trick" on Goon check=1 resist=6 anyway`, `use Goon "Mind Trick" on Obi mod=9 check=6 resist=1`,
	} {
		g.Do(line)
		assert.NotContains(t, g.Conditions("Thug"), "Controlled", line)
		g.Do("undo")
	}
	g.Do("effect Obi Dead", start)
	assert.Equal(t, model.Foes, figure(g, "Thug").Side())
}

func TestADarkPowerHasToBeDeclared(t *testing.T) {
	g := bridge(t, start, "use Obi Activate dice=3 check=6,6,6 for=Lightning")
	g.Refused("use Obi Choke on Thug", "has to be declared")
	assertTry(t, g, "Obi Lightning on Thug check=1 resist=1", "Tie")
	assertTry(t, g, "Obi Telekinesis on Thug check=1 resist=1", "Tie")
	g.Do("next", "next", "next", "use Obi Activate dice=3 check=6,6,6")
	g.Refused("use Obi Lightning on Thug", "has to be declared")
	g.Do(`learn Obi "Dark Side"`)
	assertTry(t, g, "Obi Choke on Thug check=1 resist=1", "Tie")
}

func TestTheDarkSideCheck(t *testing.T) {
	g := bridge(t)
	assert.Len(t, consider(t, g, use(g, "Obi", "Activate", model.Values{"dice": model.Number(3), "for": model.Text("Force Choke")})).Warnings, 1)
	for _, step := range []struct {
		line   string
		points int
	}{
		{"dice=3 check=1,1,1", 0}, {"dice=3 check=1,1,1 for=Telekinesis", 0}, {"dice=2 check=1,1 for=Choke", 0}, {"dice=3 check=1,1,3 for=Choke", 0},
		{"dice=3 check=2,2,2 for=Choke", 1}, {"dice=3 check=2,2,2 for=Lightning", 2}, {"dice=3 check=2,2,2 for=Choke", 3}, {"dice=3 check=2,2,2 for=Choke", 3},
	} {
		g.Do("use Obi Activate " + step.line)
		assert.Equal(t, step.points, g.Value("Obi", "dark_side"), step.line)
		assert.Equal(t, step.points == 3, len(g.Conditions("Obi")) == 1, "Fallen after %s", step.line)
	}
	g.Do("set Obi dark_side=0", `learn Obi "Dark Side"`, "use Obi Activate dice=3 check=1,1,1 for=Choke")
	assert.Zero(t, g.Value("Obi", "dark_side"))
}

func TestAGrenadeThatHasExplodedIsGoneForTheFight(t *testing.T) {
	g := bridge(t, "give Droid Grenade", "use Obi Disarm on Droid weapon=Grenade resist=1 check=1")
	g.Refused(`use Droid "Pick Up"`, "has dropped nothing")
	g.Refused("use Droid Grenade on Rex", "has no Grenade left")
	g.Refused("use Obi Disarm on Droid weapon=Grenade", "holds no Grenade")
	g.Do("end")
	assertBonuses(t, g, "Droid Grenade on Rex", 4, 2)
}

func TestAFallIsToldBeforehandAndPlainly(t *testing.T) {
	const fall = " would give Obi a dark side point, and Obi would fall to the dark side."
	g := bridge(t, "set Obi rank=Knight dark_side=1", "learn Obi Juyo")
	assert.Equal(t, []string{"A gory death would give Obi a dark side point."}, consider(t, g, use(g, "Obi", "Lightsaber", nil, "Thug")).Warnings)
	assert.Empty(t, consider(t, g, use(g, "Thug", "Unarmed", nil, "Obi")).Warnings)

	g.Do("award Obi dark_side=1")
	points, _ := g.Sheet("Obi").Stat("dark_side")
	assert.Equal(t, "falls at the next", points.Note)
	for _, attempt := range [][3]string{{"Obi", "Lightsaber", "Thug"}, {"Obi", "Free Hack", "Thug"}, {"Thug", "Unarmed", "Obi"}, {"Thug", "Leave Melee", "Obi"}} {
		assert.Equal(t, []string{"A gory death" + fall}, consider(t, g, use(g, attempt[0], attempt[1], nil, attempt[2])).Warnings, attempt)
	}
	choke := use(g, "Obi", "Activate", model.Values{"dice": model.Number(3), "for": model.Text("Force Choke")})
	assert.Equal(t, []string{"Three failures" + fall}, consider(t, g, choke).Warnings)

	for _, line := range []string{"use Obi Activate dice=3 check=1,1,1 for=Choke", "award Obi dark_side=1"} {
		assert.Contains(t, fmt.Sprint(narrate.Entry(&g.Do(line).Log[0])), "falls to the dark side", line)
		g.Do("award Obi dark_side=1")
		g.Values("Obi", values{"dark_side": 3})
		g.Do("undo", "undo")
	}
}
