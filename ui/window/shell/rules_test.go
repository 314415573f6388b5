package shell

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
)

// duel has Rish (68 health, Defense 14, Force +7, lightsaber +10) up, then a trooper who shoots at +8.
const duel = `
pc Rish species="Kel Dor" class=Factotum power=3 agility=2 toughness=3 intellect=2 spirit=4 dexterity=4
learn Rish Dueling
learn Rish Force Grip
give Rish Lightsaber
npc Trooper threat=elite defense=11 ranged=8 toughness=0
give Trooper Blaster Rifle
fight Bridge
add Rish
add Trooper
start Rish=10 Trooper=1
`

func TestAReactionIsOfferedWithItsOddsAndBorrowsTime(t *testing.T) {
	g := sitDown(t, "d10", duel+"next")
	g.press(enter)
	g.types("7")
	g.press(enter)
	g.sees("Rish may Deflect 60%") // d10 + 10 meets 15 on 5 to 10
	g.press(down)
	g.types(" ")
	g.types("5")
	g.press(enter)
	g.sees("Deflected")
	g.press(enter)
	assert.Equal(t, 68, g.value("Rish", "hp"))
	g.chord(fyne.KeyT)
	assert.Equal(t, 2, g.campaign.desk.Fight().Active().Seat.Spent)
}

func TestWhenNoAttackFitsTheTurnEnterPassesIt(t *testing.T) {
	g := sitDown(t, "d10", duel+"use Rish Surge check=5\nuse Rish Move")
	g.sees("Only time for something quick is left")
	g.press(enter)
	assert.Equal(t, "Trooper", g.turn())
}

func TestAPlayersRollAtTheStartOfATurnCanBeTyped(t *testing.T) {
	g := sitDown(t, "d10", duel+"use Rish Force Grip on Trooper check=1 resist=1 damage=2\nnext")
	g.chord(fyne.KeyT)
	g.sees("As the turn begins", "Rish: Force 1d10")
	g.types("1")
	g.press(tab)
	g.types("10")
	g.press(enter)
	g.sees("Force 1 + 7 = 8", "Resists")
	assert.Equal(t, 18, g.value("Trooper", "hp"))
}

func TestTalentsArePickedInOneListThatCountsWhatIsLeft(t *testing.T) {
	g := sitDown(t, "d10", duel)
	g.click("Party")
	g.Stage.Focus("pc/" + string(g.character("Rish").ID) + "/learn/Talents")
	g.press(enter)
	g.sees("1 of 2 talents", "Force +2")
	g.click("Dueling")
	g.sees("2 of 2 talents", "rank 2")
	assert.Equal(t, 16, g.value("Rish", "defense")) // 8 + 3 + 2, and 3 for Dueling 2
}

func TestAHouseRuleIsChangedAndReset(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.click("Rules")
	g.types("a move")
	g.Stage.Focus("house/rule/move")
	g.types("40")
	g.press(enter)
	assert.Equal(t, 40, g.value("Kira", "speed"))
	g.click("Reset to 30")
	assert.Equal(t, 30, g.value("Kira", "speed"))
}

func TestAWeaponIsCopiedChangedAndRemoved(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.click("Rules")
	g.types("vibro-axe")
	g.click("Copy…")
	g.types("Gaffi")
	g.Stage.Focus("custom/damage")
	g.types("3d4")
	g.press(enter)
	g.sees("Your own", "Gaffi", "3d4")

	g.command("give Kira Gaffi")
	g.click("Table")
	g.sees("Gaffi +4")
	g.click("Rules", "Remove", "Table")
	g.doesNotSee("Gaffi +4")
	assert.NotNil(t, g.character("Kira").Item("Gaffi"))
}

func TestTheStatusBlockIsCopied(t *testing.T) {
	g := sitDown(t, "d20", "pc Kai level=2 str=2 agi=3 will=5 cha=3")
	g.click("Party", "More")
	g.types("copy")
	g.press(enter)
	assert.Contains(t, g.app.Clipboard().Content(), "HP: 18/18") // 10 + 2 × 2 + 2 × 2
}
