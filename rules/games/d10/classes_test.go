package d10_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func as(t *testing.T, choices string, learned ...string) game {
	t.Helper()
	g := duel(t, learned...)
	g.Do("set Jo " + choices)
	return g
}

func TestEveryClassSpreadsTenPoints(t *testing.T) {
	g := play(t, "pc Jo")
	classes := g.Table.Characters().Field("class").Options
	assert.Len(t, classes, 12)
	for _, class := range classes {
		g.Do(fmt.Sprintf("set Jo class=%q", class.Name))
		sum := -8
		for _, key := range []string{"melee", "ranged", "defense", "initiative", "force"} {
			sum += g.Value("Jo", key)
		}
		assert.Equal(t, 10, sum, class.Name)
	}
}

func TestAce(t *testing.T) {
	g := as(t, "class=Ace class_skill=Stealth")
	g.Values("Jo", values{"stealth": 6, "acrobatics": 3})
	g.Do("set Jo level=3")
	g.wields("Lightsaber", "+8 2d8+6")
	g.wields("Unarmed", "+6 1d4+3")
	g.Do("set Jo level=5")
	g.is("stealth", 9)
}

func TestArtificer(t *testing.T) {
	g := as(t, "class=Artificer")
	g.is("technology", 7)
	g.Do("set Jo level=3")
	g.wields("Lightsaber", "+9 3d8+3")
	g.Do("set Jo level=5")
	g.is("technology", 10)
	g.wields("Lightsaber", "+11 4d8+3")
	g.Do("set Jo borrowed_saber=yes")
	g.wields("Lightsaber", "+7 2d8+3")
}

func TestConsular(t *testing.T) {
	g := as(t, `class=Consular class_power="Force Slam"`, "Force Slam")
	g.totals("Jo Force Slam on Foe check=1 resist=1 damage=4", 12, 1, 4)
	g.totals("Jo Surge check=1", 9)
	g.Do("set Jo level=3")
	assert.InDelta(t, 17.5, g.Odds("Jo Force Slam on Foe")[0].MeanDamage, exact)
	g.Do("set Jo level=5")
	g.totals("Jo Force Slam on Foe check=1 resist=1 damage=36", 15, 1, 36)
}

func TestFactotum(t *testing.T) {
	g := as(t, "class=Factotum class_skill=Aid class_power=Surge")
	g.wields("Lightsaber", "+7 2d8+5")
	g.Do("set Jo level=3")
	g.is("aid", 7)
	g.Do("set Jo level=5")
	g.totals("Jo Surge check=1", 10)
	g.Do("set Jo spirit=0")
	g.wields("Lightsaber", "+7 2d8+4")
}

func TestGuardian(t *testing.T) {
	g := as(t, "class=Guardian", "Force Slam")
	g.wields("Lightsaber", "+8 2d8+4")
	g.is("defense", 14)
	g.Do("set Jo level=3")
	g.is("defense", 15)
	g.Do("set Jo level=5")
	g.wields("Lightsaber", "+8 2d8+9")
	g.use("Jo Force Slam on Foe check=9 resist=1 damage=10", "Lands 15")
}

func TestHealer(t *testing.T) {
	g := as(t, "class=Healer", "Heal Self", "Purify")
	g.use("Jo Heal Self check=3 damage=6", "Healed 11")
	g.Do("set Jo level=3")
	g.use("Jo Heal Self check=4 damage=6", "Healed 13")
	g.Do("set Jo level=5", "rest", "effect Jo Poisoned")
	g.use("Jo Heal Self check=3 damage=12", "Healed 20")
	g.totals("Jo Purify check=1", 14)
}

func TestInvestigator(t *testing.T) {
	g := as(t, "class=Investigator")
	g.Values("Jo", values{"stealth": 5, "notice": 5, "persuade": 6})
	g.Do("set Jo level=3")
	g.totals("Foe Blaster Rifle on Jo check=9 react=Deflect reaction=9", 19, 19)
	g.Do("set Jo level=5")
	g.Values("Jo", values{"stealth": 7, "notice": 7, "persuade": 8})
}

func TestMeditative(t *testing.T) {
	g := as(t, `class=Meditative class_power="Force Thrust" level=3`, "Force Thrust")
	assert.Equal(t, []string{"1 of 14"}, g.badges("Force powers"))
	g.totals("Jo Force Thrust on Foe check=1 resist=1", 12, 1)
	g.Do("set Jo level=5")
	assert.InDelta(t, 161.0/36, g.Odds("Jo Force Thrust on Foe obstacle=yes")[0].MeanDamage, exact, "the better of two d6")
}

func TestScholar(t *testing.T) {
	g := as(t, "intellect=5 level=3 class_power=Surge", "Force Slam")
	g.wields("Lightsaber", "+8 2d8+3")
	g.wields("Unarmed", "+6 1d4+3")
	g.totals("Jo Surge check=1", 12)
	g.Do("set Jo level=5", "set Foe dark_side=5")
	g.use("Jo Lightsaber on Foe check=5 damage=2", "Hit 5")
	g.Do("set Foe dark_side=6")
	g.use("Jo Lightsaber on Foe check=5 damage=2", "Hit 10")
	g.use("Jo Force Slam on Foe check=9 resist=1 damage=4", "Lands 9")
}

func TestSentinel(t *testing.T) {
	g := as(t, "class=Sentinel")
	g.use("Jo Sense Force on Foe check=1,9 resist=2", "Stays hidden")
	g.Do("set Foe dark_side=6")
	g.use("Jo Sense Force on Foe check=1,9 resist=2", "Sensed")
	g.Do("set Jo level=3")
	g.use("Jo Lightsaber on Foe check=5 damage=2", "Hit 10")
	g.Do("set Jo level=5")
	g.start().totals("Jo Lightsaber on Foe smite=yes check=1 damage=2", 11, 20)
	g.Refused("use Jo Lightsaber on Foe smite=yes", "a smite left")
}

func TestWarrior(t *testing.T) {
	g := as(t, "class=Warrior")
	g.wields("Lightsaber", "+9 2d8+3")
	g.Do("set Jo class_attack=Ranged level=3", "give Jo Blaster Pistol")
	g.wields("Lightsaber", "+8 2d8+3")
	g.wields("Blaster Pistol", "+5 2d6")
	g.totals("Foe Blaster Rifle on Jo check=9 react=Deflect reaction=8", 19, 19)
	g.Do("set Jo level=5")
	// The better of two d4 averages 25/8. A 1 misses, and a 10 doubles the die.
	assert.InDelta(t, 0.9*3+25.0/8, g.Odds("Jo Unarmed on Foe")[0].MeanDamage, exact)
}

func TestWeaponMaster(t *testing.T) {
	g := as(t, `class="Weapon Master"`)
	g.wields("Lightsaber", "+9 3d8+3")
	g.Do("set Jo level=3")
	g.is("defense", 17)
	g.Do("set Jo level=5")
	g.wields("Lightsaber", "+12 4d8+3")
	g.Do("stow Jo Lightsaber")
	g.is("defense", 13)
}
