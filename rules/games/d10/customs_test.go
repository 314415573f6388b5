package d10_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/rules"
)

func TestACustomSpecies(t *testing.T) {
	g := duel(t)
	g.Do("custom species Togruta from=Cathar spirit=2 claws=no", "set Jo species=Togruta")
	g.Values("Jo", values{"agility": 4, "spirit": 6, "speed": 9})
	g.Do("uncustom Togruta")
	assert.Equal(t, []string{"species=Togruta is not one of the choices."}, g.Sheet("Jo").Problems)
	g.Do("custom species Togruta agility=2")
	g.is("agility", 5)
	assert.Len(t, play(t).Rules().About().Forms[0].Fields[0].Options, 9, "another campaign is untouched")
}

func TestASpeciesWithoutRulesCanBeGivenSome(t *testing.T) {
	g := play(t, "pc Jo species=Rodian")
	assert.Equal(t, []string{"A Jedi needs a species that has rules. Add Rodian as one of your own."}, g.Sheet("Jo").Problems)
	g.Do("custom species Rodian agility=1")
	assert.Empty(t, g.Sheet("Jo").Problems)
	g.Values("Jo", values{"agility": 1})
}

func TestCustomGear(t *testing.T) {
	g := duel(t, "Lightsaber Combat")
	g.Do("custom weapon Saberstaff from=Lightsaber damage=3d8+1 attack=-1", "custom upgrade Pearl damage=3", "give Jo Saberstaff Pearl",
		"custom armour Robes from=Light protection=1 defense=1", "give Jo Robes")
	g.wields("Saberstaff", "+7 3d8+9")
	g.is("defense", 16)
	g.use("Foe Vibroblade on Jo check=6 damage=5", "Hit 4")
	assert.InDelta(t, 0.8, g.Odds("Jo Saberstaff on Foe")[0].Chance, exact)
	g.Do("uncustom Saberstaff")
	assert.NotNil(t, g.Character("Jo").Item("Saberstaff"))
}

func TestACustomConditionAndAPowerThatCausesIt(t *testing.T) {
	g := duel(t)
	g.Do("custom condition Burning dice=1d6 rolls=-2 defense=-1", "custom power Pyre from=Force Slam condition=Burning rounds=2 side=dark", "learn Jo Pyre")
	assert.InDelta(t, g.Odds("Jo Force Slam on Foe")[0].MeanDamage, g.Odds("Jo Pyre on Foe")[0].MeanDamage, exact)
	g.start().use("Jo Pyre on Foe check=5 resist=1 damage=10", "Lands 10")
	g.Do("next damage=4")
	g.Values("Foe", values{"hp": 186, "defense": 9, "melee": 8})
	g.is("dark_side", 1)
	g.rounds(2)
	assert.Empty(t, g.Conditions("Foe"))
	g.Do("uncustom Pyre")
	assert.Equal(t, []string{"Pyre is not in these rules."}, g.Sheet("Jo").Problems)
}

func TestAHelpfulCustomPowerHealsAndModifies(t *testing.T) {
	g := duel(t)
	g.Do("custom power Ward aim=self tn=10 damage=1d6 modifies=Defense amount=2 rounds=1", "learn Jo Ward", "hurt Jo 9")
	g.use("Jo Ward check=1", "Fails")
	g.use("Jo Ward check=2 damage=4", "Healed 4")
	g.Values("Jo", values{"hp": 53, "defense": 15})
}

func TestCustomGearHasADescriptionAndAPrice(t *testing.T) {
	g := duel(t)
	g.Do(`custom gear Rebreather summary="Two hours of air." price=200`, `custom weapon Pike dice=2d8 attack=1 summary="A guard's polearm." price=150`,
		`custom armour Robes protection=1 price=40`, `custom upgrade Pearl damage=3 price=500`,
		"set Jo credits=1000", "buy Jo Rebreather Pike Robes Pearl")
	g.is("credits", 1000-200-150-40-500)
	g.wields("Lightsaber", "+6 2d8+6")
	assert.Equal(t, "Two hours of air.", g.summary(rules.Gear, "Rebreather"))
	assert.Equal(t, "2d8, melee, +1 attack · A guard's polearm.", g.summary(rules.Gear, "Pike"))
}

func TestADescriptionComesBeforeWhatTheNumbersSay(t *testing.T) {
	g := play(t)
	g.Do(`custom power Pyre summary="Flames {fall_dice} high" dice=2d6 half=yes`, `custom condition Glad summary="In high spirits." attack=1`)
	assert.Equal(t, "Flames {fall_dice} high. 2d6 damage (half if resisted). (Half action · 6 paces)", g.summary(rules.Learnable, "Pyre"))
	assert.Equal(t, "In high spirits. +1 attack.", g.summary(rules.Conditions, "Glad"))
}

func (g game) summary(kind rules.CatalogKind, name string) string {
	g.t.Helper()
	catalog := g.Rules().Catalog(kind)
	i := slices.IndexFunc(catalog, func(o rules.Option) bool { return o.Name == name })
	require.GreaterOrEqual(g.t, i, 0, name)
	return catalog[i].Summary
}

func TestEveryExampleCanBeCopied(t *testing.T) {
	g := play(t)
	for _, template := range g.Rules().About().Templates {
		assert.Equal(t, template.Kind == "gear", len(template.Examples) == 0, template.Kind)
		for _, example := range template.Examples {
			for _, field := range template.Fields {
				if value, ok := example.Values[field.Key]; ok {
					_, err := field.Parse(field.Format(value))
					require.NoError(t, err, example.Name)
				}
			}
			g.Do(fmt.Sprintf(`custom %s "My %s" from=%[2]q`, template.Kind, example.Name))
		}
	}
	for _, shelf := range []rules.CatalogKind{rules.Gear, rules.Learnable, rules.Conditions, rules.Antagonists, rules.Topics} {
		for _, option := range g.Rules().Catalog(shelf) {
			assert.NotEmpty(t, option.Summary, option.Name)
			assert.NotContains(t, option.Summary, "{", option.Name)
		}
	}
}
