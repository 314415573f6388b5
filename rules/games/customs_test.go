package games_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/rules"
	"holoscreen/rules/games"
)

func TestRemovedCustomGearIsAProblemOnTheSheetThatHoldsIt(t *testing.T) {
	const problem = "Shoto has been taken out of the rules."
	for _, listing := range games.All() {
		g := tabletest.New(t, listing.ID, "pc Ana", "pc Bo", `give Bo "Lucky Coin" anyway`)
		usual := g.Sheet("Bo").Problems
		g.Do("custom weapon Shoto", "give Ana Shoto")
		assert.NotContains(t, g.Sheet("Ana").Problems, problem, listing.ID)
		g.Do("uncustom Shoto")
		assert.Contains(t, g.Sheet("Ana").Problems, problem, listing.ID)
		assert.Equal(t, usual, g.Sheet("Bo").Problems, listing.ID)
		for _, remedy := range []string{"drop Ana Shoto", "custom weapon Shoto"} {
			g.Do(remedy)
			assert.NotContains(t, g.Sheet("Ana").Problems, problem, listing.ID)
			g.Do("undo")
		}
	}
}

func TestARemovedWeaponInAStatLineIsAProblem(t *testing.T) {
	for _, id := range []string{"m20", "d20"} {
		g := tabletest.New(t, id, "custom weapon Shoto", "npc Vex weapon=Shoto", "uncustom Shoto")
		assert.Equal(t, []string{"Shoto has been taken out of the rules."}, g.Sheet("Vex").Problems, id)
	}
}

func TestEveryGameHasCustomPowersAndGearWithADescriptionAndAPrice(t *testing.T) {
	for _, listing := range games.All() {
		t.Run(listing.ID, func(t *testing.T) {
			g := tabletest.New(t, listing.ID, "pc Ana credits=1000", "custom power Quake summary=Rumbles", "learn Ana Quake")
			assert.Contains(t, catalogEntry(g, rules.Learnable, "Quake").Summary, "Rumbles")
			assert.True(t, slices.ContainsFunc(g.Rules().Actions(&rules.Situation{}, &rules.Figure{Character: g.Character("Ana")}),
				func(a rules.Action) bool { return a.Name == "Quake" }))

			kinds, credits := []string{"gear", "weapon"}, 1000
			for _, template := range g.Rules().About().Templates {
				assert.Equal(t, "summary", template.Fields[0].Key, template.Kind)
				if template.Kind == "armour" {
					kinds = append(kinds, template.Kind)
				}
			}
			for _, kind := range kinds {
				name := "Sith-" + kind
				g.Do("custom "+kind+" "+name+" price=120 summary=Ancient", "buy Ana "+name)
				credits -= 120
				assert.Equal(t, credits, g.Character("Ana").Choices.Int("credits"), kind)
				assert.Equal(t, 1, g.Character("Ana").Quantity(name), kind)
				assert.Contains(t, catalogEntry(g, rules.Gear, name).Summary, "Ancient", kind)
			}
		})
	}
}

func catalogEntry(g *tabletest.Game, catalog rules.CatalogKind, name string) rules.Option {
	for _, option := range g.Rules().Catalog(catalog) {
		if option.Name == name {
			return option
		}
	}
	return rules.Option{}
}
