package shell

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestATurnByKeyboard(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.press(enter, down)
	g.sees("Stormtrooper 2 AC 16 45% 5.3") // +5 beats 16 on 12 to 20; 0.4 × 11 + 0.05 × 18
	g.types("12")
	g.press(tab)
	g.types("4")
	g.press(enter)
	g.sees("17 vs AC 16 Hit", "HP 9 → 3")
	assert.Equal(t, 9, g.value("Stormtrooper 2", "hp"), "nothing changes before Apply")

	g.press(enter)
	assert.Equal(t, 3, g.value("Stormtrooper 2", "hp"))
	g.sees("Undo Lightsaber", "Nothing is left of this turn")
	g.press(enter)
	assert.Equal(t, "Stormtrooper 1", g.turn())
}

func TestATargetWhoFallsIsNotKeptForTheNextAction(t *testing.T) {
	g := sitDown(t, "d10", "pc Mira\nmodify Mira unarmed_attack=20\nfight Dock\nadd Mira\nadd Pirate x2\nset Pirate 1 hp=1\nstart Mira=10 Pirate=1")
	g.press(enter, enter, enter)
	require.Zero(t, g.value("Pirate 1", "hp"))
	g.sees("Pick a target")
	g.press(enter, enter, enter)
	assert.Less(t, g.value("Pirate 2", "hp"), 10)
	g.sees("Undo Unarmed")
}

func TestFacesCountTogetherAndAListThatIsTooLongIsPointedOut(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.press(enter)
	g.types("15")
	g.press(tab)
	g.types("3 4")
	g.press(enter)
	g.sees("HP 9 → 0") // 3 + 4, and 2 for STR with both hands
	g.doesNotSee("took only the first number")

	g.press(escape)
	g.types("15")
	g.press(tab)
	g.types("3,4")
	g.press(enter)
	g.sees("HP 9 → 4", "Damage took only the first number")
}

func TestASecondClickOnUndoUndoesAgain(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.command("hurt Kira 1")
	g.command("hurt Kira 2")
	place := g.at("Undo Hurt Kira")
	test.TapCanvas(g.Canvas(), place)
	test.TapCanvas(g.Canvas(), place)
	assert.Equal(t, 24, g.value("Kira", "hp"))
}

func TestAFightDoesNotEndOverAnUnsettledRoll(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.press(enter, enter)
	g.click("End…")
	g.sees("Apply the roll or discard it first")
	g.doesNotSee("End fight")
}

func TestATurnThatAReactionTookSaysSo(t *testing.T) {
	g := sitDown(t, "m20", hangar+"next\nuse Stormtrooper 1 Blaster Rifle on Kira check=19 damage=4 react=\"Negate Energy\"\nnext\nnext")
	require.Equal(t, "Kira", g.turn())
	g.sees("Kira spent all of this turn in advance", "Nothing is left of this turn")
}

func TestANoticeStaysBehindOnItsScreen(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.visit(partyTab)
	g.chord(fyne.KeyK)
	g.types("hurt Kira 1")
	g.press(enter)
	g.sees("24 → 23")
	g.visit(rulesTab)
	g.doesNotSee("24 → 23")
}

func TestAPowerOnSeveralShowsItsCostFirst(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.types("force p")
	g.press(enter)
	g.types(" ")
	g.press(down)
	g.types(" ")
	// +4 against +2 wins when the user's die is at most 1 lower: 210 + 19 of 400.
	g.sees("5 HP", "-2 for 2 targets", "Stormtrooper 1 Physical +2 57%", "Stormtrooper 2 Physical +2 57%")
	g.types("15")
	g.press(tab)
	g.types("1,20")
	g.press(tab)
	g.types("5")
	g.press(enter, enter)
	assert.Equal(t, []int{19, 4, 9}, []int{g.value("Kira", "hp"), g.value("Stormtrooper 1", "hp"), g.value("Stormtrooper 2", "hp")})
}

func TestApplyUsesTheDiceThatWereShown(t *testing.T) {
	g := sitDown(t, "m20", hangar+"modify Kira Lightsaber.bonus=20\nset Stormtrooper 1 max_hp=100")
	g.click("Stormtrooper 1", "Roll")
	before := g.screenText()
	g.click("Apply")
	g.sees("HP 100 → ")
	assert.Contains(t, before, "HP 100 → "+strconv.Itoa(g.value("Stormtrooper 1", "hp")))
}

func TestTheGMEditsAnAmountOrDiscards(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.press(enter)
	g.types("=17")
	g.press(enter, escape)
	g.doesNotSee("Apply")
	g.doesNotSee("Undo Lightsaber")

	g.types("=17")
	g.press(enter, enter, down)
	g.types("2")
	g.press(enter)
	assert.Equal(t, 7, g.value("Stormtrooper 1", "hp"))
	g.sees("set by the GM")
}

func TestAReactionResolvesAgainWithTheSameDice(t *testing.T) {
	g := sitDown(t, "m20", hangar+"next")
	g.press(enter)
	g.types("15")
	g.press(tab)
	g.types("10")
	g.press(enter)
	g.sees("HP 24 → 14", "Kira may Negate Energy")
	g.press(down)
	g.types(" ")
	g.sees("17 vs AC 12 Negated", "HP 24 → 20")
	g.press(enter)
	assert.Equal(t, 20, g.value("Kira", "hp"))
}

func TestImpossibleDiceAreExplainedAndNotApplied(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.press(enter)
	g.types("21")
	g.press(enter, enter)
	g.sees("1d20 gives 1 to 20, not 21")
	g.doesNotSee("Undo Lightsaber")
}

