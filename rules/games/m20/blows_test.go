package m20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/rules/narrate"
)

// Han has 12 HP, AC 10, +1 to attack and Subterfuge +5.
const han = "pc Han species=Human class=Scoundrel hp_rolls=2"

func TestTheRancorsTwoAttacksEachTakeTheirOwnDice(t *testing.T) {
	g := play(t, dummy, "npc Beast from=Rancor")
	attack := "use Beast " + g.Sheet("Beast").Attacks[0].Name + " on Dummy "
	g.Do(attack + "check=5,6 damage=2,3")
	g.Values("Dummy", values{"hp": 100 - 8 - 9})
	var typed []bool
	for _, roll := range outcome(g.Do(attack + "check=5 damage=2")).Rolls[:3] {
		typed = append(typed, len(roll.Faces) == 0)
	}
	assert.Equal(t, []bool{true, true, false}, typed, "the second attack is rolled")
}

func TestASecondAttackPassesOverAHeroWhoHasDropped(t *testing.T) {
	g := play(t, han, "npc Beast from=Rancor")
	attack := "Beast " + g.Sheet("Beast").Attacks[0].Name + " on Han check=5,5 damage=6,6"
	assertUse(t, g, attack, "Hit")
	g.Values("Han", values{"hp": 0, "str": 10})
	assertUse(t, g, attack, "Hit", "Hit") // down already, so on purpose
}

func TestABurstCatchesItsThrowerAndASneakAttackOneFoe(t *testing.T) {
	g := play(t, han, kira, dummy, "give Han Frag Grenade x3", "fight Hall", "add Han", "add Kira", "add Dummy x2",
		"map M size=20x15", "token Han 5,5", "token Kira 6,5", "token Dummy 7,5 7,6")
	g.Do("use Han Frag Grenade toward=6,5 check=19 damage=6 sneak=yes")
	for name, hp := range (values{"Han": 6, "Kira": 18, "Dummy 1": 89, "Dummy 2": 94}) {
		g.Values(name, values{"hp": hp})
	}
	g.Do(`token "Dummy 2" 7,11`)
	g.Refused(`use Han Frag Grenade on "Dummy 1" "Dummy 2"`, "too far apart")
	g.Do(`token "Dummy 2" 7,9`, `use Han Frag Grenade on "Dummy 1" "Dummy 2"`)
}

func TestSneakAttackIsForTheFirstAttackOfAFight(t *testing.T) {
	const sneak = "use Han Unarmed on Dummy check=19 damage=1 sneak=yes"
	g := play(t, han, dummy, "fight Hall", "add Han", "add Dummy", sneak, "start Han=20 Dummy=1")
	g.Values("Dummy", values{"hp": 94})
	g.Refused(sneak, "first attack")
	g.Do("end", "fight Yard", "add Han", "add Dummy", "start Han=20 Dummy=1", sneak, "undo", "use Han Unarmed on Dummy check=1", "next", "next")
	g.Refused(sneak, "first attack")
	g.Do(sneak + " anyway")
	g.Values("Dummy", values{"hp": 88})
}

func TestASecondMountKeepsToWhatItsGunCanDo(t *testing.T) {
	g := play(t, dummy, "pc Deka species=Droideka class=Soldier", `give Deka "Blaster Rifle" "Missile Launcher" "Blaster Pistol"`)
	g.Refused("use Deka Blaster Rifle on Dummy stun=yes", "Missile Launcher fires too, and has no stun setting")
	g.Do("stow Deka Missile Launcher", "use Deka Blaster Rifle on Dummy stun=yes distance=60")
	g.Refused("use Deka Blaster Rifle on Dummy distance=65", "Blaster Pistol fires too, and does not reach")
	g.Do("fight Hall", "add Deka", "add Dummy", "map M size=20x15", "token Deka 0,5", "token Dummy 13,5")
	g.Refused("use Deka Blaster Rifle on Dummy", "does not reach Dummy")
}

func TestTheHelplessMakeSavingThrowsAndNoOtherCheck(t *testing.T) {
	const save = "Sol Physical save=yes dc=10 check=15"
	g := play(t, sol)
	for _, line := range []string{"effect Sol Stunned", "hurt Sol 16"} {
		g.Do(line)
		assertUse(t, g, save, "Succeeds")
		g.Refused("use Sol Physical dc=10", "Sol is ")
	}
	g.Do("hurt Sol 10")
	g.Refused("use "+save, "Sol is dead")
}

func TestAShotCannotBeDeflectedAtOneWhoIsOutOfTheFight(t *testing.T) {
	g := play(t, kira, sol, "give Kira Lightsaber", "give Sol Blaster", "fight Hall", "add Kira", "add Sol side=foes", "start Sol=20 Kira=1",
		"use Sol Blaster on Kira check=1", "next")
	assert.Empty(t, consider(t, g, "Kira Deflect on Sol").Barred)
	for _, line := range []string{"flee Sol", "surrender Sol", "remove Sol", "hurt Sol 16"} {
		g.Do(line)
		assert.Empty(t, g.Conditions("Kira"), line)
		g.Do("undo")
	}
}

func TestOddMinutesOfWeatherAddUp(t *testing.T) {
	g := play(t, sol)
	assertUse(t, g, "Sol Extreme Cold minutes=15 check=20", "Saves")
	assertUse(t, g, "Sol Extreme Cold minutes=15 check=20,20", "Saves", "Saves")
}

func TestAFallIsForetoldAndALevelWithoutTheXPIsToldOf(t *testing.T) {
	g := play(t, kira, dummy, "learn Kira Force Grip", "set Kira dark_side=9 xp=29")
	assert.Equal(t, []string{"With this point Kira falls to the dark side."}, g.Do("odds Kira Force Grip on Dummy").Lines)
	assert.Contains(t, narrate.Headlines(&g.Do("use Kira Force Grip on Dummy").Log[0]), "falls to the dark side")
	assert.Contains(t, narrate.Headlines(&g.Do("levelup Kira").Log[0]), "with only 29 of the 30 XP")
	assert.NotContains(t, narrate.Headlines(&g.Do("set Kira xp=40", "levelup Kira").Log[0]), "XP")
}
