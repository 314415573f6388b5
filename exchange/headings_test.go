package exchange

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/games"
	"holoscreen/table"
)

func TestOtherToolsHeadingsAreKnown(t *testing.T) {
	g := tabletest.New(t, "m20")
	for _, header := range []string{"name,health,armor_class", "Monster,Hit Points,Armour Class", "NPC,Hit Points (HP),Defence", "NPC\nCreature,HP (max),Armor Class (AC)"} {
		assert.Empty(t, bring(t, g, header+"\nPier Guard,19,14", table.Unsettled).Warnings, header)
		g.Values("Pier Guard", map[string]int{"max_hp": 19, "ac": 14})
		g.Do("undo")
	}
	bring(t, g, "Character,Race,Class,Lvl,Strength,DM Notes,Secrets,AC\nAna,Wookiee,Soldier,3,12,A spy,In debt,14 (vest)", table.Unsettled)
	g.Values("Ana", map[string]int{"level": 3, "str": 16, "ac": 14})
	assert.Equal(t, "A spy\nIn debt\nAC: 14 (vest)", g.Character("Ana").Secrets)
	assert.Empty(t, g.Character("Ana").Notes)
}

func TestHitPointsAreKnownInEveryRuleSetThatHasThem(t *testing.T) {
	for _, id := range []string{"d10", "d20", "gurps", "m20"} {
		g := tabletest.New(t, id)
		bring(t, g, "Creature,Hit Points\nOx,90", table.Unsettled)
		g.Values("Ox", map[string]int{"hp": 90, "max_hp": 90})
	}
}

func TestAHeadingThatWasMeantOtherwiseGoesIntoTheGMsNotes(t *testing.T) {
	g := tabletest.New(t, "m20")
	p := bring(t, g, "Creature,Name,Health\nWolf,Fang,poor", table.Unsettled)
	assert.Equal(t, "Creature: Wolf\nHealth: poor", g.Character("Fang").Secrets)
	assert.Len(t, p.Warnings, 2)

	_, err := Read(g.Table, Text("input", []byte("Ana,npc,12\nBo,npc,13")))
	assert.ErrorContains(t, err, "a column headed “name”")
}

func TestASizeGivesTheTokenInEveryRuleSet(t *testing.T) {
	for _, set := range games.All() {
		g := tabletest.New(t, set.ID)
		bring(t, g, "Name,Size\nMan,Medium\nOx,large\nHutt,H\nWalker,4x4\nCart,2\nWyrm,SM +4", table.Unsettled)
		bring(t, g, "Name,SM\nRat,-5\nBear,2", table.Unsettled)
		for name, cells := range map[string]int{"Man": 1, "Ox": 2, "Hutt": 3, "Walker": 4, "Cart": 2, "Wyrm": 5, "Rat": 1, "Bear": 3} {
			assert.Equal(t, cells, g.Footprint(g.Character(name)).Cells, "%s in %s", name, set.ID)
		}
		faults := plan(t, g, "Name,Size\nEel,long").Faults
		require.Len(t, faults, 1)
		assert.Contains(t, faults[0], "a word such as Medium or Large")
	}
}

func TestALigatureIsItsLetters(t *testing.T) {
	g := tabletest.New(t, "m20", "npc Staﬀer")
	bring(t, g, "name,gear\nPort Oﬃ\u00adcer,Blaster Riﬂe", table.Unsettled)
	assert.Equal(t, 1, g.Character("Port Officer").Quantity("Blaster Rifle"))
	g.Do("fight Docks", "add Port Officer", "add Staffer")
	assert.Len(t, g.Order(), 2)
}

func TestTablesBelowOneAnotherAreAllRead(t *testing.T) {
	for _, text := range []string{
		"Name,HP\nOx,12\n\nName,AC,HP\nCow,15,9",
		"Name,HP,AC\nOx,12,10\n\nVillains\nMonster,AC,HP\nCow,15,9",
		"Name,HP,AC\nOx,12,10\n\nVillains\nName,HP,AC\nCow,9,15",
		"| Name | HP | AC |\n|:--|---|--:|\n| Ox | 12 | |\n| Cow | 9 | 15 |",
	} {
		g := tabletest.New(t, "m20")
		bring(t, g, text, table.Unsettled)
		assert.Equal(t, []string{"Cow", "Ox"}, names(g), text)
		g.Values("Ox", map[string]int{"hp": 12})
		g.Values("Cow", map[string]int{"hp": 9, "ac": 15})
	}
}

func TestARowThatHoldsSomeHeadingsIsStillACharacter(t *testing.T) {
	g := tabletest.New(t, "m20")
	bring(t, g, "Name,Tags,HP\nOx,farm,9\nMonster,Speed,12\nHero,Speed,-", table.Unsettled)
	assert.Equal(t, []string{"Hero", "Monster", "Ox"}, names(g))
}

func TestRowsThatAreNotReadAreNamed(t *testing.T) {
	g := tabletest.New(t, "m20")
	_, err := Read(g.Table, Text("input", []byte("Name,Ox,Cow\nHP,12,13\nAC,14,15")))
	require.ErrorContains(t, err, "its headings run down the first column")
	assert.Equal(t, []string{"input.txt: what is above the headings in row 5 is left out"}, plan(t, g, "Name\nAna\nBo\nCy\nName,HP\nOx,12").Warnings)
}

func TestNumbersAsListsOfMonstersWriteThem(t *testing.T) {
	g := tabletest.New(t, "m20")
	bring(t, g, "Name,Kind,HP,HD,Size\nOx,Monster,12/20,3d8+2,Large beast\nWyrm,enemy,\"1,019 (90d20)\",,", table.Unsettled)
	g.Values("Ox", map[string]int{"hp": 12, "max_hp": 20, "hit_dice": 3})
	g.Values("Wyrm", map[string]int{"hp": 1019})
	assert.Equal(t, 2, g.Footprint(g.Character("Ox")).Cells)
}
