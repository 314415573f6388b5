package shell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
)

const twoHeroes = `
pc Ana species=Human class=Soldier str=12 dex=14 mnd=10 hp_rolls=6 credits=600
pc Bo species=Cerean class=Jedi level=2 str=10 dex=10 mnd=10 hp_rolls=7 xp=20
`

func TestASheetIsEditedInPlaceAndExplainsItsNumbers(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes)
	g.click("Party", "Human")
	g.types("woo")
	g.click("Wookiee")
	assert.Equal(t, 16, g.value("Ana", "str"))
	g.click("+", "Max HP")
	g.sees("Max HP 23 STR 17 A d6 for each level +6")

	g.click("Add modifier…")
	g.types("2")
	g.press(tab)
	g.types("Stims")
	g.press(enter)
	g.sees("Max HP 25", "Stims +2")
	g.click("Override…")
	g.types("40")
	g.press(enter)
	assert.Equal(t, 40, g.value("Ana", "max_hp"))
}

func TestAChoiceSaysWhatItWouldChange(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes)
	g.click("Party", "Soldier")
	g.sees("Physical -3, Subterfuge +3")
}

func TestGearIsFoundByItsBeginningAndBought(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes)
	g.click("Party", "+ Add gear")
	g.types("blaster pi")
	g.click("Buy")
	assert.Equal(t, []model.Item{{Name: "Blaster Pistol", Quantity: 1}}, g.character("Ana").Gear)
	assert.Equal(t, 100, g.value("Ana", "credits"))

	g.click("+ Add gear")
	g.types("blaster pi")
	g.click("Buy")
	g.sees("That costs 500 credits, and Ana has 100")
}

func TestATypedNoteLandsOnItsOwnCharacterAsOneStep(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes)
	g.click("Party")
	g.Stage.Focus("pc/" + string(g.character("Ana").ID) + "/notes")
	g.types("Owes Jabba")
	g.sees("Editing")
	g.click("Bo")
	g.sees("Saved", "Undo Ana: notes")
	assert.Equal(t, []string{"Owes Jabba", ""}, []string{g.character("Ana").Notes, g.character("Bo").Notes})
	g.chord(fyne.KeyZ)
	assert.Empty(t, g.character("Ana").Notes)
}

func TestQuittingSavesWhatIsBeingTyped(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes)
	g.click("Party")
	g.Stage.Focus("pc/" + string(g.character("Ana").ID) + "/secrets")
	g.types("A spy")
	path := g.campaign.desk.Path()
	require.NoError(t, g.Release())
	assert.Equal(t, "A spy", start(t, g.app, path).character("Ana").Secrets)
}

func TestNotesAreSavedAsTheyAreTypedAndUndoneAsOne(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes)
	g.click("Party")
	g.Stage.Focus("pc/" + string(g.character("Ana").ID) + "/notes")
	for _, words := range []string{"Owes", " Jabba"} {
		g.types(words)
		g.Stage.SaveEdit() // as a pause in the typing does
	}
	assert.Equal(t, "Owes Jabba", g.character("Ana").Notes)
	g.chord(fyne.KeyZ)
	assert.Empty(t, g.character("Ana").Notes)
}

func TestARefusedEditStopsTheClickThatEndedIt(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes)
	g.click("Party")
	g.Stage.Focus("pc/" + string(g.character("Ana").ID) + "/set/hp_rolls")
	g.types("abc")
	g.click("+")
	g.sees(`must be a whole number`)
	assert.Equal(t, 12, g.value("Ana", "str"))
}

func TestAClickAfterARenameOpensTheRowThatWasThere(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes)
	g.click("Party")
	g.press(enter, enter)
	g.types("Zed")
	g.click("Bo")
	assert.Equal(t, []model.ID{g.character("Bo").ID}, g.campaign.subjects())
	assert.Equal(t, 12, g.value("Zed", "str"))
}

func TestLevelUpAndRest(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes+"hurt Bo 15")
	g.click("Party", "Bo", "Level up…")
	g.types("5")
	g.click("later", "STR")
	g.sees("STR +1", "Max HP +6")
	g.click("Level up")
	assert.Equal(t, []int{3, 11, 23, 0}, []int{g.value("Bo", "level"), g.value("Bo", "str"), g.value("Bo", "max_hp"), g.value("Bo", "xp")})

	g.press(escape)
	g.click("Rest…", "Some time")
	g.sees("HP 8 → 11")
	g.press(enter)
	assert.Equal(t, 11, g.value("Bo", "hp"))
}

func TestTheWholePartySideBySide(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes)
	g.click("Party", "Whole party")
	g.sees("AC 12 10", "Max HP 18 17")
}

func TestAQuickNPCIsFoundByTagAndDuplicated(t *testing.T) {
	g := sitDown(t, "m20", "npc Bex tags=docks\nnpc Zed tags=empire")
	g.click("NPCs", "New")
	g.types("Guard")
	g.press(tab)
	g.types("3")
	g.press(tab, tab)
	g.types("15")
	g.press(enter)
	assert.Equal(t, []int{13, 15}, []int{g.value("Guard", "max_hp"), g.value("Guard", "ac")}) // 3d8 is 13.5

	g.click("More", "Duplicate")
	g.types("Captain")
	g.press(enter)
	assert.Equal(t, 15, g.value("Captain", "ac"))

	g.click("empire")
	g.sees("Zed")
	g.doesNotSee("Bex")
}

func TestAStockAntagonistIsCopiedToTheRoster(t *testing.T) {
	g := sitDown(t, "m20", "")
	g.click("NPCs")
	g.types("ranc")
	g.click("Copy to roster…")
	g.types("Pateesa")
	g.press(enter)
	assert.Equal(t, 150, g.value("Pateesa", "max_hp")) // 12d12 + 72
}

func TestPrintingAsksBeforeReplacingAFile(t *testing.T) {
	g := sitDown(t, "m20", twoHeroes)
	path := filepath.Join(filepath.Dir(g.campaign.desk.Path()), "Ana.pdf")
	require.NoError(t, os.WriteFile(path, []byte("mine"), 0o600))
	contents := func() string {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(data)
	}
	g.click("Party", "Print sheet", "Save PDF")
	g.sees("Ana.pdf is there already")
	assert.Equal(t, "mine", contents())
	g.click("Save PDF")
	assert.True(t, strings.HasPrefix(contents(), "%PDF"))
}

func TestArrowsMoveAboutASheetAndThenTheList(t *testing.T) {
	g := sitDown(t, "m20", "pc Ana species=Human class=Soldier str=10 dex=10\npc Bo")
	g.visit(partyTab)
	g.press(enter, down, down) // from the name, past the species, to the plus of STR
	g.types(" ")
	g.press(fyne.KeyRight)
	g.types(" ")
	assert.Equal(t, []int{11, 9}, []int{g.value("Ana", "str"), g.value("Ana", "dex")})

	g.press(escape, down)
	assert.Equal(t, []model.ID{g.character("Bo").ID}, g.campaign.subjects())
}

func TestAListAndASheetStayPutUnderTheMouse(t *testing.T) {
	g := sitDown(t, "d20", "pc Ana str=6")
	g.visit(partyTab)
	stats := g.at("STATS")
	g.command("set Ana str=13")
	g.sees("Against the rules")
	assert.Equal(t, stats, g.at("STATS"))

	g.click("+ Add")
	done := g.at("Done")
	g.types("force push")
	assert.Equal(t, done, g.at("Done"))
}
