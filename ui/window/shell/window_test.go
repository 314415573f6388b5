package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/rules/games"
	"holoscreen/ui/window/prefs"
)

func TestANewCampaignIsThereAtTheNextStart(t *testing.T) {
	app := newApp(t)
	g := start(t, app, "")
	g.types("Game #2: Who?")
	g.press(down, down, fyne.KeyUp, enter)
	g.sees("Begin with the party")
	assert.Equal(t, "m20", g.campaign.desk.Campaign().Rules)
	assert.FileExists(t, filepath.Join(prefs.Folder(), "Game #2 Who.holoscreen"))
	g.click("NPCs")
	require.NoError(t, g.Release())

	g = start(t, app, "")
	g.sees("Game #2: Who?", "No NPCs yet")
	g.chord(fyne.KeyO)
	g.click("Game #2 Who")
	g.sees("Begin with the party")
}

func TestAForeignFileIsExplainedAndLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes.holoscreen")
	require.NoError(t, os.WriteFile(path, []byte("my notes"), 0o600))
	g := start(t, newApp(t), path)
	g.sees("is not a Holoscreen campaign", "New campaign")
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "my notes", string(data))
}

// fits checks that the window has kept its size, and that no text runs past its right edge.
func (g gm) fits() {
	g.t.Helper()
	assert.Equal(g.t, fyne.NewSize(1280, 680), g.Canvas().Size())
	assert.Zero(g.t, g.Content().MinSize().Width)
	for _, s := range g.texts() {
		assert.LessOrEqual(g.t, s.position.X+s.size.Width, float32(1280), s.text)
	}
}

func TestEveryDemoShowsOnEveryScreen(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			g := start(t, newApp(t), "")
			g.Stage.Focus("welcome/demo/" + set.ID)
			g.press(enter)
			g.sees("Round", g.turn())
			for key, landmark := range map[fyne.KeyName]string{fyne.Key2: "Ruler", fyne.Key3: "Print sheet", fyne.Key4: "Search names", fyne.Key5: "OPPOSITION", fyne.Key6: "Game night 1", fyne.Key7: "House rules", fyne.Key1: "LOG"} {
				g.chord(key)
				for range 30 {
					g.press(down)
				}
				g.fits()
				g.sees(landmark)
			}
		})
	}
}

func TestNoNameOrNoteChangesTheWindowsSize(t *testing.T) {
	name := strings.Repeat("W", 100)
	g := sitDown(t, "m20", "pc "+name+" gm_notes="+strings.Repeat("x", 10_000)+"\nfight "+name+"\nadd WWW\nstart\neffect WWW "+strings.Repeat("y", 100)+"\nnote "+strings.Repeat("z", 10_000))
	g.sees("WWW…")
	g.fits()
}

func TestThemeAndTextSize(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	lightness := func() uint32 {
		red, _, _, _ := theme.Color(theme.ColorNameBackground).RGBA()
		return red >> 8
	}
	g.chord(fyne.KeyComma)
	g.click("Dark")
	assert.Equal(t, uint32(0x0e), lightness())
	g.click("Light", "+")
	assert.Greater(t, lightness(), uint32(200))
	assert.InDelta(t, 14.3, theme.TextSize(), 0.01)
}

func TestEveryShortcutIsListedAndUnique(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.chord(fyne.KeySlash)
	taken := map[string]string{}
	for _, a := range g.actions() {
		if a.key != "" {
			g.sees(a.chord() + " " + a.name)
			assert.Empty(t, taken[a.chord()], a.name)
			taken[a.chord()] = a.name
		}
	}
}
