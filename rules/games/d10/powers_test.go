package d10_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAPowerMustBeLearned(t *testing.T) {
	duel(t).Refused("use Jo Force Slam on Foe", "has not learned")
}

func TestBattleMeditation(t *testing.T) {
	g := duel(t, "Battle Meditation")
	g.use("Jo Battle Meditation on Foe check=2 resist=10", "+2 attack, damage and Defense", "Resists")
	g.use("Jo Battle Meditation on Foe check=5 resist=10", "+3 attack, damage and Defense", "−3 attack, damage and Defense")
	g.wields("Lightsaber", "+9 2d8+6")
	g.Values("Foe", values{"defense": 7, "vibroblade_attack": 7})
	g.use("Jo Battle Meditation on Foe check=1 mod=-3", "Fails", "Fails")
}

func TestBattleMeldNeedsTelepathy(t *testing.T) {
	g := duel(t, "Battle Meld")
	g.Do("npc Guide")
	g.use("Jo Battle Meld on Guide check=3", "+5 attack and Defense", "Not receptive")
	g.Values("Jo", values{"defense": 18, "lightsaber_attack": 11})
}

func TestBattleStrikeLastsForOneAttack(t *testing.T) {
	g := duel(t, "Battle Strike")
	g.use("Jo Battle Strike check=2", "+2 and +2d6")
	g.wields("Lightsaber", "+8 2d8+2d6+3")
	g.Do("use Jo Lightsaber on Foe")
	g.wields("Lightsaber", "+6 2d8+3")
}

func TestSpeedPowersDoNotStack(t *testing.T) {
	g := duel(t, "Burst of Speed").start()
	g.Do("use Jo Enhance Ability attribute=agility check=1")
	g.Values("Jo", values{"agility": 7, "ranged": 10, "defense": 17, "initiative": 13, "speed": 10, "acrobatics": 7})
	g.Do("use Jo Surge check=1")
	g.is("speed", 20)
	g.totals("Jo Athletics jump=yes check=1", 9)
	g.Do("use Jo Burst of Speed check=1")
	g.is("speed", 18)
	g.rounds(4)
	assert.Equal(t, []string{"Burst of Speed"}, g.Conditions("Jo"))
	g.rounds(1)
	g.is("speed", 6)
}

func TestForceDisarm(t *testing.T) {
	g := duel(t, "Force Disarm")
	g.use("Jo Force Disarm on Foe check=1 resist=3", "Holds on")
	g.use("Jo Force Disarm on Foe check=1 resist=2", "Disarmed")
	assert.True(t, g.Character("Foe").Item("Vibroblade").Stowed)
}

func TestForceGrip(t *testing.T) {
	g := duel(t, "Force Grip")
	g.use("Jo Force Grip on Foe check=1 mod=-3", "Fails")
	g.use("Jo Force Grip on Foe check=1 resist=9", "Resists")
	g.use("Jo Force Grip on Foe check=1 resist=1 damage=2", "Lands 2")
	g.use("Jo Force Grip on Foe check=2 resist=1 damage=24", "Lands 24")
	g.use("Jo Force Grip on Foe check=5 resist=1 damage=36", "Lands 36")
	g.Do("set Foe droid=yes", "use Jo Force Grip on Foe")
	g.is("dark_side", 5)
}

func TestConcentrationRunsItself(t *testing.T) {
	g := duel(t, "Force Lightning").start()
	assert.Equal(t, "Dark side +1", g.plan("Jo Force Lightning on Foe").Costs[1].Text)
	g.use("Jo Force Lightning on Foe check=1 resist=9 damage=21", "Resists 10")
	g.Do("next", "next check=5 resist=1 damage=30")
	assert.Equal(t, 160, g.Value("Foe", "hp"))
	assert.Equal(t, 4, g.seat().Spent)
	g.is("dark_side", 1)
	g.Do("house dark_once=no", "next", "next damage=8")
	g.is("dark_side", 2)

	for _, line := range []string{"use Jo Stop Concentrating", "hurt Foe 200", "hurt Jo 200"} {
		g.Do(line)
		assert.NotContains(t, g.Conditions("Jo"), "Concentrating", line)
		g.Do("undo")
	}
}

