package partyscreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/ui/window/partyscreen"
	"holoscreen/ui/window/windowtest"
)

func TestASheetIsEditedInPlaceAndExplainsItsNumbers(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	g.Click("Party", "Human")
	g.Types("woo")
	g.Click("Wookiee")
	assert.Equal(t, 16, g.Value("Ana", "str"))
	g.Click("+", "Max HP")
	g.Sees("Max HP 23 STR 17 A d6 for each level +6")

	g.Click("Add modifier…")
	g.Types("2")
	g.Press(fyne.KeyTab)
	g.Types("Stims")
	g.Press(fyne.KeyReturn)
	g.Sees("Max HP 25", "Stims +2")
	g.Click("Override…")
	g.Types("40")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 40, g.Value("Ana", "max_hp"))
}

func TestAChoiceSaysWhatItWouldChange(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	g.Click("Party", "Soldier")
	g.Sees("Physical -3, Subterfuge +3")
}

func TestATypedNoteLandsOnItsOwnCharacterAsOneStep(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	g.Click("Party")
	g.Stage.Focus("pc/" + string(g.Character("Ana").ID) + "/notes")
	g.Types("Owes Jabba")
	g.Sees("Editing")
	g.Click("Bo")
	g.Sees("Saved", "Undo Ana: notes")
	assert.Equal(t, []string{"Owes Jabba", ""}, []string{g.Character("Ana").Notes, g.Character("Bo").Notes})
	g.Chord(fyne.KeyZ)
	assert.Empty(t, g.Character("Ana").Notes)
}

func TestNotesAreSavedAsTheyAreTypedAndUndoneAsOne(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	g.Click("Party")
	g.Stage.Focus("pc/" + string(g.Character("Ana").ID) + "/notes")
	for _, words := range []string{"Owes", " Jabba"} {
		g.Types(words)
		g.Stage.SaveEdit() // as a pause in the typing does
	}
	assert.Equal(t, "Owes Jabba", g.Character("Ana").Notes)
	g.Chord(fyne.KeyZ)
	assert.Empty(t, g.Character("Ana").Notes)
}

func TestARefusedEditStopsTheClickThatEndedIt(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	g.Click("Party")
	g.Stage.Focus("pc/" + string(g.Character("Ana").ID) + "/set/hp_rolls")
	g.Types("abc")
	g.Click("+")
	g.Sees(`must be a whole number`)
	assert.Equal(t, 12, g.Value("Ana", "str"))
}

func TestAClickAfterARenameOpensTheRowThatWasThere(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	g.Click("Party")
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	g.Types("Zed")
	g.Click("Bo")
	assert.Equal(t, []model.ID{g.Character("Bo").ID}, g.Screen().(*partyscreen.Screen).Subjects())
	assert.Equal(t, 12, g.Value("Zed", "str"))
}

func TestLevelUpAndRest(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes+"hurt Bo 15")
	g.Click("Party", "Bo", "Level up…")
	g.Types("5")
	g.Click("later", "STR")
	g.Sees("STR +1", "Max HP +6")
	g.Click("Level up")
	assert.Equal(t, []int{3, 11, 23, 0}, []int{g.Value("Bo", "level"), g.Value("Bo", "str"), g.Value("Bo", "max_hp"), g.Value("Bo", "xp")})

	g.Press(fyne.KeyEscape)
	g.Click("Rest…", "Some time")
	g.Sees("HP 8 → 11")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 11, g.Value("Bo", "hp"))
}

func TestTheWholePartySideBySide(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	g.Click("Party", "Whole party")
	g.Sees("AC 12 10", "Max HP 18 17")
}

func TestAQuickNPCIsFoundByTagAndDuplicated(t *testing.T) {
	g := windowtest.Open(t, "m20", "npc Bex tags=docks\nnpc Zed tags=empire")
	g.Click("NPCs", "New")
	g.Types("Guard")
	g.Press(fyne.KeyTab)
	g.Types("3")
	g.Press(fyne.KeyTab, fyne.KeyTab)
	g.Types("15")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, []int{13, 15}, []int{g.Value("Guard", "max_hp"), g.Value("Guard", "ac")}) // 3d8 is 13.5

	g.Click("More", "Duplicate")
	g.Types("Captain")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 15, g.Value("Captain", "ac"))

	g.Click("empire")
	g.Sees("Zed")
	g.DoesNotSee("Bex")
}

