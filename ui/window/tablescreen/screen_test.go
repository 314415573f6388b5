package tablescreen_test

import (
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

func TestATurnByKeyboard(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyReturn, fyne.KeyDown)
	g.Sees("Stormtrooper 2 AC 16 45% 5.3") // +5 beats 16 on 12 to 20; 0.4 × 11 + 0.05 × 18
	g.Types("12")
	g.Press(fyne.KeyTab)
	g.Types("4")
	g.Press(fyne.KeyReturn)
	g.Sees("17 vs AC 16 Hit", "HP 9 → 3")
	assert.Equal(t, 9, g.Value("Stormtrooper 2", "hp"), "nothing changes before Apply")

	g.Press(fyne.KeyReturn)
	assert.Equal(t, 3, g.Value("Stormtrooper 2", "hp"))
	g.Sees("Undo Lightsaber", "Nothing is left of this turn")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, "Stormtrooper 1", g.Turn())
}

func TestATargetWhoFallsIsNotKeptForTheNextAction(t *testing.T) {
	g := windowtest.Open(t, "d10", "pc Mira\nmodify Mira unarmed_attack=20\nfight Dock\nadd Mira\nadd Pirate x2\nset Pirate 1 hp=1\nstart Mira=10 Pirate=1")
	g.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn)
	require.Zero(t, g.Value("Pirate 1", "hp"))
	g.Sees("Pick a target")
	g.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyReturn)
	assert.Less(t, g.Value("Pirate 2", "hp"), 10)
	g.Sees("Undo Unarmed")
}

func TestFacesCountTogetherAndAListThatIsTooLongIsPointedOut(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyReturn)
	g.Types("15")
	g.Press(fyne.KeyTab)
	g.Types("3 4")
	g.Press(fyne.KeyReturn)
	g.Sees("HP 9 → 0") // 3 + 4, and 2 for STR with both hands
	g.DoesNotSee("took only the first number")

	g.Press(fyne.KeyEscape)
	g.Types("15")
	g.Press(fyne.KeyTab)
	g.Types("3,4")
	g.Press(fyne.KeyReturn)
	g.Sees("HP 9 → 4", "Damage took only the first number")
}

func TestAFightDoesNotEndOverAnUnsettledRoll(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	g.Click("End…")
	g.Sees("Apply the roll or discard it first")
	g.DoesNotSee("End fight")
}

func TestATurnThatAReactionTookSaysSo(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar+"next\nuse Stormtrooper 1 Blaster Rifle on Kira check=19 damage=4 react=\"Negate Energy\"\nnext\nnext")
	require.Equal(t, "Kira", g.Turn())
	g.Sees("Kira spent all of this turn in advance", "Nothing is left of this turn")
}

func TestAPowerOnSeveralShowsItsCostFirst(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Types("force p")
	g.Press(fyne.KeyReturn)
	g.Types(" ")
	g.Press(fyne.KeyDown)
	g.Types(" ")
	// +4 against +2 wins when the user's die is at most 1 lower: 210 + 19 of 400.
	g.Sees("5 HP", "-2 for 2 targets", "Stormtrooper 1 Physical +2 57%", "Stormtrooper 2 Physical +2 57%")
	g.Types("15")
	g.Press(fyne.KeyTab)
	g.Types("1,20")
	g.Press(fyne.KeyTab)
	g.Types("5")
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	assert.Equal(t, []int{19, 4, 9}, []int{g.Value("Kira", "hp"), g.Value("Stormtrooper 1", "hp"), g.Value("Stormtrooper 2", "hp")})
}

func TestApplyUsesTheDiceThatWereShown(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar+"modify Kira Lightsaber.bonus=20\nset Stormtrooper 1 max_hp=100")
	g.Click("Stormtrooper 1", "Roll")
	before := g.ScreenText()
	g.Click("Apply")
	g.Sees("HP 100 → ")
	assert.Contains(t, before, "HP 100 → "+strconv.Itoa(g.Value("Stormtrooper 1", "hp")))
}

func TestTheGMEditsAnAmountOrDiscards(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyReturn)
	g.Types("=17")
	g.Press(fyne.KeyReturn, fyne.KeyEscape)
	g.DoesNotSee("Apply")
	g.DoesNotSee("Undo Lightsaber")

	g.Types("=17")
	g.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyDown)
	g.Types("2")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 7, g.Value("Stormtrooper 1", "hp"))
	g.Sees("set by the GM")
}

func TestAReactionResolvesAgainWithTheSameDice(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar+"next")
	g.Press(fyne.KeyReturn)
	g.Types("15")
	g.Press(fyne.KeyTab)
	g.Types("10")
	g.Press(fyne.KeyReturn)
	g.Sees("HP 24 → 14", "Kira may Negate Energy")
	g.Press(fyne.KeyDown)
	g.Types(" ")
	g.Sees("17 vs AC 12 Negated", "HP 24 → 20")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 20, g.Value("Kira", "hp"))
}

func TestImpossibleDiceAreExplainedAndNotApplied(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyReturn)
	g.Types("21")
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	g.Sees("1d20 gives 1 to 20, not 21")
	g.DoesNotSee("Undo Lightsaber")
}

