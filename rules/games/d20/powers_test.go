package d20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/rules/narrate"
)

func TestAPowerHasToBeLearned(t *testing.T) {
	g := play(t, ana, dummy)
	g.Refused("use Ana Force Push on Dummy", "has not learned")
	g.Refused("use Ana Unarmed on Dummy power_strike=yes", "has not learned")
	assert.True(t, anasAction(t, g, "Force Push").Unknown)
	assert.True(t, anasAction(t, g, "Unarmed").Inputs[0].Hidden)
}

func TestForcePushFloorsUntilTheEndOfTheTargetsTurn(t *testing.T) {
	g := play(t, ana, dummy, "learn Ana Push", "give Dummy Robes")
	// Dummy fails on 12 or less, and takes 2.5 + 6 − 1.
	assertOdds(t, g, "Ana Push on Dummy", 0.6, 0.6*7.5)
	assertUse(t, g, "Ana Push on Dummy resist=13", "Resists")
	g.Do(duel...)
	g.Do("use Ana Push on Dummy resist=12 damage=3", "next")
	g.Values("Dummy", values{"hp": 92, "defense": 9})
	g.Do("next")
	assert.Empty(t, g.Conditions("Dummy"))
}

func TestForceLightningIsHalvedByAgility(t *testing.T) {
	g := play(t, ana, "npc Dummy max_hp=100 agi=5 dr=1", "learn Ana Lightning")
	assertUse(t, g, "Ana Lightning on Dummy resist=8 damage=7", "Lands")
	assertUse(t, g, "Ana Lightning on Dummy resist=9 damage=7", "Half damage")
	g.Values("Dummy", values{"hp": 100 - 12 - 5})
	g.Values("Ana", values{"dark_side": 2, "hp": 28})
	// Half of 2d6 + 6, rounded down, averages 6.25.
	assertOdds(t, g, "Ana Lightning on Dummy", 0.4, 0.4*12+0.6*5.25)
}

func TestMindTrick(t *testing.T) {
	g := play(t, ana, dummy, "learn Ana Mind Trick", "use Ana Mind Trick on Dummy resist=12")
	assert.Equal(t, []string{"Mind tricked"}, g.Conditions("Dummy"))
	g.Do("pass 10m")
	assert.Empty(t, g.Conditions("Dummy"))
}

func TestForceHealWorksOnceAFightForEachTarget(t *testing.T) {
	g := play(t, ana, dummy, "learn Ana Heal", "hurt Dummy 50", "hurt Ana 3", "use Ana Heal on Dummy damage=1")
	g.Refused("use Ana Heal on Dummy", "already")
	g.Do(duel...)
	g.Do("use Ana Heal on Dummy damage=4", "next", "next")
	g.Refused("use Ana Heal on Dummy", "already")
	g.Do("use Ana Heal damage=6", "end", "use Ana Heal on Dummy damage=2")
	g.Values("Dummy", values{"hp": 50 + 7 + 10 + 8})
	g.Values("Ana", values{"hp": 28})
}

func TestForceSpeedLastsThreeRounds(t *testing.T) {
	g := play(t, append([]string{ana, dummy, "learn Ana Speed"}, duel...)...)
	g.Do("use Ana Speed", "next", "next", "next", "next", "next")
	g.Values("Ana", values{"defense": 15})
	assertAttack(t, g, "Ana", "Unarmed", "+6 1d2+4")
	g.Do("next")
	g.Values("Ana", values{"defense": 13})
}

func TestForceSenseIsAWillCheck(t *testing.T) {
	g := play(t, ana, "learn Ana Sense")
	assertUse(t, g, "Ana Sense check=4", "Succeeds")
	assertUse(t, g, "Ana Sense check=8 dc=15", "Fails")
}

