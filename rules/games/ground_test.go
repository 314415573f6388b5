package games_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/groundtest"
	"holoscreen/internal/tabletest"
	"holoscreen/rules"
	"holoscreen/rules/games"
)

// crowd has every stock antagonist of a rule set, on alternate sides. The first carries all the gear.
func crowd(t *testing.T, id string) *tabletest.Game {
	t.Helper()
	g := tabletest.New(t, id, "fight Crowd")
	for i, stock := range g.Rules().Catalog(rules.Antagonists) {
		name := "N" + string(rune('a'+i))
		g.Do("npc "+name+" from="+strconv.Quote(stock.Name), "add "+name+" side="+[]string{"party", "foes"}[i%2])
	}
	for _, item := range g.Rules().Catalog(rules.Gear) {
		g.Do("give Na " + strconv.Quote(item.Name))
	}
	return g
}

func scattered(random *rand.Rand, figures []*rules.Figure) groundtest.Floor {
	floor, width := groundtest.Floor{}, []int{2, 10, 500}[random.IntN(3)]
	for _, f := range figures {
		floor[f.Name] = groundtest.Spot{X: random.IntN(width), Y: random.IntN(width), Seen: rules.Sight(random.IntN(3)), Wall: random.IntN(width)}
	}
	return floor
}

func assertOwnInputs(t *testing.T, action rules.Action, survey rules.Survey) {
	t.Helper()
	for key, value := range survey.Inputs {
		i := slices.IndexFunc(action.Inputs, func(f rules.Field) bool { return f.Key == key })
		require.NotEqual(t, -1, i, "%s has no input %s", action.Name, key)
		parsed, err := action.Inputs[i].Parse(action.Inputs[i].Format(value))
		require.NoError(t, err, action.Name)
		assert.Equal(t, value, parsed, action.Name)
	}
}

func TestEverySetSurveysWithAnActionsOwnInputs(t *testing.T) {
	filled := 0
	for _, listing := range games.All() {
		g, random := crowd(t, listing.ID), rand.New(rand.NewPCG(1, 2))
		m, scene, barred := groundtest.On(t, g), g.Fight().Scene, 0
		all := scene.Combatants()
		for _, actor := range scene.Combatants() {
			assert.Positive(t, m.Footprint(actor.Character).Cells, listing.ID)
			assert.Zero(t, m.Aim(scene, rules.Attempt{Actor: actor, Action: "No such thing"}), listing.ID)
			for _, action := range g.Rules().Actions(scene, actor) {
				random.Shuffle(len(all[1:]), func(i, j int) { all[i+1], all[j+1] = all[j+1], all[i+1] })
				attempt := rules.Attempt{Actor: actor, Action: action.Name, Targets: all[1 : 1+min(action.MaxTargets, 2)]}
				assert.Zero(t, m.SurveyOn(groundtest.Floor{}, scene, attempt), "%s with nobody placed", action.Name)
				survey := m.SurveyOn(scattered(random, all), scene, attempt)
				assertOwnInputs(t, action, survey)
				if filled += len(survey.Inputs); survey.Barred != "" {
					barred++
				}
			}
		}
		assert.Positive(t, barred, listing.ID)
	}
	assert.Positive(t, filled)
}
