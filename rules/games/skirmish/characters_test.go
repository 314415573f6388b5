package skirmish_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
)

func TestCost(t *testing.T) {
	g := bridge(t, "pc Mace rank=Master quality=2 combat=5", "give Mace Lightsaber", "learn Mace Vaapad", "learn Mace Shien",
		"learn Mace Hero", "learn Mace Acrobat", "npc Tank quality=6 combat=0", "learn Tank Huge", `give Tank "Power Armor" Pistol`)
	for name, cost := range (values{
		"Cody": 15, "Thug": 5,
		"Droid": 32,  // (10 + 8 + 3) × 3 ÷ 2, rounded up
		"Obi":   122, // (20 + 33 + 8) × 4 ÷ 2
		"Mace":  228, // (25 + 33 + 8 + 10 + 15) × 5 ÷ 2, with Acrobat paid for once
		"Tank":  9,   // (5 + 8 + 4) × 1 ÷ 2
	}) {
		assert.Equal(t, []int{cost, cost}, []int{g.Value(name, "cost"), g.Rules().Status(g.Character(name)).Cost}, name)
	}
}

func TestARankHasItsNumberOfForms(t *testing.T) {
	g := bridge(t)
	assert.Empty(t, g.Sheet("Obi").Problems)
	for _, rule := range []string{"Acrobat", "Lightsaber Combat", "The Force", "Jedi Deflection"} {
		_, has := g.Sheet("Obi").Chip(rule)
		assert.True(t, has, rule)
	}
	g.Do("learn Obi Niman", "learn Rex Soresu")
	assert.Equal(t, []string{"A Padawan has 0 forms, and Obi has 1."}, g.Sheet("Obi").Problems)
	assert.Len(t, g.Sheet("Rex").Problems, 1)
	g.Do("set Obi rank=Master", "learn Obi Jar'Kai")
	assert.Empty(t, g.Sheet("Obi").Problems, "Form VI can be taken twice")
	g.Refused("set Obi quality=1", "from 2 to 6")
}

func TestStockModelsAreLegalAndUseOnlyKnownGear(t *testing.T) {
	g := bridge(t)
	gear := g.Rules().Catalog(rules.Gear)
	for _, stock := range g.Rules().Catalog(rules.Antagonists) {
		g.Do(fmt.Sprintf("npc Sample from=%q", stock.Name))
		assert.Empty(t, g.Sheet("Sample").Problems, stock.Name)
		for _, item := range g.Character("Sample").Gear {
			assert.True(t, slices.ContainsFunc(gear, func(o rules.Option) bool { return o.Name == item.Name }), item.Name)
		}
		g.Do("undo")
	}
}

func TestAwardsAndExperience(t *testing.T) {
	g := bridge(t, start, "hurt Droid 2", "hurt Thug 3", "end award", "award Obi dark_side=3")
	g.Values("Obi", values{"xp": 12, "dark_side": 3}) // (32 + 5) ÷ 3
	assertConditions(t, g, "Obi", "Fallen")
}

func TestEffectsModifyRollsUnderTheGeneralKeys(t *testing.T) {
	g := bridge(t)
	f := g.Fight()
	rex := f.Figure(g.Character("Rex").ID)
	rex.Character = rex.Clone()
	rex.Effects = []model.Effect{{Name: "Inspired", Modifiers: []model.Modifier{{Key: "attack", Amount: 1}, {Key: "defense", Amount: 2}, {Key: "checks", Amount: 1}}}}
	sheet := g.Rules().Sheet(rex.Character)
	for key, want := range (values{"Blaster Rifle.bonus": 5, "melee_defense": 4, "ranged_defense": 4}) {
		stat, _ := sheet.Stat(key)
		assert.Equal(t, want, stat.Total.Value(), key)
	}
	odds, err := rules.Weigh(g.Rules(), f.Situation, rules.Attempt{Actor: rex, Action: "Activate", Inputs: model.Values{"dice": model.Number(1)}}, rules.Choices{})
	require.NoError(t, err)
	assert.InDelta(t, 4.0/6, odds[0].Chance, exact)
}

