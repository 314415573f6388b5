package m20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

func jedi(t *testing.T, powers ...string) *tabletest.Game {
	t.Helper()
	g := play(t, kira, dummy)
	for _, power := range powers {
		g.Do("learn Kira " + power)
	}
	return g
}

func TestTheSimpleForceRulesNeedNoLearning(t *testing.T) {
	g := jedi(t)
	assertUse(t, g, `Kira "Force Task" dc=20 check=15`, "Succeeds")
	assertUse(t, g, `Kira "Force Task" dc=20 check=14`, "Fails")
	assertUse(t, g, `Kira "Force Attack" on Dummy check=10 resist=15`, "Resists")
	assertUse(t, g, `Kira "Force Attack" on Dummy check=10 resist=14 damage=12`, "Lands")
	g.Values("Kira", values{"hp": 24 - 4*4})
	g.Values("Dummy", values{"hp": 88})
}

func TestWhoCannotUseTheForce(t *testing.T) {
	g := jedi(t, "Surge")
	g.Do(sol, unit, `give Kira "Flight Suit"`, "use Kira Surge", `give Kira "Generic Combat Armor"`)
	g.Refused("use Kira Surge", "medium armour cuts Kira off")
	g.Do(`stow Kira "Generic Combat Armor"`)
	g.Refused("use Kira Farseeing", "has not learned")
	g.Refused(`use Sol "Force Task"`, "only a Jedi")
	g.Refused(`use Unit "Force Task"`, "droids cannot")
	g.Refused("use Unit Force", "no Force rank")
	g.Do(`use Sol "Force Task" anyway`)
	g.Values("Sol", values{"hp": 12})
}

func TestWhatEachAttackIsResistedWithAndDoes(t *testing.T) {
	for _, power := range []struct {
		name       string
		resistance int
		dice       string
		conditions []string
		darkSide   int
	}{
		{"Force Attack", 3, "3d4", nil, 0},
		{"Force Push", 9, "3d4", []string{"Prone"}, 0},
		{"Move Object", 9, "3d4", []string{"Prone"}, 0},
		{"Force Grip", 9, "3d6", nil, 1},
		{"Force Lightning", 3, "3d6", nil, 1},
		{"Mind Trick", 6, "", []string{"Mind tricked"}, 0},
	} {
		t.Run(power.name, func(t *testing.T) {
			g := jedi(t)
			g.Do("npc Foe hit_dice=2 max_hp=50 physical=7 force=3 str=14 mnd=18", "set Kira mnd=16")
			result := outcome(g.Do(`use Kira "` + power.name + `" on Foe check=20 resist=1 anyway`))
			assert.Equal(t, []int{26, 1 + power.resistance}, []int{result.Rolls[0].Total, result.Rolls[1].Total})
			if power.dice != "" {
				assert.Equal(t, power.dice, result.Rolls[2].Dice)
				g.Values("Foe", values{"hp": 50 - result.Rolls[2].Sum})
			}
			assert.Equal(t, power.conditions, g.Conditions("Foe"))
			g.Values("Kira", values{"hp": 20, "dark_side": power.darkSide})
		})
	}
}

func TestForcePushOnFiveTargetsCosts8HPAndIsAtMinus8(t *testing.T) {
	g := jedi(t, "Force Push")
	g.Do("fight Hangar", "add Stormtrooper x5")
	const push = `Kira "Force Push" on "Stormtrooper 1" "Stormtrooper 2" "Stormtrooper 3" "Stormtrooper 4" "Stormtrooper 5"`
	odds := g.Odds(push)[4] // −2 against +2: the d20 has to be 5 higher, in 15 + 14 + … + 1 ways
	assert.InDelta(t, 120.0/400, odds.Chance, exact)
	assert.InDelta(t, 0.3*7.5, odds.MeanDamage, exact)

	assertUse(t, g, push+" check=15 resist=10,11,12,1,20 damage=5", "Lands", "Resists", "Resists", "Lands", "Resists")
	g.Values("Kira", values{"hp": 16})
	g.Values("Stormtrooper 1", values{"hp": 4, "ac": 12})
	g.Values("Stormtrooper 2", values{"hp": 9, "ac": 16})
	g.Values("Stormtrooper 4", values{"hp": 4, "ac": 12})
	assertUse(t, g, `Kira "Force Push" on "Stormtrooper 2" Dummy check=2,19 resist=10`, "Resists", "Lands")
}

