package forecast_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/forecast"
)

func TestAPowerIsUsedWhereAWeaponIsUseless(t *testing.T) {
	g := duel(t, "set Ann defense=90", "set Thug defense=90", "learn Ann Force Push")
	assert.InDelta(t, 1, run(t, g, 200).PartyWins, 0)
}

func TestAFoeWhoWasLeftOutOfTheFightNeedNotBeBeaten(t *testing.T) {
	g := duel(t, "set Ann defense=90", "set Thug defense=90", "learn Ann Force Push", "add Trooper hidden", "start met")
	assert.InDelta(t, 1, run(t, g, 200).PartyWins, 0)
}

func TestTheBetterWeaponIsUsedThoughItIsListedLater(t *testing.T) {
	g := duel(t, "set Ann attack=0 agi=6 defense=90", "set Thug defense=12", "give Ann Blaster Pistol", "start Ann=20 Thug=1")
	bonus, _ := g.Attack("Ann", "Blaster Pistol")
	require.Equal(t, 6, bonus)
	assert.InDelta(t, 0.75, run(t, g, 0).Rounds[0], near) // 6 or more on a d20, where the stat line needs 12
}

func TestReactionsAreTakenUnlessItIsAHabitNotTo(t *testing.T) {
	g := demoGame(t, "d10", "fight Test", "add Rish", "add Trooper x5")
	situation := open(t, g)
	health := func() float64 {
		result, err := forecast.Run(t.Context(), g.Rules(), situation, forecast.Options{Fights: 500})
		require.NoError(t, err)
		return result.Party[0].HealthLeft
	}
	reacting, rish := health(), situation.Figure(g.Character("Rish Ang").ID)
	rish.Character = rish.Clone()
	rish.Habits = map[string]model.Habit{"Deflect": model.Never, "Redirect": model.Never, "Negate Energy": model.Never}
	assert.Greater(t, reacting, health()+5)
}

// played returns the results and the changes of some logged fights, as text.
func played(t *testing.T, g *tabletest.Game, fights uint64) string {
	replayer, err := forecast.NewReplayer(g.Rules(), open(t, g))
	require.NoError(t, err)
	var text strings.Builder
	for number := range fights {
		_, logged, err := replayer.Play(number)
		require.NoError(t, err)
		for _, entry := range logged.Log {
			for _, result := range entry.Results {
				text.WriteString(result.Name + ": " + result.Verdict + "\n")
			}
			for _, change := range entry.AllChanges() {
				text.WriteString(change.Name + " " + string(change.Kind) + " " + change.Label + "\n")
			}
		}
	}
	return text.String()
}

func TestModelsActivateStandUpAndRollForMorale(t *testing.T) {
	text := played(t, demoGame(t, "skirmish", append([]string{"fight Test"}, fourAgainstEight["skirmish"]...)...), 10)
	for _, want := range []string{"turnover", "3 actions", "lost Prone", "lost Shaken", "Stands firm"} {
		assert.Contains(t, text, want)
	}
}

func TestHeroesSpendForcePointsButDoNotCallOnTheDarkSide(t *testing.T) {
	text := played(t, demoGame(t, "gurps", append([]string{"fight Test"}, fourAgainstEight["gurps"]...)...), 10)
	for _, want := range []string{"Kessa Vorn number Force Points", "Kessa Vorn: Avoided without a roll", "Dodged"} {
		assert.Contains(t, text, want)
	}
	assert.NotContains(t, text, "Kessa Vorn dark")
}

func TestSomeoneHiddenIsSeenOnceTheyHaveAttacked(t *testing.T) {
	g := tabletest.New(t, "gurps", "pc Ann max_hp=500 force_points=0", "npc Sniper max_hp=500 weapon=Knife attack=16 damage=1d",
		"fight Ambush", "add Ann", "add Sniper hidden")
	assert.LessOrEqual(t, strings.Count(played(t, g, 1), "unaware of the attacker"), 1)
	assert.Contains(t, played(t, g, 3), "unaware of the attacker")
}

func TestMoraleThatIsDueIsRolledBeforeActivating(t *testing.T) {
	g := tabletest.New(t, "skirmish", "pc Ann", "npc Thug", "fight Rout", "add Ann", "add Thug", "start party=1 foes=6", `effect Thug "Morale due"`)
	assert.Regexp(t, `^(.*\n)?Thug: (Stands firm|Flees|Fled)`, played(t, g, 1))
}

func TestOnlyAsManyGrenadesAreThrownAsAreCarried(t *testing.T) {
	g := duel(t, "set Ann defense=90", "set Thug max_hp=60 defense=5", "give Ann Frag Grenade x2", "set Ann manner=reckless")
	assert.Equal(t, 3*2, strings.Count(played(t, g, 3), "Ann number Frag Grenade"), "two in each of three fights")
	assert.Equal(t, 2, g.Character("Ann").Quantity("Frag Grenade"))
}
