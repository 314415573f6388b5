package skirmish_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
)

func TestTheOddsOfAnActivation(t *testing.T) {
	g := bridge(t)
	assertOdds(t, g, "Obi Activate dice=1", 3, 2, chances{"1 action": 2, "0 actions": 1})
	assertOdds(t, g, "Obi Activate dice=2", 9, 8, chances{"2 actions": 4, "1 action": 4, "0 actions, turnover": 1})
	assertOdds(t, g, "Obi Activate dice=3", 27, 20, chances{"3 actions": 8, "2 actions": 12, "1 action, turnover": 6, "0 actions, turnover": 1})
	assert.Equal(t, model.Partial, outcome(g.Do("use Obi Activate dice=1 check=1")).Results[0].Grade, "only a turnover has failed")
	assert.Equal(t, model.Failed, outcome(g.Do("use Obi Activate dice=3 check=1,1,6")).Results[0].Grade)
}

func TestAOneAlwaysFailsAndASixAlwaysSucceeds(t *testing.T) {
	g := bridge(t)
	assertChance(t, g, "Obi Activate dice=1 mod=9", 5.0/6)
	assertChance(t, g, "Obi Activate dice=1 mod=-9", 1.0/6)
}

func TestWhatActionsTake(t *testing.T) {
	g := bridge(t, "house recover_first=no", "effect Obi Shaken", "effect Obi Confused", "give Obi Pistol", start, "use Obi Activate dice=3 check=6,6,6")
	for line, cost := range map[string]int{
		"Move": 1, "Recover": 2, `"Regain Senses"`: 1, `"Leave Melee"`: 2, "Quality": 0, "Morale check=6,6,6": 0, `"Free Hack" on Thug`: 0,
		"Lightsaber on Thug": 1, "Lightsaber on Thug power_blow=yes": 2, "Pistol on Thug": 1, "Pistol on Thug aimed=yes": 2,
		`"Lightsaber Combat" on Thug`: 1, "Leap power=3": 3, "Push on Thug": 1, "Disarm on Droid": 1,
		`"Mind Trick" on Thug`: 1, "Telekinesis on Thug power=2": 2,
	} {
		g.Do("use Obi " + line)
		assert.Equal(t, 3-cost, actionsLeft(g, "Obi"), line)
		g.Do("undo")
	}
}

func TestOneAttackAnActivation(t *testing.T) {
	g := bridge(t, "use Rex Rifle on Thug check=1 resist=6", "use Rex Rifle on Thug check=1 resist=6", start,
		"use Obi Activate dice=3 check=6,6,6", "use Obi Telekinesis on Thug check=1 resist=6")
	g.Refused("use Obi Lightsaber on Thug", "already attacked")
	g.Refused(`use Obi "Mind Trick" on Thug`, "already attacked")
	g.Do("use Obi Push on Thug resist=6", "next", "next", "next", "use Obi Activate dice=1 check=6")
	assertUse(t, g, "Obi Lightsaber on Thug check=1 resist=6", "Tie")
}

func TestGettingUpAndRecovering(t *testing.T) {
	g := bridge(t, "effect Rex Shaken", "effect Rex Prone", `effect Cody "Gone to ground"`)
	g.Refused("use Rex Move", "stand up first")
	g.Refused("use Cody Move", "stand up first")
	g.Refused("use Obi Recover", "is not Shaken")
	g.Do("use Rex Recover")
	assertConditions(t, g, "Rex", "Prone")
	g.Do(`use Rex "Stand Up"`, `use Cody "Stand Up"`)
	assertConditions(t, g, "Rex")
	assertConditions(t, g, "Cody")
}

func TestAHeroHasOneSureDieAndOneRerollAGame(t *testing.T) {
	g := bridge(t, "learn Rex Hero", start)
	assertOdds(t, g, "Rex Activate dice=3", 4, 3, chances{"3 actions": 1, "2 actions": 2, "1 action, turnover": 1})
	assertOdds(t, g, "Rex Activate dice=1", 1, 1, chances{"1 action": 1})
	assertUse(t, g, "Rex Activate dice=3 check=1,2 reroll=4", "2 actions")
	assertUse(t, g, "Rex Rifle on Thug check=1 resist=6 reroll=6", "Miss")
	g.Do("end", "fight Bridge")
	assertTry(t, g, "Rex Rifle on Thug check=1 resist=6 reroll=5", "Gone to ground")
	assertTry(t, g, "Droid Rifle on Rex check=3 resist=1 reroll=6", "Miss")
}

