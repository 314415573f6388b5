package d10_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestShiiCho(t *testing.T) {
	for thing, bonuses := range map[string][]int{
		"Niman":      {6, 5, 4, 3, 2},
		"Shii-Cho 1": {6, 6, 5, 4, 3},
		"Shii-Cho 3": {6, 6, 5, 5, 4},
	} {
		g := duel(t, thing).start()
		for _, bonus := range bonuses {
			g.totals("Foe Blaster Rifle on Jo check=9 damage=3 react=Deflect reaction=1 anyway", 19, bonus+1, 3)
		}
		assert.Equal(t, 4, g.seat().Borrowed, "the first and the fourth cost a quarter each")
	}
	g := duel(t, "Shii-Cho 2")
	g.totals("Jo Disarm on Foe check=1 resist=9", 11, 19)
	g.learn("Shii-Cho 3")
	g.totals("Jo Disarm on Foe check=1 resist=9", 13, 19)
	g.is("defense", 15)
	g.Do("set Jo rank=Padawan")
	g.is("defense", 13)
}

func TestMakashiCountsAgainstOneFoe(t *testing.T) {
	g := duel(t, "Makashi").start()
	assert.Equal(t, []string{"Defense 13"}, g.plan("Foe Vibroblade on Jo").Defenses)
	g.use("Jo Designate Foe on Foe", "Designated")
	g.Refused("use Jo Designate Foe on Foe", "already")
	for i, defense := range []string{"Defense 14", "Defense 16", "Defense 18"} {
		assert.Equal(t, []string{defense}, g.plan("Foe Vibroblade on Jo").Defenses)
		assert.Equal(t, fmt.Sprintf("Damage %dd8", 3+i), g.plan("Jo Lightsaber on Foe").Dice[1].Label)
		g.learn("Makashi")
	}
	g.is("defense", 13)
	g.Do("set Jo form=Shii-Cho")
	assert.Equal(t, []string{"Defense 13"}, g.plan("Foe Vibroblade on Jo").Defenses)
}

func TestSoresu(t *testing.T) {
	const retried = "Foe Blaster Rifle on Jo check=1 mod=7 damage=3 react=Deflect reaction=1 reroll=10 anyway"
	g := as(t, "dexterity=5", "Soresu").start()
	g.use(retried, "Deflected")
	g.use(retried, "Hit 3")
	g.learn("Soresu 2")
	g.is("defense", 16)
	g.learn("Soresu 3")
	assert.Equal(t, []string{"Defense 18"}, g.plan("Foe Blaster Rifle on Jo").Defenses)
	assert.Equal(t, []string{"Defense 16"}, g.plan("Foe Vibroblade on Jo").Defenses)
	g.Do("set Jo dexterity=9")
	g.rounds(1)
	for _, want := range []string{"Deflected", "Deflected", "Deflected", "Hit 3"} {
		g.use(retried, want)
	}
}

func TestAtaru(t *testing.T) {
	g := as(t, "agility=5 acrobatics=5", "Ataru")
	g.wields("Lightsaber", "+6 2d8+5")
	g.learn("Ataru 2")
	g.start().Do("next")
	g.use("Foe Vibroblade on Jo check=8 react=Ataru reaction=8", "Tumbles clear")
	g.use("Foe Vibroblade on Jo check=8 react=Ataru reaction=7 damage=2", "Hit 2")
	assert.Empty(t, shownIf(g.Do("use Foe Vibroblade on Jo check=8 damage=2 anyway")))
	g.takes("Jo Lightsaber on Foe", 4)
	g.learn("Ataru 3")
	g.takes("Jo Lightsaber on Foe", 2)
	g.takes("Jo Unarmed on Foe", 4)
}

func TestShien(t *testing.T) {
	g := duel(t, "Shien")
	g.totals("Foe Blaster Rifle on Jo check=5 react=Deflect reaction=6", 15, 15)
	g.learn("Shien 2")
	g.start().use("Jo Mark Opponent on Foe", "Marked")
	g.Refused("use Jo Mark Opponent on Foe", "already marked")
	g.totals("Foe Vibroblade on Jo check=6 anyway", 12)
	g.learn("Shien 3")
	g.wields("Lightsaber", "+6 3d8+3")
}

func TestDjemSoRipostes(t *testing.T) {
	const miss = "use Foe Vibroblade on Jo check=1 reaction=5 damage=2 anyway"
	for rank, want := range map[int]struct{ ripostes, borrowed int }{1: {1, 2}, 2: {2, 2}, 3: {8, 8}} {
		g := duel(t, fmt.Sprint("Djem So ", rank)).start()
		g.Do("react Jo Riposte always")
		for range min(9, want.ripostes+1) {
			g.Do(miss)
		}
		assert.Equal(t, 200-5*want.ripostes, g.Value("Foe", "hp"))
		g.rounds(1)
		assert.Equal(t, want.borrowed, g.seat().Spent)
	}
}

