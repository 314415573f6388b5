package shell_test

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/rules/games"
	"holoscreen/ui/window/windowtest"
)

func TestQuittingSavesWhatIsBeingTyped(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	g.Click("Party")
	g.Stage.Focus("pc/" + string(g.Character("Ana").ID) + "/secrets")
	g.Types("A spy")
	path := g.Desk().Table.Path()
	require.NoError(t, g.Release())
	assert.Equal(t, "A spy", windowtest.Start(t, g.App, path).Character("Ana").Secrets)
}

func TestASecondClickOnUndoUndoesAgain(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Command("hurt Kira 1")
	g.Command("hurt Kira 2")
	place := g.At("Undo Hurt Kira")
	test.TapCanvas(g.Canvas(), place)
	test.TapCanvas(g.Canvas(), place)
	assert.Equal(t, 24, g.Value("Kira", "hp"))
}

func TestANoticeStaysBehindOnItsScreen(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Visit("Party")
	g.Chord(fyne.KeyK)
	g.Types("hurt Kira 1")
	g.Press(fyne.KeyReturn)
	g.Sees("24 → 23")
	g.Visit("Rules")
	g.DoesNotSee("24 → 23")
}

func TestShortcutsDoNothingBehindADialog(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Chord(fyne.KeyR)
	g.Chord(fyne.KeyT)
	assert.Equal(t, "Kira", g.Turn())
	g.Types("2d1+3")
	g.Press(fyne.KeyReturn, fyne.KeyEscape)
	g.Sees("2d1+3 = 5")
}

// fits checks that the window has kept its size, and that no text runs past its right edge.
func fits(g windowtest.GM) {
	g.T.Helper()
	assert.Equal(g.T, fyne.NewSize(1280, 680), g.Canvas().Size())
	assert.Zero(g.T, g.Content().MinSize().Width)
	for _, s := range g.Texts() {
		assert.LessOrEqual(g.T, s.Position.X+s.Size.Width, float32(1280), s.Text)
	}
}

func TestEveryDemoShowsOnEveryScreen(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			g := windowtest.Start(t, windowtest.NewApp(t), "")
			g.Stage.Focus("welcome/demo/" + set.ID)
			g.Press(fyne.KeyReturn)
			g.Sees("Round", g.Turn())
			for key, landmark := range map[fyne.KeyName]string{fyne.Key2: "Ruler", fyne.Key3: "Print sheet", fyne.Key4: "Search names", fyne.Key5: "CAST", fyne.Key6: "Game night 1", fyne.Key7: "House rules", fyne.Key1: "LOG"} {
				g.Chord(key)
				for range 30 {
					g.Press(fyne.KeyDown)
				}
				fits(g)
				g.Press(fyne.KeyUp, fyne.KeyUp) // the party's list ends with the stash, and any vehicle
				g.Sees(landmark)
			}
		})
	}
}

func TestNoNameOrNoteChangesTheWindowsSize(t *testing.T) {
	name := strings.Repeat("W", 100)
	g := windowtest.Open(t, "m20", "pc "+name+" gm_notes="+strings.Repeat("x", 10_000)+"\nfight "+name+"\nadd WWW\nstart\neffect WWW "+strings.Repeat("y", 100)+"\nnote "+strings.Repeat("z", 10_000))
	g.Sees("WWW…")
	fits(g)
}

func TestThemeAndTextSize(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	lightness := func() uint32 {
		red, _, _, _ := theme.Color(theme.ColorNameBackground).RGBA()
		return red >> 8
	}
	g.Chord(fyne.KeyComma)
	g.Click("Dark")
	assert.Less(t, lightness(), uint32(30))
	g.Click("Light", "+")
	assert.Greater(t, lightness(), uint32(200))
	assert.InDelta(t, 14.3, theme.TextSize(), 0.01)
}

func TestAPictureDroppedOnASheetIsItsPortrait(t *testing.T) {
	var face bytes.Buffer
	require.NoError(t, png.Encode(&face, image.NewGray(image.Rect(0, 0, 8, 8))))
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	g.Drops("face.png", face.Bytes())
	g.Awaits("face is now among the maps")
	g.Sees("drop it on a character’s sheet")
	g.Click("Party")
	g.Drops("face.png", face.Bytes())
	assert.NotEmpty(t, g.Character("Ana").Portrait)
}
