package demo_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/table"
	"holoscreen/table/demo"
	"holoscreen/table/view"
)

func create(t *testing.T, ruleSet string) *table.Table {
	campaign, err := demo.Create(filepath.Join(t.TempDir(), "demo.holoscreen"), "Demo", ruleSet)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, campaign.Close()) })
	return campaign
}

func TestARolePlayingDemoOpensInTheMiddleOfANight(t *testing.T) {
	for ruleSet, secret := range map[string]struct{ sniper, boss, label string }{
		"d10":   {"Sniper", "Lord Malgrave", "The holocron"},
		"m20":   {"Rooftop Sniper", "Inquisitor Thane", "Fuel: 3d6 if hit"},
		"d20":   {"Gallery Sniper", "Darth Veyra", "Loose floor"},
		"gurps": {"Gantry Marksman", "Darth Sorrow", "Fuel: 6d if hit"},
	} {
		t.Run(ruleSet, func(t *testing.T) {
			campaign := create(t, ruleSet)
			night := campaign.Scenes().All()
			require.GreaterOrEqual(t, len(night), 3)
			first, live := night[0], night[1]
			assert.True(t, first.Played)
			assert.NotEmpty(t, first.Picture)
			assert.NotEmpty(t, first.Met)
			assert.Equal(t, live.ID, campaign.Scenes().Live())

			f, err := campaign.Scenes().OpenFight()
			require.NoError(t, err)
			unmet := slices.DeleteFunc(slices.Clone(f.Order), func(who *rules.Figure) bool { return !who.Unknown() })
			assert.Len(t, unmet, 3, "a sniper, and two behind a door")
			assert.ElementsMatch(t, unmet, f.Idlers())

			players, err := campaign.ViewFor(view.Viewer{})
			require.NoError(t, err)
			require.NotNil(t, players.Map)
			assert.NotEmpty(t, players.Map.Picture)
			assert.NotEqual(t, players.Map.Fog, players.Map.InSight, "some ground is only remembered")
			assert.Len(t, players.Map.Tokens, len(f.Order)-len(unmet))
			assert.Contains(t, lists.Map(players.Members, func(m view.Member) string { return m.Letter }), "C")
			assert.True(t, slices.ContainsFunc(players.Map.Marks, func(m model.Mark) bool { return m.Kind == model.Label }))

			ground, err := campaign.Maps().View()
			require.NoError(t, err)
			told := fmt.Sprintf("%+v %+v %+v", players, players.Map.Marks, players.Map.Tokens)
			for _, text := range []string{secret.sniper, secret.label} {
				assert.Contains(t, fmt.Sprint(ground.Marks, ground.Tokens), text)
				assert.NotContains(t, told, text)
			}

			finale, found := lists.Find(night[2:], func(s *model.Scene) bool { return s.Map != "" })
			require.True(t, found)
			assert.False(t, finale.Played)
			assert.NotEqual(t, live.Map, finale.Map)
			prepared, err := campaign.Scenes().Fight(finale.ID)
			require.NoError(t, err)
			boss, found := lists.Find(prepared.Order, func(who *rules.Figure) bool { return who.Name == secret.boss })
			require.True(t, found)
			assert.Equal(t, "The Hooded One", boss.Alias)
		})
	}
}

func TestARolePlayingDemosFinaleIsHardButCanBeWon(t *testing.T) {
	for ruleSet, finale := range map[string]string{"d10": "Malgrave's Vault", "m20": "Thane's Temple", "d20": "Veyra at the Docks", "gurps": "Sorrow Waits"} {
		t.Run(ruleSet, func(t *testing.T) {
			campaign := create(t, ruleSet)
			situation, err := campaign.Scenes().ToForecast(campaign.Scenes().Named(finale).ID, true)
			require.NoError(t, err)
			result, err := forecast.Run(t.Context(), campaign.Rules(), situation, forecast.Options{Fights: 300, Seed: 1})
			require.NoError(t, err)
			assert.Greater(t, result.PartyWins, 0.5)
			assert.Less(t, result.PartyWins, 0.9)
		})
	}
}

func TestTheSkirmishDemoHasAnOpenTable(t *testing.T) {
	players, err := create(t, "skirmish").ViewFor(view.Viewer{})
	require.NoError(t, err)
	require.NotNil(t, players.Map)
	assert.Nil(t, players.Map.Fog)
	assert.Len(t, players.Map.Tokens, 14)
}
