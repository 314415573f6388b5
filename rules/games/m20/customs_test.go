package m20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/rules"
	"holoscreen/table"
)

func TestACustomWeaponIsCopiedChangedAndRemoved(t *testing.T) {
	g := play(t, kira, dummy, "custom weapon Shoto from=Lightsaber damage=2d6", "give Kira Shoto")
	// Level 3, STR +1, and the lightsaber's +1. Half her level goes on AC.
	assertAttack(t, g, "Kira", "Shoto", "+5 2d6+2")
	g.Values("Kira", values{"ac": 12})
	g.Do("custom weapon shoto lightsaber=no")
	// 7 to 19 hit for 7 + 1, and a 20 for 12 + 1.
	odds := g.Odds("Kira Shoto on Dummy")[0]
	assert.InDelta(t, 0.7, odds.Chance, exact)
	assert.InDelta(t, 0.65*8+0.05*13, odds.MeanDamage, exact)
	g.Do("uncustom Shoto")
	g.Refused("use Kira Shoto on Dummy", "Shoto")
	assert.NotNil(t, g.Character("Kira").Item("Shoto"))
	g.Do("undo")
	assertAttack(t, g, "Kira", "Shoto", "+4 2d6+1")
}

func TestCustomSpeciesArmourAndConditions(t *testing.T) {
	g := play(t, sol, dummy, "custom species Chiss from=Bothan dex=2 education=1", "set Sol species=Chiss credits=500",
		"custom armour Beskar from=Stormtrooper price=300", "buy Sol Beskar", "give Dummy Slugthrower",
		"custom condition Dazed from=Prone attack=-3 physical=-1 speed=50", "effect Sol Dazed")
	g.Values("Sol", values{"dex": 12, "education": 2, "ac": 10 + 1 + 6 - 4, "credits": 200, "physical": 3, "melee": -1, "speed": 15})
	assert.Equal(t, []string{"Will affinity"}, offered(g.Do("use Sol Education dc=30")))
	assertUse(t, g, "Dummy Slugthrower on Sol", "Bounces off armour")
	g.Do(`custom condition Dazed state="Cannot act"`)
	g.Refused("use Sol Move", "dazed")
	g.Do("uncustom Chiss", "uncustom Dazed")
	assert.Equal(t, []string{"species=Chiss is not one of the choices."}, g.Sheet("Sol").Problems)
	assert.Equal(t, []string{"Dazed"}, g.Conditions("Sol"))
}

func TestCustomGearHasAPriceADescriptionAndAUse(t *testing.T) {
	g := play(t, sol, kira, "set Sol credits=100", `custom gear Holocron price=25 summary="Hums in the dark"`,
		`custom gear Salve from=Medpac price=40 summary=Stings`, "buy Sol Holocron")
	g.Refused("use Sol Medical on Kira", "no medical gear")
	g.Do("buy Sol Salve")
	g.Values("Sol", values{"credits": 100 - 25 - 40})
	assertUse(t, g, "Sol Medical on Kira", "Is tended")
	summaries := map[string]string{}
	for _, option := range g.Rules().Catalog(rules.Gear) {
		summaries[option.Name] = option.Summary
	}
	assert.Equal(t, "Hums in the dark", summaries["Holocron"])
	assert.Equal(t, "Allows Medical Care · Stings", summaries["Salve"])
}

func TestACustomPowerThatIsResisted(t *testing.T) {
	g := play(t, kira, dummy, `custom power Quake from="Force Push" cost=2 damage=2d6+1 modifies=Attack amount=-2 rounds=1`, "learn Kira Quake")
	// Force +6 against Physical +1 loses when Dummy's die is 5 or more higher: 120 ways in 400.
	odds := g.Odds("Kira Quake on Dummy")[0]
	assert.InDelta(t, 0.7, odds.Chance, exact)
	assert.InDelta(t, 0.7*8, odds.MeanDamage, exact)
	g.Do("fight Duel", "add Kira", "add Dummy", "start Kira=20 Dummy=1", "use Kira Quake on Dummy check=10 resist=10 damage=5", "next")
	g.Values("Dummy", values{"hp": 94, "ac": 6, "melee": -1})
	g.Values("Kira", values{"hp": 22})
	g.Do("next", "uncustom Quake")
	assert.Empty(t, g.Conditions("Dummy"))
	assert.Equal(t, []string{"Quake is not in these rules."}, g.Sheet("Kira").Problems)
	assert.True(t, g.Character("Kira").Knows("Quake"))
}

func TestACustomPowerAgainstADC(t *testing.T) {
	g := play(t, kira, sol, "custom power Ward dc=12 modifies=AC amount=3", "learn Kira Ward")
	assertUse(t, g, "Kira Ward check=6", "Fails")
	g.Do("use Kira Ward check=7", "use Kira Ward on Sol check=7")
	g.Values("Kira", values{"ac": 13, "hp": 12})
	g.Values("Sol", values{"ac": 13})
}

func TestACopyOfAPowerWorksLikeItsOriginal(t *testing.T) {
	g := play(t, kira, dummy)
	for _, example := range g.Rules().About().Templates[4].Examples {
		g.Do(`custom power Twin from="` + example.Name + `"`)
		aimed := ""
		if example.Values.Has("resist") {
			aimed = " on Dummy"
		}
		assert.Equal(t, g.Odds("Kira "+example.Name+aimed), g.Odds("Kira Twin"+aimed), example.Name)
	}
}

func TestCustomNamesMustBeFree(t *testing.T) {
	g := play(t, "custom weapon Pike")
	for _, line := range []string{"weapon lightsaber", "power Prone", "armour Pike", "condition Move", "species Wookie", "weapon Claws"} {
		g.Refused("custom "+line, "already have")
	}
}

func TestCustomsSurviveAReopenAndStayInTheirCampaign(t *testing.T) {
	g := play(t, sol, "custom weapon Halberd damage=1d12", "give Sol Halberd")
	reopened, err := table.OpenToRead(g.Path())
	require.NoError(t, err)
	assert.Equal(t, "1d12+1", reopened.Rules().Sheet(g.Character("Sol")).Attacks[0].Damage.Text())
	require.NoError(t, reopened.Close())
	play(t, sol).Refused("give Sol Halberd", "Halberd")
}

func TestTheReferenceFollowsTheHouseRules(t *testing.T) {
	g, texts := play(t, "house move=25 ties_fail=no"), map[string]string{}
	for _, topic := range g.Rules().Catalog(rules.Topics) {
		texts[topic.Name] = topic.Summary
		assert.NotContains(t, topic.Summary, "{", topic.Name)
	}
	assert.Contains(t, texts["Distances"], "25 feet")
	assert.Contains(t, texts["Attacks"], "reach the AC")
	for _, rule := range g.Rules().About().HouseRules {
		assert.NotEmpty(t, rule.Group, rule.Key)
	}
}
