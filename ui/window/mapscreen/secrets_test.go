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
	"holoscreen/ui/window/windowtest"
)

func TestALabelIsMarkedAsTheGMsUntilItIsShared(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms+"label 9,6 Reactor")
	g.Sees("GM: Reactor")
	g.Click("Label")
	strokes(g, model.Pt(9, 6))
	g.Click("Let the players see it")
	g.DoesNotSee("GM: Reactor")
	assert.False(t, lastMark(g).Secret)
}

func TestAPictureIsCoveredUntilOneClickShowsIt(t *testing.T) {
	var data bytes.Buffer
	require.NoError(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, 700, 350))))
	g := windowtest.OpenAtMap(t, "m20", windowtest.Hangar)
	g.Drops("Deck.png", data.Bytes())
	g.Awaits("Do the dots fit")
	g.Press(fyne.KeyReturn)
	assert.True(t, g.Map().Fog.Extent().Empty())
	g.Click("Show it all")
	assert.Equal(t, g.Map().Bounds(), g.Map().Fog.Extent())
	g.DoesNotSee("Show it all")
}

func TestThePartyIsPlacedInASceneInPreparation(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms+"scene Later\nmap Rooms")
	g.Command("scene Later") // the window opens on the live one
	assert.True(t, g.Map().Fog.Extent().Empty())
	g.Click("Place the party")
	assert.True(t, g.Map().InSight.Revealed(place(g, "Rish")))
	g.DoesNotSee("Place the party")
}
