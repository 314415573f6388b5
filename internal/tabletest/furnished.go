package tabletest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/rules"
)

// Furnished opens a small campaign with some of all that its game can hold, and nothing to undo. It does not wait for the disk.
// Ana, Kira, Bex and three Thugs are in a fight on the Docks, where gear lies on the map. The Cantina is in preparation.
func Furnished(t testing.TB, ruleSet string) *Game {
	t.Helper()
	g, kit := New(t, ruleSet), kits[ruleSet]
	require.NoError(t, g.File().DisableSync())
	g.Do("pc Ana "+kit.hero, "pc Kira "+kit.hero, "npc Bex tags=docks alias=Someone gm_notes=Spy "+kit.foe, "npc Thug "+kit.foe,
		"custom weapon Halberd", "give Ana Halberd anyway", "give Ana Knife x3 anyway", "give Ana "+kit.weapon+" anyway", "give Thug "+kit.weapon,
		"give Kira Lightsaber anyway", "saber Kira name=Dawn colour=green", "give stash Knife x2 description=Worn secret=Stolen anyway",
		`page Plan text="1. Run\n2. Hide" folder=Acts`, "handout Wanted text=Alive", "clock War segments=8 for=campaign", "map Shed size=2x2", "unmap", "discard Fight",
		"scene Cantina title=Dusk text=Rain rest=short", "add Bex x2 hidden", "add Thug x1 round=2", "clock Alarm segments=4")
	if g.Warbands().Offered() {
		g.Do("warband Reds add Thug x2", "field Reds side=Hutts anyway")
	}
	if g.Vehicles().Check() == nil {
		g.Do(fmt.Sprintf("vehicle Skiff from=%q", g.Rules().Catalog(rules.StockVehicles)[0].Name), "add Skiff", "set Skiff position=3 hull=5", "board Kira Skiff", "scene Cantina terrain=hard")
	}
	g.Do("fight Docks", "add Ana", "add Kira", "add Bex", "add Thug x3", "map Bay size=12x9", "wall 4,2 4,6 door", "area 0,0 2,2 rough", "token",
		"label 4,4 Stairs", "light 5,3 radius=3", "objective Key 5,3", "fog sight", "door 4,4", "start",
		"describe Ana Knife x1 secret=Cursed", "drop Ana Knife #2", "note We land", "effect Bex Dazed rounds=3")
	require.NoError(t, g.File().ForgetHistory())
	require.NoError(t, g.File().DisableSync())
	return g
}

// Weapon names the weapon that Ana has in a Furnished campaign.
func (g *Game) Weapon() string { return kits[g.Campaign().Rules].weapon }
