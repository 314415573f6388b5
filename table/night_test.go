package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/games"
	"holoscreen/rules/narrate"
	"holoscreen/table"
)

// kits say how each rule set makes an armed hero and an armed foe, and names a weapon and a check.
var kits = map[string]struct{ hero, foe, weapon, check string }{
	"d10":      {"class=Guardian agility=3 dexterity=3", "threat=elite max_hp=60 defense=10 ranged=8", "Blaster Pistol", "Notice"},
	"m20":      {"class=Soldier level=9 hp_rolls=50", "hit_dice=3 max_hp=60", "Blaster Pistol", "Physical"},
	"d20":      {"level=9 str=6", "max_hp=60", "Blaster Pistol", "WILL check"},
	"gurps":    {"st=30 dr=0", "st=30", "Blaster Pistol", "Will"},
	"skirmish": {"quality=3 combat=2", "quality=3 combat=2", "Blaster Pistol", "Quality check"},
}

// everyNight runs a test in each rule set, with Ana and Bo in the party and a Goon in the roster.
func everyNight(t *testing.T, test func(t *testing.T, g *tabletest.Game, weapon, check string)) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			kit, known := kits[set.ID]
			require.True(t, known)
			g := tabletest.New(t, set.ID, "pc Ana "+kit.hero, "pc Bo "+kit.hero, "npc Goon "+kit.foe, "give Ana "+kit.weapon, "give Goon "+kit.weapon)
			test(t, g, kit.weapon, kit.check)
		})
	}
}

func TestEveryoneRollsInOneLine(t *testing.T) {
	everyNight(t, func(t *testing.T, g *tabletest.Game, _, check string) {
		g.Do("pc Cy", "absent Cy", "here Goon")
		for _, line := range []string{" dc=99", " dc=99 secret"} {
			log := g.Do("check " + check + line).Log
			require.Len(t, log, 1)
			require.Len(t, log[0].Results, 2)
			assert.Equal(t, []string{"Ana", "Bo"}, []string{log[0].Results[0].Name, log[0].Results[1].Name})
			assert.Equal(t, model.Failed, log[0].Results[1].Grade)
			assert.Equal(t, strings.HasSuffix(line, "secret"), log[0].Private)
		}
		opposed := g.Do("check " + check + " by Ana Bo against=Goon").Log[0]
		assert.Contains(t, opposed.Text, "against Goon’s "+check)
		assert.Len(t, opposed.Results, 2)
		assert.Equal(t, "Goon", opposed.Rolls[0].Who)
	})
}

func TestAnOpponentRollsOnceForAll(t *testing.T) {
	g := tabletest.New(t, "d10", "pc Ana", "pc Bo", "npc Spy threat=elite stealth=4", "override Ana notice=3", "override Bo notice=3")
	results := g.Do("check Notice against=Spy with=Stealth resist=5 check=6,5").Log[0].Results // 9 to meet: Ana has 9, and Bo 8
	assert.Equal(t, []model.Grade{model.Full, model.Failed}, []model.Grade{results[0].Grade, results[1].Grade})
	g.Refused("check Notice dc=5 against=Spy", "not both")
	g.Refused("check Notice check=1,2,3", "3 dice cannot be shared out among 2")
}

func TestASurprisedSideLosesItsFirstTurns(t *testing.T) {
	everyNight(t, func(t *testing.T, g *tabletest.Game, _, _ string) {
		g.Do("fight against=Goon x2 surprised=party")
		assert.ElementsMatch(t, []string{"Ana", "Bo", "Goon 1", "Goon 2"}, g.Order())
		for g.Round() == 1 {
			f := g.Fight()
			assert.True(t, f.Encounter.Side == model.Foes || strings.HasPrefix(g.Turn(), "Goon"), "round 1 is the foes'")
			g.Do("next")
		}
		assert.Empty(t, g.Conditions("Ana"))
	})
}

func TestCopiesTakeOneTurnTogether(t *testing.T) {
	everyNight(t, func(t *testing.T, g *tabletest.Game, weapon, _ string) {
		g.Do("fight against=Goon x4 surprised=party")
		var aims []string
		for _, entry := range g.Do("volley Goon " + weapon + " on Ana Bo result=miss").Log {
			if strings.Contains(entry.Text, weapon) {
				aims = append(aims, entry.Subject+" "+entry.Results[0].Name)
			}
		}
		all := []string{"Goon 1 Ana", "Goon 2 Bo", "Goon 3 Ana", "Goon 4 Bo"}
		if g.Rules().About().BySide { // some may fail to activate
			assert.Subset(t, all, aims)
			assert.NotEmpty(t, aims)
		} else {
			assert.Equal(t, all, aims)
		}
		g.Do("next all")
		assert.Equal(t, 2, g.Round())
		assert.Equal(t, "Undo "+weapon+" ×4", g.Do("undo", "undo").Label)
	})
}

func TestASquadSpendsItsWholeTurnTogether(t *testing.T) {
	g := tabletest.New(t, "d10", "pc Ana", "override Ana max_hp=100", "override Ana defense=10", "npc Goon ranged=5", "give Goon Blaster Pistol",
		"fight Hall", "add Ana", "add Goon x2", "start Ana=1 Goon=10")
	const shots = "volley Goon Blaster Pistol on Ana check=4,5 damage=6" // half a turn each; only 5 + 5 meets 10
	g.Do(shots, shots)
	assert.Equal(t, 88, g.Value("Ana", "hp"))
	g.Refused(shots, "too little of this turn left")
	g.Do("next")
	assert.Equal(t, "Ana", g.Turn())
	g.Do("next", "next")
	assert.Equal(t, "Goon 2", g.Turn(), "the next round they can act apart")
}

