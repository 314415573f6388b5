package welcome_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/ui/window/prefs"
	"holoscreen/ui/window/windowtest"
)

func TestANewCampaignIsThereAtTheNextStart(t *testing.T) {
	app := windowtest.NewApp(t)
	g := windowtest.Start(t, app, "")
	g.Types("Game #2: Who?")
	g.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyUp, fyne.KeyReturn)
	g.Sees("Begin with the party")
	assert.Equal(t, "m20", g.Desk().Table.Campaign().Rules)
	assert.FileExists(t, filepath.Join(prefs.Folder(), "Game #2 Who.holoscreen"))
	g.Click("NPCs")
	require.NoError(t, g.Release())

	g = windowtest.Start(t, app, "")
	g.Sees("Game #2: Who?", "No NPCs yet")
	g.Chord(fyne.KeyO)
	g.Click("Game #2 Who")
	g.Sees("Begin with the party")
}

func TestAForeignFileIsExplainedAndLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notes.holoscreen")
	require.NoError(t, os.WriteFile(path, []byte("my notes"), 0o600))
	g := windowtest.Start(t, windowtest.NewApp(t), path)
	g.Sees("is not a Holoscreen campaign", "New campaign")
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "my notes", string(data))
}