func TestPassivePowers(t *testing.T) {
	g := duel(t, "Force Pilot", "Force Stealth", "Precognition", "Lightsaber Combat 2", "Force Mastery")
	g.Values("Jo", values{"control": 10, "stealth": 10, "defense": 21})
	g.wields("Lightsaber", "+10 2d8+7")
	g.Do("effect Jo Stunned", "hurt Jo 18")
	g.Values("Jo", values{"control": 9, "defense": 14})
}

func TestForceScream(t *testing.T) {
	g := duel(t, "Force Scream")
	g.use("Jo Force Scream on Foe check=1 resist=9 damage=9", "Resists 4")
	g.Do("set Jo species=Ithorian")
	g.use("Jo Force Scream on Foe check=1 mod=-10 resist=10 damage=9", "Lands 18")
}

func TestForceSense(t *testing.T) {
	g := duel(t, "Force Sense")
	g.Do("use Jo Force Sense check=5")
	g.is("notice", 9)
}

func TestForceSlamRollsOnceForAll(t *testing.T) {
	g := duel(t, "Force Slam")
	g.Do("npc Other threat=elite acrobatics=4")
	g.use("Jo Force Slam on Foe Other check=2 resist=9,6 damage=15", "Lands 15", "Resists 7")
	assert.Equal(t, []string{"Prone"}, g.Conditions("Foe"))
	assert.Empty(t, g.Conditions("Other"))
}

func TestForceThrust(t *testing.T) {
	g := duel(t, "Force Thrust")
	g.use("Jo Force Thrust on Foe check=1 resist=9", "Resists")
	g.use("Jo Force Thrust on Foe check=1 resist=8", "Pushed 1 pace")
	g.use("Jo Force Thrust on Foe check=1 resist=1 obstacle=yes damage=6", "Pushed 2 paces 6")
	g.use("Jo Force Thrust on Foe check=2 resist=1 drop=6 damage=18", "Pushed 3 paces 18")
}

func TestForceWeaponLastsItsHours(t *testing.T) {
	g := duel(t, "Force Weapon")
	g.Do("use Jo Force Weapon hours=2", "use Jo Force Weapon", "pass 2h")
	g.wields("Lightsaber", "+6 3d8+3")
	g.wields("Unarmed", "+6 1d4+3")
	g.Do("pass 1h")
	g.wields("Lightsaber", "+6 2d8+3")
}

func TestHealingHasDailyLimits(t *testing.T) {
	g := duel(t, "Heal Other", "Heal Self")
	g.Do("hurt Foe 20")
	g.use("Jo Heal Other on Foe check=5", "Healed 6")
	g.is("light_side", 1)
	g.Refused("use Jo Heal Other on Foe", "today")
	g.Refused("use Jo Heal Other on Jo", "someone else")
	g.Do("use Jo Heal Self", "use Jo Heal Self")
	g.Refused("use Jo Heal Self", "today")
	g.Do("rest", "use Jo Heal Self", "use Jo Heal Other on Foe")
}

func TestMindTrickHelpsOnePersuade(t *testing.T) {
	g := duel(t, "Mind Trick")
	g.use("Jo Mind Trick on Foe check=1 resist=8", "Lands")
	g.totals("Jo Persuade check=1", 5)
	g.totals("Jo Persuade on Foe check=1", 15)
	g.totals("Jo Persuade on Foe check=1", 5)
	g.use("Jo Mind Trick on Foe check=1 resist=8", "Lands")
	g.totals("Jo Feint on Foe check=1 resist=1", 15, 1)
	g.totals("Jo Feint on Foe check=1 resist=1", 5, 1)
	g.Do("set Foe droid=yes")
	g.Refused("use Jo Mind Trick on Foe", "droid")
}

func TestMoveObject(t *testing.T) {
	g := duel(t, "Move Object")
	g.use("Jo Move Object on Foe check=8,4 damage=48", "Hit 48")
	g.use("Jo Move Object on Foe check=8,3", "Miss")
	g.use("Jo Move Object on Foe kg=40 check=8,4 damage=2", "Hit 2")
	g.use("Jo Move Object kg=600 check=4", "Fails")
	g.use("Jo Move Object kg=500001", "Too heavy")
	g.start().use("Jo Move Object check=2", "Lifts up to 500 kg")
	g.rounds(1)
	assert.Equal(t, 4, g.seat().Spent)
}

