package skirmish_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/rules/narrate"
)

func TestTheResultsOfAShot(t *testing.T) {
	g := bridge(t)
	for dice, want := range map[string][]string{
		"check=1 resist=5": {"Miss"},
		"check=1 resist=4": {"Tie"},
		"check=1 resist=3": {"Gone to ground", "Gone to ground"},
		"check=2 resist=3": {"Shaken", "Shaken", "Prone"},
		"check=2 resist=2": {"Out of the fight", "Out of the fight"},
		"check=2 resist=1": {"Dead", "Dead"},
	} {
		assertUse(t, g, "Rex Rifle on Thug "+dice, want[0])
		assertConditions(t, g, "Thug", want[1:]...)
		assertConditions(t, g, "Rex")
		g.Do("undo")
	}
}

func TestAResultIsToldOnceAndAnAttackHasNoDamage(t *testing.T) {
	g := bridge(t)
	assert.Equal(t, "Thug: Shaken · Prone", narrate.Entry(&g.Do("use Rex Rifle on Thug check=2 resist=3").Log[0])[1].String())
	bonus, damage := g.Attack("Rex", "Blaster Rifle")
	assert.Equal(t, []any{4, ""}, []any{bonus, damage})
}

func TestTheOddsListEveryResult(t *testing.T) {
	g := bridge(t)
	// 5 to 10 against 3 to 8. Tripled: 9 and 10 on 3. Doubled: 6, 7, 8 on 3; 8, 9, 10 on 4; 10 on 5.
	assertOdds(t, g, "Rex Rifle on Droid", 36, 26, chances{"Dead": 2, "Out of the fight": 7, "Shaken": 8, "Gone to ground": 9, "Tie": 4, "Miss": 6})
	// 3 to 8 each way. Doubled: 6, 7, 8 on 3, and 8 on 4.
	assertOdds(t, g, "Cody Unarmed on Droid", 36, 15, chances{
		"Out of the fight": 4, "Shaken": 6, "Recoils": 5, "Tie": 6, "Attacker recoils": 5, "Attacker shaken": 6, "Attacker out of the fight": 4,
	})
}

func TestATotalBelowOneCountsAsOne(t *testing.T) {
	g := bridge(t, "set Thug combat=0")
	assertTry(t, g, "Rex Rifle on Thug mod=-9 check=1 resist=1", "Tie")
	assertTry(t, g, "Rex Rifle on Thug mod=-3 aimed=yes check=1 resist=1", "Out of the fight")
}

func TestAShakenModelThatIsBeatenIsOut(t *testing.T) {
	g := bridge(t, "effect Droid Shaken")
	assertTry(t, g, "Cody Unarmed on Droid check=3 resist=2", "Out of the fight")
	assertUse(t, g, "Droid Unarmed on Cody check=2 resist=3 anyway", "Attacker out of the fight")
	assertConditions(t, g, "Droid", "Out of the fight")
	g.Refused("use Cody Unarmed on Droid", "no longer in the fight")
	g.Refused("use Droid Move", "cannot act")
}

func TestShootingModifiers(t *testing.T) {
	g := bridge(t, "learn Goon Huge")
	assertBonuses(t, g, "Rex Rifle on Droid", 4, 2)
	assertBonuses(t, g, "Rex Rifle on Droid band=3 cover=yes", 1, 2)
	assertBonuses(t, g, "Rex Rifle on Droid aimed=yes mod=2", 6, 1)
	assertBonuses(t, g, "Rex Rifle on Goon", 5, 1)
	assertBonuses(t, g, "Droid Rifle on Obi", 3, 6)
	g.Do("give Thug Lightsaber", `give Thug "Power Armor"`, "effect Thug Shaken")
	assertBonuses(t, g, "Rex Rifle on Thug", 6, 2)
	g.Refused("use Rex Rifle on Droid engaged=yes", "no shooting into melee")
}

