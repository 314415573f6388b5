package shell_test

import (
	"os"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/crash"
	"holoscreen/ui/window/windowtest"
)

func loseTheFile(g windowtest.GM) (path string) {
	path = g.Desk().Table.Path()
	if err := os.Remove(path); err != nil {
		g.T.Skip("an open file cannot be removed here:", err)
	}
	return path
}

func TestAFileThatIsRemovedIsNotShownAsSavedAndPlayGoesOnInACopy(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Chord(fyne.KeyT)
	path := loseTheFile(g)
	g.Chord(fyne.KeyT)
	g.Sees("Not saved", "was moved, removed or replaced", "That was not done")
	assert.Equal(t, "Stormtrooper 1", g.Turn())

	g.Click("Save a copy…")
	g.Press(fyne.KeyReturn)
	g.Awaits("The campaign is now")
	g.DoesNotSee("Not saved")
	assert.FileExists(t, path)
	g.Chord(fyne.KeyZ)
	assert.Equal(t, "Kira", g.Turn(), "the copy has the history too")
}

func TestLeavingACampaignThatIsInNoFileAsksFirst(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	loseTheFile(g)
	g.Chord(fyne.KeyO)
	g.Sees("Save a copy first?")
	g.Press(fyne.KeyEscape)
	require.NotNil(t, g.Desk())
	g.Chord(fyne.KeyO)
	g.Click("Close anyway")
	assert.Nil(t, g.Desk())
}

func TestABackupThatFailsIsShown(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	require.NoError(t, os.WriteFile(g.Scheduler().Folder(), nil, 0o600))
	g.Scheduler().BackUpNow()
	g.Awaits("Backup failed")
	g.Click("Backup failed")
	g.Sees("No backup was made")
	require.NoError(t, os.Remove(g.Scheduler().Folder()))
	g.Click("Back up now")
	g.Awaits("Round 1 of Hangar")
	g.DoesNotSee("No backup was made")
}

func TestAfterACrashTheCampaignIsOpenAndTheLogIsNamed(t *testing.T) {
	first := windowtest.Open(t, "m20", windowtest.Hangar)
	path := first.Desk().Table.Path()
	first.Leave()
	g := windowtest.StartAfter(t, windowtest.NewApp(t), path, &crash.Restarter{Last: &crash.Report{Log: "crash-1.log"}})
	g.Sees("had to start again", "crash-1.log", "Show the log")
	g.Press(fyne.KeyEscape)
	assert.Equal(t, "Kira", g.Turn())
}
