package table_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/storage"
)

func TestNamesAreUniqueWhateverTheirCaseAndAccents(t *testing.T) {
	g := pair(t, "fight Docks", "add Thug x1")
	for _, line := range []string{"npc ÁNA", "set Bo name=ana", "duplicate Bo name=Ana", "pc thug 1"} {
		g.Refused(line, "there is already a character called")
	}
	g.Do("set Ana name=ANA")
	assert.Equal(t, model.PC, g.Character("ANA").Kind)
}

func TestTheRosterStaysSortedByName(t *testing.T) {
	g := pair(t, "npc Émile", "npc zed", "npc Fay", "set Ana name=Cy")
	var names []string
	for _, listing := range g.Roster().List(model.PC, model.NPC) {
		names = append(names, listing.Name)
	}
	assert.Equal(t, []string{"Bo", "Cy", "Émile", "Fay", "zed"}, names)
}

func TestLimitsAreExplained(t *testing.T) {
	g := pair(t, "fight Docks")
	for line, want := range map[string]string{
		`pc " "`:                               "a name cannot be empty",
		"pc " + strings.Repeat("é", 101):       "at most 100 characters",
		"pc A\x07B":                            "a character that is not text",
		"set Ana name=a=b":                     "cannot contain =",
		"note " + strings.Repeat("a", 100_001): "at most 100000 characters",
		"add Thug x201":                        "from 0 to 200",
		"hurt Ana -1":                          "from 0 to 1000000",
		"award Ana credits=-101":               "Ana's credits must be from 0",
		"pass 4000d":                           "from a minute to ten years",
	} {
		g.Refused(line, want)
	}
}

func TestTagsAreTidiedAndKeptOnce(t *testing.T) {
	assert.Equal(t, []string{"Rebel", "old friend"}, pair(t, `set Ana tags="Rebel; old  friend,,rebel"`).Character("Ana").Tags)
}

func TestADuplicateIsUnhurtAndGoesItsOwnWay(t *testing.T) {
	g := pair(t, "give Ana Knife", "hurt Ana 5", "effect Ana Prone", "duplicate Ana", "duplicate Ana", "drop Ana Knife")
	assert.Equal(t, 16, g.Value("Ana (3)", "hp"))
	assert.Empty(t, g.Conditions("Ana (2)"))
	assert.Equal(t, []model.Item{{Name: "Knife", Quantity: 1}}, g.Character("Ana (2)").Gear)
}

func TestUndoingADeletionPutsTheCharacterBackInEveryFight(t *testing.T) {
	g := pair(t, "fight Docks", "add Ana", "add Bo", "fight Cantina", "add Ana", "delete Ana")
	assert.Empty(t, g.Order())
	g.Do("undo")
	assert.Equal(t, []string{"Ana"}, g.Order())
	g.Do("fight Docks")
	assert.Equal(t, []string{"Ana", "Bo"}, g.Order())
}

func TestACopyLastsOnlyAsLongAsItsPlace(t *testing.T) {
	for _, lines := range [][]string{{"remove Thug"}, {"discard Docks"}, {"hurt Thug 99", "remove Thug", "end"}} {
		g := pair(t, "fight Docks", "add Thug", "start")
		thug := g.Character("Thug").ID
		g.Do(lines...)
		_, err := g.Table.Character(thug)
		require.ErrorIs(t, err, storage.ErrNoCharacter, lines)
	}
}