func TestGettingUpTakesATurn(t *testing.T) {
	g := jedi(t, "Force Push")
	g.Do("fight Hall", "add Kira", "add Dummy", "start Kira=20 Dummy=1", `use Kira "Force Push" on Dummy check=20 resist=1`, "next", "next", "next")
	g.Values("Dummy", values{"ac": 6})
	g.Do(`use Dummy "Stand Up"`)
	g.Values("Dummy", values{"ac": 10})
	g.Refused("use Dummy Unarmed on Kira", "too little of this turn")
}

func TestBattlemindAtForce7GivesPlus1ForA12AndPlus2ForA13(t *testing.T) {
	g := jedi(t, "Battlemind")
	g.Do("set Kira level=4", "give Kira Lightsaber", "fight Duel", "add Kira", "use Kira Battlemind check=12")
	g.Values("Kira", values{"force": 7, "ac": 13})
	g.Do("undo", "use Kira Battlemind check=13")
	g.Values("Kira", values{"ac": 14})
	assertAttack(t, g, "Kira", "Lightsaber", "+8 2d8+4")
	g.Do("end")
	g.Values("Kira", values{"ac": 12})

	assertUse(t, g, "Kira Battlemind check=2", "No bonus")
	g.Refused("use Kira Battlemind", "only once")
}

func TestPowersThatTakeNoTargets(t *testing.T) {
	g := jedi(t)
	for _, power := range []string{"Battlemind", "Negate", "Surge", "Farsee"} {
		g.Refused("use Kira "+power+" on Dummy anyway", "takes no target")
	}
}

func TestNegatingTwoBoltsCosts8HPAndTheNextTurn(t *testing.T) {
	g := jedi(t, "Negate")
	g.Do("fight Hangar", "add Stormtrooper x2", "add Kira", "start Stormtrooper=20 Kira=1")
	assertUse(t, g, `"Stormtrooper 1" Blaster on Kira check=20 react=Negate`, "Negated")
	g.Do("next", "react Kira Negate always")
	assertUse(t, g, `"Stormtrooper 2" Blaster on Kira check=15`, "Negated")
	g.Values("Kira", values{"hp": 16})
	g.Do("next")
	g.Refused("use Kira Move", "too little of this turn")
	g.Do("next", "next", "next", "use Kira Move")
}

func TestNegateEnergyIsOfferedOnlyAgainstEnergyThatHits(t *testing.T) {
	g := jedi(t, "Negate")
	g.Do("give Dummy Blaster Spear Slugthrower Lightsaber", "npc Sith from=Sith")
	for line, wanted := range map[string]bool{
		"Dummy Blaster on Kira check=19": true, "Dummy Lightsaber on Kira check=19": true, `Kira "Extreme Heat" check=1`: true,
		`Sith "Force Lightning" on Kira check=20 resist=1`: true, `Sith "Force Grip" on Kira check=20 resist=1`: false,
		"Dummy Blaster on Kira check=2": false, "Dummy Spear on Kira check=19": false, "Dummy Slugthrower on Kira check=19": false,
		`Kira "Extreme Cold" check=1`: false,
	} {
		assert.Equal(t, wanted, len(g.Do("use "+line).Offers) == 1, line)
		g.Do("undo")
	}
	g.Do("set Kira hp=3")
	g.Refused("use Dummy Blaster on Kira check=19 react=Negate", "fewer than 4 HP")
	g.Refused("use Kira Negate", "costs 4 HP")
}

