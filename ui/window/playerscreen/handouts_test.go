package playerscreen_test

import (
	"bytes"
	"image/color"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/disintegration/imaging"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/windowtest"
)

func TestADroppedPictureIsShownAndTakenDownByOneKey(t *testing.T) {
	red := color.NRGBA{R: 255, A: 255}
	var file bytes.Buffer
	require.NoError(t, imaging.Encode(&file, imaging.New(64, 36, red), imaging.PNG))
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	before := g.PlayerScreen()
	g.Visit("Notes")
	g.Drops("red_sky.png", file.Bytes())
	g.Awaits("red sky")
	assert.True(t, samePicture(before, g.PlayerScreen()))
	g.Press(fyne.KeyReturn)
	g.Sees("Up now", "Shown on night 1")
	for color.NRGBAModel.Convert(g.PlayerScreen().At(480, 270)) != red {
		select {
		case do := <-g.Queued:
			do()
		case <-time.After(time.Minute):
			require.Fail(t, "the picture never showed")
		}
	}
	g.Press(fyne.KeyReturn)
	assert.True(t, samePicture(before, g.PlayerScreen()))
}

func TestAHandoutIsPickedWithoutLeavingTheFightAndItsNameIsNotShown(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar+"handout Forgery text=Run\nhandout Letter text=Run\nshow Letter")
	letter := g.PlayerScreen()
	g.Chord(fyne.KeyH)
	g.Press(fyne.KeyReturn)
	assert.False(t, samePicture(letter, g.PlayerScreen()))
	g.Chord(fyne.KeyH)
	g.Click("Forgery")
	assert.True(t, samePicture(letter, g.PlayerScreen()))
	assert.Equal(t, "Table", g.Tab())
}

func TestTheGMsThemeAndTextSizeDoNotChangeThePlayerScreen(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	want := g.PlayerScreen()
	g.App.Settings().SetTheme(kit.Theme{Shading: kit.Light, Zoom: 2})
	g.ShiftChord(fyne.KeyB)
	g.ShiftChord(fyne.KeyB)
	assert.True(t, samePicture(want, g.PlayerScreen()))
}
