package measure_test

import (
	"context"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/rules/measure"
	"holoscreen/rules/npc"
)

func open(t testing.TB, g *tabletest.Game) *rules.Situation {
	situation, err := g.Scenes().ToForecast(g.Campaign().Open, false)
	require.NoError(t, err)
	return situation
}

// freshForecast has dice that no search has seen.
func freshForecast(t testing.TB, g *tabletest.Game, fights int) forecast.Result {
	result, err := forecast.Run(t.Context(), g.Rules(), open(t, g), forecast.Options{Fights: fights, Seed: 99})
	require.NoError(t, err)
	return result
}

func foes(t testing.TB, g *tabletest.Game) []*rules.Figure {
	return slices.DeleteFunc(open(t, g).Combatants(), func(who *rules.Figure) bool { return !who.Seat.Side.Hostile() })
}

func novices(t *testing.T) *tabletest.Game {
	return tabletest.New(t, "m20", "generate kind=pc level=1 x2 seed=1", "generate kind=pc level=2 x2 seed=2", "scene Vault")
}

func jedi(t *testing.T) *tabletest.Game {
	return tabletest.New(t, "d10", "generate kind=pc level=3 x4 seed=1", "scene Vault")
}

func TestABossIsFittedToNovicesInOneStep(t *testing.T) {
	g := novices(t)
	result := g.Do("generate threat=boss difficulty=Hard fight=yes name=Vane seed=1")
	assert.Contains(t, result.Log[0].Text, "Hard: the party wins")
	assert.True(t, result.Log[0].Private)
	assert.Equal(t, forecast.Hard, freshForecast(t, g, 4000).Difficulty())
	assert.Equal(t, "Vane", foes(t, g)[0].Name)
	assert.Less(t, foes(t, g)[0].Design.Level, 7, "the usual boss is of level 7 to 10")
	for _, who := range foes(t, g) {
		assert.Empty(t, g.Sheet(who.Name).Problems)
	}
	g.Do("undo")
	assert.Empty(t, g.Roster().List(model.NPC))
}

func TestAFittedBossLastsEvenAlone(t *testing.T) {
	g := jedi(t)
	g.Do("generate threat=boss difficulty=Fair fight=yes seed=1")
	assert.Equal(t, forecast.Fair, freshForecast(t, g, 3000).Difficulty())
	for _, minion := range foes(t, g)[1:] {
		g.Do(`remove "` + minion.Name + `"`)
	}
	assert.Greater(t, freshForecast(t, g, 300).MeanRounds, 2.2)
}

func TestFoesJoinARunningFightWithTheInitiativesThatWereForecast(t *testing.T) {
	var initiatives [2][]int
	for i := range initiatives {
		g := tabletest.New(t, "d20", "pc Ann max_hp=1 defense=1 attack=0", "npc Sniper defense=90 attack=30 damage=5", "fight Roof", "add Ann", "add Sniper", "start Ann=2 Sniper=1")
		for range i {
			g.Do("roll d20") // the table's own dice move on
		}
		g.Do("generate x3 level=1 difficulty=Easy fight=yes seed=7")
		initiatives[i] = lists.Map(foes(t, g), func(who *rules.Figure) int { return who.Seat.Initiative })
	}
	assert.Equal(t, initiatives[0], initiatives[1])
}

// fit is quick, and so only roughly right.
func fit(ctx context.Context, t *testing.T, g *tabletest.Game, order measure.Order, want forecast.Difficulty) (measure.Fit, error) {
	order.Taken = g.Scenes().Taken("")
	return measure.Foes(ctx, g.Rules(), open(t, g), order, measure.Goal{Want: want, Fights: 100})
}

func designsOf(squad npc.Squad) []model.Design { return lists.Map(squad.Members, npc.Member.Design) }

func TestWhatIsGivenOrLockedStays(t *testing.T) {
	g := novices(t)
	given, err := fit(t.Context(), t, g, measure.Order{Brief: npc.Brief{Threat: new(rules.Boss), Count: 2, Level: 2, Role: "Sniper"}}, forecast.Deadly)
	require.NoError(t, err)
	require.Len(t, given.Squad.Members, 2)
	for _, m := range given.Squad.Members {
		assert.Equal(t, []any{2, "Sniper"}, []any{m.Level, m.Role.Name})
	}

	given.Squad.Members[1].Locked = npc.Whole
	again, err := fit(t.Context(), t, g, measure.Order{Brief: npc.Brief{Threat: new(rules.Minion)}, Seed: 5, Last: given.Squad}, forecast.Deadly)
	require.NoError(t, err)
	assert.Equal(t, given.Squad.Members[1].Character.Choices, again.Squad.Members[1].Character.Choices)
	assert.Equal(t, given.Squad.Members[1].Character.Gear, again.Squad.Members[1].Character.Gear)
}

func TestAFitIsTheSameOnAnyNumberOfCores(t *testing.T) {
	g := novices(t)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var fits []measure.Fit
	for _, cores := range []int{1, 5} {
		runtime.GOMAXPROCS(cores)
		one, err := fit(t.Context(), t, g, measure.Order{Seed: 3}, forecast.Deadly)
		require.NoError(t, err)
		fits = append(fits, one)
	}
	assert.Equal(t, designsOf(fits[0].Squad), designsOf(fits[1].Squad))
	assert.Equal(t, fits[0].String(), fits[1].String())
}

func TestFoesInTheSceneCountAndTheNearestIsGiven(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ann max_hp=1 defense=1 attack=0", "npc Sniper defense=90 attack=30 damage=5", "scene Roof", "add Sniper")
	result := g.Do("generate threat=minion difficulty=Easy fight=yes")
	assert.Contains(t, result.Log[0].Text, "No such foes make it Easy. The nearest is Deadly")
	assert.Len(t, foes(t, g), 2)
}

func TestWithNoSceneTheyAreFittedToThosePresent(t *testing.T) {
	g := tabletest.New(t, "d20", "generate kind=pc x2 seed=1")
	assert.Contains(t, g.Do("generate difficulty=deadly seed=1").Log[0].Text, "Deadly: the party wins")
	assert.NotEmpty(t, g.Roster().List(model.NPC))
	assert.Empty(t, g.Scenes().All())
}

func TestADifficultyIsOnlyForFoesOfAParty(t *testing.T) {
	g := tabletest.New(t, "d20", "scene Roof")
	g.Refused("generate difficulty=Hard", "no party")
	g.Do("pc Ann")
	g.Refused("generate difficulty=Brutal", "Brutal")
	g.Refused("generate difficulty=Hard kind=pc", "not for player characters")
	g.Refused("generate bartender difficulty=Hard", "do not fight")
	g.Refused("generate difficulty=Hard side=Party", "not for the party side")
	g.Refused("generate difficulty=Hard name=Ann", "already a character called Ann")
	g.Refused("generate difficulty=Hard x51", "from 1 to 50")
}

func TestAFitStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := fit(ctx, t, novices(t), measure.Order{}, forecast.Fair)
	require.ErrorIs(t, err, context.Canceled)
}
