package m20_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/rules"
)

func TestStockAntagonistsAndDroids(t *testing.T) {
	all := func(rank int) values { return skills(rank, rank, rank, rank, rank) }
	stock := []struct {
		name, health   string
		ac, hp, xp     int
		weapon, attack string
		skills         values
	}{
		{"Stormtrooper", "2d8", 16, 9, 2, "Blaster Rifle", "+2 2d8", all(2)},
		{"Imperial Officer", "4d8", 10, 18, 4, "Blaster Pistol", "+4 2d6", all(4)},
		{"Rebel Trooper", "1d8", 12, 4, 1, "Blaster Pistol", "+1 2d6", all(1)},
		{"Clone Trooper", "3d8", 16, 13, 3, "Blaster Rifle", "+3 2d8", all(3)},
		{"ARC Trooper", "5d8", 16, 22, 5, "Blaster Rifle", "+5 2d8", all(5)},
		{"Generic Thug", "1d8+1", 11, 5, 1, "Slugthrower", "+2 2d4", all(1)},
		{"Bounty Hunter", "6d8+6", 16, 33, 6, "Blaster Cannon", "+7 2d10", all(6)},
		{"Assassin", "6d8", 13, 27, 7, "Vibroblade", "+6 1d10+2", all(6)},
		{"Jedi/Sith", "4d8+4", 14, 22, 6, "Lightsaber", "+5 2d8+2", all(4)},
		{"Jedi/Sith Master", "10d8+10", 17, 55, 12, "Lightsaber", "+15 2d8+5", all(10)},
		{"Rancor", "12d12+72", 20, 150, 13, "Claws", "+18 2d6+6", all(12)},
		{"Protocol Droid", "1d8", 10, 4, 1, "Unarmed", "+1 1d2", skills(1, 1, 1, 8, 0)},
		{"Astromech Droid", "1d8", 10, 4, 1, "Unarmed", "+1 1d2", skills(1, 1, 6, 1, 0)},
		{"Battle Droid", "1d8", 10, 4, 1, "Blaster Carbine", "+2 2d8+1", skills(6, 1, 1, 1, 0)},
		{"Super Battle Droid", "3d8", 12, 13, 3, "Wrist Blaster", "+4 2d8+1", skills(6, 3, 3, 3, 0)},
		{"Destroyer Droid", "6d8", 15, 27, 8, "Laser Cannon", "+8 2d10+2", skills(9, 6, 6, 6, 0)},
	}
	g := play(t, "fight Parade")
	require.Len(t, g.Rules().Catalog(rules.Antagonists), len(stock))
	for _, foe := range stock {
		g.Do("add " + foe.name)
		g.Values(foe.name, values{"ac": foe.ac, "hp": foe.hp, "xp_value": foe.xp})
		g.Values(foe.name, foe.skills)
		assertAttack(t, g, foe.name, foe.weapon, foe.attack)
		assert.Empty(t, g.Sheet(foe.name).Problems, foe.name)

		rolled := g.Do("add " + foe.name + " hp=rolled").Log[0].Rolls[0]
		assert.Equal(t, foe.health, rolled.Dice)
		g.Values(foe.name+" 2", values{"hp": rolled.Total})
	}
}

func TestStockDroidsKeepTheirPriceStatsAndClass(t *testing.T) {
	g := play(t, "house antagonist_stats=16", "fight Shop")
	for name, want := range map[string]struct{ price, dex, ranged int }{
		"Protocol Droid": {3000, 10, 1}, "Astromech Droid": {4500, 10, 1},
		"Battle Droid": {1800, 11, 2}, "Super Battle Droid": {3300, 10, 4}, "Destroyer Droid": {21000, 11, 8},
	} {
		g.Do("add " + name)
		g.Values(name, values{"str": 10, "dex": want.dex, "mnd": 10, "ranged": want.ranged})
		assert.Contains(t, g.Character(name).Notes, fmt.Sprintf("Costs %d credits", want.price))
	}
	assert.Equal(t, []string{"Communication affinity"}, offered(g.Do("use Protocol Education")))
	assert.Equal(t, []string{"Piloting affinity", "Starship repair affinity"}, offered(g.Do("use Astromech Tech")))
}

func TestTheRecipeForAnAntagonist(t *testing.T) {
	g := play(t, "npc Guard hit_dice=3")
	g.Values("Guard", values{"max_hp": 13, "ac": 10, "melee": 3, "ranged": 3, "education": 3, "xp_value": 3})
	g.Do("set Guard str=14 dex=12", `give Guard "Force Pike" "Flight Suit"`, "learn Guard Two Attacks")
	g.Values("Guard", values{"ac": 14, "xp_value": 4})
	assertAttack(t, g, "Guard", "Force Pike", "+5 2d6+2")
	g.Do("set Guard level=4")
	g.Values("Guard", values{"hit_dice": 4, "max_hp": 18})
}

func TestAQuickNPCsNumbersStand(t *testing.T) {
	g := play(t, "npc Wampa hp=30 ac=13 attack=6 damage=2d6+3 weapon=Maul", `give Wampa "Flight Suit"`, "effect Wampa Prone")
	g.Values("Wampa", values{"max_hp": 30, "ac": 9})
	assertAttack(t, g, "Wampa", "Maul", "+6 2d6+3")
}

func TestTheRancorAndTheDestroyerAttackTwice(t *testing.T) {
	g := play(t, sol, dummy, "fight Pit", "add Rancor", "add Droideka", "use Rancor Claws on Dummy check=2 damage=3,4")
	g.Values("Dummy", values{"hp": 100 - 9 - 10})
	assertUse(t, g, "Droideka Laser on Dummy Sol check=2,3 damage=2", "Miss", "Hit")
	g.Values("Sol", values{"hp": 12})
}

func TestTheAssassinSneaksLikeAScoundrel(t *testing.T) {
	g := play(t, dummy, "npc Shade from=Assassin", "use Shade Vibroblade on Dummy sneak=yes check=10 damage=5")
	g.Values("Dummy", values{"hp": 100 - 5 - 2 - 6})
}

func TestAStockJediHasEveryPowerUntilTheGMPicks(t *testing.T) {
	g := play(t, dummy, "npc Vos from=Sith", `use Vos "Force Lightning" on Dummy check=20 resist=1 damage=24`)
	g.Values("Dummy", values{"hp": 76})
	g.Values("Vos", values{"hp": 18, "dark_side": 1})
	g.Do("learn Vos Battlemind", "use Vos Battlemind check=6")
	assertAttack(t, g, "Vos", "Lightsaber", "+6 2d8+3")
	g.Refused(`use Vos "Force Lightning" on Dummy`, "has not learned")
}