func TestALeaderHelpsFriendsWithinLong(t *testing.T) {
	g := bridge(t, "learn Cody Leader")
	assertChance(t, g, "Rex Activate dice=1", 4.0/6)
	assertChance(t, g, "Rex Activate dice=1 leader=no", 3.0/6)
	assertChance(t, g, "Cody Activate dice=1", 3.0/6)
	assertChance(t, g, "Droid Activate dice=1", 3.0/6)
	g.Do("effect Cody Confused")
	assertChance(t, g, "Rex Activate dice=1", 3.0/6)
	assertChance(t, g, "Cody Activate dice=1", 2.0/6)
	g.Refused("use Cody Order on Rex Obi", "too confused")
	g.Do("clear Cody Confused", "hurt Cody 2")
	assertChance(t, g, "Rex Activate dice=1", 3.0/6)
}

func TestAGroupRollsOnceAtItsWorstQuality(t *testing.T) {
	g := bridge(t, "learn Cody Leader", start, "use Cody Activate dice=2 check=6,6")
	g.Refused("use Cody Order on Rex", "needs a target")
	g.Refused("use Cody Order on Rex Thug", "not on Cody's side")
	g.Refused("use Cody Order on Rex Cody", "only to others")
	g.Refused("use Rex Order on Obi Cody", "does not have Leader")
	assertUse(t, g, "Cody Order on Obi Rex dice=3 check=2,3,4", "2 actions", "2 actions") // Rex's 4, less 1 for the Leader
	assert.Equal(t, []int{1, 2, 2}, []int{actionsLeft(g, "Cody"), actionsLeft(g, "Obi"), actionsLeft(g, "Rex")})
	g.Refused("use Cody Order on Obi Rex", "already activated")
}

func TestAQualityCheckCountsSuccesses(t *testing.T) {
	g := bridge(t)
	assertChance(t, g, "Rex Quality", 7.0/8)
	assertChance(t, g, "Rex Quality successes=2", 4.0/8)
	result := outcome(g.Do("use Rex Quality successes=3 check=4,3,6")).Results[0]
	assert.Equal(t, []any{model.Failed, 2, 3}, []any{result.Grade, result.Contest.Score, result.Contest.Number})
}

func TestAShakenModelRecoversBeforeItAttacks(t *testing.T) {
	g := bridge(t, "learn Obi Shien", "effect Obi Shaken", start, "use Obi Activate dice=3 check=6,6,6")
	for _, action := range []string{"Lightsaber", "Telekinesis", `"Mind Trick"`, `"Lightsaber Combat"`, `"Free Hack"`} {
		g.Refused("use Obi "+action+" on Thug", "has to recover first")
	}
	assertTry(t, g, "Droid Rifle on Obi check=1 resist=6 anyway", "Deflected")
	assertTry(t, g, `Thug "Leave Melee" on Obi anyway`, "No Free Hack")
	assert.Empty(t, offered(g.Do("use Thug Unarmed on Obi check=6 resist=1 anyway")), "no Riposte")
	g.Do("undo", "use Obi Recover")
	assertUse(t, g, "Obi Lightsaber on Thug check=1 resist=6", "Tie")
}

func TestTheShakenSitOutAVolley(t *testing.T) {
	g := bridge(t, "add Trooper x2", "start party=1 foes=6", `learn "Trooper 1" Hero`, `learn "Trooper 2" Hero`, `effect "Trooper 2" Shaken`)
	log := g.Do("volley Trooper Rifle on Rex Cody check=1,1 resist=6,6").Log
	assert.Contains(t, log[len(log)-1].Text, "does not join in: Trooper 2 is Shaken")
}
