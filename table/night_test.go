package table_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/table"
)

func TestAnEffectOfTheGMsReachesAWholeKindOfRoll(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, weapon, check string) {
		beat := map[string]string{"d10": "tn=8", "m20": "dc=18", "d20": "dc=12", "gurps": "", "skirmish": ""}[g.Campaign().Rules]
		shot, roll := "Ana "+weapon+" on Goon", "Ana "+check+" "+beat
		for _, c := range [][3]string{{"Ana", "attack", shot}, {"Ana", "checks", roll}, {"Goon", "defense", shot}} {
			before, by := g.Odds(c[2])[0].Chance, -3
			if c[0] == "Goon" {
				by = 3
			}
			g.Do(fmt.Sprintf("effect %s Omen modifies=%s by=%d", c[0], c[1], by))
			assert.Less(t, g.Odds(c[2])[0].Chance, before, c[1])
			g.Do("undo")
		}
	})
}

func TestTheRecapHoldsNothingPrivate(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, _, check string) {
		g.Do(`npc "Darth Nox" alias="the pilgrim"`, "npc Lurker", "note Nox asks the way", "secret The pilgrim is a Sith", "check "+check+" secret",
			"fight Ford", "add Ana", "add Darth", "add Goon x2", "add Lurker hidden", "start surprised=foes", "hurt Lurker 999", "surrender Goon 1", "flee Lurker", "end",
			"award Ana Bo dark_side=1 for=the burnt ferry", "award Darth dark_side=1", "delete Darth", "end night", "note A new night")
		want := []string{
			"The pilgrim asks the way.",
			"The fight begins: Ana against the pilgrim and Goon ×2, taken by surprise.",
			"Goon A surrenders.",
			"The fight ends in round 1.",
			"Ana and Bo each get 1 " + g.Characters().Field("dark_side").Label + " for the burnt ferry.",
		}
		if g.Warbands().Offered() {
			want = slices.Insert(want, 4, "Victory for the party, on points: Party 28, Foes 0.")
		}
		assert.Equal(t, want, g.Do("recap").Lines)
		assert.Equal(t, []string{"A new night."}, g.Do("recap 2").Lines)
		g.Refused("recap 3", "from 1 to 2")
	})
}

func TestAnNPCsDiceAndNumbersAreKeptFromThePlayersUntilShown(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana str=10 hp_rolls=6", "give Ana Knife", "fight Hall", "add Ana", "add Thug", "live")
	told := func(line int64) string {
		entry, err := g.Log().Line(line)
		require.NoError(t, err)
		public, err := g.Log().Public([]*model.Entry{entry})
		require.NoError(t, err)
		return fmt.Sprint(narrate.Entry(public[0]))
	}
	stab := g.Do("use Ana Knife on Thug check=19 damage=2").Log[0].Seq
	assert.Contains(t, told(stab), "[19]")
	assert.NotContains(t, told(stab), "HP")
	assert.NotContains(t, told(stab), "AC")
	shot := g.Do("use Thug Slugthrower on Ana check=18 damage=5").Log[0].Seq
	assert.Contains(t, told(shot), "HP 16 → 11")
	assert.NotContains(t, told(shot), "[18]")
	g.Do(fmt.Sprint("publish ", shot))
	assert.Contains(t, told(shot), "[18]")
}

func TestTheLogIsSearchedByWordsAndByNight(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Padmé", "note 100% sure_ly", "hurt Padme 1", "end night", "note Padmé is missing")
	assert.Len(t, g.Do("log PADME").Lines, 2)
	assert.Equal(t, []string{"#5 Padmé is missing"}, g.Do("log missing padm").Lines)
	assert.Equal(t, []string{"#2 100% sure_ly"}, g.Do("log %").Lines, "a search has no wildcards")
	second, err := g.Log().Search(table.LogQuery{Night: 2})
	require.NoError(t, err)
	assert.Len(t, second, 1)
}

func TestAwardsPurchasesAndGiftsInEveryRuleSet(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, weapon, _ string) {
		g.Do("set Ana Bo credits=0", "award Ana Bo credits=100 for=the cargo", "end night", "award Ana credits=-10", "buy Ana Flare x2 price=30", "hand Ana Flare x1 to Bo", "hand Ana "+weapon+" to Bo")
		ana, bo := g.Character("Ana"), g.Character("Bo")
		assert.Equal(t, []int{30, 100}, []int{g.Value("Ana", "credits"), g.Value("Bo", "credits")})
		assert.Equal(t, []int{1, 1, 0, 1}, []int{ana.Quantity("Flare"), bo.Quantity("Flare"), ana.Quantity(weapon), bo.Quantity(weapon)})
		require.Len(t, ana.Awards, 2)
		assert.Equal(t, []int{1, 2}, []int{ana.Awards[0].Night, ana.Awards[1].Night})
		assert.Equal(t, "the cargo", bo.Awards[0].Reason)
		g.Refused("buy Ana Flare x2 price=30", "that costs 60 credits, and Ana has 30")
		g.Refused("hand Ana Flare x2 to Bo", "Ana has 1 of Flare")
	})
}

func TestTheAbsentAreBackNextNightAndTheRetiredAreNot(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "pc Bo", "pc Cy", "absent Bo", "retire Cy", "fight")
	assert.Equal(t, []string{"Ana"}, g.Order())
	g.Do("end", "end night", "fight")
	assert.ElementsMatch(t, []string{"Ana", "Bo"}, g.Order())
}

func TestAPaperSheetHasNoWarningsAndTakesAnyTotal(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, weapon, _ string) {
		g.Do("pc Pat paper=yes", "pc Quin track_health=no", "hurt Pat 1", "hurt Quin 999", "use Goon "+weapon+" on Quin result=hit")
		assert.Empty(t, g.Sheet("Pat").Problems)
		assert.NotEqual(t, g.Character("Pat").Fresh(), g.Character("Pat"), "Pat is hurt")
		assert.False(t, g.Rules().Status(g.Character("Quin")).Down)
		assert.Zero(t, g.Status(g.Character("Quin")).MaxHealth)
	})
	g := tabletest.New(t, "d10", "pc Pat paper=yes max_hp=40", "pc Ana")
	assert.Equal(t, model.Full, g.Do("check Notice by Pat tn=25 check_total=25").Log[0].Results[0].Grade)
	g.Refused("check Notice by Ana tn=25 check_total=25", "not possible")
}
