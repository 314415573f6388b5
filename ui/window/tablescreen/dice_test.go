package tablescreen_test

import (
	"regexp"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/ui/window/windowtest"
)

// give types each roll, with Enter after it.
func give(g windowtest.GM, rolls ...string) {
	for _, roll := range rolls {
		g.Types(roll)
		g.Press(fyne.KeyReturn)
	}
}

func TestWhoeverTypesTheAttackIsAskedForTheDamage(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar+"set Stormtrooper 1 max_hp=40")
	g.Press(fyne.KeyReturn)
	give(g, "19")
	g.Sees("24 vs AC 16 Hit", "Kira: Damage 2d8")
	g.DoesNotSee("HP 40 →")
	give(g, "14")
	g.Sees("24 vs AC 16 Hit", "HP 40 → 24") // 14, and 2 for STR with both hands
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 24, g.Value("Stormtrooper 1", "hp"))
}

func TestEnterRollsTheDieThatIsAskedFor(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar+"set Stormtrooper 1 max_hp=40")
	g.Press(fyne.KeyReturn)
	give(g, "19", "")
	g.Sees("HP 40 → ", "Apply")
	assert.Equal(t, 40, g.Value("Stormtrooper 1", "hp"))
	g.Press(fyne.KeyReturn)
	assert.InDelta(t, 29, g.Value("Stormtrooper 1", "hp"), 7) // less 4 to 18
}

func TestAMissAsksForNoDamage(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyReturn)
	give(g, "3")
	g.Sees("8 vs AC 16 Miss", "Apply")
}

func TestASettledDieChangesOnlyWhenPicked(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyReturn)
	give(g, "19", "3")
	g.Types("2")
	g.Sees("24 vs AC 16 Hit", "HP 9 → 4", "All the dice are in")

	g.Click("Damage")
	give(g, "5")
	g.Sees("24 vs AC 16 Hit", "HP 9 → 2")

	g.Click("Attack")
	g.Types("2")
	g.Press(fyne.KeyEscape)
	g.Sees("24 vs AC 16 Hit")

	g.Press(fyne.KeyUp, fyne.KeyUp)
	give(g, "2")
	g.Sees("7 vs AC 16 Miss")
}

func TestAnImpossibleDieIsTypedOver(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyReturn)
	give(g, "21")
	g.Sees("1d20 gives 1 to 20, not 21")
	give(g, "12", "17")
	g.Sees("17 vs AC 16 Hit", "2d8 gives 2 to 16, not 17")
	give(g, "4")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 3, g.Value("Stormtrooper 1", "hp"))
}

func TestTabGoesFromDieToDieAndAppliesNothing(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyReturn)
	give(g, "12")
	g.Types("4")
	g.Press(fyne.KeyTab)
	g.Sees("HP 9 → 3", "Apply")
	assert.Equal(t, 9, g.Value("Stormtrooper 1", "hp"))
}

func TestAReactionsDieIsAskedForAfterARolledAttack(t *testing.T) {
	g := windowtest.Open(t, "d10", windowtest.Duel+"modify Trooper ranged=20\nnext")
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	require.Contains(t, g.ScreenText(), "Rish may Deflect")
	attack := regexp.MustCompile(`\d+ Attack 1d10 \d+ `).FindString(g.ScreenText())
	require.NotEmpty(t, attack)
	g.Press(fyne.KeyDown)
	g.Types(" ")
	g.Sees("Rish: Deflect 1d10")
	give(g, "1")
	g.Sees(attack, "11 Rish: Deflect 1d10 1 ")
}

const guard = `
pc Kyle st=10 ht=10
npc Guard st=10 ht=10
fight Gate
add Kyle
add Guard
`

func TestAPlayersRollForAWoundIsAskedFor(t *testing.T) {
	g := windowtest.Open(t, "gurps", guard)
	g.Click("Kyle")
	g.Chord(fyne.KeyD)
	give(g, "6") // more than half of 10 HP
	g.Sees("Kyle: ", "3d6")
	assert.Equal(t, 10, g.Value("Kyle", "hp"))
	give(g, "5 5 2")
	assert.Equal(t, 4, g.Value("Kyle", "hp"))
	assert.True(t, g.Character("Kyle").Has("Stunned"), "12 fails HT 10")
}

func TestCancellingTheRollCallsTheWoundOff(t *testing.T) {
	g := windowtest.Open(t, "gurps", guard)
	g.Click("Kyle")
	g.Chord(fyne.KeyD)
	give(g, "6")
	g.Press(fyne.KeyEscape)
	assert.Equal(t, 10, g.Value("Kyle", "hp"))
}

func TestARestTakesThePlayersDice(t *testing.T) {
	g := windowtest.Open(t, "gurps", guard+"hurt Kyle 3")
	g.ShiftChord(fyne.KeyP)
	g.Press(fyne.KeyReturn)
	g.Sees("As the time passes", "Kyle: ")
	give(g, "5")
	assert.Equal(t, 8, g.Value("Kyle", "hp"))
}

func TestARollThatACorrectionCallsForIsAskedFor(t *testing.T) {
	g := windowtest.Open(t, "gurps", guard+"hurt Guard 2")
	g.ShiftChord(fyne.KeyL)
	g.Press(fyne.KeyReturn)
	give(g, "6")
	g.Sees("The correction calls for a roll", "Guard: ")
	give(g, "12")
	assert.Equal(t, 4, g.Value("Guard", "hp"))
	assert.True(t, g.Character("Guard").Has("Stunned"))
}

func TestACorrectionChangesTheTarget(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar+"use Kira Lightsaber on Stormtrooper 1 check=19 damage=3")
	g.ShiftChord(fyne.KeyL)
	g.Press(fyne.KeyReturn)
	g.Stage.Focus("mend/target/0")
	g.Types(" ")
	give(g, "Stormtrooper 2")
	g.Click("Amend")
	assert.Equal(t, []int{9, 4}, []int{g.Value("Stormtrooper 1", "hp"), g.Value("Stormtrooper 2", "hp")})
}

func TestAModifierTypedAfterTheRollMeetsTheSameDice(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	g.Press(fyne.KeyReturn)
	give(g, "10")
	g.Sees("15 vs AC 16 Miss")
	g.Stage.Focus("play/modifier")
	g.Types("2")
	g.Sees("17 vs AC 16 Hit", "Kira: Damage 2d8")
}
