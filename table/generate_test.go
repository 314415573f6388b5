package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/games"
	"holoscreen/table"
	"holoscreen/table/script"
)

// generated returns the roster without its IDs.
func generated(g *tabletest.Game) (all []*model.Character) {
	for _, listing := range g.Roster().List(model.NPC, model.PC) {
		c := g.Character(listing.Name).Clone()
		c.ID = ""
		all = append(all, c)
	}
	return all
}

func TestTheSameSeedGivesTheSameNPCs(t *testing.T) {
	for _, set := range games.All() {
		play := func(lines ...string) []*model.Character { return generated(tabletest.New(t, set.ID, lines...)) }
		squad := play("generate threat=boss x3")
		require.Len(t, squad, 3)
		assert.Equal(t, squad, play("generate threat=boss x3"), "the table's own seed")
		assert.NotEqual(t, squad, play("roll d6", "generate threat=boss x3"))
		assert.Equal(t, play("generate seed=7"), play("roll d6", "generate seed=7"))
		assert.Len(t, play("generate seed=7", "generate seed=7"), 2, "the second has a name of its own")
	}
}

func TestAPreviewShowsWhoWillCome(t *testing.T) {
	g := tabletest.New(t, "d10")
	previewed, err := g.Preview(table.Generate{})
	require.NoError(t, err)
	assert.Equal(t, previewed.Label, g.Do("generate").Label)
	assert.NotEqual(t, previewed.Label, g.Do("undo", "generate").Label)
}

func TestTheGuardNobodyPlannedIsOneStep(t *testing.T) {
	for _, set := range games.All() {
		g := tabletest.New(t, set.ID, "generate kind=pc x2", "generate name=Oss fight=yes")
		assert.Equal(t, model.Here, g.Character("Oss").Presence)
		g.Do("fight Docks", "add Oss", `add "`+g.Roster().List(model.PC)[0].Name+`"`, "start")
		result := g.Do("generate role=guard threat=minion name=Night Shift fight=yes x2")
		assert.Equal(t, "Generate Night Shift", result.Label)
		assert.Len(t, g.Order(), 4)
		assert.Equal(t, model.Foes, g.Fight().Figure(result.Created).Seat.Side)
		g.Do("undo")
		assert.Len(t, g.Order(), 2)
		assert.Len(t, g.Roster().List(model.NPC), 1)
	}
}

func TestGenerateTakesAClassASpeciesALevelAndASide(t *testing.T) {
	g := tabletest.New(t, "m20", "generate class=Jedi species=Kel Dor level=6 side=dark name=Vex")
	c := g.Character("Vex")
	assert.Equal(t, "Kel Dor Jedi 6", g.Status(c).Summary)
	assert.Positive(t, c.Choices.Int("dark_side"))
	assert.Regexp(t, `^.+\. .+\.$`, c.Secrets)

	g.Refused("generate name=vex", "already a character called vex")
	g.Refused("generate role=Sniper force=dark", "Sniper does not use the Force")
	g.Refused("generate class=Jedi species=Droideka", "a droid cannot use the Force")
	g.Refused("generate level=21", "from 1 to 20")
	g.Refused("generate threat=huge", "huge")
	g.Refused("generate x51", "from 1 to 50")
	g.Refused("generate hidden", "no scene is open")
	assert.Len(t, g.Roster().List(model.NPC), 1)

	completions := script.Complete(g.Table, "generate threat=boss role=sn")
	require.Len(t, completions, 1)
	assert.Equal(t, "generate threat=boss role=Sniper ", completions[0].Line)
}
