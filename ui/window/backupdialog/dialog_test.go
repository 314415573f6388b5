package backupdialog_test

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/storage/backup"
	"holoscreen/ui/window/windowtest"
)

func backUp(g windowtest.GM) {
	_, err := backup.StoreOfOpen(g.Desk().Table.File()).Take(g.T.Context(), g.Desk().Table.File())
	require.NoError(g.T, err)
}

func TestSaveACopyLeavesTheGameWhereItIs(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	path := g.Desk().Table.Path()
	g.Menu("save a copy")
	g.Press(fyne.KeyReturn)
	g.Awaits("Saved " + filepath.Dir(path))
	assert.Equal(t, path, g.Desk().Table.Path())
	copies, err := filepath.Glob(filepath.Join(filepath.Dir(path), "test *.holoscreen"))
	require.NoError(t, err)
	require.Len(t, copies, 1)
	assert.Equal(t, "Kira", windowtest.Start(t, windowtest.NewApp(t), copies[0]).Turn())
}

func TestRestoringKeepsTheCurrentFileToComeBackTo(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	backUp(g)
	g.Chord(fyne.KeyT)
	for _, turn := range []string{"Kira", "Stormtrooper 1"} {
		g.Menu("backups")
		g.Awaits("Round 1 of Hangar")
		g.Press(fyne.KeyReturn, fyne.KeyReturn)
		g.Sees("The file that was here is kept among the backups")
		assert.Equal(t, turn, g.Turn())
	}
}

func TestADamagedFileIsLeftAloneAndItsBackupOffered(t *testing.T) {
	first := windowtest.Open(t, "m20", windowtest.Hangar)
	backUp(first)
	path, when := first.Desk().Table.Path(), backup.StoreOfOpen(first.Desk().Table.File()).List()[0].When()
	first.Leave()
	require.NoError(t, os.Truncate(path, 9000))

	g := windowtest.Start(t, windowtest.NewApp(t), path)
	g.Sees("is damaged", "left alone")
	g.Awaits("Backup of " + when)
	g.Click("Backup of " + when + "…")
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	assert.Equal(t, "Kira", g.Turn())
	kept := backup.StoreOfOpen(g.Desk().Table.File()).List()[0]
	assert.Equal(t, backup.BeforeRestoring, kept.Reason)
	assert.EqualValues(t, 9000, kept.Size)
}
