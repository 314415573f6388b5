package m20_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCombatBonusRisesEveryFifthLevel(t *testing.T) {
	g := play(t, sol, "give Sol Blaster")
	for level, want := range map[int]string{1: "+2 2d6+1", 4: "+5 2d6+1", 5: "+7 2d6+2", 10: "+13 2d6+3", 15: "+19 2d6+4"} {
		g.Do(fmt.Sprintf("set Sol level=%d", level))
		assertAttack(t, g, "Sol", "Blaster Pistol", want)
	}
}

func TestASoldierLosesTheCombatBonusOnlyInAssaultArmour(t *testing.T) {
	g := play(t, sol, `give Sol Blaster "Powered Battlesuit"`)
	assertAttack(t, g, "Sol", "Blaster Pistol", "+2 2d6+1")
	g.Do(`give Sol "Heavy Assault Armor"`)
	assertAttack(t, g, "Sol", "Blaster Pistol", "+1 2d6")
}

func TestSneakAttackAddsTheSubterfugeRank(t *testing.T) {
	g := play(t, "pc Han species=Human class=Scoundrel level=6 dex=14", "give Han Blaster", sol, dummy)
	g.Do("use Han Blaster on Dummy check=15 damage=4 sneak=yes")
	g.Values("Dummy", values{"hp": 86}) // 4 + rank 10, without the DEX bonus

	g.Do("house repeated_attacks=yes", "set Dummy hp=100", "use Han Blaster on Dummy check=15,15 damage=4,4 sneak=yes")
	g.Values("Dummy", values{"hp": 82}) // the second shot is a plain 4

	g.Refused("use Sol Unarmed on Dummy sneak=yes", "does not have Sneak Attack")
	g.Do(`give Han "Combat Armor"`)
	g.Refused("use Han Blaster on Dummy sneak=yes", "not in medium armour")
}

func TestAnExpertPicksOneFocus(t *testing.T) {
	g := play(t, "pc Ana species=Cerean class=Expert focus=Education")
	g.Values("Ana", skills(1, 1, 1, 4, 1))
	g.Do("set Ana focus=Technical")
	g.Values("Ana", skills(1, 1, 4, 1, 1))
	g.Do("set Ana class=Jedi")
	g.Values("Ana", skills(1, 1, 1, 1, 4))
}

func TestLightsaberTraining(t *testing.T) {
	g := play(t, kira, "give Kira Spear")
	g.Values("Kira", values{"ac": 10})
	g.Do("give Kira Lightsaber")
	for level, ac := range map[int]int{1: 11, 2: 11, 3: 12, 4: 12, 5: 13} {
		g.Do(fmt.Sprintf("set Kira level=%d", level))
		g.Values("Kira", values{"ac": ac})
	}
	g.Do("set Kira level=5")
	assertAttack(t, g, "Kira", "Lightsaber", "+8 2d8+3") // level 5, STR +1, bonus +2
	assertAttack(t, g, "Kira", "Spear", "+6 1d8+1")

	g.Do(`give Kira "Blast Vest"`)
	g.Values("Kira", values{"ac": 12})
	assertAttack(t, g, "Kira", "Lightsaber", "+8 2d8+3")
	g.Do(`give Kira "Combat Armor"`)
	assertAttack(t, g, "Kira", "Lightsaber", "+6 2d8+1")
	g.Do(`stow Kira "Generic Combat Armor"`, "stow Kira Lightsaber")
	g.Values("Kira", values{"ac": 10})
	g.Refused("use Kira Lightsaber on Kira", "stowed")
}

func TestAJediDeflectsAShotBack(t *testing.T) {
	g := play(t, kira, "give Kira Lightsaber", "fight Hangar", "add Stormtrooper", "add Thug", "add Kira", "start Storm=20 Thug=10 Kira=1")
	g.Do("use Stormtrooper Blaster on Kira check=15 damage=5", "next", "use Thug Slugthrower on Kira check=2", "next")
	g.Values("Kira", values{"hp": 19})
	g.Refused("use Kira Deflect on Thug", "Thug has not shot at Kira")
	// Level 3 + DEX 0 + training 1 must beat AC 16. The rifle's 2d8 gets the training's +1.
	odds := g.Odds("Kira Deflect on Stormtrooper")[0]
	assert.InDelta(t, 8.0/20, odds.Chance, exact)
	assert.InDelta(t, (7*10+17)/20.0, odds.MeanDamage, exact)

	g.Do("use Kira Deflect on Stormtrooper check=13 damage=4")
	g.Values("Stormtrooper", values{"hp": 4})
	g.Refused("use Kira Move", "too little of this turn")
}

func TestTheChanceToDeflectEndsWithTheJedisNextTurn(t *testing.T) {
	g := play(t, kira, "give Kira Lightsaber", "fight Hangar", "add Stormtrooper", "add Kira", "start Storm=20 Kira=1")
	g.Do("use Stormtrooper Blaster on Kira check=1", "next")
	assert.Equal(t, []string{"Can deflect"}, g.Conditions("Kira"))
	g.Do("next", "give Stormtrooper Flamethrower", "use Stormtrooper Flamethrower on Kira check=1", "next")
	g.Refused("use Kira Deflect on Stormtrooper", "nobody has shot at Kira")
}

func TestADroidekaFiresTwoGunsOrRollsAway(t *testing.T) {
	g := play(t, "pc Deka species=Droideka class=Soldier", `give Deka "Blaster Cannon"`, dummy)
	assertUse(t, g, "Deka Blaster on Dummy check=2", "Miss")
	g.Do("give Deka E-Web", "use Deka Blaster on Dummy check=20,20")
	g.Values("Dummy", values{"hp": 42}) // 20 + 1 and 36 + 1

	g.Do(`use Deka "Change Form"`)
	g.Values("Deka", values{"speed": 60})
	g.Refused("use Deka E-Web on Dummy", "rolled into a ball")
	g.Do(`use Deka "Change Form"`)
	g.Values("Deka", values{"speed": 30})
}
