package mapscreen_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/window/windowtest"
)

func clicks(g windowtest.GM, places ...model.Point) {
	for _, place := range places {
		strokes(g, place)
	}
}

func TestWallsAreDrawnFromCornerToCornerAndReshaped(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms)
	g.Click("Wall")
	clicks(g, model.Pt(1.1, 0.9), model.Pt(3.8, 1.2), model.Pt(5, 5))
	g.Chord(fyne.KeyZ)
	clicks(g, model.Pt(4, 2), model.Pt(4, 2), model.Pt(9, 6))
	g.Press(fyne.KeyEscape)
	require.Len(t, g.Map().Marks, 5, "a double click has ended it")
	assert.Equal(t, []model.Point{model.Pt(4, 1), model.Pt(4, 2)}, lastMark(g).Points, "it goes on from before the undone piece")

	strokes(g, model.Pt(4, 1), model.Pt(5.1, 0.8))
	assert.Equal(t, []model.Point{model.Pt(1, 1), model.Pt(5, 1)}, g.Map().Marks[3].Points)
	assert.Equal(t, []model.Point{model.Pt(5, 1), model.Pt(4, 2)}, lastMark(g).Points)

	g.Click("Window")
	clicks(g, model.Pt(6, 6), model.Pt(6, 7), model.Pt(8, 7))
	assert.Equal(t, model.Window, lastMark(g).Kind)
	assert.Equal(t, []model.Point{model.Pt(6, 6), model.Pt(6, 7)}, lastMark(g).Points)
}

func TestAreasAreDraggedOrClicked(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms)
	g.Click("Ground")
	strokes(g, model.Pt(8, 1), model.Pt(10, 3))
	assert.Equal(t, model.Rough, lastMark(g).Kind)
	g.Click("Cover")
	clicks(g, model.Pt(1, 1), model.Pt(4, 1), model.Pt(1, 5))
	g.Press(fyne.KeyReturn)
	assert.Equal(t, model.Cover, lastMark(g).Kind)
	assert.Equal(t, []model.Point{model.Pt(1, 1), model.Pt(4, 1), model.Pt(1, 5), model.Pt(1, 1)}, lastMark(g).Points)
	g.Click("Erase")
	clicks(g, model.Pt(9, 2))
	assert.Len(t, g.Map().Marks, 4)
}

func TestAClickOnASecretDoorAsksFirst(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms+"wall 6,6 6,7 door secret locked")
	clicks(g, model.Pt(6, 6.5))
	assert.False(t, lastMark(g).Open)
	g.Click("Unlock and open the door")
	assert.True(t, lastMark(g).Open)
}

func TestOneClickRevealsARoom(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms+"fog on")
	g.Click("Fog")
	clicks(g, model.Pt(9, 6))
	assert.Equal(t, model.Between(model.Pt(6, 0), model.Pt(12, 8)), g.Map().Fog.Extent())
}

func TestLiningUpKeepsFractionsAndTheOffset(t *testing.T) {
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, 2300, 1200))))
	g := windowtest.OpenAtMap(t, "m20", windowtest.Hangar)
	g.Drops("Deck.png", data.Bytes())
	g.Awaits("Do the dots fit")
	crossing := func(column, row, slip float64) model.Point {
		return model.Pt(17+52.08*column+slip, 30+52.08*row).Times(g.Map().Frame.Size().X / 2300)
	}
	strokes(g, crossing(2, 2, -1), crossing(5, 5, 1))
	clicks(g, crossing(18, 10, 0), crossing(42, 21, 0))
	g.Press(fyne.KeyReturn)
	lined := board.Lattice{Cell: 1}.OnPicture(g.Desk().Table.Maps().All()[0])
	assert.InDelta(t, 52.08, lined.Cell, 0.03)
	assert.InDelta(t, 0, lined.Corner.Minus(model.Pt(17, 30)).Length(), 1.5)
}
