package d20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/rules"
)

func TestHitPointsFollowTheFormula(t *testing.T) {
	g := play(t, "pc Kai level=2 str=2 agi=3 will=5 cha=3")
	g.Values("Kai", values{"max_hp": 18, "hp": 18, "defense": 13, "initiative": 3, "power_dc": 13, "xp": 100, "speed": 30})
	g.Do("hurt Kai 5", "set Kai str=3")
	g.Values("Kai", values{"max_hp": 20, "hp": 15})
	g.Refused("set Kai hp=21", "maximum of 20")
}

func TestTheSheetShowsWhatIsLeftToSpend(t *testing.T) {
	g := play(t, "pc Kai str=3 agi=3 will=3 cha=3")
	assert.Equal(t, "2 to spend", reminder(g, "Kai"), "a point and a pick")
	assert.Equal(t, rules.Badge{Text: "12 of 13 points: 1 to spend", Tone: rules.Warning}, g.Sheet("Kai").Sections[0].Badge)
	g.Do("set Kai will=4", "learn Kai Force Push")
	assert.Empty(t, reminder(g, "Kai"))
	assert.Equal(t, rules.Badge{Text: "13 of 13 points", Tone: rules.Good}, g.Sheet("Kai").Sections[0].Badge)
	assert.Empty(t, g.Sheet("Kai").Problems)
}

func TestAnIllegalBuildIsKeptAndListsItsProblems(t *testing.T) {
	g := play(t, "pc Kai str=7 agi=6 will=1 cha=0", "learn Kai Force Push", "learn Kai Deflect")
	assert.Equal(t, []string{
		"Force Push needs WILL 2 (a house rule).",
		"The stats take 14 points, and level 1 has 13 (a house rule).",
		"CHA is below 1 (a house rule).",
		"Only points gained with levels can take a stat above 6 (a house rule).",
		"2 powers and talents are picked, and level 1 allows 1. Mark any that were gifts.",
	}, g.Sheet("Kai").Problems)
	g.Do("set Kai level=3 will=2 agi=5 cha=1")
	assert.Empty(t, g.Sheet("Kai").Problems)
}

func TestAGiftIsLearnedAndUsesNoPick(t *testing.T) {
	g := play(t, "pc Kai str=4 agi=3 will=3 cha=3", "learn Kai Force Push", "set Kai gift_force_lightning=yes")
	assert.True(t, g.Character("Kai").Knows("Force Lightning"))
	assert.Empty(t, g.Sheet("Kai").Problems)
	g.Do("set Kai gift_force_lightning=no")
	assert.Len(t, g.Sheet("Kai").Problems, 2, "too little WILL, and one pick too many")
}

func TestLevelsComeAtTheRulebooksTotals(t *testing.T) {
	g := play(t, "pc Kai str=4 agi=3 will=3 cha=3", "learn Kai Force Push")
	for _, step := range [][3]string{{"99", "100", "raise=STR"}, {"299", "300", "raise=AGI pick=Deflect"}, {"599", "600", "raise=Will"}} {
		g.Do("set Kai xp=" + step[0])
		assert.Empty(t, reminder(g, "Kai"))
		g.Do("set Kai xp=" + step[1])
		assert.Equal(t, "Level up", reminder(g, "Kai"))
		g.Do("levelup Kai " + step[2])
	}
	g.Values("Kai", values{"level": 4, "xp": 600, "str": 5, "agi": 4, "will": 4, "max_hp": 28})
	assert.True(t, g.Character("Kai").Knows("Deflect"))
	g.Do("levelup Kai")
	assert.Equal(t, "2 to spend", reminder(g, "Kai"))
	g.Refused("levelup Kai pick=Inspire", "pick")
}

func TestLowCharismaShowsANote(t *testing.T) {
	g := play(t, "pc Kai cha=2")
	note := func() string { return g.Sheet("Kai").Sections[2].Blocks[0].(rules.Table)[3].Note }
	assert.Equal(t, "NPCs react badly", note())
	g.Do("set Kai cha=3")
	assert.Empty(t, note())
}

func TestTheStatusBlock(t *testing.T) {
	g := play(t, ana, `set Ana location="Old Temple" hp=17`, `give Ana "Purple Lightsaber" Robes Blaster`, "stow Ana Blaster", "learn Ana Push")
	const short = "LVL: 5\nHP: 17/28\nSTR: 4\nAGI: 3\nWILL: 6\nCHA: 4\nLOC: Old Temple"
	snippets := g.Sheet("Ana").Snippets
	assert.Equal(t, short, snippets[0].Text)
	assert.Equal(t, short+"\nEQUIP: Purple Lightsaber (1d8), Jedi Knight Robes (1 DR)\nPOW: Force Push", snippets[1].Text)
}

func TestAQuickNPCsNumbersAreFinal(t *testing.T) {
	g := play(t, "npc Guard level=2 hp=9 defense=14 dr=1 weapon=Vibroblade attack=5 damage=2d4+1", "give Guard Combat Armour", "give Guard Blaster")
	g.Values("Guard", values{"max_hp": 9, "defense": 14, "dr": 1, "xp_value": 50})
	assertAttack(t, g, "Guard", "Vibroblade", "+5 2d4+1")
	assertAttack(t, g, "Guard", "Blaster Pistol", "+1 1d6")
	g.Do("effect Guard Prone")
	g.Values("Guard", values{"defense": 12})
	assert.Empty(t, reminder(g, "Guard"))
}

func TestEveryStockNPCIsSound(t *testing.T) {
	g := play(t, "fight Parade")
	for _, stock := range g.Rules().Catalog(rules.Antagonists) {
		g.Do(`add "` + stock.Name + `"`)
	}
	known := map[string]bool{}
	for _, item := range g.Rules().Catalog(rules.Gear) {
		known[item.Name] = true
	}
	for _, who := range g.Fight().Combatants() {
		assert.Empty(t, g.Sheet(who.Name).Problems, who.Name)
		for _, item := range who.Gear {
			assert.True(t, known[item.Name], item.Name)
		}
	}
}

func TestUnknownDataIsListedAndBreaksNothing(t *testing.T) {
	set := play(t).Rules()
	odd := &model.Character{
		Choices: model.Values{"luck": model.Number(3), "damage": model.Text("lots"), "species": model.Text("Hutt")},
		Learned: []model.Learned{{Name: "Flight"}}, Gear: []model.Item{{Name: "Rope"}}, Effects: []model.Effect{{Name: "Concentrating"}},
	}
	assert.Len(t, set.Sheet(odd).Problems, 4)
	for _, c := range []*model.Character{{}, odd} {
		assert.NotEmpty(t, set.Sheet(c).Attacks)
		assert.NotEmpty(t, set.Actions(&rules.Situation{}, &rules.Figure{Character: c}))
	}
}