func TestDeflectNeedsALightsaberAndAShot(t *testing.T) {
	g := play(t, ana, dummy, "learn Ana Deflect", "give Ana Purple", "give Dummy Blaster")
	g.Values("Ana", values{"defense": 13, "ranged_defense": 15})
	assertUse(t, g, "Dummy Blaster on Ana check=13", "Miss")
	assertUse(t, g, "Dummy Unarmed on Ana check=12", "Hit")
	g.Do("stow Ana Purple")
	assertUse(t, g, "Dummy Blaster on Ana check=12", "Hit")
}

func TestPowerStrikeTradesAimForADie(t *testing.T) {
	g := play(t, ana, dummy, "learn Ana Power Strike", "give Ana Blaster Purple")
	// At +2, 9 or more hits, for 4.5 + 3.5 + 4.
	assertOdds(t, g, "Ana Power Strike on Dummy", 0.6, 0.6*12)
	assertUse(t, g, "Ana Purple on Dummy power_strike=yes check=9 damage=14", "Hit")
	g.Values("Dummy", values{"hp": 82})
	g.Refused("use Ana Blaster on Dummy power_strike=yes", "melee")
}

func TestInspireReachesTheRestOfTheSide(t *testing.T) {
	g := play(t, ana, dummy, "pc Kai", "learn Ana Inspire")
	g.Refused("use Ana Inspire", "no ally")
	g.Do("fight Duel", "add Ana", "add Kai", "add Dummy", "start Ana=20 Kai=10 Dummy=1", "use Ana Inspire")
	g.Values("Kai", values{"will_save": 2, "agi_save": 2, "will_check": 1, "Unarmed.bonus": 2})
	assert.Empty(t, append(g.Conditions("Ana"), g.Conditions("Dummy")...))
	for g.Round() < 4 {
		assert.Equal(t, []string{"Inspire"}, g.Conditions("Kai"))
		g.Do("next")
	}
	assert.Empty(t, g.Conditions("Kai"))
}

func TestInspireReachesOnlyAlliesWhoStandInRange(t *testing.T) {
	g := play(t, ana, dummy, "pc Bo", "pc Cy", "learn Ana Inspire", "fight Hall", "add Ana", "add Bo", "add Cy", "add Dummy", "start Ana=20 Bo=3 Cy=2 Dummy=1",
		"map M size=20x15", "token Ana 0,5", "token Bo 12,5", "token Cy 0,7")
	g.Do("use Ana Inspire")
	assert.Equal(t, []string{"Inspire"}, g.Conditions("Bo"))
	g.Do("undo")
	for _, line := range []string{"flee Bo", "surrender Bo", "remove Bo", "hurt Bo 99", "token Bo 13,5"} {
		g.Do(line, "use Ana Inspire")
		assert.NotContains(t, g.Conditions("Bo"), "Inspire", line)
		assert.Equal(t, []string{"Inspire"}, g.Conditions("Cy"), line)
		g.Do("undo", "undo")
	}
	g.Do("flee Bo Cy")
	g.Refused("use Ana Inspire", "no ally")
	g.Refused("use Ana Inspire on Bo", "Bo is out of the fight")
}

func TestACopyOfForceHealKeepsItsLimit(t *testing.T) {
	g := play(t, ana, `custom power Mend from="Force Heal"`, "learn Ana Mend", "use Ana Mend")
	g.Refused("use Ana Mend", "already worked on Ana")
}

func TestALevelWithoutTheXPIsToldOf(t *testing.T) {
	g := play(t, ana)
	assert.Contains(t, narrate.Headlines(&g.Do("levelup Ana").Log[0]), "with only 1000 of the 1500 XP")
	assert.NotContains(t, narrate.Headlines(&g.Do("set Ana xp=2100", "levelup Ana").Log[0]), "XP")
}

func TestHoursAddUpToANight(t *testing.T) {
	g := play(t, ana, "hurt Ana 10", "pass 4h", "hurt Ana 1", "pass 4h")
	g.Values("Ana", values{"hp": 17})
	g.Do("pass 4h")
	g.Values("Ana", values{"hp": 28})
}
