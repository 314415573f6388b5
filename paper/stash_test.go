package paper_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/papertest"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/paper"
	"holoscreen/paper/layout"
)

func TestASecretOnAnItemIsPrintedOnlyInTheGMsPack(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "npc Goon", "scene Docks", "add Goon", "award stash credits=7",
		"give Ana Datapad x2 description=Scorched", "give Goon Datapad x2", "give stash Knife x2")
	printed := func(kind paper.Kind, ids ...model.ID) string {
		printout, err := paper.Build(g.Table, paper.Request{Kind: kind, Size: layout.A4, Characters: ids, Scenes: []model.ID{g.Scenes().Open()}})
		require.NoError(t, err)
		return papertest.Text(t, printout)
	}
	handedOut := func() string {
		return printed(paper.Sheets, g.Character("Ana").ID, model.StashID) + printed(paper.Cards, g.Character("Goon").ID)
	}
	before := handedOut()
	for _, want := range []string{"Scorched", "Party stash", "7 credits", "Knife ×2"} {
		assert.Contains(t, before, want)
	}
	g.Do("describe Ana Datapad x1 secret=Bugged", "describe Goon Datapad x1 secret=Orders", "describe stash Knife x1 secret=Poisoned")
	assert.Equal(t, before, handedOut())
	assert.Contains(t, printed(paper.Pack), "Orders")
}
