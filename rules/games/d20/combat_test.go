package d20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheRulebooksDuel(t *testing.T) {
	g := play(t, "pc Hero level=5 str=5 agi=6 will=2 cha=4", `give Hero "Purple Lightsaber" Robes`, `npc Sith from="Sith Acolyte"`)
	assertUse(t, g, "Hero Purple on Sith check=9", "Miss")
	assertUse(t, g, "Hero Purple on Sith check=11 damage=5", "Hit")
	assertUse(t, g, "Sith Purple on Hero check=14 damage=5", "Hit")
	g.Values("Sith", values{"hp": 28 - 10})
	g.Values("Hero", values{"hp": 30 - 8})
	assertUse(t, g, "Hero Purple on Sith check=10 damage=1", "Hit")
	// 10 or more hits, for 4.5 + 5.
	assertOdds(t, g, "Hero Purple on Sith", 0.55, 0.55*9.5)
}

func TestInitiativeAddsAgility(t *testing.T) {
	g := play(t, ana, "fight Alley", "add Ana", "add Thug", "start Ana=3 Thug=10")
	order := g.Fight().Combatants()
	assert.Equal(t, []int{11, 6}, []int{order[0].Seat.Initiative, order[1].Seat.Initiative})
}

func TestEveryWeapon(t *testing.T) {
	g := play(t, ana, `give Ana Lightsaber "Purple Lightsaber" Vibroblade Blaster "Blaster Rifle"`)
	for weapon, want := range map[string]string{
		"Unarmed": "+4 1d2+4", "Lightsaber": "+4 1d6+4", "Purple Lightsaber": "+4 1d8+4",
		"Vibroblade": "+4 1d6+4", "Blaster Pistol": "+3 1d6", "Blaster Rifle": "+3 1d8",
	} {
		assertAttack(t, g, "Ana", weapon, want)
	}
}

func TestNaturalRollsAreOrdinary(t *testing.T) {
	g := play(t, ana, "npc Wall defense=25", "npc Barn defense=5")
	assertUse(t, g, "Ana Unarmed on Wall check=20", "Miss")
	assertUse(t, g, "Ana Unarmed on Barn check=1", "Hit")
}

func TestOneSuitsDRComesOffDownToZero(t *testing.T) {
	g := play(t, ana, dummy, "give Ana Blaster", "give Dummy Robes", "give Dummy Combat Armor")
	g.Do("use Ana Blaster on Dummy check=20 damage=1")
	g.Values("Dummy", values{"dr": 2, "hp": 100})
	// 8 or more hits, and the faces do 0, 0, 1, 2, 3 and 4.
	assertOdds(t, g, "Ana Blaster on Dummy", 0.65, 0.65*10/6)
	g.Do("hurt Dummy 3")
	g.Values("Dummy", values{"hp": 97})
}

func TestWhatCannotBeAttackedWith(t *testing.T) {
	g := play(t, ana, dummy, "give Ana Blaster Lightsaber", "stow Ana Lightsaber")
	g.Refused("use Ana Lightsaber on Dummy", "stowed")
	g.Refused("use Ana Blaster on Dummy distance=61", "60 feet")
	g.Do("use Ana Blaster on Dummy distance=60")
}

func TestDownAtZeroUntilHealed(t *testing.T) {
	g := play(t, ana, dummy, "hurt Ana 99")
	assert.Equal(t, []string{"Down"}, g.Conditions("Ana"))
	g.Refused("use Ana Unarmed on Dummy", "is down")
	g.Do("heal Ana 3", "pass 7h")
	g.Values("Ana", values{"hp": 3})
	g.Do("rest")
	g.Values("Ana", values{"hp": 28})
}

func TestAFoeIsWorth25ALevelShared(t *testing.T) {
	g := play(t, ana, "pc Kai", "fight Raid", "add Ana", "add Kai", "add Trooper x2", "add Thug", "start",
		`hurt "Trooper 1" "Trooper 2" 99`, "end award")
	g.Values("Kai", values{"xp": 50})
	g.Values("Ana", values{"xp": 1050})
}

func TestChecksMeetTheDC(t *testing.T) {
	g := play(t, ana)
	assert.Equal(t, 9, outcome(g.Do("use Ana AGI dc=15 mod=-2 check=8")).Rolls[0].Total, "the rulebook's search in the dark")
	assertUse(t, g, "Ana AGI dc=15 mod=-2 check=13", "Fails")
	assertUse(t, g, "Ana AGI dc=15 mod=-2 check=14", "Succeeds")
	assertOdds(t, g, "Ana Charisma dc=15", 0.5, 0)
}

func TestASaveComesAtAnyTime(t *testing.T) {
	g := play(t, append([]string{ana, dummy}, duel...)...)
	assertUse(t, g, `Dummy "AGI save" dc=12 harm=2d6+1 half=yes check=11 damage=8`, "Half damage")
	assertUse(t, g, `Dummy "AGI save" dc=12 harm=3 check=10`, "Fails the save")
	assertUse(t, g, `Dummy "WILL save" dc=12 harm=3 check=11`, "Saves")
	g.Values("Dummy", values{"hp": 100 - 4 - 3})
}

func TestDeflectIsNoHelpToTheUnaware(t *testing.T) {
	const shot = "Dummy Blaster on Ana check=12 damage=1 anyway" // 13 meets Ana's Defense, but not with Deflect's 2
	g := play(t, ana, dummy, "give Ana Lightsaber", "learn Ana Deflect", "give Dummy Blaster", "fight Duel", "add Ana", "add Dummy")
	g.Do("start Ana=1 Dummy=20 surprised=party")
	assertUse(t, g, shot, "Hit")
	g.Do("next")
	assertUse(t, g, shot, "Miss")
	g.Do("hide Dummy")
	assertUse(t, g, shot, "Hit")
	g.Do("house surprise_defense=no")
	assertUse(t, g, shot, "Miss")
}
