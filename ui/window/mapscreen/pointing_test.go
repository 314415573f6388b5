package mapscreen_test

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/window/mapview"
	"holoscreen/ui/window/prefs"
	"holoscreen/ui/window/windowtest"
)

func onTV(g windowtest.GM) board.Pointing {
	seen, err := g.Desk().Seen()
	require.NoError(g.T, err)
	return seen.Pointing
}

func TestThePlayersWatchADragAndARulerButNotOfOneWhoIsHidden(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms+`hide "Trooper 2"`)
	before := g.PlayerScreen()
	g.Press(fyne.KeyEscape) // its notice
	holds(g, 0, model.Pt(1.5, 3.5), model.Pt(1.5, 0.5))
	assert.Equal(t, model.Pt(1.5, 0.5), onTV(g).Path.Stops[len(onTV(g).Path.Stops)-1])
	assert.False(t, assert.ObjectsAreEqual(before, g.PlayerScreen()))
	g.Press(fyne.KeyEscape)
	g.Surface().DragEnd()
	holds(g, 0, model.Pt(3.5, 5.5), model.Pt(1.5, 6.5))
	assert.True(t, assert.ObjectsAreEqual(before, g.PlayerScreen()))
	g.Press(fyne.KeyEscape)
	g.Surface().DragEnd()

	g.Click("Ruler")
	strokes(g, model.Pt(1.5, 3.5), model.Pt(4.5, 3.5))
	assert.Len(t, onTV(g).Ruler.Stops, 2)
	strokes(g, model.Pt(1.5, 3.5), model.Pt(3.5, 5.5))
	assert.Zero(t, onTV(g))
}

func TestAMovesLengthKeepsOffEveryTagOnThePlayerScreen(t *testing.T) {
	// The walk ends in the cell 3,4, with a trooper on three sides of it.
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms+"token Rish 1,4\ntoken Trooper 3,3 3,5 4,4")
	g.PlayerScreen()
	g.Press(fyne.KeyEscape) // its notice
	holds(g, 0, model.Pt(1.5, 4.5), model.Pt(3.5, 4.5))
	texts := g.PlayerTexts()
	at := slices.IndexFunc(texts, func(text windowtest.Text) bool { return text.Text == "2 paces" })
	require.GreaterOrEqual(t, at, 0)
	box := func(text windowtest.Text) image.Rectangle {
		return image.Rect(0, 0, int(text.Size.Width), int(text.Size.Height)).Add(image.Pt(int(text.Position.X), int(text.Position.Y))).Inset(3)
	}
	for i, text := range texts {
		assert.False(t, i != at && box(text).Overlaps(box(texts[at])), text.Text)
	}
}

func TestAnAreaShowsOnceTheGMHasAimedIt(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms)
	g.Desk().ShowAction(g.Character("Rish").ID, "Force Slam")
	g.Stage.Refresh()
	assert.Zero(t, onTV(g))
	strokes(g, model.Pt(4.5, 3.5))
	assert.NotEmpty(t, onTV(g).Area)
	assert.Contains(t, onTV(g).Targets, board.Piece{At: model.Pt(4.5, 3.5), Size: 1})
	g.Command("next")
	assert.Zero(t, onTV(g))
}

func TestAPingByKeyAndByALongClick(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms)
	holds(g, 0, model.Pt(2.5, 1.5))
	for len(onTV(g).Pings) == 0 {
		(<-g.Queued)()
	}
	g.Surface().DragEnd()
	assert.InDelta(t, 2.5, onTV(g).Pings[0].At.X, 0.05)
	g.Chord(fyne.KeyM)
	g.Types("!")
	assert.Len(t, onTV(g).Pings, 1)
	assert.NotEqual(t, 1.5, onTV(g).Pings[0].At.Y)
}

func TestTrueScaleIsAskedOnceAndPannedOnTheMap(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms)
	g.PlayerScreen()
	g.Click("Screen", "Follow the action", "True scale")
	g.Types("huge")
	g.Press(fyne.KeyReturn)
	g.Sees("from 7 to 150")
	g.Press(fyne.KeyEscape)
	g.Click("Follow the action", "True scale")
	g.Types("127 cm")
	g.Press(fyne.KeyReturn)
	framing, diagonal := prefs.Of(g.App).Framing()
	assert.Equal(t, mapview.TrueScale, framing)
	assert.InDelta(t, 50, diagonal, 1e-9)
	was := g.Desk().Viewport().Part()
	strokes(g, model.Pt(2.5, 1.5), model.Pt(5.4, 1.6))
	assert.InDelta(t, was.Min.X+3, g.Desk().Viewport().Part().Min.X, 1e-9)
}
