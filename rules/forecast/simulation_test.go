package forecast_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/forecast"
	"holoscreen/rules/games"
	"holoscreen/table/demo"
)

// everyoneFights sets a demo's party and half of its rule set's stock antagonists against the other half.
func everyoneFights(t *testing.T, ruleSet string) (*rules.Set, *rules.Situation) {
	g := demoGame(t, ruleSet, "fight Brawl")
	for i, stock := range g.Rules().Catalog(rules.Antagonists) {
		g.Do(`add "` + stock.Name + `" side=` + [...]string{"foes", "party", "foes"}[i%3])
	}
	return g.Rules(), open(t, g)
}

func underWay(t *testing.T, ruleSet string) (*rules.Set, *rules.Situation) {
	campaign, err := demo.Create(filepath.Join(t.TempDir(), "demo.holoscreen"), "Demo", ruleSet)
	require.NoError(t, err)
	defer func() { assert.NoError(t, campaign.Close()) }()
	situation, err := campaign.Scenes().ToForecast(campaign.Campaign().Open, false)
	require.NoError(t, err)
	return campaign.Rules(), situation
}

func prepared(t *testing.T, ruleSet string) (*rules.Set, *rules.Situation) {
	g := demoGame(t, ruleSet, append([]string{"fight Test"}, fourAgainstEight[ruleSet]...)...)
	return g.Rules(), open(t, g)
}

func inEverySituation(t *testing.T, test func(*testing.T, *rules.Set, *rules.Situation)) {
	for _, listing := range games.All() {
		for name, setUp := range map[string]func(*testing.T, string) (*rules.Set, *rules.Situation){"prepared": prepared, "under way": underWay, "brawl": everyoneFights} {
			t.Run(listing.ID+" "+name, func(t *testing.T) {
				set, situation := setUp(t, listing.ID)
				test(t, set, situation)
			})
		}
	}
}

// standing is all that a fight can change, with no difference between empty and nil.
func standing(f *fight.Fight) (all []any) {
	for _, who := range f.Order {
		c := who.Clone()
		c.Effects, c.Tallies = append([]model.Effect{}, c.Effects...), append(model.Tallies{}, c.Tallies...)
		seat := who.Seat
		seat.Position = 0 // only a campaign file needs it
		all = append(all, c, seat)
	}
	return append(all, f.Scene.Round, f.Scene.Turn)
}

// A memo that outlived what it was derived from, or a change made to what a simulation shares, would show here.
func TestASimulationEndsAsALoggedFightOnTheSameDiceDoes(t *testing.T) {
	inEverySituation(t, func(t *testing.T, set *rules.Set, situation *rules.Situation) {
		replayer, err := forecast.NewReplayer(set, situation)
		require.NoError(t, err)
		for number := range uint64(200 / len(situation.Order)) {
			simulated, logged, err := replayer.Play(number)
			require.NoError(t, err)
			require.NotEmpty(t, logged.Log)
			require.Empty(t, simulated.Log)
			require.Equal(t, standing(logged), standing(simulated), "fight %d", number)
		}
	})
}

func TestVetAgreesWithThePlanThatTheGMSees(t *testing.T) {
	inEverySituation(t, func(t *testing.T, set *rules.Set, situation *rules.Situation) {
		replayer, err := forecast.NewReplayer(set, situation)
		require.NoError(t, err)
		_, fought, err := replayer.Play(1)
		require.NoError(t, err)
		for _, situation := range []*rules.Situation{situation, fought.Situation} {
			for i, actor := range situation.Order {
				for _, action := range set.Actions(situation, actor) {
					attempt := rules.Attempt{Actor: actor, Action: action.Name, Inputs: rules.WithDefaults(action.Inputs, nil)}
					if action.MaxTargets > 0 {
						attempt.Targets = []*rules.Figure{situation.Order[(i+5)%len(situation.Order)]}
					}
					plan, ruling := set.Plan(situation, &attempt), set.Vet(situation, &attempt)
					if action.Barred+plan.Barred == "" {
						assert.Equal(t, plan.Ruling, ruling, "%s: %s", actor.Name, action.Name)
					} else {
						assert.NotEmpty(t, ruling.Barred, "%s: %s", actor.Name, action.Name)
					}
				}
				status := set.Status(actor.Character)
				assert.Equal(t, rules.Health{Left: status.Health, Max: status.MaxHealth, Down: status.Down}, set.Health(actor))
			}
		}
	})
}
