package forecast_test

import (
	"context"
	"encoding/json"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/rules/games"
)

// near is four standard errors of a chance in 10,000 fights, at their widest.
const near = 0.02

// duel has Ann, who hits half the time and takes two hits, against Thug, who hits two times in five and takes one.
//
// With Ann to act, she wins from one hit point with chance w1 = 0.5 + 0.3 w1 = 5/7,
// and from two with w2 = 0.5 + 0.3 w2 + 0.2 w1 = 45/49.
func duel(t *testing.T, more ...string) *tabletest.Game {
	g := tabletest.New(t, "d20",
		"pc Ann max_hp=2 defense=23 attack=10 damage=1", "npc Thug max_hp=1 defense=21 attack=10 damage=1", "fight Duel", "add Ann", "add Thug")
	g.Do(more...)
	return g
}

func run(t *testing.T, g *tabletest.Game, fights int) forecast.Result {
	result, err := forecast.Run(t.Context(), g.Rules(), open(t, g), forecast.Options{Fights: fights})
	require.NoError(t, err)
	return result
}

func TestADuelSolvedExactly(t *testing.T) {
	g := duel(t, "start Ann=20 Thug=1")
	result := run(t, g, 0)
	assert.Equal(t, 10_000, result.Fights)
	assert.InDelta(t, 45.0/49, result.PartyWins, 0.011)
	assert.Zero(t, result.Unfinished)
	assert.InDelta(t, 0.5, result.Rounds[0], near)
	assert.InDelta(t, 0.3*0.5+0.2*0.7, result.Rounds[1], near)
	assert.InDelta(t, 90.0/49, result.MeanRounds, 0.05) // e1 = 1 + 0.3 e1, and e2 = 1 + 0.3 e2 + 0.2 e1
	require.Len(t, result.Party, 1)
	ann := result.Party[0]
	assert.Equal(t, g.Character("Ann").ID, ann.ID)
	assert.InDelta(t, 1-result.PartyWins, ann.Down, 1e-9)
	assert.InDelta(t, 2*35.0/49+10.0/49, ann.HealthLeft, 0.03)
	assert.Equal(t, 2, ann.MaxHealth)
}

func TestTheDuelFromOtherStarts(t *testing.T) {
	const thugFirst = 0.6*45/49 + 0.4*5/7
	for name, c := range map[string]struct {
		lines []string
		wins  float64
	}{
		"initiative is rolled, and ties go to Ann": {nil, 0.525*45/49 + 0.475*thugFirst},
		"the turn has passed":                      {[]string{"start Ann=20 Thug=1", "next"}, thugFirst},
		"Ann has used her turn":                    {[]string{"start Ann=20 Thug=1", "use Ann Move"}, thugFirst},
		"Ann is hurt":                              {[]string{"start Ann=20 Thug=1", "hurt Ann 1"}, 5.0 / 7},
		"Ann's player keeps her health":            {[]string{"set Ann paper=yes track_health=no", "start Ann=20 Thug=1"}, 45.0 / 49},
		"Thug is already down":                     {[]string{"start Ann=20 Thug=1", "hurt Thug 1"}, 1},
		"a neutral looks on":                       {[]string{"npc Monk attack=30 damage=9", "add Monk side=neutral", "start Ann=20 Thug=1"}, 45.0 / 49},
	} {
		t.Run(name, func(t *testing.T) { assert.InDelta(t, c.wins, run(t, duel(t, c.lines...), 0).PartyWins, near) })
	}
}

// Where ties in the order go to whoever joined first, each side has to be first once for the two to be equal.
func TestEqualSidesWinAboutEqually(t *testing.T) {
	stock := map[string]string{"d10": "Sith Acolyte", "m20": "Stormtrooper", "d20": "Sith Acolyte", "gurps": "Dark Acolyte", "skirmish": "Trooper"}
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			g := tabletest.New(t, set.ID, `npc Red from="`+stock[set.ID]+`"`, `npc Blue from="`+stock[set.ID]+`"`)
			g.Do("fight One", "add Red x2 side=party", "add Blue x2")
			first := run(t, g, 1000)
			g.Do("fight Two", "add Red x2", "add Blue x2 side=party")
			second := run(t, g, 1000)
			assert.InDelta(t, 0.5, (first.PartyWins+second.PartyWins)/2, 0.045)
			assert.Less(t, first.Unfinished, 0.01)
		})
	}
}

