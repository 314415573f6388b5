package table_test

import (
	"encoding/json"
	"math"

	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

// state is all that can be seen of a campaign but its undo history, as text to compare.
func state(t require.TestingT, campaign *table.Table) string {
	log, err := campaign.Log().Latest(math.MaxInt32)
	require.NoError(t, err)
	seen := []any{campaign.Campaign(), campaign.Rules().About().Rest, log, campaign.Pages().All(), campaign.Handouts().All()} // Rest shows which house rules are in force
	for _, listing := range campaign.Roster().List(model.PC, model.NPC) {
		c, err := campaign.Character(listing.ID)
		require.NoError(t, err)
		seen = append(seen, listing.Name, listing.Kind, append([]string{}, listing.Tags...), listing.Unsettled, listing.Alias, listing.Presence, c)
	}
	for _, situation := range situations(t, campaign) {
		fog, err := campaign.FogOf(situation.Scene.ID)
		require.NoError(t, err)
		seen = append(seen, situation, fog)
	}
	for _, m := range campaign.Maps().All() {
		marks, err := campaign.Maps().Marks(m.ID)
		require.NoError(t, err)
		seen = append(seen, m, marks)
	}
	text, err := json.Marshal(seen)
	require.NoError(t, err)
	return string(text)
}

func situations(t require.TestingT, campaign *table.Table) (all []*rules.Situation) {
	for _, scene := range campaign.Scenes().All() {
		f, err := campaign.Scenes().Fight(scene.ID)
		require.NoError(t, err)
		all = append(all, f.Situation)
	}
	return all
}

func history(t require.TestingT, campaign *table.Table) [2]string {
	undo, redo, err := campaign.History()
	require.NoError(t, err)
	return [2]string{undo, redo}
}
