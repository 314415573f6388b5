package fight_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/table"
)

func lineOf(result table.Result) string { return fmt.Sprint(result.Log[0].Seq) }

// duel has Kira (24 HP, AC 12) up, then a Guard (30 HP, AC 10).
func duel(t *testing.T) *tabletest.Game {
	return tabletest.New(t, "m20", "pc Kira species=Human class=Jedi level=3 str=12 dex=10 mnd=10 hp_rolls=12", "give Kira Lightsaber", "learn Kira Force Push",
		"npc Guard hit_dice=1 max_hp=30 ac=10", "fight Hall", "add Kira", "add Guard", "start Kira=20 Guard=1")
}

func TestAnAmountIsAmendedTurnsLaterAndTheLaterTurnsStand(t *testing.T) {
	g := duel(t)
	blow := lineOf(g.Do("use Kira Lightsaber on Guard check=15 damage=10")) // 10 + 2
	g.Do("next", "hurt Kira 3", "next", "use Kira Lightsaber on Guard check=15 damage=3", "next")
	assert.Equal(t, 30-12-5, g.Value("Guard", "hp"))
	for _, amount := range []int{7, 20, 0} {
		g.Do(fmt.Sprint("amend ", blow, " amount=", amount))
		assert.Equal(t, 30-amount-5, g.Value("Guard", "hp"))
	}
	assert.Equal(t, 21, g.Value("Kira", "hp"))
	assert.Equal(t, "Guard", g.Turn())
	assert.Equal(t, 2, g.Round())
	g.Do("undo", "strike "+blow)
	assert.Equal(t, 25, g.Value("Guard", "hp"))
	g.Refused("amend "+blow+" amount=1", "already struck")
}

func TestAmendingCountsHealingSince(t *testing.T) {
	g := duel(t)
	wound := lineOf(g.Do("hurt Guard 10"))
	g.Do("heal Guard 10", "amend "+wound+" amount=12")
	assert.Equal(t, 28, g.Value("Guard", "hp"))
	g.Do("strike " + wound)
	assert.Equal(t, 30, g.Value("Guard", "hp"), "never above the maximum")
}

func TestAMissCanBeGivenAnAmountAndHealingAmended(t *testing.T) {
	g := duel(t)
	g.Do("use Kira Lightsaber on Guard check=2", "amend last amount=9", "heal Guard 5", "amend last amount=2")
	assert.Equal(t, 23, g.Value("Guard", "hp"))
}

func TestStrikingALineRefundsItsCostAndStrikingOneResultDoesNot(t *testing.T) {
	g := duel(t)
	g.Do("add Guard x1")
	push := lineOf(g.Do("use Kira Force Push on Guard Guard 1 check=20 resist=1"))
	hurt := g.Value("Guard 1", "hp")
	assert.Equal(t, 19, g.Value("Kira", "hp"), "4 for the power, and 1 for the second target")
	g.Refused("amend "+push+" amount=1", "say on whom: Guard or Guard 1")
	g.Do("strike " + push + " on Guard")
	assert.Equal(t, []int{19, 30, hurt}, []int{g.Value("Kira", "hp"), g.Value("Guard", "hp"), g.Value("Guard 1", "hp")})
	assert.Empty(t, g.Conditions("Guard"))
	assert.Equal(t, []string{"Prone"}, g.Conditions("Guard 1"))
	g.Do("strike " + push)
	assert.Equal(t, []int{24, 30, 30}, []int{g.Value("Kira", "hp"), g.Value("Guard", "hp"), g.Value("Guard 1", "hp")})
	assert.Empty(t, g.Conditions("Guard 1"))
}

func TestStrikingAFatalHitRevivesInEveryRuleSet(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, _, _ string) {
		g.Do("fight against=Goon")
		before := g.Character("Goon")
		wound := lineOf(g.Do("hurt Goon 999"))
		assert.True(t, g.Fight().Decided())
		g.Do("next", "next", "strike "+wound)
		assert.False(t, g.Fight().Decided())
		assert.Equal(t, g.Rules().Status(before), g.Rules().Status(g.Character("Goon")))
	})
}

func TestWhatFollowsFromAWoundFollowsItsNewAmount(t *testing.T) {
	g := tabletest.New(t, "gurps", "pc Kyle st=10 ht=10")
	wound := lineOf(g.Do("hurt Kyle 6 health=12")) // over half of 10 HP, and the HT roll fails by 2
	assert.Subset(t, g.Conditions("Kyle"), []string{"Stunned", "Prone"})
	g.Do("clear Kyle Prone", "amend "+wound+" amount=7")
	assert.Contains(t, g.Conditions("Kyle"), "Stunned", "by the same HT roll")
	assert.NotContains(t, g.Conditions("Kyle"), "Prone", "he has stood up since")
	g.Do("amend " + wound + " amount=5")
	assert.NotContains(t, g.Conditions("Kyle"), "Stunned")
	assert.Equal(t, 5, g.Value("Kyle", "hp"))
}

