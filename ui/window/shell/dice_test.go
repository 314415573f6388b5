package shell

import (
	"regexp"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// give types each roll, with Enter after it.
func (g gm) give(rolls ...string) {
	for _, roll := range rolls {
		g.types(roll)
		g.press(enter)
	}
}

func TestWhoeverTypesTheAttackIsAskedForTheDamage(t *testing.T) {
	g := sitDown(t, "m20", hangar+"set Stormtrooper 1 max_hp=40")
	g.press(enter)
	g.give("19")
	g.sees("24 vs AC 16 Hit", "Kira: Damage 2d8")
	g.doesNotSee("HP 40 →")
	g.give("14")
	g.sees("24 vs AC 16 Hit", "HP 40 → 24") // 14, and 2 for STR with both hands
	g.press(enter)
	assert.Equal(t, 24, g.value("Stormtrooper 1", "hp"))
}

func TestEnterRollsTheDieThatIsAskedFor(t *testing.T) {
	g := sitDown(t, "m20", hangar+"set Stormtrooper 1 max_hp=40")
	g.press(enter)
	g.give("19", "")
	g.sees("HP 40 → ", "Apply")
	assert.Equal(t, 40, g.value("Stormtrooper 1", "hp"))
	g.press(enter)
	assert.InDelta(t, 29, g.value("Stormtrooper 1", "hp"), 7) // less 4 to 18
}

func TestAMissAsksForNoDamage(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.press(enter)
	g.give("3")
	g.sees("8 vs AC 16 Miss", "Apply")
}

func TestASettledDieChangesOnlyWhenPicked(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.press(enter)
	g.give("19", "3")
	g.types("2")
	g.sees("24 vs AC 16 Hit", "HP 9 → 4", "All the dice are in")

	g.click("Damage")
	g.give("5")
	g.sees("24 vs AC 16 Hit", "HP 9 → 2")

	g.click("Attack")
	g.types("2")
	g.press(escape)
	g.sees("24 vs AC 16 Hit")

	g.press(up, up)
	g.give("2")
	g.sees("7 vs AC 16 Miss")
}

func TestAnImpossibleDieIsTypedOver(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.press(enter)
	g.give("21")
	g.sees("1d20 gives 1 to 20, not 21")
	g.give("12", "17")
	g.sees("17 vs AC 16 Hit", "2d8 gives 2 to 16, not 17")
	g.give("4")
	g.press(enter)
	assert.Equal(t, 3, g.value("Stormtrooper 1", "hp"))
}

func TestTabGoesFromDieToDieAndAppliesNothing(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.press(enter)
	g.give("12")
	g.types("4")
	g.press(tab)
	g.sees("HP 9 → 3", "Apply")
	assert.Equal(t, 9, g.value("Stormtrooper 1", "hp"))
}

func TestAReactionsDieIsAskedForAfterARolledAttack(t *testing.T) {
	g := sitDown(t, "d10", duel+"modify Trooper ranged=20\nnext")
	g.press(enter, enter)
	require.Contains(t, g.screenText(), "Rish may Deflect")
	attack := regexp.MustCompile(`\d+ Attack 1d10 \d+ `).FindString(g.screenText())
	require.NotEmpty(t, attack)
	g.press(down)
	g.types(" ")
	g.sees("Rish: Deflect 1d10")
	g.give("1")
	g.sees(attack, "11 Rish: Deflect 1d10 1 ")
}

const guard = `
pc Kyle st=10 ht=10
npc Guard st=10 ht=10
fight Gate
add Kyle
add Guard
`

func TestAPlayersRollForAWoundIsAskedFor(t *testing.T) {
	g := sitDown(t, "gurps", guard)
	g.click("Kyle")
	g.chord(fyne.KeyD)
	g.give("6") // more than half of 10 HP
	g.sees("Kyle: ", "3d6")
	assert.Equal(t, 10, g.value("Kyle", "hp"))
	g.give("5 5 2")
	assert.Equal(t, 4, g.value("Kyle", "hp"))
	assert.True(t, g.character("Kyle").Has("Stunned"), "12 fails HT 10")
}

func TestCancellingTheRollCallsTheWoundOff(t *testing.T) {
	g := sitDown(t, "gurps", guard)
	g.click("Kyle")
	g.chord(fyne.KeyD)
	g.give("6")
	g.press(escape)
	assert.Equal(t, 10, g.value("Kyle", "hp"))
}

func TestARestTakesThePlayersDice(t *testing.T) {
	g := sitDown(t, "gurps", guard+"hurt Kyle 3")
	g.shiftChord(fyne.KeyP)
	g.press(enter)
	g.sees("As the time passes", "Kyle: ")
	g.give("5")
	assert.Equal(t, 8, g.value("Kyle", "hp"))
}

func TestARollThatACorrectionCallsForIsAskedFor(t *testing.T) {
	g := sitDown(t, "gurps", guard+"hurt Guard 2")
	g.shiftChord(fyne.KeyL)
	g.press(enter)
	g.give("6")
	g.sees("The correction calls for a roll", "Guard: ")
	g.give("12")
	assert.Equal(t, 4, g.value("Guard", "hp"))
	assert.True(t, g.character("Guard").Has("Stunned"))
}

func TestACorrectionChangesTheTarget(t *testing.T) {
	g := sitDown(t, "m20", hangar+"use Kira Lightsaber on Stormtrooper 1 check=19 damage=3")
	g.shiftChord(fyne.KeyL)
	g.press(enter)
	g.Stage.Focus("mend/target/0")
	g.types(" ")
	g.give("Stormtrooper 2")
	g.click("Amend")
	assert.Equal(t, []int{9, 4}, []int{g.value("Stormtrooper 1", "hp"), g.value("Stormtrooper 2", "hp")})
}