func TestAForbiddenActionSaysWhyAndCanBeDoneAnyway(t *testing.T) {
	g := sitDown(t, "m20", hangar+"give Kira Generic Combat Armor")
	g.click("Force Push", "Stormtrooper 1")
	g.sees("Medium armour cuts Kira off from the Force")
	g.click("Roll anyway", "Apply")
	assert.Equal(t, 20, g.value("Kira", "hp"))
}

func TestQuickDamageAndHealingForSeveral(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.chord(fyne.KeyL)
	g.press(down)
	g.types(" ")
	g.press(down)
	g.types(" ")
	g.chord(fyne.KeyD)
	g.types("5")
	g.press(enter)
	g.chord(fyne.KeyD)
	g.types("+2")
	g.press(enter)
	assert.Equal(t, []int{24, 6, 6}, []int{g.value("Kira", "hp"), g.value("Stormtrooper 1", "hp"), g.value("Stormtrooper 2", "hp")})
	g.chord(fyne.KeyZ)
	assert.Equal(t, 4, g.value("Stormtrooper 2", "hp"))
	g.menu("Redo Heal 2 characters")
	g.chord(fyne.KeyY)
	assert.Equal(t, 6, g.value("Stormtrooper 2", "hp"))
}

func TestAnEffectCountsDownInTheTracker(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.click("Stormtrooper 1", "+ Effect")
	g.types("pro")
	g.press(tab, tab)
	g.types("2")
	g.press(enter)
	g.sees("Prone · 2")
	assert.Equal(t, 12, g.value("Stormtrooper 1", "ac"))
	for range 3 {
		g.chord(fyne.KeyT)
	}
	g.sees("Prone · 1")
}

func TestDraggingReordersAndLeavesTheTurn(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.drag(g.at("Stormtrooper 2"), g.at("Stormtrooper 1"))
	assert.Equal(t, []string{"Kira", "Stormtrooper 2", "Stormtrooper 1"}, g.order())
	assert.Equal(t, "Kira", g.turn())
}

func TestHoldAndStepIn(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.click("Hold")
	g.sees("Holding")
	g.chord(fyne.KeyT)
	g.click("Kira", "Step in")
	assert.Equal(t, []string{"Stormtrooper 1", "Kira", "Stormtrooper 2"}, g.order())
	assert.Equal(t, "Kira", g.turn())
}

func TestAFightFromSetUpToItsExperience(t *testing.T) {
	g := sitDown(t, "m20", "pc Kira class=Jedi dex=10 hp_rolls=6")
	g.chord(fyne.KeyB)
	g.press(enter)
	g.types("Docks")
	g.press(enter)
	g.types("storm")
	g.press(tab)
	g.types("2")
	g.click("Hidden", "Add")
	g.sees("Stormtrooper 2", "Hidden")
	g.chord(fyne.KeyT)
	g.types("3")
	g.press(tab)
	g.types("4")
	g.press(enter)
	require.Equal(t, []string{"Stormtrooper 1", "Stormtrooper 2", "Kira"}, g.order())

	g.command("hurt storm 1 storm 2 9")
	g.click("End…")
	g.sees("Down Stormtrooper 1, Stormtrooper 2", "Award 3 experience") // 2 hit dice, and 1 for the doubling
	g.press(enter)
	assert.Equal(t, 3, g.value("Kira", "xp"))
	g.sees("Between fights")
}

func TestShortcutsDoNothingBehindADialog(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.chord(fyne.KeyR)
	g.chord(fyne.KeyT)
	assert.Equal(t, "Kira", g.turn())
	g.types("2d1+3")
	g.press(enter, escape)
	g.sees("2d1+3 = 5")
}

func TestAClickThatSlipsStillCounts(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	slip := func(text string) { g.drag(g.at(text), g.at(text).AddXY(4, 3)) }
	slip("Stormtrooper 2")
	g.sees("Stormtrooper 2 AC 16")
	g.chord(fyne.KeyT)
	slip("Stun")
	g.sees("DC 3d8")
}

func TestARollIsNotLostToNextTurnAndUndoOnlyDiscardsIt(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.chord(fyne.KeyT)
	g.press(enter, enter)
	g.chord(fyne.KeyT)
	g.sees("Apply the roll or discard it first", "Undo the roll")
	g.chord(fyne.KeyZ)
	g.doesNotSee("Discard")
	assert.Equal(t, "Stormtrooper 1", g.turn())
}

func TestAnUndoneActionIsReadyAgainWithoutItsModifier(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.press(enter)
	g.types("1")
	g.press(tab, tab)
	g.types("5")
	g.sees("70%")
	g.press(enter, enter)
	g.chord(fyne.KeyZ)
	g.sees("Stormtrooper 1 AC 16 45%")
}

func TestEnterHurtsWhoeverIsClickedAfterAnAmount(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.chord(fyne.KeyD)
	g.types("4")
	g.click("Stormtrooper 2")
	g.press(enter)
	assert.Equal(t, 5, g.value("Stormtrooper 2", "hp"))
	g.press(fyne.KeyDelete)
	assert.Equal(t, []string{"Kira", "Stormtrooper 1"}, g.order())
}

func TestALongNameKeepsItsNumber(t *testing.T) {
	g := sitDown(t, "m20", "npc Imperial Security Bureau Field Enforcer\nfight Cell\nadd Imperial Sec x2")
	g.sees("… 1", "… 2")
}
