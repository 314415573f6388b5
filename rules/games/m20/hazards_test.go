package m20_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFallsAndPoisons(t *testing.T) {
	g := play(t, "npc Ana max_hp=100 physical=4 str=12 dex=16") // +7 with DEX, +5 with STR
	for line, damage := range map[string]int{
		"Falling feet=20 check=13 damage=9":                 9,
		"Falling feet=20 check=14 damage=9":                 4,
		"Falling feet=39 check=1 damage=3":                  3,
		"Falling feet=30 spikes=yes check=1 damage=9":       12,
		"Falling feet=20 spikes=yes check=20 damage=9":      5,
		"Falling feet=150 spikes=yes check=1 damage=15":     25,
		"Poison dc=12 dose=2d6+1 check=7 damage=8":          9,
		"Poison dc=12 dose=2d6+1 check=8 damage=8":          0,
		"Poison dc=12 dose=2d6+1 check=8 damage=8 half=yes": 4,
		"Poison dose=7 check=10":                            7,
	} {
		g.Do("set Ana hp=100", "use Ana "+line)
		assert.Equal(t, 100-damage, g.Value("Ana", "hp"), line)
	}
}

func TestHeatAndColdGetHarderWithEachSave(t *testing.T) {
	g := play(t, sol) // a 13 makes 17
	assertUse(t, g, `Sol "Extreme Cold" minutes=20 check=13,13`, "Saves", "Saves")
	assertUse(t, g, `Sol "Extreme Cold" check=13 damage=4`, "Fails the save")
	g.Values("Sol", values{"hp": 12})
	assertUse(t, g, `Sol "Extreme Heat" check=13 earlier=0`, "Saves")
	g.Do("rest")
	assertUse(t, g, `Sol "Extreme Heat" check=12`, "Saves")
}

func TestProtectionFromHazards(t *testing.T) {
	g := play(t, sol, unit)
	for _, gear := range []string{"All-Temp Cloak", "Space Suit", "Armored Spacesuit"} {
		g.Do("give Sol " + gear)
		g.Refused(`use Sol "Extreme Heat"`, "dressed for it")
		g.Do("stow Sol "+gear, `use Sol "Extreme Heat" check=20`)
	}
	g.Refused("use Unit Poison", "immune")
	g.Refused(`use Unit "Extreme Cold"`, "droids")
}

func TestAHazardStrikesOutOfTurnAndSparesNotTheUnconscious(t *testing.T) {
	g := play(t, sol, dummy, "fight Cliff", "add Sol", "add Dummy", "start Sol=1 Dummy=20", "hurt Sol 16", "use Sol Falling check=1 damage=6")
	g.Values("Sol", values{"str": 4})
}