func TestCustomContent(t *testing.T) {
	g := bridge(t, `custom weapon Bowcaster from="Blaster Rifle" bonus=3 range=Medium`, "give Cody Bowcaster",
		"custom weapon Shoto from=Lightsaber bonus=1", "drop Obi Lightsaber", "give Obi Shoto",
		"custom rule Shielded points=6 defense=2 target=-1", "learn Thug Shielded",
		"custom condition Stunned exposed=1 state=Cannot", "effect Goon Stunned")
	assertBonuses(t, g, "Cody Bowcaster on Thug", 4, 3)
	assertBonuses(t, g, "Droid Rifle on Obi", 3, 5)
	assertBonuses(t, g, "Cody Unarmed on Goon", 3, 1)
	g.Refused("use Goon Move", "cannot act: Stunned")
	assert.Equal(t, []int{33, 11}, []int{g.Value("Cody", "cost"), g.Value("Thug", "cost")})
	g.Refused("custom weapon Move", "already have")
	g.Do("uncustom Shielded")
	assert.Equal(t, []string{"Shielded is not in these rules."}, g.Sheet("Thug").Problems)
}

func TestACustomPowerIsLearnedPaidForAndPrinted(t *testing.T) {
	g := bridge(t, `custom power Storm bonus=2 points=7 summary="A gale of sparks"`)
	g.Refused("use Obi Storm on Thug", "Obi does not have Storm")
	g.Refused("use Obi Activate for=Storm", "Obi does not have Storm")
	cost, cards := g.Value("Obi", "cost"), g.Rules().PowerCards(g.Character("Obi"))
	assert.Len(t, cards, 8)

	g.Do("learn Obi Storm", "learn Rex Storm")
	g.Refused("use Rex Storm on Thug", "Rex does not have The Force")
	assert.Empty(t, g.Sheet("Obi").Problems)
	assert.Equal(t, cost+14, g.Value("Obi", "cost"), "7 points × 4 ÷ 2 at Quality 3")
	assertBonuses(t, g, "Obi Storm on Thug power=3", 3+2, 1)
	card := g.Rules().PowerCards(g.Character("Obi"))[8]
	assert.Equal(t, []string{"A gale of sparks. Works like Telekinesis, with +2 against its target."}, card.Text)
	assert.Equal(t, "d6 +3, Short (7.5 cm)", card.Facts[0].Text)

	g.Do("uncustom Storm")
	assert.NotEmpty(t, g.Sheet("Obi").Problems)
}

func TestACustomPowersBonusCountsAgainstItsTarget(t *testing.T) {
	g := bridge(t, `custom power Dominate like="Mind Trick" bonus=1`, `custom power Wave from="Force Push" bonus=1`, "learn Obi Dominate", "learn Obi Wave")
	assertBonuses(t, g, "Obi Dominate on Thug", 4+1, 1)
	assertTry(t, g, `Obi "Force Push" on Rex resist=4`, "Resists")
	assertTry(t, g, "Obi Wave on Rex resist=4 check=1", "Pushed")
	assertTry(t, g, "Obi Wave on Rex resist=5", "Resists")
}

func TestADarkCustomPowerOfAnyKindHasToBeDeclared(t *testing.T) {
	g := bridge(t, `custom power Hurl like="Force Push" dark=yes`, "learn Obi Hurl", start, "use Obi Activate dice=1 check=6")
	g.Refused("use Obi Hurl on Thug", "has to be declared")
	g.Do("undo", "use Obi Activate dice=1 check=6 for=Hurl")
	assertUse(t, g, "Obi Hurl on Thug resist=6", "Resists")
	g.Do("undo", "undo", "use Obi Activate dice=3 check=1,1,1 for=Hurl")
	assert.Equal(t, 1, g.Value("Obi", "dark_side"))
}

func TestCustomGearHasADescriptionAndAPrice(t *testing.T) {
	g := bridge(t, `custom gear Comlink price=25 summary="Reaches orbit"`, `custom weapon Pike price=300 summary="Two-handed"`, "give Rex Comlink")
	gear := g.Rules().Catalog(rules.Gear)
	assert.Contains(t, gear, rules.Option{Name: "Comlink", Group: "Gear", Summary: "Reaches orbit", Price: 25})
	assert.Contains(t, gear, rules.Option{Name: "Pike", Group: "Weapons", Summary: "+1, Melee, 4 points · Two-handed", Price: 300})
	assert.Empty(t, g.Sheet("Rex").Problems)
}