func TestAHeldObjectKeepsItsWeight(t *testing.T) {
	g := duel(t, "Move Object").start()
	g.Do("use Jo Move Object kg=400 check=2", "next", "next check=2") // 400 kg needs 10, and Force is +8
	assert.Contains(t, g.Conditions("Jo"), "Concentrating")
	g.Do("next", "next check=1")
	assert.NotContains(t, g.Conditions("Jo"), "Concentrating")
}

func TestPurify(t *testing.T) {
	g := duel(t, "Purify")
	g.Do("effect Foe Diseased", "effect Foe Poisoned", "use Jo Purify on Foe check=8")
	assert.Equal(t, []string{"Diseased"}, g.Conditions("Foe"))
	g.Do("use Jo Purify on Foe check=9")
	assert.Empty(t, g.Conditions("Foe"))
}

func TestRageHelpsOnlyInMelee(t *testing.T) {
	g := duel(t, "Rage")
	g.Do("give Jo Blaster Pistol", "use Jo Rage check=5")
	g.wields("Lightsaber", "+12 2d8+9")
	g.wields("Blaster Pistol", "+2 2d6")
	g.Values("Jo", values{"defense": 10, "dark_side": 1})
}

func TestRebuke(t *testing.T) {
	const slam = "Foe Force Slam on Jo check=1 damage=8 react=Rebuke "
	g := duel(t, "Rebuke")
	g.Do("learn Foe Force Slam")
	g.use(slam+"reaction=2 resist=10", "Lands 8")
	g.use(slam+"reaction=3 resist=1", "Rebuked", "Lands 8")
	assert.Equal(t, 192, g.Value("Foe", "hp"))
	g.Do("learn Foe Rebuke", "set Foe acrobatics=5")
	g.use(slam+"reaction=8 resist=6", "Rebuked", "Resists 4")
	g.use(slam+"reaction=7,4", "Rebuked", "Lands 8")
	g.use(slam+"reaction=7,10 resist=1", "Rebuked", "Rebuked", "Lands 8")
	g.is("hp", 42)
}

func TestTheSensesAndTelepathy(t *testing.T) {
	g := duel(t)
	g.Do("npc Guide")
	g.use("Jo Sense Life check=2", "Senses life within 100 paces")
	g.use("Jo Sense Force on Foe Guide check=7 resist=1", "Sensed", "Nothing to sense")
	g.use("Jo Sense Force on Foe scale=city check=7 resist=1", "Stays hidden")
	g.use("Jo Projective Telepathy on Foe Guide check=1", "Succeeds", "Fails")
	g.use("Jo Projective Telepathy on Foe km=101 check=4", "Fails")
	g.use("Jo Projective Telepathy on Foe km=1000 check=5", "Succeeds")
}

func TestAThrownObjectIsARangedAttack(t *testing.T) {
	const throw = "Jo Move Object on Foe kg=40 check=8,6 damage=7 "
	g := duel(t, "Move Object", "Dueling")
	g.Do("give Foe Lightsaber", "learn Foe Redirect")
	g.use(throw+"react=Deflect reaction=1", "Hit 7")
	g.use(throw+"react=Deflect reaction=2", "Deflected")
	g.use(throw+"react=Redirect reaction=5", "Deflected", "Hit by the redirected object 7")
	g.is("hp", 51)
	// A Warrior has Force +4, Ranged +8, and half of Dexterity 2 on top.
	g.Do("set Jo class=Warrior class_attack=Ranged")
	g.totals(throw, 12, 15, 7)
}

func TestEachEnhancedAttributeHasItsOwnFourRounds(t *testing.T) {
	g := duel(t, "Burst of Speed").start()
	g.Do("use Jo Enhance Ability attribute=agility")
	g.rounds(1)
	g.Do("use Jo Enhance Ability attribute=power", "use Jo Enhance Ability attribute=power", "use Jo Burst of Speed")
	g.Values("Jo", values{"agility": 7, "power": 7, "speed": 18})
	g.rounds(3)
	g.Values("Jo", values{"agility": 3, "power": 7})
	g.rounds(1)
	g.is("power", 3)
}
