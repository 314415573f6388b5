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
func everyoneFights(t *testing.T, ruleSet string) (*rules.Set, *rules.Scene) {
	g := demoGame(t, ruleSet, "fight Brawl")
	for i, stock := range g.Rules().Catalog(rules.Antagonists) {
		g.Do(`add "` + stock.Name + `" side=` + [...]string{"foes", "party", "foes"}[i%3])
	}
	return g.Rules(), open(t, g)
}

func underWay(t *testing.T, ruleSet string) (*rules.Set, *rules.Scene) {
	campaign, err := demo.Create(filepath.Join(t.TempDir(), "demo.holoscreen"), "Demo", ruleSet)
	require.NoError(t, err)
	defer func() { assert.NoError(t, campaign.Close()) }()
	scene, err := campaign.Encounters().ForecastScene(campaign.Campaign().Open, false)
	require.NoError(t, err)
	return campaign.Rules(), scene
}

func prepared(t *testing.T, ruleSet string) (*rules.Set, *rules.Scene) {
	g := demoGame(t, ruleSet, append([]string{"fight Test"}, fourAgainstEight[ruleSet]...)...)
	return g.Rules(), open(t, g)
}

func inEveryScene(t *testing.T, test func(*testing.T, *rules.Set, *rules.Scene)) {
	for _, listing := range games.All() {
		for name, setUp := range map[string]func(*testing.T, string) (*rules.Set, *rules.Scene){"prepared": prepared, "under way": underWay, "brawl": everyoneFights} {
			t.Run(listing.ID+" "+name, func(t *testing.T) {
				set, scene := setUp(t, listing.ID)
				test(t, set, scene)
			})
		}
	}
}

// standing is all that a fight can change, with no difference between empty and nil.
func standing(f *fight.Fight) (all []any) {
	for _, who := range f.Order {
		c := who.Clone()
		c.Effects, c.Tallies = append([]model.Effect{}, c.Effects...), append(model.Tallies{}, c.Tallies...)
		all = append(all, c, who.Seat)
	}
	return append(all, f.Encounter.Round, f.Encounter.Turn)
}

// A memo that outlived what it was derived from, or a change made to what a simulation shares, would show here.
func TestASimulationEndsAsALoggedFightOnTheSameDiceDoes(t *testing.T) {
	inEveryScene(t, func(t *testing.T, set *rules.Set, scene *rules.Scene) {
		replayer, err := forecast.NewReplayer(set, scene)
		require.NoError(t, err)
		for number := range uint64(200 / len(scene.Order)) {
			simulated, logged, err := replayer.Play(number)
			require.NoError(t, err)
			require.NotEmpty(t, logged.Log)
			require.Empty(t, simulated.Log)
			require.Equal(t, standing(logged), standing(simulated), "fight %d", number)
		}
	})
}

func TestVetAgreesWithThePlanThatTheGMSees(t *testing.T) {
	inEveryScene(t, func(t *testing.T, set *rules.Set, scene *rules.Scene) {
		replayer, err := forecast.NewReplayer(set, scene)
		require.NoError(t, err)
		_, fought, err := replayer.Play(1)
		require.NoError(t, err)
		for _, scene := range []*rules.Scene{scene, fought.Scene} {
			for i, actor := range scene.Order {
				for _, action := range set.Actions(scene, actor) {
					attempt := rules.Attempt{Actor: actor, Action: action.Name, Inputs: rules.WithDefaults(action.Inputs, nil)}
					if action.MaxTargets > 0 {
						attempt.Targets = []*rules.Figure{scene.Order[(i+5)%len(scene.Order)]}
					}
					plan, ruling := set.Plan(scene, attempt), set.Vet(scene, attempt)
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