func TestAFightThatCannotEndIsCutOff(t *testing.T) {
	result := run(t, duel(t, "set Ann defense=90", "set Thug defense=90"), 20)
	assert.InDelta(t, 1, result.Unfinished, 0)
	assert.Zero(t, result.PartyWins)
	assert.Zero(t, result.MeanRounds)
	assert.Empty(t, result.Rounds)
	assert.InDelta(t, 2, result.Party[0].HealthLeft, 0)
}

func TestReinforcementsHaveToBeBeatenAndCannotBeHitBeforeTheyCome(t *testing.T) {
	result := run(t, duel(t, "set Ann attack=30 defense=90", "add Thug x1 round=4"), 100)
	assert.Equal(t, []float64{0, 0, 0, 1}, result.Rounds)
	assert.InDelta(t, 1, result.PartyWins, 0)
}

func TestASeedGivesOneResultOnAnyNumberOfCoresAndTheSceneIsLeftAlone(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, listing := range games.All() {
		set, situation := underWay(t, listing.ID)
		before, err := json.Marshal(situation)
		require.NoError(t, err)
		on := func(cores int, seed uint64) forecast.Result {
			runtime.GOMAXPROCS(cores)
			result, err := forecast.Run(t.Context(), set, situation, forecast.Options{Fights: 150, Seed: seed})
			require.NoError(t, err)
			return result
		}
		alone := on(1, 7)
		assert.Equal(t, alone, on(5, 7), listing.ID)
		assert.NotEqual(t, alone, on(5, 8), listing.ID)
		after, err := json.Marshal(situation)
		require.NoError(t, err)
		assert.JSONEq(t, string(before), string(after), listing.ID)
	}
}

func TestProgressGrowsAndCancellingStopsIt(t *testing.T) {
	g := duel(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var counts []int
	_, err := forecast.Run(ctx, g.Rules(), open(t, g), forecast.Options{Fights: forecast.MaxFights, Progress: func(r forecast.Result) {
		if counts = append(counts, r.Fights); len(counts) == 3 {
			cancel()
		}
	}})
	require.ErrorIs(t, err, context.Canceled)
	require.Len(t, counts, 3)
	assert.IsIncreasing(t, counts)
	assert.Positive(t, counts[0])
}

func TestWhatCannotBeForecast(t *testing.T) {
	g := tabletest.New(t, "d20", "npc Thug", "fight Alley", "add Thug")
	refused := func(fights int, want string) {
		_, err := forecast.Run(t.Context(), g.Rules(), open(t, g), forecast.Options{Fights: fights})
		require.ErrorContains(t, err, want)
	}
	refused(0, "nobody is on the party's side")
	g.Do("pc Ann", "remove Thug", "add Thug side=neutral")
	refused(0, "nobody opposes the party")
	refused(-1, "from 1 to 10000000, not -1")
}

func TestDifficultyGoesByTheWholePercentage(t *testing.T) {
	for wins, want := range map[float64]string{
		1: "Trivial", 0.986: "Trivial", 0.984: "Easy", 0.93: "Easy", 0.92: "Fair", 0.796: "Fair", 0.794: "Hard", 0.5: "Hard", 0.49: "Deadly", 0: "Deadly",
	} {
		assert.Equal(t, want, forecast.Result{PartyWins: wins}.Difficulty().String(), wins)
	}
	assert.Equal(t, rules.Danger, forecast.Deadly.Tone())
}

func TestMargin(t *testing.T) {
	assert.InDelta(t, 0.0081, forecast.Result{Fights: 10_000, PartyWins: 0.78}.Margin(), 0.0001) // 1.96 × √(0.78 × 0.22 ÷ 10,000)
	assert.InDelta(t, 0.0185, forecast.Result{Fights: 100, PartyWins: 1}.Margin(), 0.0001)       // 1.92 ÷ 103.84
}
