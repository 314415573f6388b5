package notesscreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/storage"
	"holoscreen/ui/window/windowtest"
)

func TestAPageLinksToWhatItNamesAndShowsAtTheTable(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Camp)
	g.Click("Write tonight’s notes")
	g.Types("Cantina")
	g.Press(fyne.KeyReturn)
	g.Types("Ask **Wuher**, quietly.")
	g.Click("Done")
	g.Sees("Ask Wuher , quietly.", "ON THIS PAGE")
	g.Visit("Table")
	g.Sees("Cantina")
	g.Click("Wuher")
	assert.Equal(t, "NPCs", g.Tab())
	g.Sees("Undo Edit Cantina")
}

func TestTheLogIsSearchedAndRetold(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Camp+"note We found the map\nsecret It is forged\nend night\nnote We set out")
	g.Visit("Notes")
	g.Sees("Recap of night 1", "We found the map.")
	g.DoesNotSee("It is forged.")
	g.Types("forg")
	g.Sees("It is forged GM only")
	g.DoesNotSee("We set out")
}

func TestASearchReachesTheStartOfALongLog(t *testing.T) {
	g := windowtest.Open(t, "m20", "note the first gundark\n")
	path := g.Desk().Table.Path()
	g.Leave()
	file, err := storage.Open(path)
	require.NoError(t, err)
	require.NoError(t, file.Amend(storage.Rows{Log: map[int64]*model.Entry{25_000: {Seq: 25_000, Night: 1, Kind: model.StoryEntry, Text: "the last gundark"}}}))
	require.NoError(t, file.Close())
	g = windowtest.Start(t, windowtest.NewApp(t), path)
	g.Visit("Notes")
	g.Types("gundark")
	g.Sees("Looking further back")
	g.Awaits("1 the first gundark")
	g.Sees("25000 the last gundark")
	g.DoesNotSee("Looking further back")
}

func TestATableInAPageIsDrawnInColumnsWithItsLinks(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes+`
npc Vex
page Rumours tonight=yes text="| d6 | Rumour |\n|---|---|\n| 1-5 | Pay 3d6*10 or 2d4*5 |\n| 6 | Vex |"`)
	g.Sees("Pay 3d6*10 or 2d4*5")
	g.DoesNotSee("|")
	assert.InDelta(t, g.At("d6").Y, g.At("Rumour").Y, 0.1)
	assert.Greater(t, g.At("Vex").X, g.At("1-5").X)
	assert.Greater(t, g.At("Vex").Y, g.At("1-5").Y)
	g.Click("Vex")
	g.Sees("Hit dice")
}
