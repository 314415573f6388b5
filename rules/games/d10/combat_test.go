package d10_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/stretchr/testify/require"

	"holoscreen/rules/narrate"

	"holoscreen/rules"
)

func TestAnAttackMeetsDefenseAndATenDoublesTheDice(t *testing.T) {
	g := duel(t)
	g.use("Jo Lightsaber on Foe check=3", "Miss")
	g.use("Jo Lightsaber on Foe check=4 damage=9", "Hit 12")
	g.use("Jo Lightsaber on Foe check=10 damage=9", "Critical hit 21")
	g.use("Jo Lightsaber on Foe check=10 mod=-7", "Miss")
	g.Refused("use Foe Blaster Rifle on Jo distance=25", "only 24 paces")
}

func TestTwoHalfActionsFillATurn(t *testing.T) {
	g := duel(t).start()
	g.Do("use Jo Move", "use Jo Lightsaber on Foe")
	g.Refused("use Jo Surge", "too little")
}

func TestArmourStopsAllButLightsabers(t *testing.T) {
	g := duel(t, "Force Slam")
	g.Do("give Foe Light Armour", "give Foe Heavy Armor")
	g.use("Jo Unarmed on Foe check=5 damage=4", "Hit 1")
	g.use("Jo Lightsaber on Foe check=5 damage=4", "Hit 7")
	g.use("Jo Force Slam on Foe check=5 resist=1 damage=4", "Lands 4")
}

func TestUpgradesAndNamedModifiersGoOnTheLightsaber(t *testing.T) {
	g := duel(t)
	g.Do("give Jo Tuned Emitter", `modify Jo lightsaber_threshold=1 for="Barab ore"`, "modify Jo lightsaber_damage=2")
	g.wields("Unarmed", "+6 1d4+3")
	g.wields("Lightsaber", "+7 2d8+6")
	g.use("Jo Lightsaber on Foe check=9 damage=2", "Critical hit 10")
}

func TestDeflectAndRedirect(t *testing.T) {
	const shot = "Foe Blaster Rifle on Jo check=3 damage=10 "
	g := duel(t, "Redirect")
	offers := g.use(shot, "Hit 10").Offers
	require.Len(t, offers, 2)
	assert.InDelta(t, 0.4, *offers[1].Chance, exact)
	g.Do("heal Jo 10")
	g.use(shot+"react=Deflect reaction=7", "Deflected")
	g.use(shot+"react=Redirect reaction=9", "Deflected")
	g.use(shot+"react=Redirect reaction=10", "Deflected", "Hit by the redirected shot 10")
	assert.Equal(t, 190, g.Value("Foe", "hp"))
	g.Do("stow Jo Lightsaber")
	g.Refused("use "+shot+"react=Redirect", "takes a lightsaber")
	g.use(shot+"react=Deflect reaction=8", "Hit 10")
	g.Do("effect Jo Stunned")
	g.Refused("use "+shot+"react=Deflect", "stunned")
	assert.Empty(t, shownIf(g.Do("use Foe Vibroblade on Jo check=9")))
}

func TestNegateEnergyBorrowsHalfATurn(t *testing.T) {
	const shot = `Foe Blaster Rifle on Jo check=5 damage=16 react="Negate Energy" reaction=3`
	g := duel(t, "Negate Energy").start()
	g.Do("next")
	g.use(shot, "Hit 5")
	g.use(shot, "Hit 5")
	assert.Empty(t, shownIf(g.Do("use Foe Blaster Rifle on Jo check=5 damage=3 anyway")), "the next turn is spent")
	g.Do("next")
	g.Refused("use Jo Surge", "too little")
}

func TestPromptAttacks(t *testing.T) {
	g := duel(t)
	g.use(`Jo Unarmed on Foe check=1 react="Prompt Attack" reaction=3 damage=4`, "Miss", "Hit 4")
	g.use(`Jo Move on Foe react="Prompt Attack" reaction=2`, "Left behind", "Miss")
	g.learn("Martial Arts")
	assert.Empty(t, shownIf(g.Do("use Jo Unarmed on Foe")))
}

func TestDisarm(t *testing.T) {
	g := duel(t)
	g.use("Foe Disarm on Jo check=1 resist=5", "Holds on")
	g.use("Foe Disarm on Jo check=1 resist=4", "Disarmed")
	g.Refused("use Jo Lightsaber on Foe", "not in hand")
	g.Refused("use Foe Disarm on Jo", "holds no weapon")
}