func TestAJediCanNegateBeforeWalkingThroughFire(t *testing.T) {
	g := jedi(t, "Negate")
	g.Do("use Kira Negate")
	assertUse(t, g, `Kira "Extreme Heat" minutes=20 check=1 damage=5`, "Negated", "Fails the save")
	g.Values("Kira", values{"hp": 24 - 4 - 5})
}

func TestStunDroidSetsTheDCOfAnIonSave(t *testing.T) {
	g := jedi(t, "Stun Droid")
	g.Do(unit)
	assertUse(t, g, `Kira "Stun Droid" on Unit check=10 resist=13`, "Keeps running") // 17 against 16
	assertUse(t, g, `Kira "Stun Droid" on Unit check=10 resist=12`, "Shuts down")
	g.Refused(`use Kira "Stun Droid" on Dummy`, "not a droid")
}

func TestMindTrickMeetsDroidsAndStrongWills(t *testing.T) {
	g := jedi(t, "Mind Trick")
	g.Do(unit, "pc Borsk species=Bothan", "pc Cad species=Duros")
	g.Refused(`use Kira "Mind Trick" on Dummy Unit`, "immune")
	assertUse(t, g, `Kira "Mind Trick" on Borsk check=10 resist=2 reroll=19`, "Resists")
	assertUse(t, g, `Kira "Mind Trick" on Cad check=10 resist=2 reroll=19`, "Lands")
}

func TestPowersOutsideCombat(t *testing.T) {
	g := jedi(t, "Move Object", "Surge", "Farseeing")
	assertUse(t, g, `Kira "Move Object" dc=20 check=15`, "Succeeds")
	assertUse(t, g, "Kira Farseeing check=10", "Succeeds")
	assertUse(t, g, "Kira Surge check=9", "Fails")
	assert.Empty(t, g.Conditions("Kira"))

	g.Do("fight Shaft", "add Kira", "start", "use Kira Surge check=10", "next")
	g.Values("Kira", values{"speed": 60, "hp": 8})
	g.Do("next")
	g.Values("Kira", values{"speed": 30})
}

func TestPayingForAPowerCanReachStrength(t *testing.T) {
	g := jedi(t)
	const task = `Kira "Force Task" check=20`
	for build, want := range map[string][]string{
		"hp=5 str_lost=0": nil,
		"hp=4 str_lost=0": {"Paying for this knocks Kira out."},
		"hp=1 str_lost=0": {"Paying for this knocks Kira out and costs 3 STR."},
		"hp=1 str_lost=9": {"Paying for this kills Kira."},
	} {
		g.Do("set Kira " + build)
		assert.Equal(t, want, consider(t, g, task).Warnings, build)
	}
	g.Do("set Kira hp=1 str_lost=0")
	assertUse(t, g, task, "Succeeds")
	g.Values("Kira", values{"hp": 0, "str": 9})
	g.Refused("use "+task, "unconscious")
}

func TestFallingToTheDarkSide(t *testing.T) {
	g := jedi(t, "Force Grip")
	const grip = `Kira "Force Grip" on Dummy check=1 resist=20`
	g.Do("award Kira dark_side=9")
	assert.Empty(t, g.Conditions("Kira"))
	assert.Equal(t, []string{"With this point Kira falls to the dark side."}, consider(t, g, grip).Warnings)
	assertUse(t, g, grip, "Resists")
	g.Values("Kira", values{"dark_side": 10, "hp": 20})
	assert.Equal(t, []string{"Fallen"}, g.Conditions("Kira"))

	g.Do(sol, `use Kira "Force Grip" on Dummy Sol`)
	g.Values("Kira", values{"dark_side": 11})
	g.Do("set Kira dark_side=100", "use "+grip)
	assert.Empty(t, g.Sheet("Kira").Problems, "the count stops at its limit")
}
