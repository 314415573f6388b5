package script_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
)

const (
	shot = "use Ana Blaster Pistol on Stormtrooper 1 "
	// Three targets are at −4, so the check comes to 17: a trooper holds out on a 15.
	push = "use Kira Force Push on Stormtrooper 1 Stormtrooper 2 Stormtrooper 3 check=15 damage=5 "
)

func troopersHP(g *tabletest.Game) []int {
	return []int{g.Value("Stormtrooper 1", "hp"), g.Value("Stormtrooper 2", "hp"), g.Value("Stormtrooper 3", "hp")}
}

func TestTypedDice(t *testing.T) {
	g := cantina(t)
	for name, c := range map[string]struct {
		line string
		hp   []int
	}{
		"are the faces before modifiers":  {shot + "check=15 damage=4", []int{4, 9, 9}},
		"can be the totals called out":    {shot + "check_total=17 damage_total=4", []int{5, 9, 9}},
		"take no modifiers twice":         {shot + "check_total=16 damage=4", []int{9, 9, 9}},
		"take mod on the check":           {shot + "check=10 mod=5 damage=4", []int{4, 9, 9}},
		"take a typographic minus":        {shot + "check=15 mod=−1 damage=4", []int{9, 9, 9}},
		"are ignored when not needed":     {shot + "check=2 damage=12 resist=7", []int{9, 9, 9}},
		"go target by target as a list":   {push + "resist=14,15,1", []int{4, 9, 4}},
		"serve every target as one value": {push + "resist=14", []int{4, 4, 4}},
		"can be a list of totals":         {push + "resist_total=17,16,22", []int{9, 4, 9}},
	} {
		t.Run(name, func(t *testing.T) {
			g.Do(c.line)
			assert.Equal(t, c.hp, troopersHP(g))
			g.Do("undo")
		})
	}
}

func TestDiceThatAreNotTypedAreRolled(t *testing.T) {
	rolls := cantina(t).Do(shot + "check=19").Log[0].Rolls
	assert.Empty(t, rolls[0].Faces)
	assert.Len(t, rolls[1].Faces, 2)
}

func TestASecondAttemptIsTypedAsReroll(t *testing.T) {
	g := cantina(t, "pc Dex class=Expert species=Human focus=Technology affinity=Piloting")
	rolls := g.Do("use Dex Technology dc=15 check=2 reroll=18").Log[0].Rolls
	assert.Equal(t, []int{2, 18}, []int{rolls[0].Sum, rolls[1].Sum})
}

func TestImpossibleDiceAreRefused(t *testing.T) {
	assertRefused(t, cantina(t), map[string]string{
		shot + "check=21":                "check=21 is not possible on 1d20, which gives 1 to 20",
		shot + "check=0":                 "check=0 is not possible",
		shot + "check_total=23":          "check_total=23 is not possible on 1d20+2, which gives 3 to 22",
		shot + "check=19 damage=1":       "damage=1 is not possible on 2d6, which gives 2 to 12",
		push + "resist=1,1,21":           "resist=21 is not possible",
		shot + "check=high":              "check: type a roll as a whole number",
		shot + "check=":                  "check: the roll is missing",
		shot + "check=3 check_total=5":   "give check or check_total, not both",
		"start Ana=10 Stormtrooper=25":   "Stormtrooper=25 is not possible on 1d20",
		shot + "check=19 react=Sidestep": `there is no reaction for them called "Sidestep"`,
	})
}

func TestOddsGiveTheChanceAndTheMeanDamage(t *testing.T) {
	odds := cantina(t).Odds("Ana Blaster Pistol on Stormtrooper 1")[0]
	assert.InDelta(t, 6.0/20, odds.Chance, 1e-9)
	assert.InDelta(t, (5*8.0+13)/20, odds.MeanDamage, 1e-9) // 15 to 19 do 2d6+1, and a 20 the most that it can
}
