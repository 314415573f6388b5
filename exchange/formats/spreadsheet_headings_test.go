package formats

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/rules/games"
)

func TestOtherToolsHeadingsAreKnown(t *testing.T) {
	g := newGame(t, "m20")
	for _, header := range []string{"name,health,armor_class", "Monster,Hit Points,Armour Class", "NPC,Hit Points (HP),Defence", "NPC\nCreature,HP (max),Armor Class (AC)"} {
		assert.Empty(t, g.read(header+"\nPier Guard,19,14").Warnings, header)
		g.values("Pier Guard", map[string]int{"max_hp": 19, "ac": 14})
	}
	g.read("Character,Race,Class,Lvl,Strength,DM Notes,Secrets,AC\nAna,Wookiee,Soldier,3,12,A spy,In debt,14 (vest)")
	g.values("Ana", map[string]int{"level": 3, "str": 16, "ac": 14})
	assert.Equal(t, "A spy\nIn debt\nAC: 14 (vest)", g.character("Ana").Secrets)
	assert.Empty(t, g.character("Ana").Notes)
}

func TestHitPointsAreKnownInEveryRuleSetThatHasThem(t *testing.T) {
	for _, id := range []string{"d10", "d20", "gurps", "m20"} {
		g := newGame(t, id)
		g.read("Creature,Hit Points\nOx,90")
		g.values("Ox", map[string]int{"hp": 90, "max_hp": 90})
	}
}

func TestAHeadingThatWasMeantOtherwiseGoesIntoTheGMsNotes(t *testing.T) {
	g := newGame(t, "m20")
	found := g.read("Creature,Name,Health\nWolf,Fang,poor")
	assert.Equal(t, "Creature: Wolf\nHealth: poor", g.character("Fang").Secrets)
	assert.Len(t, found.Warnings, 2)

	_, err := g.Read("input", []byte("Ana,npc,12\nBo,npc,13"))
	assert.ErrorContains(t, err, "a column headed “name”")
}

func TestASizeGivesTheTokenInEveryRuleSet(t *testing.T) {
	for _, set := range games.All() {
		g := newGame(t, set.ID)
		g.read("Name,Size\nMan,Medium\nOx,large\nHutt,H\nWalker,4x4\nCart,2\nWyrm,SM +4\n\nName,SM\nRat,-5\nBear,2")
		for name, cells := range map[string]int{"Man": 1, "Ox": 2, "Hutt": 3, "Walker": 4, "Cart": 2, "Wyrm": 5, "Rat": 1, "Bear": 3} {
			assert.Equal(t, cells, g.Set.Footprint(g.character(name)).Cells, "%s in %s", name, set.ID)
		}
		faults := g.try("Name,Size\nEel,long").Faults
		require.Len(t, faults, 1)
		assert.Contains(t, faults[0], "a word such as Medium or Large")
	}
}