func TestTheGMsVerdictStandsWhateverTheOdds(t *testing.T) {
	everyNight(t, func(t *testing.T, g *tabletest.Game, weapon, check string) {
		for _, c := range []struct {
			handicap, result string
			grade            model.Grade
		}{{"-30", "hit", model.Full}, {"30", "miss", model.Failed}} {
			g.Do("effect Ana Fate modifies=attack,checks by=" + c.handicap)
			for _, action := range []string{weapon + " on Goon", check} {
				entry := g.Do("use Ana " + action + " result=" + c.result).Log[0]
				assert.Equal(t, c.grade, entry.Results[0].Grade, action)
				assert.True(t, entry.Results[0].Declared)
				for _, roll := range entry.Rolls {
					assert.NotEqual(t, model.Check, roll.Key.Role, "nobody rolled it")
				}
				g.Do("undo")
			}
		}
	})
}

func TestAnEffectOfTheGMsReachesAWholeKindOfRoll(t *testing.T) {
	everyNight(t, func(t *testing.T, g *tabletest.Game, weapon, check string) {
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

func TestThreeRoundsOfBurningHurtThreeTimesWhoeverIsActing(t *testing.T) {
	for _, bearer := range []string{"Ana", "Bo"} {
		g := tabletest.New(t, "m20", "pc Ana str=10 hp_rolls=6", "pc Bo str=10 hp_rolls=6", "fight Hall", "add Ana", "add Bo", "start Ana=20 Bo=1")
		g.Do("effect " + bearer + " Burning damage=d4 rounds=3")
		for range 10 {
			g.Do("next damage=2")
		}
		assert.Equal(t, 16-3*2, g.Value(bearer, "hp"))
		assert.Empty(t, g.Conditions(bearer))
	}
}

func TestThoseWhoGiveUpAreSkippedAndCanBeWonOver(t *testing.T) {
	everyNight(t, func(t *testing.T, g *tabletest.Game, _, _ string) {
		g.Do("fight against=Goon x2", "flee Goon 1", "surrender Goon 2", "pass 10m")
		assert.True(t, g.Fight().Decided())
		for range 4 {
			g.Do("next")
			assert.NotEqual(t, model.Foes, g.Fight().Encounter.Side)
			assert.NotContains(t, g.Turn(), "Goon")
		}
		g.Do("befriend Goon 2 name=Finn")
		assert.Equal(t, []string{"Goon 1", "Finn"}, g.Do("end").Summary.Yielded)
		g.Do("discard Fight 1")
		assert.Equal(t, model.NPC, g.Character("Finn").Kind)
		assert.Empty(t, g.Conditions("Finn"))
	})
}

func TestTheRecapHoldsNothingPrivate(t *testing.T) {
	everyNight(t, func(t *testing.T, g *tabletest.Game, _, check string) {
		g.Do(`npc "Darth Nox" alias="the pilgrim"`, "npc Lurker", "note Nox asks the way", "secret The pilgrim is a Sith", "check "+check+" secret",
			"fight Ford", "add Ana", "add Darth", "add Goon x2", "add Lurker hidden", "start surprised=foes", "hurt Lurker 999", "surrender Goon 1", "flee Lurker", "end",
			"award Ana Bo dark_side=1 for=the burnt ferry", "award Darth dark_side=1", "delete Darth", "end night", "note A new night")
		assert.Equal(t, []string{
			"The pilgrim asks the way.",
			"The fight begins: Ana against the pilgrim and Goon ×2, taken by surprise.",
			"Goon 1 surrenders.",
			"The fight ends in round 1.",
			"Ana and Bo each get 1 " + g.Field("dark_side").Label + " for the burnt ferry.",
		}, g.Do("recap").Lines)
		assert.Equal(t, []string{"A new night."}, g.Do("recap 2").Lines)
		g.Refused("recap 3", "from 1 to 2")
	})
}

func TestAnNPCsDiceAndNumbersAreKeptFromThePlayersUntilShown(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana str=10 hp_rolls=6", "give Ana Knife", "fight Hall", "add Ana", "add Thug")
	told := func(line int64) string {
		entry, err := g.Line(line)
		require.NoError(t, err)
		return fmt.Sprint(narrate.Entry(g.Public([]*model.Entry{entry})[0]))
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
	second, err := g.Search(table.LogQuery{Night: 2})
	require.NoError(t, err)
	assert.Len(t, second, 1)
}

func TestAwardsPurchasesAndGiftsInEveryRuleSet(t *testing.T) {
	everyNight(t, func(t *testing.T, g *tabletest.Game, weapon, _ string) {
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
	everyNight(t, func(t *testing.T, g *tabletest.Game, weapon, _ string) {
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

func TestAGroupCheckTakesEachRollFaceByFace(t *testing.T) {
	g := tabletest.New(t, "gurps", "pc Ana", "pc Bo")
	for typed, want := range map[string][]int{"3+3+2,6+5+4": {8, 15}, "3+3+2": {8, 8}, "9,1+2+3": {9, 6}} {
		var sums []int
		for _, entry := range g.Do("check DX check=" + typed).Log {
			for _, roll := range entry.Rolls {
				sums = append(sums, roll.Sum)
			}
		}
		assert.Equal(t, want, sums, typed)
	}
}
