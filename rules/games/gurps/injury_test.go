package gurps_test

import (
	"fmt"
	"holoscreen/model"
	"holoscreen/rules"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDivisorsBelowOneFollowUpsAndFatigue(t *testing.T) {
	g := play(t, "npc Imp attack=12")
	for _, c := range []struct {
		damage, dice string
		dr, hp, fp   int
	}{
		{"2d(0.5) imp", "9", 3, 6, 0}, // (9 − 6) × 2
		{"2d(.2) burn", "12", 2, 2, 0},
		{"2d(0,1) burn", "10", 1, 0, 0},
		{"2d(0.5) burn", "5", 0, 4, 0}, // bare skin is DR 1

		{"1d cut [1d+1 burn]", "5,4", 3, 8, 0},        // (5 − 3) × 1.5, and 5 with no DR
		{"1d(2) cut [1d burn]", "2,6", 4, 2, 0},       // stopped outside, so 6 − 4
		{"1d imp + follow-up 2d toxic", "3", 3, 0, 0}, // the poison stays outside
		{"1d imp plus 2d tox follow-up", "4,7", 3, 9, 0},
		{"1d pi, follow-up 1d fat", "4,6", 1, 3, 6},

		{"2d fat", "8", 3, 0, 5},
		{"3d(2) fatigue", "15", 4, 3, 13}, // the 3 below 0 FP cost as many HP
		{"1d fat [1d burn]", "4,2", 0, 2, 4},
	} {
		t.Run(c.damage, func(t *testing.T) {
			g.Do(fmt.Sprintf("set Imp damage=%q", c.damage), fmt.Sprintf("set Bo hp=100 fp=10 dr=%d", c.dr))
			g.Do("use Imp Weapon on Bo check=10 react=none damage=" + c.dice)
			assert.Equal(t, []int{100 - c.hp, 10 - c.fp}, []int{g.Value("Bo", "hp"), g.Value("Bo", "fp")})
		})
	}
	g.Refused(`set Imp damage="1d(0.7) cut"`, "an armour divisor must be")
	g.Refused(`set Imp damage="1d cut [sticky]"`, "a follow-up is dice and a type")
}

func TestFatigueDamageCanBeAmendedAndSparesDroids(t *testing.T) {
	g := play(t, "custom weapon Stunner skill=Lightsaber damage=2d type=Fatigue", "give Ana Stunner")
	log := g.Do("use Ana Stunner on Bo check=10 react=none damage=7").Log
	g.Do(fmt.Sprintf("amend %d amount=4", log[len(log)-1].Seq))
	g.Values("Bo", values{"hp": 100, "fp": 6})

	g.Do("learn Bo Droid")
	use(t, g, "Ana Stunner on Bo check=10 react=none damage=7").deals(0).says("has no fatigue to lose")
	g.Values("Bo", values{"hp": 100, "fp": 6})
}

func TestThePlanAndTheOddsCountAFollowUp(t *testing.T) {
	g := play(t, "write Ana weapon Dart level=10 damage=1d type=Piercing follow_up=1d follow_up_type=Toxic", "set Bo dr=4")
	assert.Contains(t, consider(t, g, "Dart", nil, "Bo").Dice, rules.DiceSlot{Role: model.Damage, Label: "Damage 1d6, then 1d6"}, "one box takes both")
	// Half the attacks hit. A 5 or a 6 then does 1 or 2, and 3.5 more.
	assert.InDelta(t, 0.5*(4.5+5.5)/6, assertOdds(t, g, "Ana Dart on Bo react=none", 0.5).MeanDamage, exact)
}

func TestAStatBlocksFollowUpIsRolled(t *testing.T) {
	for _, damage := range []string{"1d imp + follow-up 2d toxic", "1d imp, follow-up 2d tox", "1d imp [2d tox]"} {
		g, imported := paste(t, "Viper\nST 5; DX 13; IQ 2; HT 11.\nBite (13): "+damage+". Reach C.")
		assert.Empty(t, imported.Warnings, damage)
		g.Do("npc Thug max_hp=50")
		use(t, g, "Viper Bite on Thug check=10 react=none damage=2,7").deals(11)
	}
}
