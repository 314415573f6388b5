package exchangedialog_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/exchange"
	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

func TestADroppedFileIsShownBeforeItIsImported(t *testing.T) {
	g := windowtest.Open(t, "m20", "npc Vex ac=10")
	g.Drops("foes.csv", []byte("name,ac\nVex,17\nRat,11\nOwl,12\nBad,high"))
	g.Awaits("Import from foes.csv")
	g.Sees("Left out: foes.csv: row 5: ac must be", "Name taken")
	g.Click("Replace", "Owl")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 17, g.Value("Vex", "ac"))
	assert.Len(t, g.Desk().Table.Roster().List(model.NPC), 2)
	g.Click("Undo Import Vex and 1 other")
	assert.Equal(t, 10, g.Value("Vex", "ac"))
}

func TestEachFileThatIsNotUTF8IsPreviewedInAnEncodingOfTheGMsChoice(t *testing.T) {
	g := windowtest.Open(t, "m20", "")
	var paths []string
	for i, content := range []string{"name\nPadmé", "name\n\xc4\xe0\xf0\xf2", "name\nZo\xeb"} {
		paths = append(paths, filepath.Join(t.TempDir(), fmt.Sprint(i, ".csv")))
		require.NoError(t, os.WriteFile(paths[i], []byte(content), 0o600))
	}
	g.Drop(paths)
	g.Awaits("How was 1.csv saved?")
	g.Sees("Line 2 is not UTF-8 text", "Äàðò")
	g.Click("Cyrillic")
	g.Sees("Дарт")
	g.Press(fyne.KeyReturn)
	g.Awaits("How was 2.csv saved?")
	g.Press(fyne.KeyReturn)
	g.Awaits("Import from 3 files")
	g.Press(fyne.KeyReturn)
	var names []string
	for _, listing := range g.Desk().Table.Roster().List(model.NPC) {
		names = append(names, listing.Name)
	}
	assert.ElementsMatch(t, []string{"Padmé", "Дарт", "Zoë"}, names)
}

func TestAPastedStatBlockCanJoinTheParty(t *testing.T) {
	g := windowtest.Open(t, "m20", "")
	g.App.Clipboard().SetContent("Bo: Human Jedi 1\nSTR: 10 DEX: 14 MND: 8 HP: 12")
	g.Click("Menu")
	g.Types("clipboard")
	g.Press(fyne.KeyReturn)
	g.Awaits("Import from the clipboard")
	g.Click("PC")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, model.PC, g.Character("Bo").Kind)
	assert.Equal(t, "Party", g.Tab())
}

func TestExportAsksBeforeReplacingAFile(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	path := filepath.Join(filepath.Dir(g.Desk().Table.Path()), "Ana.md")
	require.NoError(t, os.WriteFile(path, []byte("mine"), 0o600))
	g.Click("Party", "Menu")
	g.Types("export")
	g.Press(fyne.KeyReturn)
	g.Click("Markdown", "Save")
	g.Sees("is there already")
	g.Click("Save")
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(saved), "## Ana")
	assert.NotContains(t, string(saved), "## Bo")
}

func TestEverythingIsExportedAndAnotherCampaignsLogIsTickedOnlyByHand(t *testing.T) {
	source := windowtest.Open(t, "m20", "npc Vex\npc Zed\npage Plan text=Run\nnote We land\nmap Shed size=4x4\nunmap")
	source.Menu("export")
	source.Click("Tick everything", "Save")
	exported, err := os.ReadFile(filepath.Join(filepath.Dir(source.Desk().Table.Path()), "Test.json"))
	require.NoError(t, err)
	everything, _, err := exchange.Export{Selection: source.Desk().Table.Bundles().Everything()}.Render(source.Desk().Table, exchange.JSON)
	require.NoError(t, err)
	assert.Equal(t, string(everything), string(exported))

	g := windowtest.Open(t, "m20", "note We wait")
	g.Drops("all.json", exported)
	g.Awaits("Import from all.json")
	g.Sees("WILL BE ADDED: 5 OF 6", "Map · 4 × 4", "Page · 1 word", "of another campaign")
	g.Click("the log")
	g.Press(fyne.KeyReturn)
	assert.Len(t, g.Desk().Table.Pages().All(), 1)
	assert.Len(t, g.Desk().Table.Maps().All(), 1)
	recap, err := g.Desk().Table.Log().Recap(2)
	require.NoError(t, err)
	assert.Equal(t, []string{"We land."}, recap)
}
