package shell

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/exchange"
	"holoscreen/model"
)

func (g gm) drops(t *testing.T, name string, content []byte) {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, content, 0o600))
	g.drop([]string{path})
}

func TestADroppedFileIsShownBeforeItIsImported(t *testing.T) {
	g := sitDown(t, "m20", "npc Vex ac=10")
	g.drops(t, "foes.csv", []byte("name,ac\nVex,17\nRat,11\nOwl,12\nBad,high"))
	g.awaits("Import from foes.csv")
	g.sees("Left out: foes.csv: row 5: ac must be", "Name taken")
	g.click("Replace", "Owl")
	g.press(enter)
	assert.Equal(t, 17, g.value("Vex", "ac"))
	assert.Len(t, g.campaign.desk.Roster(model.NPC), 2)
	g.click("Undo Import Vex and 1 other")
	assert.Equal(t, 10, g.value("Vex", "ac"))
}

func TestEachFileThatIsNotUTF8IsPreviewedInAnEncodingOfTheGMsChoice(t *testing.T) {
	g := sitDown(t, "m20", "")
	var paths []string
	for i, content := range []string{"name\nPadmé", "name\n\xc4\xe0\xf0\xf2", "name\nZo\xeb"} {
		paths = append(paths, filepath.Join(t.TempDir(), fmt.Sprint(i, ".csv")))
		require.NoError(t, os.WriteFile(paths[i], []byte(content), 0o600))
	}
	g.drop(paths)
	g.awaits("How was 1.csv saved?")
	g.sees("Line 2 is not UTF-8 text", "Äàðò")
	g.click("Cyrillic")
	g.sees("Дарт")
	g.press(enter)
	g.awaits("How was 2.csv saved?")
	g.press(enter)
	g.awaits("Import from 3 files")
	g.press(enter)
	var names []string
	for _, listing := range g.campaign.desk.Roster(model.NPC) {
		names = append(names, listing.Name)
	}
	assert.ElementsMatch(t, []string{"Padmé", "Дарт", "Zoë"}, names)
}

func TestAPastedStatBlockCanJoinTheParty(t *testing.T) {
	g := sitDown(t, "m20", "")
	g.app.Clipboard().SetContent("Bo: Human Jedi 1\nSTR: 10 DEX: 14 MND: 8 HP: 12")
	g.click("Menu")
	g.types("clipboard")
	g.press(enter)
	g.awaits("Import from the clipboard")
	g.click("PC")
	g.press(enter)
	assert.Equal(t, model.PC, g.character("Bo").Kind)
	assert.Equal(t, partyTab, g.campaign.tab)
}

func TestAPictureDroppedOnASheetIsItsPortrait(t *testing.T) {
	var face bytes.Buffer
	require.NoError(t, png.Encode(&face, image.NewGray(image.Rect(0, 0, 8, 8))))
	g := sitDown(t, "m20", twoHeroes)
	g.drops(t, "face.png", face.Bytes())
	g.awaits("face is now among the maps")
	g.sees("drop it on a character’s sheet")
	g.click("Party")
	g.drops(t, "face.png", face.Bytes())
	assert.NotEmpty(t, g.character("Ana").Portrait)
}

func TestExportAsksBeforeReplacingAFile(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes)
	path := filepath.Join(filepath.Dir(g.campaign.desk.Path()), "Ana.md")
	require.NoError(t, os.WriteFile(path, []byte("mine"), 0o600))
	g.click("Party", "Menu")
	g.types("export")
	g.press(enter)
	g.click("Markdown", "Save")
	g.sees("is there already")
	g.click("Save")
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(saved), "## Ana")
	assert.NotContains(t, string(saved), "## Bo")
}

func TestEverythingIsExportedAndAnotherCampaignsLogIsTickedOnlyByHand(t *testing.T) {
	source := sitDown(t, "m20", "npc Vex\npc Zed\npage Plan text=Run\nnote We land\nmap Shed size=4x4\nunmap")
	source.menu("export")
	source.click("Tick everything", "Save")
	exported, err := os.ReadFile(filepath.Join(filepath.Dir(source.campaign.desk.Path()), "Test.json"))
	require.NoError(t, err)
	everything, _, err := exchange.Export{Selection: source.campaign.desk.Everything()}.Render(source.campaign.desk.Table, exchange.JSON)
	require.NoError(t, err)
	assert.Equal(t, string(everything), string(exported))

	g := sitDown(t, "m20", "note We wait")
	g.drops(t, "all.json", exported)
	g.awaits("Import from all.json")
	g.sees("WILL BE ADDED: 5 OF 6", "Map · 4 × 4", "Page · 1 word", "of another campaign")
	g.click("the log")
	g.press(enter)
	assert.Len(t, g.campaign.desk.Pages(), 1)
	assert.Len(t, g.campaign.desk.Maps(), 1)
	recap, err := g.campaign.desk.Recap(2)
	require.NoError(t, err)
	assert.Equal(t, []string{"We land."}, recap)
}
