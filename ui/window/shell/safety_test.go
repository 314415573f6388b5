package shell

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/crash"
	"holoscreen/storage/backup"
)

func (g gm) menu(item string) {
	g.chord(fyne.KeyG)
	g.types(item)
	g.press(enter)
}

// backUp makes a backup as the keeper would.
func (g gm) backUp() {
	_, err := g.campaign.keeper.Take(g.t.Context(), g.campaign.desk.Table)
	require.NoError(g.t, err)
}

func (g gm) loseTheFile() (path string) {
	path = g.campaign.desk.Path()
	if err := os.Remove(path); err != nil {
		g.t.Skip("an open file cannot be removed here:", err)
	}
	return path
}

func TestAFileThatIsRemovedIsNotShownAsSavedAndPlayGoesOnInACopy(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.chord(fyne.KeyT)
	path := g.loseTheFile()
	g.chord(fyne.KeyT)
	g.sees("Not saved", "was moved, removed or replaced", "That was not done")
	assert.Equal(t, "Stormtrooper 1", g.turn())

	g.click("Save a copy…")
	g.press(enter)
	g.awaits("The campaign is now")
	g.doesNotSee("Not saved")
	assert.FileExists(t, path)
	g.chord(fyne.KeyZ)
	assert.Equal(t, "Kira", g.turn(), "the copy has the history too")
}

func TestLeavingACampaignThatIsInNoFileAsksFirst(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.loseTheFile()
	g.chord(fyne.KeyO)
	g.sees("Save a copy first?")
	g.press(escape)
	require.NotNil(t, g.campaign)
	g.chord(fyne.KeyO)
	g.click("Close anyway")
	assert.Nil(t, g.campaign)
}

func TestSaveACopyLeavesTheGameWhereItIs(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	path := g.campaign.desk.Path()
	g.menu("save a copy")
	g.press(enter)
	g.awaits("Saved " + filepath.Dir(path))
	assert.Equal(t, path, g.campaign.desk.Path())
	copies, err := filepath.Glob(filepath.Join(filepath.Dir(path), "test *.holoscreen"))
	require.NoError(t, err)
	require.Len(t, copies, 1)
	assert.Equal(t, "Kira", start(t, newApp(t), copies[0]).turn())
}

func TestRestoringKeepsTheCurrentFileToComeBackTo(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.backUp()
	g.chord(fyne.KeyT)
	for _, turn := range []string{"Kira", "Stormtrooper 1"} {
		g.menu("backups")
		g.awaits("Round 1 of Hangar")
		g.press(enter, enter)
		g.sees("The file that was here is kept among the backups")
		assert.Equal(t, turn, g.turn())
	}
}

func TestADamagedFileIsLeftAloneAndItsBackupOffered(t *testing.T) {
	first := sitDown(t, "m20", hangar)
	first.backUp()
	path, when := first.campaign.desk.Path(), first.campaign.keeper.List()[0].When()
	first.leave()
	require.NoError(t, os.Truncate(path, 9000))

	g := start(t, newApp(t), path)
	g.sees("is damaged", "left alone")
	g.awaits("Backup of " + when)
	g.click("Backup of " + when + "…")
	g.press(enter, enter)
	assert.Equal(t, "Kira", g.turn())
	kept := g.campaign.keeper.List()[0]
	assert.Equal(t, backup.BeforeRestoring, kept.Occasion)
	assert.EqualValues(t, 9000, kept.Size)
}

func TestABackupThatFailsIsShown(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	require.NoError(t, os.WriteFile(g.campaign.keeper.Folder(), nil, 0o600))
	g.campaign.keeper.Ask()
	g.awaits("Backup failed")
	g.click("Backup failed")
	g.sees("No backup was made")
	require.NoError(t, os.Remove(g.campaign.keeper.Folder()))
	g.click("Back up now")
	g.awaits("Round 1 of Hangar")
	g.doesNotSee("No backup was made")
}

func TestAfterACrashTheCampaignIsOpenAndTheLogIsNamed(t *testing.T) {
	first := sitDown(t, "m20", hangar)
	path := first.campaign.desk.Path()
	first.leave()
	g := startWith(t, newApp(t), path, &crash.Restarter{Last: &crash.Report{Log: "crash-1.log"}}, backup.Pace{Look: time.Hour, Backup: time.Hour})
	g.sees("had to start again", "crash-1.log", "Show the log")
	g.press(escape)
	assert.Equal(t, "Kira", g.turn())
}
