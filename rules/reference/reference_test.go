package reference_test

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
	"holoscreen/rules/games"
	"holoscreen/rules/reference"
)

func open(t *testing.T, id string) *rules.Set {
	t.Helper()
	set, err := games.Open(&model.Campaign{Rules: id})
	require.NoError(t, err)
	return set
}

func inputKeys(actions []rules.Action, name string) (keys []string) {
	for _, action := range actions {
		if action.Name == name {
			keys = append(keys, lists.Map(action.Inputs, func(f rules.Field) string { return f.Key })...)
		}
	}
	return keys
}

func TestActionsHaveTheInputsThatOnlySomeAreAskedFor(t *testing.T) {
	for _, c := range []struct{ game, action, input string }{
		{"m20", "Blaster Rifle", "sneak"},
		{"m20", "Pick Up", "thing"},
		{"d20", "Vibroblade", "power_strike"},
		{"d10", "Force Thrust", "room"},
		{"d10", "Fire", "weapon"},
		{"d10", "Patch", "system"},
		{"gurps", "Rage", "frenzy"},
		{"skirmish", "Blaster Pistol", "return_band"},
	} {
		assert.Contains(t, inputKeys(reference.Actions(open(t, c.game)), c.action), c.input, "%s in %s", c.action, c.game)
	}
}

func TestEveryActionOfANewCharacterIsListed(t *testing.T) {
	for _, listing := range games.All() {
		g := tabletest.New(t, listing.ID, "pc Ana")
		for _, item := range g.Rules().Catalog(rules.Gear) {
			g.Do("give Ana " + strconv.Quote(item.Name))
		}
		own, err := g.Actions().Of(g.Character("Ana").ID)
		require.NoError(t, err)
		require.NotEmpty(t, own)
		listed := reference.Actions(g.Rules())
		for _, action := range own {
			assert.True(t, slices.ContainsFunc(listed, func(a rules.Action) bool { return a.Name == action.Name }), "%s in %s", action.Name, listing.ID)
			assert.Subset(t, inputKeys(listed, action.Name), inputKeys(own, action.Name), "%s in %s", action.Name, listing.ID)
		}
	}
}

func TestReactionsIncludeThoseThatHaveToBeLearned(t *testing.T) {
	assert.Subset(t, reference.Reactions(open(t, "d10")), []string{"Redirect", "Riposte", "Soresu"})
	assert.Subset(t, reference.Reactions(open(t, "gurps")), []string{"Dissipate", "Re-roll HT"})
}

// A sheet opens the first entry of a name, so a ruling must not stand in the way of what it is about.
func TestEveryGameHasRulingsUnderNamesOfTheirOwn(t *testing.T) {
	for _, listing := range games.All() {
		entries, named := reference.Entries(open(t, listing.ID), nil), map[string]int{}
		for _, entry := range entries {
			named[entry.Name]++
		}
		rulings := slices.DeleteFunc(entries, func(o rules.Option) bool { return o.Group != "Rulings" })
		assert.NotEmpty(t, rulings, listing.ID)
		for _, ruling := range rulings {
			assert.Equal(t, 1, named[ruling.Name], "%s in %s", ruling.Name, listing.ID)
		}
	}
}