func TestAForbiddenActionSaysWhyAndCanBeDoneAnyway(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar+"give Kira Generic Combat Armor")
	g.Click("Force Push", "Stormtrooper 1")
	g.Sees("Medium armour cuts Kira off from the Force")
	g.Click("Roll anyway", "Apply")
	assert.Equal(t, 20, g.Value("Kira", "hp"))
}

func TestQuickDamageAndHealingForSeveral(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Chord(fyne.KeyL)
	g.Press(fyne.KeyDown)
	g.Types(" ")
	g.Press(fyne.KeyDown)
	g.Types(" ")
	g.Chord(fyne.KeyD)
	g.Types("5")
	g.Press(fyne.KeyReturn)
	g.Chord(fyne.KeyD)
	g.Types("+2")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, []int{24, 6, 6}, []int{g.Value("Kira", "hp"), g.Value("Stormtrooper 1", "hp"), g.Value("Stormtrooper 2", "hp")})
	g.Chord(fyne.KeyZ)
	assert.Equal(t, 4, g.Value("Stormtrooper 2", "hp"))
	g.Menu("Redo Heal 2 characters")
	g.Chord(fyne.KeyY)
	assert.Equal(t, 6, g.Value("Stormtrooper 2", "hp"))
}

func TestAnEffectCountsDownInTheTracker(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Click("Stormtrooper 1", "+ Effect")
	g.Types("pro")
	g.Press(fyne.KeyTab, fyne.KeyTab)
	g.Types("2")
	g.Press(fyne.KeyReturn)
	g.Sees("Prone · 2")
	assert.Equal(t, 12, g.Value("Stormtrooper 1", "ac"))
	for range 3 {
		g.Chord(fyne.KeyT)
	}
	g.Sees("Prone · 1")
}

func TestDraggingReordersAndLeavesTheTurn(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Drag(g.At("Stormtrooper 2"), g.At("Stormtrooper 1"))
	assert.Equal(t, []string{"Kira", "Stormtrooper 2", "Stormtrooper 1"}, g.Order())
	assert.Equal(t, "Kira", g.Turn())
}

func TestHoldAndStepIn(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Click("Hold")
	g.Sees("Holding")
	g.Chord(fyne.KeyT)
	g.Click("Kira", "Step in")
	assert.Equal(t, []string{"Stormtrooper 1", "Kira", "Stormtrooper 2"}, g.Order())
	assert.Equal(t, "Kira", g.Turn())
}

func TestAFightFromSetUpToItsExperience(t *testing.T) {
	g := windowtest.Open(t, "m20", "pc Kira class=Jedi dex=10 hp_rolls=6")
	g.Chord(fyne.KeyB)
	g.Press(fyne.KeyReturn)
	g.Types("Docks")
	g.Press(fyne.KeyReturn)
	g.Types("storm")
	g.Press(fyne.KeyTab)
	g.Types("2")
	g.Click("Hidden", "Add")
	g.Sees("Stormtrooper 2", "Hidden")
	g.Chord(fyne.KeyT)
	g.Types("3")
	g.Press(fyne.KeyTab)
	g.Types("4")
	g.Press(fyne.KeyReturn)
	require.Equal(t, []string{"Stormtrooper 1", "Stormtrooper 2", "Kira"}, g.Order())

	g.Command("hurt storm 1 storm 2 9")
	g.Click("End…")
	g.Sees("Down Stormtrooper 1, Stormtrooper 2", "Award 3 experience") // 2 hit dice, and 1 for the doubling
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 3, g.Value("Kira", "xp"))
	g.Sees("Docks", "Everyone roll…")
}

func TestAClickThatSlipsStillCounts(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	slip := func(text string) { g.Drag(g.At(text), g.At(text).AddXY(4, 3)) }
	slip("Stormtrooper 2")
	g.Sees("Stormtrooper 2 AC 16")
	g.Chord(fyne.KeyT)
	slip("Stun")
	g.Sees("DC 3d8")
}

func TestARollIsNotLostToNextTurnAndUndoOnlyDiscardsIt(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Chord(fyne.KeyT)
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	g.Chord(fyne.KeyT)
	g.Sees("Apply the roll or discard it first", "Undo the roll")
	g.Chord(fyne.KeyZ)
	g.DoesNotSee("Discard")
	assert.Equal(t, "Stormtrooper 1", g.Turn())
}

func TestAnUndoneActionIsReadyAgainWithoutItsModifier(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyReturn)
	g.Types("1")
	g.Press(fyne.KeyTab, fyne.KeyTab)
	g.Types("5")
	g.Sees("70%")
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	g.Chord(fyne.KeyZ)
	g.Sees("Stormtrooper 1 AC 16 45%")
}

func TestEnterHurtsWhoeverIsClickedAfterAnAmount(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Chord(fyne.KeyD)
	g.Types("4")
	g.Click("Stormtrooper 2")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 5, g.Value("Stormtrooper 2", "hp"))
	g.Press(fyne.KeyDelete)
	assert.Equal(t, []string{"Kira", "Stormtrooper 1"}, g.Order())
}

