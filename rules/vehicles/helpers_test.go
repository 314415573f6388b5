package vehicles_test

import (
	"testing"

	"holoscreen/internal/tabletest"
)

var games = []string{"m20", "d20", "d10", "gurps"}

// belt has Ana flying the Kestrel at +5 (Technology 2, DEX +2, handling 1), and Bo at its turret at +4. A Raider is 2 behind.
// Bo has +2 as an engineer or a navigator, and the Raider's crew +4, or +6 to fly. In Microlite20 a roll has to be above the DC.
func belt(t *testing.T, more ...string) *tabletest.Game {
	t.Helper()
	g := tabletest.New(t, "m20",
		"pc Ana species=Human class=Soldier str=10 dex=14 mnd=10 hp_rolls=6", "pc Bo species=Human class=Soldier str=10 dex=14 mnd=10 hp_rolls=6")
	g.Do(launch...)
	g.Do(more...)
	return g
}

var launch = []string{
	"vehicle Kestrel size=3 speed=3 handling=1 max_hull=40 max_shields=10 armour=2 weapon=Turret damage=3d6 hyperdrive=yes",
	"vehicle Raider size=2 speed=4 handling=2 max_hull=20 max_shields=4 armour=1 weapon=Cannon damage=2d6 crew=regular",
	"scene Belt", "add Ana", "add Bo", "add Kestrel side=party", "add Raider",
	"board Ana Kestrel station=pilot", "board Bo Kestrel station=gunner", "set Kestrel position=2", "set Raider position=0",
}

// inOrder starts the fight with Ana first, then Bo, and then the Raider.
const inOrder = "start Ana=20 Bo=15 Raider=2"

func position(g *tabletest.Game, name string) int {
	f := g.Fight()
	return g.Rules().Vehicles.Position(f.Situation, f.Figure(g.Character(name).ID))
}

func chance(g *tabletest.Game, line string) float64 { return g.Odds(line)[0].Chance }