func TestStunDamageStaysStunWhenAmended(t *testing.T) {
	g := tabletest.New(t, "d10", "pc Ana", "give Ana Blaster Pistol", "npc Goon max_hp=40 defense=1", "fight Hall", "add Ana", "add Goon")
	g.Do("use Ana Blaster Pistol on Goon stun=yes check=9 damage=6", "amend last amount=15")
	assert.Equal(t, 25, g.Value("Goon", "hp"))
	g.Do("end")
	assert.Equal(t, 40, g.Value("Goon", "hp"), "stun fades with the fight")
}

func TestOnlyPlayCanBeMended(t *testing.T) {
	g := duel(t)
	g.Refused("strike "+lineOf(g.Do("note Hello")), "nothing in it to mend")
	g.Refused("strike 9999", "the log has no line 9999")
	g.Refused("amend "+lineOf(g.Do("effect Kira Prone"))+" amount=3", "no result whose amount could change")
	wound := lineOf(g.Do("hurt Guard 3"))
	g.Do("delete Guard")
	g.Refused("amend "+wound+" amount=1", "Guard is no longer in the campaign")
}

func TestTheTurnTheRoundTheActionsAndTheTimeLeftCanBeSet(t *testing.T) {
	g := duel(t)
	g.Do("effect Guard Dazzled rounds=1", "use Kira Lightsaber on Guard check=2", "next", "turn Kira")
	g.Refused("use Kira Lightsaber on Guard check=2", "too little of this turn left")
	g.Do("actions Kira 1", "use Kira Lightsaber on Guard check=2", "round 5", "duration Guard Dazzled 2", "next", "next")
	assert.Equal(t, 6, g.Round())
	assert.Equal(t, []string{"Dazzled"}, g.Conditions("Guard"))
	g.Do("next", "next")
	assert.Empty(t, g.Conditions("Guard"))

	g = tabletest.New(t, "skirmish", "pc Obi", "npc Droid", "fight Hall", "add Obi", "add Droid", "start party=6 foes=1", "turn foes", "actions Droid 2", "use Droid Move", "use Droid Move")
	g.Refused("use Droid Move", "too little of this turn left")
}

func TestLaterWoundsAreCountedAgain(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ora str=10 hp_rolls=5") // 15 HP
	first := lineOf(g.Do("hurt Ora 14"))
	g.Do("hurt Ora 11")
	require.Contains(t, g.Conditions("Ora"), "Dead")
	g.Do("strike " + first)
	g.Values("Ora", map[string]int{"hp": 4, "str": 10})
	assert.Empty(t, g.Conditions("Ora"))
}

func TestAmendingAWoundThatHasHealedLeavesALaterOne(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ora str=3") // 18 HP
	wound := lineOf(g.Do("hurt Ora 10"))
	g.Do("rest", "hurt Ora 5", "amend "+wound+" amount=1")
	assert.Equal(t, 13, g.Value("Ora", "hp"))
}

func TestALaterWoundKeepsItsRollAndANewRollIsTyped(t *testing.T) {
	g := tabletest.New(t, "gurps", "pc Kyle st=10 ht=10")
	scratch := lineOf(g.Do("hurt Kyle 1"))
	g.Do("hurt Kyle 6 health=12", "amend "+scratch+" amount=2 health=5")
	assert.Contains(t, g.Conditions("Kyle"), "Stunned", "by the 12 that was rolled then")

	g = tabletest.New(t, "gurps", "pc Kyle st=10 ht=10")
	scratch = lineOf(g.Do("hurt Kyle 1"))
	rolls := g.Do("amend " + scratch + " amount=6 health=12").Log[0].Rolls
	require.Len(t, rolls, 1)
	assert.Equal(t, 12, rolls[0].Sum)
	assert.Contains(t, g.Conditions("Kyle"), "Stunned")
}

func TestAResultMovesToAnotherTargetWithItsConditions(t *testing.T) {
	g := duel(t)
	g.Do("add Guard x1")
	push := lineOf(g.Do("use Kira Force Push on Guard check=20 resist=1 damage=5"))
	g.Do("hurt Guard 2")
	g.Refused("amend "+push+" to=Guard", "on Guard already")
	g.Do("amend " + push + ` to="Guard 1"`)
	assert.Equal(t, []int{20, 28, 25}, []int{g.Value("Kira", "hp"), g.Value("Guard", "hp"), g.Value("Guard 1", "hp")})
	assert.Empty(t, g.Conditions("Guard"))
	assert.Equal(t, []string{"Prone"}, g.Conditions("Guard 1"))
	g.Do("amend " + push + " amount=1")
	assert.Equal(t, 29, g.Value("Guard 1", "hp"))
}