func TestMeleeModifiers(t *testing.T) {
	g := bridge(t, "give Thug Vibroblade", "learn Goon Big")
	assertBonuses(t, g, "Obi Lightsaber on Thug", 6, 2)
	assertBonuses(t, g, "Obi Lightsaber on Droid", 6, 2)
	assertBonuses(t, g, "Obi Lightsaber on Thug foes=2 allies=1", 4, 1)
	assertBonuses(t, g, "Obi Lightsaber on Thug power_blow=yes higher=attacker", 7, 1)
	assertBonuses(t, g, "Obi Lightsaber on Goon higher=target", 6, 2)
	g.Do("learn Obi Huge", "effect Goon Prone", `effect Thug "Gone to ground"`)
	assertBonuses(t, g, "Obi Lightsaber on Goon", 9, 1)
	assertBonuses(t, g, "Thug Vibroblade on Rex", 2, 4)
}

func TestAGrenadeAttacksEachModelAndIsNotDeflected(t *testing.T) {
	g := bridge(t, "give Droid Grenade")
	assertBonuses(t, g, "Droid Grenade on Obi", 3, 4)
	assertUse(t, g, "Droid Grenade on Obi Rex Cody check=1,3,4 resist=6,2,2", "Miss", "Gone to ground", "Out of the fight")
}

func TestOnlyTheLeaverCanBeHurtByAFreeHack(t *testing.T) {
	g := bridge(t, start)
	assertUse(t, g, `Thug "Free Hack" on Obi check=1 resist=6`, "Gets away")
	assertConditions(t, g, "Thug")
	assertUse(t, g, `Thug "Free Hack" on Cody check=4 resist=1`, "Shaken")
	g.Do("use Rex Activate dice=2 check=6,6")
	// Rex has +2, less 1 for the second foe.
	assertUse(t, g, `Rex "Leave Melee" on Thug Goon check=6,1 resist=1,3`, "Free Hack misses", "Free Hack hits: out of the fight")
	assertConditions(t, g, "Rex", "Out of the fight")
}

func TestDeflection(t *testing.T) {
	g := bridge(t)
	// 4 to 9 against 7 to 12. Tripled: 12 on 4. Doubled: 8 to 11 on 4, 10 to 12 on 5, 12 on 6.
	assertOdds(t, g, "Droid Rifle on Obi", 36, 3, chances{
		"Gone to ground": 1, "Shaken": 2, "Tie": 3, "Deflected": 21, "Deflected at the shooter": 8, "Deflected at any target": 1,
	})
	assertTry(t, g, `Droid Rifle on Obi check=1 resist=1 react="Return Shot"`, "Deflected")
	assertTry(t, g, "Droid Rifle on Obi check=1 resist=2", "Deflected at the shooter")
	assertTry(t, g, "Droid Rifle on Obi check=1 resist=2 deflect_at=Thug", "Deflected at the shooter")
	// Obi's Combat 4 and the rifle's 2 make 7, against 6; a band farther, they tie.
	assertTry(t, g, `Droid Rifle on Obi check=1 resist=2,4 react="Return Shot" reaction=1`, "Deflected at the shooter", "Gone to ground")
	assertTry(t, g, `Droid Rifle on Obi band=2 check=2 resist=2,4 react="Return Shot" reaction=1`, "Deflected at the shooter", "Tie")
	assertTry(t, g, `Droid Rifle on Obi check=1 resist=2,3 react="Return Shot" reaction=1 return_band=2 return_cover=yes`, "Deflected at the shooter", "Tie")
	g.Refused("use Droid Rifle on Obi deflect_at=Yoda", "nobody in the fight")
	g.Refused("use Droid Rifle on Obi deflect_at=Obi", "their own target")
	g.Do("effect Obi Disarmed")
	assertTry(t, g, "Droid Rifle on Obi check=1 resist=6", "Miss")
}

func TestATripledShotGoesAtAnyTarget(t *testing.T) {
	g := bridge(t)
	assertUse(t, g, "Droid Rifle on Obi check=1 resist=6,2 deflect_at=Thug reaction=1", "Deflected at any target", "Out of the fight")
	assertConditions(t, g, "Thug", "Out of the fight")
	g.Do("undo")
	dice := map[model.Role]int{model.Check: 1, model.Resist: 6, model.Reaction: 2}
	got := taking(t, g, use(g, "Droid", "Blaster Rifle", nil, "Obi"), dice, "Obi: Return Shot at Goon")
	assert.Equal(t, []string{"Deflected at any target", "Shaken"}, got)
	assertConditions(t, g, "Goon", "Shaken", "Prone")
}