func TestWoundLevels(t *testing.T) {
	g := duel(t)
	for _, step := range []struct {
		hurt    string
		penalty int
	}{{"17", 0}, {"1", -1}, {"16", -1}, {"1", -3}, {"11", -3}, {"1", -5}} {
		g.Do("hurt Jo " + step.hurt)
		g.Values("Jo", values{"wound_penalty": step.penalty, "force": 8 + step.penalty, "lightsaber_attack": 6 + step.penalty, "defense": 13})
	}
	assert.Equal(t, []rules.Badge{{Text: "Wounded", Counter: "−5", Tone: rules.Danger}}, g.Rules().Status(g.Character("Jo")).States)
	g.Do("hurt Jo 99")
	assert.Equal(t, []string{"Down"}, g.Conditions("Jo"))
	g.Refused("use Jo Surge", "is down")
	g.Do("heal Jo 1")
	g.is("hp", 1)
}

func TestStunDamageGoesWithTheFight(t *testing.T) {
	g := duel(t).start()
	g.Do("hurt Jo 5", "next", "use Foe Blaster Rifle on Jo stun=yes check=5 damage=15")
	g.Values("Jo", values{"hp": 38, "wound_penalty": -1})
	g.Do("end")
	g.is("hp", 53)
}

func TestRest(t *testing.T) {
	g := duel(t)
	for want, lines := range map[int][]string{
		0: {"pass 4h"}, 7: {"use Jo Trance check=9", "pass 4h"}, 14: {"use Jo Tend Wounds check=10", "rest"},
		21: {"pass 2d", "rest"}, 28: {"use Jo Trance check=9", "rest", "rest care=yes"},
	} {
		g.Do("set Jo hp=20")
		g.Do(lines...)
		g.is("hp", 20+want)
	}
}

func TestFallsAndPoison(t *testing.T) {
	g := duel(t)
	assert.InDelta(t, 10.5, g.Odds("Jo Falling paces=7")[0].MeanDamage, exact)
	g.Do("use Jo Poison tn=12 harm=1d4")
	g.start()
	g.Do("set Jo hp=58", "next", "next damage=3", "end")
	g.is("hp", 55)
	g.use("Jo Treat check=7", "Fails")
	g.use("Jo Treat check=8", "Succeeds")
	g.Refused("use Jo Treat", "no poison")
}

func TestTheTracksNameTheirSteps(t *testing.T) {
	g := duel(t)
	g.Do("award Jo light_side=3 dark_side=6 for=choices")
	light, _ := g.Sheet("Jo").Stat("light_side")
	dark, _ := g.Sheet("Jo").Stat("dark_side")
	assert.Equal(t, []string{"Peace", "Strength", "Fallen"}, append([]string{light.Note, dark.Note}, g.Conditions("Jo")...))
}

func TestACriticalDoublesOnlyTheWeaponsOwnDice(t *testing.T) {
	g := duel(t, "Makashi", "Force Weapon")
	g.Do("use Jo Designate Foe on Foe")
	g.use("Jo Lightsaber on Foe check=9 damage=13", "Hit 16")
	g.use("Jo Lightsaber on Foe check=10 damage=9,4", "Critical hit 25")
	// Six faces hit for 3d8+3, and one for twice 2d8, and 1d8+3.
	assert.InDelta(t, 0.6*16.5+0.1*25.5, g.Odds("Jo Lightsaber on Foe")[0].MeanDamage, exact)
	g.Do("use Jo Force Weapon")
	g.use("Jo Lightsaber on Foe check=10 damage=24,1", "Critical hit 52")
}

func TestDeflectAndRedirectShareOneCountUntilTheNextTurn(t *testing.T) {
	const shot = "Foe Blaster Rifle on Jo check=9 damage=3 reaction=1 anyway react="
	g := duel(t, "Redirect").start()
	g.Do("next")
	for i, want := range []struct{ total, borrowed int }{{7, 2}, {7, 2}, {6, 2}, {5, 4}} {
		g.totals(shot+[]string{"Deflect", "Redirect"}[i%2], 19, want.total, 3)
		assert.Equal(t, want.borrowed, g.seat().Borrowed)
	}
	g.rounds(1)
	g.totals(shot+"Redirect", 19, 7, 3)
	assert.Equal(t, 2, g.seat().Borrowed)
}

func TestTakingUpADroppedWeaponIsAHalfAction(t *testing.T) {
	const disarm = "use Foe Disarm on Jo check=10 resist=1"
	g := duel(t).start()
	g.Do("stow Jo Lightsaber", "wield Jo Lightsaber")
	assert.Zero(t, g.seat().Spent, "drawing one is free")
	g.Refused("use Jo Pick Up", "dropped no weapon")
	g.Do("next", disarm)
	g.Refused("wield Jo Lightsaber", "not Jo's")
	g.Do("wield Jo Lightsaber anyway", "undo", "next")
	for _, line := range []string{"wield Jo Lightsaber", "use Jo Pick Up"} {
		g.Do(line)
		assert.Equal(t, 4, g.seat().Spent, line)
		g.Do("use Jo Lightsaber on Foe check=1", "undo", "undo")
	}
	g.Do("end", "wield Jo Lightsaber")
	assert.False(t, g.Character("Jo").Item("Lightsaber").Stowed)
}