func TestALongNameKeepsItsNumber(t *testing.T) {
	g := windowtest.Open(t, "m20", "npc Imperial Security Bureau Field Enforcer\nfight Cell\nadd Imperial Sec x2")
	g.Sees("… 1", "… 2")
}

func TestASurpriseFightAVolleyACorrectionAndASurrender(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Camp)
	g.Chord(fyne.KeyT)
	g.Press(fyne.KeyReturn)
	g.Types("storm")
	g.Press(fyne.KeyReturn)
	g.Types("3")
	g.Stage.Focus("start/surprised/Party")
	g.Types(" ")
	g.Press(fyne.KeyReturn)
	require.Equal(t, "Stormtrooper 1", g.Turn())

	g.Click("All 3")
	g.Press(fyne.KeyReturn)
	g.Types("19,2,19")
	g.Press(fyne.KeyTab)
	g.Types("5")
	g.Press(fyne.KeyReturn)
	g.Sees("Stormtrooper 2 →", "Miss", "Stormtrooper 3: Damage 2d8")
	g.Types("5")
	g.Press(fyne.KeyReturn)
	g.Press(fyne.KeyReturn)
	first := g.Desk().Fight().OnSide(model.Party)[0].Name // who was shot at twice
	assert.Equal(t, 6, g.Value(first, "hp"))
	g.Press(fyne.KeyReturn)
	require.Equal(t, 2, g.Desk().Fight().Scene.Round)

	g.ShiftChord(fyne.KeyL)
	g.Types("hit")
	g.Press(fyne.KeyReturn)
	g.Types("1")
	g.Sees("Health 6 → 10")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 10, g.Value(first, "hp"))

	g.Command("flee storm 1 storm 2")
	g.Click("Stormtrooper 3", "More", "Surrender", "End…", "Keep Stormtrooper 3…")
	g.Types("Finn")
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	g.Sees("Everyone roll…", "Finn")
}

func TestAResultCanBeDeclared(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyReturn)
	g.Click("Declare…", "It hits, or succeeds")
	g.Sees("Hit", "Kira: Damage 2d8")
	g.DoesNotSee("Attack 1d20")
	g.Types("3")
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	assert.Equal(t, 4, g.Value("Stormtrooper 1", "hp"))
}

func TestAnActivationShowsItsOddsBesideEachChoiceOfDice(t *testing.T) {
	g := windowtest.Open(t, "skirmish", "pc Obi quality=3\npc Rex quality=4\nnpc Droid\nfight Hall\nadd Obi\nadd Rex\nadd Droid\nstart party=6 foes=1")
	g.Sees("2 actions 44%", "3 actions 30%", "11%", "26%") // 2/3 a die: two failures are 1/9 of two dice, and 7/27 of three
	g.Click("Rex")
	g.Sees("3 actions 13%", "50%")
	g.Press(fyne.KeyRight)
	g.Types("1,2,6")
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	g.Sees("Turnover", "1 left")
	g.Chord(fyne.KeyT)
	assert.Equal(t, model.Foes, g.Desk().Fight().Scene.Side)
}

func TestPointsAreSharedOutInThePanel(t *testing.T) {
	g := windowtest.Open(t, "gurps", "pc Kyle will=12 force_use=16\nlearn Kyle Force Sensitivity\nlearn Kyle Path of Lightning 3")
	g.Types("force light")
	g.Sees("Levels: 0 of 3", "3d burning")
	g.Click("+")
	g.Sees("Levels: 1 of 3", "2d burning")
}

func TestAReactionIsOfferedWithItsOddsAndBorrowsTime(t *testing.T) {
	g := windowtest.Open(t, "d10", windowtest.Duel+"next")
	g.Press(fyne.KeyReturn)
	g.Types("7")
	g.Press(fyne.KeyReturn)
	g.Sees("Rish may Deflect 60%") // d10 + 10 meets 15 on 5 to 10
	g.Press(fyne.KeyDown)
	g.Types(" ")
	g.Types("5")
	g.Press(fyne.KeyReturn)
	g.Sees("Deflected")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 68, g.Value("Rish", "hp"))
	g.Chord(fyne.KeyT)
	assert.Equal(t, 2, g.Desk().Fight().Active().Seat.Spent)
}

func TestWhenNoAttackFitsTheTurnEnterPassesIt(t *testing.T) {
	g := windowtest.Open(t, "d10", windowtest.Duel+"use Rish Surge check=5\nuse Rish Move")
	g.Sees("Only time for something quick is left")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, "Trooper", g.Turn())
}

func TestAPlayersRollAtTheStartOfATurnCanBeTyped(t *testing.T) {
	g := windowtest.Open(t, "d10", windowtest.Duel+"use Rish Force Grip on Trooper check=1 resist=1 damage=2\nnext")
	g.Chord(fyne.KeyT)
	g.Sees("As the turn begins", "Rish: Force 1d10")
	g.Types("1")
	g.Press(fyne.KeyTab)
	g.Types("10")
	g.Press(fyne.KeyReturn)
	g.Sees("Force 1 + 7 = 8", "Resists")
	assert.Equal(t, 18, g.Value("Trooper", "hp"))
}