func TestAShotIsTurnedBackOnlyOnce(t *testing.T) {
	g := bridge(t, "set Thug rank=Padawan combat=6", "give Thug Lightsaber Pistol")
	assertUse(t, g, `Thug Pistol on Obi mod=-4 check=1 resist=6 react="Return Shot" reaction=1`, "Deflected at any target", "Deflected")
}

func TestHurtAndHealAreSteps(t *testing.T) {
	g := bridge(t)
	for _, step := range [][]string{
		{"hurt Rex 0"}, {"hurt Rex 1", "Shaken"}, {"hurt Rex 1", "Out of the fight"}, {"hurt Rex 9", "Dead"},
		{"heal Rex 1", "Out of the fight"}, {"heal Rex 1", "Shaken"}, {"heal Rex 5"},
	} {
		g.Do(step[0])
		assertConditions(t, g, "Rex", step[1:]...)
	}
}

func TestTimeMendsAllButTheDead(t *testing.T) {
	g := bridge(t, "hurt Obi 1", "effect Obi Prone", "hurt Rex 2", "hurt Thug 3", "use Goon Morale check=1,1,1", "end", "pass 1h")
	for _, name := range []string{"Obi", "Rex", "Cody", "Goon"} {
		assertConditions(t, g, name)
	}
	assertConditions(t, g, "Thug", "Dead")
}

func TestAnyTimeMendsAsMuchAsAnyOther(t *testing.T) {
	for _, spans := range [][]string{{"pass 6h"}, {"pass 3h", "pass 3h"}, {"pass 1m"}} {
		g := bridge(t, "hurt Rex 2", "end")
		g.Do(spans...)
		assertConditions(t, g, "Rex")
	}
}

func TestAGrenadeCatchesItsThrower(t *testing.T) {
	g := bridge(t, "give Rex Grenade")
	// 3 + 4 against 6 + 1, and 3 + 4 against 3 + 2.
	assertTry(t, g, "Rex Grenade on Thug Rex check=3 resist=6,3", "Tie", "Gone to ground")
	g.Refused("use Rex Rifle on Rex", "their own target")
	g.Do("map Bridge size=20x10", "token Rex Thug 2,2 4,2")
	assertUse(t, g, "Rex Grenade toward=4,2 check=3 resist=6,3", "Tie", "Gone to ground")
	assertConditions(t, g, "Rex", "Gone to ground")
}

func TestThoseWhoAreOutAreNoTargetsAndStrikeNoBlow(t *testing.T) {
	for _, way := range []string{"flee Thug", "surrender Thug", "hurt Thug 2", "hurt Thug 3"} {
		g := bridge(t, way)
		g.Refused("use Rex Rifle on Thug", "no longer in the fight")
		g.Refused("use Droid Rifle on Obi deflect_at=Thug", "no longer in the fight")
		g.Refused(`use Thug "Free Hack" on Rex`, "cannot act")
		assert.Equal(t, []string{"Obi: Return Shot", "Obi: Return Shot at Goon"}, offered(g.Do("use Droid Rifle on Obi check=1 resist=6")), way)
	}
}

func TestTheUnawareAddNoWeaponAndDoNotStrikeBack(t *testing.T) {
	for name, setup := range map[string][]string{
		"surprised": {"start party=1 foes=6 surprised=party", "use Droid Activate dice=1 check=6"}, "hidden": {"hide Droid"},
	} {
		t.Run(name, func(t *testing.T) {
			g := bridge(t, append([]string{"learn Obi Shien"}, setup...)...)
			assertBonuses(t, g, "Droid Rifle on Obi", 3, 4)
			assertBonuses(t, g, "Droid Unarmed on Obi", 2, 4)
			assertTry(t, g, "Droid Rifle on Obi check=1 resist=6", "Miss")
			assertTry(t, g, "Droid Unarmed on Obi check=1 resist=6", "Miss")
			assertTry(t, g, `Droid "Leave Melee" on Obi anyway`, "No Free Hack")
			g.Refused("use Droid Unarmed on Obi check=1 resist=6 react=Riposte", "Riposte is not possible")
			g.Refused(`use Obi "Free Hack" on Droid`, "Obi is ")
			g.Do("house surprise_defense=no")
			assertBonuses(t, g, "Droid Rifle on Obi", 3, 6)
		})
	}
}
