package tabletest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/rules/games"
)

// kits say how each rule set makes an armed hero and an armed foe, and names a weapon and a check.
var kits = map[string]struct{ hero, foe, weapon, check string }{
	"d10":      {"class=Guardian agility=3 dexterity=3", "threat=elite max_hp=60 defense=10 ranged=8", "Blaster Pistol", "Notice"},
	"m20":      {"class=Soldier level=9 hp_rolls=50", "hit_dice=3 max_hp=60", "Blaster Pistol", "Physical"},
	"d20":      {"level=9 str=6", "max_hp=60", "Blaster Pistol", "WILL check"},
	"gurps":    {"st=30 dr=0", "st=30", "Blaster Pistol", "Will"},
	"skirmish": {"quality=3 combat=2", "quality=3 combat=2", "Blaster Pistol", "Quality check"},
}

// InEveryGame runs a test in each rule set, with Ana and Bo in the party and a Goon in the roster.
func InEveryGame(t *testing.T, test func(t *testing.T, g *Game, weapon, check string)) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			kit, known := kits[set.ID]
			require.True(t, known)
			g := New(t, set.ID, "pc Ana "+kit.hero, "pc Bo "+kit.hero, "npc Goon "+kit.foe, "give Ana "+kit.weapon, "give Goon "+kit.weapon)
			test(t, g, kit.weapon, kit.check)
		})
	}
}
