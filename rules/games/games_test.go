package games_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games"
)

func TestEveryRuleSetOpensWithSoundCatalogs(t *testing.T) {
	require.NotEmpty(t, games.All())
	for _, listing := range games.All() {
		set, err := games.Open(&model.Campaign{Rules: listing.ID})
		require.NoError(t, err)
		assert.Equal(t, listing.ID, set.About().ID)
		for _, shelf := range []rules.CatalogKind{rules.Gear, rules.Learnable, rules.Conditions, rules.Antagonists} {
			catalog := set.Catalog(shelf)
			for _, option := range catalog {
				for _, name := range option.Names() {
					found, err := match.Find("entry", name, catalog, rules.Option.Names)
					require.NoError(t, err)
					assert.Equal(t, option.Name, found.Name, "%s: two entries answer to %s", listing.ID, name)
				}
			}
		}
		for _, rule := range set.About().HouseRules {
			_, err := rule.Parse(rule.Format(rule.Default))
			require.NoError(t, err, "the default of %s", rule.Key)
			assert.NotEmpty(t, rule.Reason, rule.Key)
		}
	}
}

func TestAMistypedRuleSetGetsTheNearest(t *testing.T) {
	_, err := games.Open(&model.Campaign{Rules: "m21"})
	assert.ErrorContains(t, err, "m20")
}