func TestAStockAntagonistIsCopiedToTheRoster(t *testing.T) {
	g := windowtest.Open(t, "m20", "")
	g.Click("NPCs")
	g.Types("ranc")
	g.Click("Copy to roster…")
	g.Types("Pateesa")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 150, g.Value("Pateesa", "max_hp")) // 12d12 + 72
}

func TestArrowsMoveAboutASheetAndThenTheList(t *testing.T) {
	g := windowtest.Open(t, "m20", "pc Ana species=Human class=Soldier str=10 dex=10\npc Bo")
	g.Visit("Party")
	g.Press(fyne.KeyReturn, fyne.KeyDown, fyne.KeyDown) // from the name, past the species, to STR
	g.Types("11")
	g.Press(fyne.KeyReturn, fyne.KeyRight)
	g.Types("9")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, []int{11, 9}, []int{g.Value("Ana", "str"), g.Value("Ana", "dex")})

	g.Press(fyne.KeyEscape, fyne.KeyDown)
	assert.Equal(t, []model.ID{g.Character("Bo").ID}, g.Screen().(*partyscreen.Screen).Subjects())
}

func TestAListAndASheetStayPutUnderTheMouse(t *testing.T) {
	g := windowtest.Open(t, "d20", "pc Ana str=6")
	g.Visit("Party")
	stats := g.At("STATS")
	g.Command("set Ana str=13")
	g.Sees("Against the rules")
	assert.Equal(t, stats, g.At("STATS"))

	g.Click("+ Add")
	done := g.At("Done")
	g.Types("force push")
	assert.Equal(t, done, g.At("Done"))
}

func TestAPaperSheetIsANameAndAFewNumbers(t *testing.T) {
	g := windowtest.Open(t, "d10", "")
	g.Press(fyne.KeyReturn)
	g.Types("Pat")
	g.Click("Paper sheet", "Track health")
	g.Stage.Focus("new/defense")
	g.Types("17")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 17, g.Value("Pat", "defense"))
	g.Sees("FINAL NUMBERS")
	g.DoesNotSee("HEALTH")
	g.DoesNotSee("Against the rules")
}

func TestAFreeSkillIsWrittenOnTheSheet(t *testing.T) {
	g := windowtest.Open(t, "gurps", "pc Kyle")
	g.Visit("Party")
	g.Click("+ Own skill")
	g.Types("Sabacc")
	g.Stage.Focus("own/level")
	g.Types("13")
	g.Press(fyne.KeyReturn)
	g.Click("Sabacc", "Remove")
	assert.Empty(t, g.Character("Kyle").Own)
	g.Chord(fyne.KeyZ)
	assert.Equal(t, 13, g.Character("Kyle").Own[0].Values.Int("level"))
}

func TestTalentsArePickedInOneListThatCountsWhatIsLeft(t *testing.T) {
	g := windowtest.Open(t, "d10", windowtest.Duel)
	g.Click("Party")
	g.Stage.Focus("pc/" + string(g.Character("Rish").ID) + "/learn/Talents")
	g.Press(fyne.KeyReturn)
	g.Sees("1 of 2 talents", "Force +2")
	g.Click("Dueling")
	g.Sees("2 of 2 talents", "rank 2")
	assert.Equal(t, 16, g.Value("Rish", "defense")) // 8 + 3 + 2, and 3 for Dueling 2
}

func TestTheStatusBlockIsCopied(t *testing.T) {
	g := windowtest.Open(t, "d20", "pc Kai level=2 str=2 agi=3 will=5 cha=3")
	g.Click("Party", "More")
	g.Types("copy")
	g.Press(fyne.KeyReturn)
	assert.Contains(t, g.App.Clipboard().Content(), "HP: 18/18") // 10 + 2 × 2 + 2 × 2
}

func TestTheWheelScrollsASheetFromOverItsTextBoxes(t *testing.T) {
	g := windowtest.Open(t, "d10", "pc Ana")
	g.Click("Party")
	g.Resize(fyne.NewSize(1366, 500))
	before := g.At("amount")
	test.Scroll(g.Canvas(), before, 0, -20)
	assert.InDelta(t, before.Y-20, g.At("amount").Y, 1)
}
