package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/table"
)

func TestGearIsCountedStowedAndDropped(t *testing.T) {
	g := pair(t, "give Ana Knife x3", "give Ana Knife Club Spear", "drop Ana Knife x2", "stow Ana Club", "drop Ana Spear")
	assert.Equal(t, []model.Item{{Name: "Knife", Quantity: 2}, {Name: "Club", Quantity: 1, Stowed: true}}, g.Character("Ana").Gear)
	g.Do("wield Ana Club")
	assert.False(t, g.Character("Ana").Item("Club").Stowed)
}

func TestBuyingTakesThePriceOrNothing(t *testing.T) {
	g := pair(t, "buy Ana Knife Club x2")
	assert.Equal(t, 100-2*25-2*15, g.Value("Ana", "credits"))
	g.Refused("buy Ana Spear", "that costs 60 credits, and Ana has 20")
	g.Refused("buy Ana Lightsaber", "Lightsaber has no price")
	assert.Len(t, g.Character("Ana").Gear, 2)
}

func TestModifiersAddUpAndTheLastOverrideStands(t *testing.T) {
	g := pair(t, "modify Ana ac=2 for=Cover", "modify Ana ac=-1")
	assert.Equal(t, 11, g.Value("Ana", "ac"))
	g.Do("override Ana ac=20", "override Ana ac=15")
	assert.Equal(t, 15, g.Value("Ana", "ac"))
	g.Do("unmodify Ana ac")
	assert.Equal(t, 10, g.Value("Ana", "ac"))
	g.Refused("modify Ana xp=1", "takes no modifiers")
}

func TestAHouseRuleAppliesAtOnceAndCanBeUndone(t *testing.T) {
	g := pair(t, "hurt Ana 10", "house rest_hours=3", "rest")
	assert.Equal(t, 6+3, g.Value("Ana", "hp")) // 1 HP an hour at level 1
	g.Do("undo", "undo", "rest")
	assert.Equal(t, 6+8, g.Value("Ana", "hp"))
}

func TestOnlyHouseRulesThatDifferAreStored(t *testing.T) {
	g := pair(t, "house rest_hours=3 move=25", "house rest_hours=8")
	assert.Equal(t, model.Values{"move": model.Number(25)}, g.Campaign().House)
	_, err := g.Table.Do(table.SetHouseRules{Values: model.Values{"warp": model.Number(9)}})
	require.EqualError(t, err, `there is no house rule "warp"`)
}

func TestTimePassesForTheRosterAndTheOpenFight(t *testing.T) {
	g := pair(t, "fight Docks", "add Stormtrooper", "hurt Ana Stormtrooper 8", "pass 1h30m", "pass 30m")
	assert.Equal(t, 8+2*1, g.Value("Ana", "hp"))
	assert.Equal(t, 1+2*2, g.Value("Stormtrooper", "hp"))
}
