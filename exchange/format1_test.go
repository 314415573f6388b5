package exchange

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/games"
	"holoscreen/table"
)

// importFormat1 imports one of the first release's exports into an empty campaign, and also returns its top fields.
func importFormat1(t *testing.T, ruleSet, name string) (*tabletest.Game, map[string]json.RawMessage) {
	data, err := os.ReadFile(tabletest.Format1File(t, name))
	require.NoError(t, err)
	g := tabletest.New(t, ruleSet)
	assert.Empty(t, bring(t, g, string(data), table.Refuse).Warnings)
	require.NoError(t, g.File().Check())
	return g, topFields(t, string(data))
}

func topFields(t *testing.T, data string) (fields map[string]json.RawMessage) {
	require.NoError(t, json.Unmarshal([]byte(data), &fields))
	return fields
}

func TestExportsOfFormat1ImportWhole(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			g, released := importFormat1(t, set.ID, set.ID+".json")
			again := topFields(t, whole(t, g, JSON))
			for _, field := range []string{"house", "customs", "characters", "encounters", "pictures"} {
				assert.JSONEq(t, string(released[field]), string(again[field]), field)
			}
		})
	}
}

func TestEveryHouseRuleOfFormat1KeepsItsValue(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			g, released := importFormat1(t, set.ID, set.ID+"-house.json")
			var want model.Values
			require.NoError(t, json.Unmarshal(released["house"], &want))
			now := model.Values{}
			for _, rule := range g.Rules().About().HouseRules {
				now[rule.Key] = rule.Default
			}
			for key, value := range g.Campaign().House {
				now[key] = value
			}
			assert.Subset(t, now, want)
		})
	}
}
