package shell_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/storage"
	"holoscreen/ui/window/filedialog"
	"holoscreen/ui/window/windowtest"
)

func contentsOf(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestTheSystemsDialogSavesAPDF(t *testing.T) {
	g, folder := windowtest.Open(t, "m20", windowtest.TwoHeroes), t.TempDir()
	system, path := g.UseFileDialogs(), filepath.Join(folder, "Heroes.pdf")
	g.Click("Party", "Print sheet", "Save PDF…")
	asked := system.Answer("", nil)
	assert.Equal(t, filedialog.Request{Kind: filedialog.Save, Title: "Save the PDF", Folder: filepath.Dir(g.Desk().Table.Path()), Name: "Ana.pdf", Endings: []string{".pdf"}}, asked)
	assert.NoFileExists(t, filepath.Join(asked.Folder, asked.Name), "it was cancelled")

	require.NoError(t, os.WriteFile(path, []byte("mine"), 0o600))
	g.Click("Save PDF…")
	system.Answer(filepath.Join(folder, "Heroes"), nil)
	g.Sees("Heroes.pdf is there already")
	g.Press(fyne.KeyEscape)
	assert.Equal(t, "mine", contentsOf(t, path), "the system asked about another name")

	g.Click("Save PDF…")
	system.Answer(path, nil)
	assert.True(t, strings.HasPrefix(contentsOf(t, path), "%PDF"), "the system has asked about this one")
	g.DoesNotSee("Save PDF")
}

func TestNoAnswerOfTheSystemsHarmsACampaign(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	system, open := g.UseFileDialogs(), g.Desk().Table.Path()
	renamed := filepath.Join(t.TempDir(), "old.json")
	require.NoError(t, g.Desk().Table.File().CopyTo(t.Context(), renamed))
	before := contentsOf(t, renamed)

	g.Menu("Export")
	g.Click("Save…")
	system.Answer(renamed, nil)
	g.Sees("Not saved", "was left alone")
	assert.Equal(t, before, contentsOf(t, renamed))
	g.Click("Choose again…")
	system.Answer(open, nil)
	assert.Contains(t, contentsOf(t, open+".json"), "Ana")

	g.Menu("Import a file or a campaign")
	system.Answer(open, nil)
	g.Sees("That is this campaign itself")

	g.Menu("Save a copy")
	system.Answer(open, nil)
	g.Awaits("was left alone")
	g.Click("Choose again…")
	system.Answer(filepath.Join(filepath.Dir(renamed), "Spare"), nil)
	g.Awaits("Saved " + renamed[:1]) // the path may wrap anywhere
	assert.True(t, storage.IsCampaign(filepath.Join(filepath.Dir(renamed), "Spare"+storage.Extension)))
	require.NoError(t, g.Desk().Table.File().CheckFile())
}

func TestTheSystemsDialogsOpenACampaignAndChooseAFolder(t *testing.T) {
	g, folder := windowtest.Start(t, windowtest.NewApp(t), ""), t.TempDir()
	system := g.UseFileDialogs()
	g.Types("Embers")
	g.Click("Browse…")
	assert.Equal(t, filedialog.Folder, system.Answer(folder, nil).Kind)
	g.Click("Create")
	path := filepath.Join(folder, "Embers"+storage.Extension)
	require.FileExists(t, path)

	g.Chord(fyne.KeyO)
	g.Click("Open…", "Cancel")
	system.Answer(path, nil)
	assert.Nil(t, g.Desk(), "the answer came after it was called off")
	g.Click("Open…")
	system.Answer(path, nil)
	require.NotNil(t, g.Desk())
}

func TestOurDialogsTakeOverFromOnesThatFail(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	system := g.UseFileDialogs()
	g.Menu("Import a file or a campaign")
	system.Answer("", errors.New("no backend"))
	g.Sees("Type a name, or paste a path")
	g.Press(fyne.KeyEscape)

	system = g.UseFileDialogs()
	g.Menu("Export")
	g.DoesNotSee("File name")
	g.Click("Save…", "It did not open", "Close")
	system.Answer("", nil)
	g.Sees("File name")
	g.Click("Save")
	assert.FileExists(t, filepath.Join(filepath.Dir(g.Desk().Table.Path()), "Ana.json"))
}