func TestNiman(t *testing.T) {
	g := duel(t).start()
	g.takes("Jo Persuade", 8)
	for i, want := range []struct {
		attack string
		time   int
	}{{"+6 2d8+3", 4}, {"+8 2d8+5", 4}, {"+9 2d8+6", 2}} {
		g.learn("Niman")
		g.is("defense", 14+i)
		g.wields("Lightsaber", want.attack)
		g.takes("Jo Persuade", want.time)
	}
}

func TestJarKai(t *testing.T) {
	g := duel(t, "Jar'Kai")
	g.is("defense", 13)
	g.Do("give Jo Lightsaber", `set Jo grip="Two weapons"`)
	g.is("defense", 14)
	g.learn("Jar'Kai")
	g.wields("Lightsaber", "+6 3d8+3")
	g.learn("Jar'Kai")
	g.is("defense", 15)
	rolls := outcome(g.Do("use Jo Lightsaber on Foe both=yes check=9")).Rolls
	assert.Equal(t, []string{"4d8", "2d8"}, []string{rolls[1].Dice, rolls[3].Dice})
}

func TestJuyo(t *testing.T) {
	g := duel(t, "Juyo")
	g.wields("Lightsaber", "+7 2d8+5")
	assert.InDelta(t, 0.8, g.Odds("Jo Lightsaber on Foe")[0].Chance, exact)
	g.learn("Juyo")
	assert.InDelta(t, 0.96, g.Odds("Jo Lightsaber on Foe")[0].Chance, exact)
	g.learn("Juyo")
	g.takes("Jo Lightsaber on Foe", 2)
}

func TestVaapad(t *testing.T) {
	g := duel(t, "Vaapad")
	g.use("Jo Lightsaber on Foe check=9 damage=5", "Critical hit 13")
	g.use("Jo Lightsaber on Foe check=8 damage=5", "Hit 8")
	g.Do("learn Jo Vapaad")
	assert.InDelta(t, 0.91, g.Odds("Jo Lightsaber on Foe")[0].Chance, exact)
	g.learn("Vaapad")
	g.use("Jo Lightsaber on Foe check=8 damage=5", "Critical hit 16")
}

func TestTrakata(t *testing.T) {
	g := duel(t)
	for _, want := range []struct{ time, attack, defense int }{{4, 8, 13}, {2, 10, 13}, {2, 12, 15}, {1, 14, 17}} {
		g.takes("Jo Feint on Foe", want.time)
		g.use("Jo Feint on Foe check=5 resist=9", "Sees through it")
		g.use("Jo Feint on Foe check=5 resist=8", "Fooled")
		g.takes("Jo Lightsaber on Foe", want.time)
		g.Values("Jo", values{"lightsaber_attack": want.attack, "defense": want.defense})
		g.Do("use Jo Lightsaber on Foe damage=2")
		g.takes("Jo Lightsaber on Foe", 4)
		g.learn("Trakata")
	}
}

func TestSokan(t *testing.T) {
	g := duel(t, "Sokan")
	g.use("Jo Athletics take=yes tn=8", "Succeeds")
	g.use("Jo Acrobatics take=yes tn=9", "Fails")
	g.Refused("use Jo Stealth take=yes", "Sokan")
	g.learn("Sokan")
	g.is("defense", 13)
	g.Do("set Jo high_ground=yes")
	g.Values("Jo", values{"defense": 15, "lightsaber_attack": 8})
	g.learn("Sokan")
	g.use("Jo Acrobatics take=yes difficulty=Tough", "Succeeds")
}

func TestASecondChangeOfFormInARoundIsPointedOut(t *testing.T) {
	g := duel(t, "Juyo").start()
	assert.Empty(t, outcome(g.Do("set Jo form=Shii-Cho")).Changes)
	assert.Equal(t, "has already changed form this round", outcome(g.Do("set Jo form=Juyo")).Changes[0].Label)
}

func TestSokanResistsWithoutARollWhenThatIsEnough(t *testing.T) {
	g := as(t, "acrobatics=4", "Sokan")
	g.Do("learn Foe Force Slam")
	g.use("Foe Force Slam on Jo check=2 resist=1 damage=8", "Resists 4")
	g.use("Foe Force Slam on Jo check=3 resist=6 damage=8", "Resists 4")
	g.use("Foe Force Slam on Jo check=3 resist=5 damage=8", "Lands 8")
}

func TestAJediCanStartWithoutShiiCho(t *testing.T) {
	g := duel(t)
	g.Do("learn Jo Niman 2")
	assert.Equal(t, []string{"Too many form ranks beyond Shii-Cho 1: 2 of 1."}, g.Sheet("Jo").Problems)
	g.is("defense", 13)
	g.Do("set Jo no_shii_cho=yes")
	assert.Empty(t, g.Sheet("Jo").Problems)
	g.is("defense", 15)
	g.Do("learn Jo Shii-Cho")
	assert.Equal(t, []string{"Too many form ranks: 3 of 2."}, g.Sheet("Jo").Problems)
}

func TestAPadawanFightsInShiiChoWhateverIsChosen(t *testing.T) {
	g := as(t, "rank=Padawan", "Niman").start()
	for range 2 {
		g.totals("Foe Blaster Rifle on Jo check=9 damage=3 react=Deflect reaction=1 anyway", 19, 7, 3)
	}
}
