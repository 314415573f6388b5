package d20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/rules"
	"holoscreen/table"
)

func TestACustomWeaponIsCopiedChangedAndRemoved(t *testing.T) {
	g := play(t, ana, "npc Dummy max_hp=100 dr=2", "learn Ana Deflect", "custom weapon Darksaber from=Purple attack=1", "give Ana Darksaber")
	assertAttack(t, g, "Ana", "Darksaber", "+5 1d8+4")
	g.Values("Ana", values{"ranged_defense": 15})
	g.Do("custom weapon darksaber damage=2d6 ignores_dr=yes")
	assertOdds(t, g, "Ana Darksaber on Dummy", 0.75, 0.75*11)
	g.Do("uncustom Darksaber")
	g.Refused("use Ana Darksaber on Dummy", "Darksaber")
	assert.NotNil(t, g.Character("Ana").Item("Darksaber"))
	g.Do("undo")
	assertAttack(t, g, "Ana", "Darksaber", "+5 2d6+4")
}

func TestCustomSpeciesArmourAndConditions(t *testing.T) {
	g := play(t, ana, dummy, "custom species Talz str=2 cha=-1 speed=10", "set Ana species=Talz",
		"custom armour Beskar from=Combat defense=-1", "give Ana Robes Beskar", "custom condition Dazed from=Prone attack=-3 saves=-1", "effect Ana Dazed")
	g.Values("Ana", values{"str": 6, "cha": 3, "max_hp": 32, "speed": 40, "dr": 2, "defense": 10, "will_save": 5, "Unarmed.bonus": 3})
	assert.Empty(t, g.Sheet("Ana").Problems, "a species' bonus costs no points")
	g.Do(`custom condition Dazed state="Cannot act"`)
	g.Refused("use Ana Move", "Dazed")
	g.Do("uncustom Talz", "uncustom Dazed")
	assert.Equal(t, []string{"species=Talz is not one of the choices."}, g.Sheet("Ana").Problems)
	assert.Equal(t, []string{"Dazed"}, g.Conditions("Ana"))
	g.Values("Ana", values{"str": 4, "defense": 12})
}

func TestACustomPower(t *testing.T) {
	g := play(t, ana, dummy, "npc Other max_hp=100", `custom power Quake from="Force Push" target=Foes cost=3 dc=12 modifies=Attack amount=-2`, "learn Ana Quake")
	// Ana passes on 6 or more, and Dummy fails on 12 or less.
	assertOdds(t, g, "Ana Quake on Dummy Other", 0.75*0.6, 0.75*0.6*8.5)
	g.Do(duel...)
	assertUse(t, g, "Ana Quake on Dummy Other check=6 resist=12,13 damage=4", "Lands", "Resists")
	g.Values("Dummy", values{"hp": 90, "defense": 9, "Unarmed.bonus": -1})
	g.Values("Ana", values{"hp": 25})
	g.Do("next", "next", "set Ana hp=2")
	assert.Empty(t, g.Conditions("Dummy"))
	g.Refused("use Ana Quake on Dummy", "costs 3 HP")
	g.Do("uncustom Quake")
	assert.Equal(t, []string{"Quake is not in these rules."}, g.Sheet("Ana").Problems)
	assert.True(t, g.Character("Ana").Knows("Quake"))
}

func TestACopyOfAPowerWorksLikeItsOriginal(t *testing.T) {
	g := play(t, ana, dummy)
	for _, example := range g.Rules().About().Templates[4].Examples {
		g.Do(`custom power Twin from="` + example.Name + `"`)
		aimed := ""
		if anasAction(t, g, "Twin").MaxTargets > 0 {
			aimed = " on Dummy"
		}
		assert.Equal(t, g.Odds("Ana "+example.Name+aimed), g.Odds("Ana Twin"+aimed), example.Name)
		assert.Contains(t, summary(g, rules.Learnable, example.Name), anasAction(t, g, "Twin").Summary)
	}
}

func TestCustomNamesMustBeFree(t *testing.T) {
	g := play(t, "custom weapon Pike")
	for _, line := range []string{"weapon lightsaber", "power Prone", "armour Pike", "condition Move", "species Human", "weapon Punch"} {
		g.Refused("custom "+line, "already have")
	}
}

func TestCustomsSurviveAReopenAndStayInTheirCampaign(t *testing.T) {
	g := play(t, ana, "custom weapon Pike damage=1d10", "give Ana Pike")
	reopened, err := table.OpenToRead(g.Path())
	require.NoError(t, err)
	assert.Equal(t, "1d10+4", reopened.Rules().Sheet(g.Character("Ana")).Attacks[0].Damage.Text())
	require.NoError(t, reopened.Close())
	play(t, ana).Refused("give Ana Pike", "Pike")
}

func TestCustomGearIsBoughtAtItsPrice(t *testing.T) {
	g := play(t, ana, "set Ana credits=1000", `custom gear Comlink price=25 summary="Reaches orbit"`,
		"custom weapon Pike price=300 summary=Ceremonial", "custom armour Vest dr=1 price=150")
	g.Do("buy Ana Comlink Pike Vest")
	g.Values("Ana", values{"credits": 525, "dr": 1})
	assert.Equal(t, "Reaches orbit", summary(g, rules.Gear, "Comlink"))
	assert.Equal(t, "1d6, melee · Ceremonial", summary(g, rules.Gear, "Pike"))
}