func TestPickingUpTheSecondOfAPairPutsItInTheOffHand(t *testing.T) {
	g := duel(t).start()
	g.Do("give Jo Lightsaber", `set Jo grip="Two weapons"`, "next", "use Foe Disarm on Jo check=10 resist=1", "next")
	assert.Contains(t, g.plan("Jo Lightsaber on Foe both=yes").Barred, "a weapon in each hand")
	g.Do("use Jo Pick Up", "next", "next", "use Jo Lightsaber on Foe both=yes")
}

func TestEachRollOfAnAttackTakesItsOwnValue(t *testing.T) {
	g := duel(t, "Makashi")
	g.Do("use Jo Designate Foe on Foe")
	rolls := outcome(g.Do("use Jo Lightsaber on Foe check=10 damage=12")).Rolls
	assert.Equal(t, 12, rolls[1].Sum)
	assert.Len(t, rolls[2].Faces, 1, "Makashi's d8 is rolled")

	g.learn("Juyo 2")
	g.totals("Jo Lightsaber on Foe check=2+1", 2+7) // the better of the two d10s
	g.totals("Jo Lightsaber on Foe check=1+2", 2+7)
	g.Refused("use Jo Lightsaber on Foe check=1+11", "one face for each die")
	g.Do("set Jo class=Warrior level=5")
	assert.Equal(t, 9, outcome(g.Do("use Jo Lightsaber on Foe check=9 damage=1+2+4+5")).Rolls[1].Sum)
}

func TestMakashisFoeIsNamedInItsUsersFirstRound(t *testing.T) {
	const designate = "use Jo Designate Foe on Foe"
	g := duel(t, "Makashi").start()
	g.Do("next", designate, "undo", "next")
	g.Refused(designate, "first round")
	g.Do("end", "fight Again", "add Foe", "add Jo round=2", "start Foe=1", "next")
	assert.Equal(t, 2, g.Round())
	g.Do(designate)
}

func TestAFallIsForetoldAndThenToldPlainly(t *testing.T) {
	g := duel(t, "Rage", "Force Grip").start()
	g.Do("award Jo dark_side=4")
	assert.Empty(t, g.Do("odds Jo Rage").Lines)
	g.Do("house dark_once=no")
	assert.Contains(t, narrate.Headlines(&g.Do("use Jo Force Grip on Foe check=9 resist=1").Log[0]), "will fall to the dark side by keeping this up")
	assert.Equal(t, []string{"Jo will fall to the dark side."}, g.Do("odds Jo Rage").Lines)
	dark, _ := g.Sheet("Jo").Stat("dark_side")
	assert.Equal(t, "Passion, falls at the next", dark.Note)
	for _, line := range []string{"use Jo Rage", "award Jo dark_side=1", "set Jo dark_side=6"} {
		assert.Contains(t, narrate.Headlines(&g.Do(line).Log[0]), "falls to the dark side", line)
		g.Do("undo")
	}
}

func TestStrikingADisarmGivesTheWeaponBack(t *testing.T) {
	g := duel(t).start()
	strike := fmt.Sprint("strike ", g.Do("next", "use Foe Disarm on Jo check=10 resist=1").Log[0].Seq)
	g.Do("next", strike, "use Jo Lightsaber on Foe")
	g.Refused("use Jo Pick Up", "dropped no weapon")
	g.Do("undo", "undo", "use Jo Pick Up", "stow Jo Lightsaber", strike)
	assert.True(t, g.Character("Jo").Item("Lightsaber").Stowed, "she has put it away since")
}

func TestStrikingADisarmOfOneOfAPairGivesTheGripBack(t *testing.T) {
	g := duel(t).start()
	grip := func() string { return g.Character("Jo").Choices.Text("grip") }
	g.Do("give Jo Lightsaber", `set Jo grip="Two weapons"`)
	strike := fmt.Sprint("strike ", g.Do("next", "use Foe Disarm on Jo check=10 resist=1").Log[0].Seq)
	assert.Equal(t, "One hand", grip())
	g.Do("next", strike)
	assert.Equal(t, "Two weapons", grip())
	g.Refused("use Jo Pick Up", "dropped no weapon")

	g.Do("undo", `set Jo grip="Two hands"`, strike)
	assert.Equal(t, "Two hands", grip(), "she has changed it since")

	pickUp := g.Do("undo", "undo", "use Jo Pick Up").Log[0].Seq
	g.Do(strike)
	assert.Equal(t, "Two weapons", grip(), "she has picked it up since")
	g.Do("undo", fmt.Sprint("strike ", pickUp))
	assert.Equal(t, "One hand", grip())
}
