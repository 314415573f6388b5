package forecast_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
)

func TestAThirdOfTheHeroesDownIsOneHarder(t *testing.T) {
	for _, c := range []struct {
		wins, down float64
		want       forecast.Difficulty
	}{
		{1, 0.32, forecast.Trivial}, {1, 1.0 / 3, forecast.Easy}, {0.85, 0.9, forecast.Hard}, {0.6, 0.4, forecast.Deadly}, {0, 1, forecast.Deadly},
	} {
		assert.Equal(t, c.want, forecast.Result{PartyWins: c.wins, HeroesDown: c.down}.Difficulty(), c)
	}
	assert.Equal(t, "Winning 99 to 100% is Trivial, but on average 2.0 of 3 heroes go down: a third or more makes it Easy.",
		forecast.Result{PartyWins: 1, Heroes: 3, HeroesDown: 2.0 / 3}.Reason())
}

func TestAnEvenGameOfWarbandsIsFairWhateverItCosts(t *testing.T) {
	for wins, want := range map[float64]string{0.9: "Trivial", 0.89: "Easy", 0.61: "Easy", 0.6: "Fair", 0.4: "Fair", 0.39: "Hard", 0.11: "Hard", 0.1: "Deadly"} {
		assert.Equal(t, want, forecast.Result{Warbands: true, PartyWins: wins, HeroesDown: 0.7}.Difficulty().String(), wins)
	}
	g := tabletest.New(t, "skirmish", "fight Mirror", "add Trooper x3 side=party", "add Trooper x3")
	result := run(t, g, 500)
	assert.Equal(t, forecast.Fair, result.Difficulty())
	assert.Equal(t, "Trooper (×3) cause 100% of the losses.", result.Drivers())
}

// Ann cannot be hit, and Bo is down already. Whatever becomes of the guide does not count.
func TestOnlyPlayerCharactersAreHeroes(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ann defense=90 attack=30 damage=1", "pc Bo max_hp=1 defense=1 attack=0", "npc Guide max_hp=1 defense=1 attack=0",
		"npc Ogre max_hp=30 defense=25 attack=30 damage=1", "fight Cave", "add Ann", "add Bo", "add Guide side=party", "add Ogre", "hurt Bo 1")
	result := run(t, g, 50)
	assert.Equal(t, 2, result.Heroes)
	assert.InDelta(t, 0.5, result.HeroesDown, 0)
	assert.Equal(t, forecast.Trivial, result.ByWins())
	assert.Equal(t, forecast.Easy, result.Difficulty())
}

// Nobody falls and the foes never miss, so each round they deal 4 + 3 × 2 and nothing.
func TestWhoDealsTheDamage(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ann max_hp=900 defense=25 attack=0", "npc Sniper defense=90 attack=30 damage=4", "npc Rat defense=90 attack=30 damage=2",
		"npc Cook defense=90 attack=0", "fight Roof", "add Ann", "add Sniper", "add Rat x3", "add Cook")
	result := run(t, g, 20)
	require.Len(t, result.Threats, 2)
	assert.Equal(t, "Rat (×3) deal 60% of the damage and Sniper 40%.", result.Drivers())
}

// With one fight, the means are what its log adds up to.
func TestWhatIsSpentIsWhatTheLogShows(t *testing.T) {
	set, situation := prepared(t, "gurps")
	total := 0
	for seed := range uint64(3) {
		result, err := forecast.Run(t.Context(), set, situation, forecast.Options{Fights: 1, Seed: seed})
		require.NoError(t, err)
		log, err := forecast.Replay(t.Context(), set, situation, result.Typical)
		require.NoError(t, err)
		logged := map[model.ID]int{}
		for _, entry := range log {
			for _, change := range entry.AllChanges() {
				if change.Label == "Force Points" {
					logged[change.Who] += change.From - change.To
				}
			}
		}
		for _, member := range result.Party {
			points, _ := lists.Find(member.Spent, func(e forecast.Expense) bool { return e.Name == "Force Points" })
			assert.InDelta(t, logged[member.ID], points.Mean, 0, member.Name)
			total += logged[member.ID]
		}
	}
	assert.Positive(t, total)
}

func TestAGrenadeIsSpentOnce(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ann defense=90", "give Ann Frag Grenade", "npc Rat max_hp=40 defense=1", "fight Cellar", "add Ann", "add Rat x2", "set Ann manner=reckless")
	assert.Equal(t, "Frag Grenade 1.0", run(t, g, 20).Party[0].Spending())
}

// Ann ends the duel unhurt 35 times in 49, so the median fight is one of those.
func TestTheTypicalFightIsNearTheMedian(t *testing.T) {
	typical := run(t, duel(t, "start Ann=20 Thug=1"), 1000).Typical
	assert.True(t, typical.Won)
	assert.Zero(t, typical.Down)
	assert.LessOrEqual(t, typical.Rounds, 2, "four fights in five end by then")
}

func TestTheTypicalFightIsReplayedToTheSameEnd(t *testing.T) {
	inEverySituation(t, func(t *testing.T, set *rules.Set, situation *rules.Situation) {
		result, err := forecast.Run(t.Context(), set, situation, forecast.Options{Fights: 9, Seed: 5})
		require.NoError(t, err)
		log, err := forecast.Replay(t.Context(), set, situation, result.Typical)
		require.NoError(t, err)
		last := "Round " + strconv.Itoa(situation.Scene.Round)
		for _, entry := range log {
			if entry.Kind == model.RoundEntry {
				last = entry.Text
			}
		}
		assert.Equal(t, "Round "+strconv.Itoa(result.Typical.Rounds), last)
		assert.True(t, slices.ContainsFunc(log, func(e model.Entry) bool { return e.Actor != "" && e.Text != "" }), "it says who did what")
	})
}
