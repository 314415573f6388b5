package shell

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/storage"
)

// camp has Ana and Bo (16 HP, AC 10, Physical +2: level 1, and 1 for a human), and no fight.
const camp = `
pc Ana str=10 dex=10 mnd=10 hp_rolls=6 class=Expert credits=100
pc Bo str=10 dex=10 mnd=10 hp_rolls=6 class=Expert credits=100
npc Wuher hit_dice=1
`

func TestEveryoneRollsFromTonightsPage(t *testing.T) {
	g := sitDown(t, "m20", camp)
	g.click("Everyone roll…")
	g.types("phys")
	g.press(enter)
	g.types("12")
	g.sees("+2 · 50%") // 11 to 20 on the die beat 12
	g.press(tab)
	g.types("11")
	g.press(tab)
	g.types("10")
	g.press(enter)
	g.sees("Succeeds Physical 11 + 2 = 13", "Fails Physical 10 + 2 = 12", "Roll again")
}

func TestASurpriseFightAVolleyACorrectionAndASurrender(t *testing.T) {
	g := sitDown(t, "m20", camp)
	g.chord(fyne.KeyT)
	g.press(enter)
	g.types("storm")
	g.press(enter)
	g.types("3")
	g.Stage.Focus("start/surprised/Party")
	g.types(" ")
	g.press(enter)
	require.Equal(t, "Stormtrooper 1", g.turn())

	g.click("All 3")
	g.press(enter)
	g.types("19,2,19")
	g.press(tab)
	g.types("5")
	g.press(enter)
	g.sees("Stormtrooper 2 →", "Miss", "Stormtrooper 3: Damage 2d8")
	g.types("5")
	g.press(enter)
	g.press(enter)
	first := g.campaign.desk.Fight().OnSide(model.Party)[0].Name // who was shot at twice
	assert.Equal(t, 6, g.value(first, "hp"))
	g.press(enter)
	require.Equal(t, 2, g.campaign.desk.Fight().Encounter.Round)

	g.shiftChord(fyne.KeyL)
	g.types("hit")
	g.press(enter)
	g.types("1")
	g.sees("Health 6 → 10")
	g.press(enter)
	assert.Equal(t, 10, g.value(first, "hp"))

	g.command("flee storm 1 storm 2")
	g.click("Stormtrooper 3", "More", "Surrender", "End…", "Keep Stormtrooper 3…")
	g.types("Finn")
	g.press(enter, enter)
	g.sees("Between fights", "Finn")
}

func TestAResultCanBeDeclared(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.press(enter)
	g.click("Declare…", "It hits, or succeeds")
	g.sees("Hit", "Kira: Damage 2d8")
	g.doesNotSee("Attack 1d20")
	g.types("3")
	g.press(enter, enter)
	assert.Equal(t, 4, g.value("Stormtrooper 1", "hp"))
}

func TestAnEffectIsMadeUpInItsDialog(t *testing.T) {
	g := sitDown(t, "m20", hangar)
	g.chord(fyne.KeyE)
	g.types("Acid")
	g.click("nothing", "Every defence")
	g.Stage.Focus("effect/damage")
	g.types("3")
	g.press(enter)
	assert.Equal(t, 10, g.value("Kira", "ac"))
	g.command("next")
	g.command("next")
	g.command("next")
	assert.Equal(t, 21, g.value("Kira", "hp"))
}

func TestAPageLinksToWhatItNamesAndShowsAtTheTable(t *testing.T) {
	g := sitDown(t, "m20", camp)
	g.click("Write tonight’s notes")
	g.types("Cantina")
	g.press(enter)
	g.types("Ask **Wuher**, quietly.")
	g.click("Done")
	g.sees("Ask Wuher , quietly.", "ON THIS PAGE")
	g.visit(tableTab)
	g.sees("Cantina")
	g.click("Wuher")
	assert.Equal(t, npcsTab, g.campaign.tab)
	g.sees("Undo Edit Cantina")
}

func TestTheLogIsSearchedAndRetold(t *testing.T) {
	g := sitDown(t, "m20", camp+"note We found the map\nsecret It is forged\nend night\nnote We set out")
	g.visit(notesTab)
	g.sees("Recap of night 1", "We found the map.")
	g.doesNotSee("It is forged.")
	g.types("forg")
	g.sees("It is forged GM only")
	g.doesNotSee("We set out")
}

func TestOneFormUpdatesTheWholeParty(t *testing.T) {
	g := sitDown(t, "m20", camp)
	g.click("Update party…")
	g.types("9")
	g.press(tab)
	g.types("40")
	g.click("Bo")
	g.press(enter)
	assert.Equal(t, []int{9, 40, 16}, []int{g.value("Ana", "hp"), g.value("Ana", "xp"), g.value("Bo", "hp")})
	assert.Equal(t, model.Absent, g.character("Bo").Presence)
	g.chord(fyne.KeyZ)
	assert.Equal(t, 16, g.value("Ana", "hp"))
	assert.Equal(t, model.Usual, g.character("Bo").Presence)
}

func TestAPaperSheetIsANameAndAFewNumbers(t *testing.T) {
	g := sitDown(t, "d10", "")
	g.press(enter)
	g.types("Pat")
	g.click("Paper sheet", "Track health")
	g.Stage.Focus("new/defense")
	g.types("17")
	g.press(enter)
	assert.Equal(t, 17, g.value("Pat", "defense"))
	g.sees("FINAL NUMBERS")
	g.doesNotSee("HEALTH")
	g.doesNotSee("Against the rules")
}

func TestAnActivationShowsItsOddsBesideEachChoiceOfDice(t *testing.T) {
	g := sitDown(t, "skirmish", "pc Obi quality=3\npc Rex quality=4\nnpc Droid\nfight Hall\nadd Obi\nadd Rex\nadd Droid\nstart party=6 foes=1")
	g.sees("2 actions 44%", "3 actions 30%", "11%", "26%") // 2/3 a die: two failures are 1/9 of two dice, and 7/27 of three
	g.click("Rex")
	g.sees("3 actions 13%", "50%")
	g.press(fyne.KeyRight)
	g.types("1,2,6")
	g.press(enter, enter)
	g.sees("Turnover", "1 left")
	g.chord(fyne.KeyT)
	assert.Equal(t, model.Foes, g.campaign.desk.Fight().Encounter.Side)
}

func TestPointsAreSharedOutInThePanel(t *testing.T) {
	g := sitDown(t, "gurps", "pc Kyle will=12 force_use=16\nlearn Kyle Force Sensitivity\nlearn Kyle Path of Lightning 3")
	g.types("force light")
	g.sees("Levels: 0 of 3", "3d burning")
	g.click("+")
	g.sees("Levels: 1 of 3", "2d burning")
}

func TestAFreeSkillIsWrittenOnTheSheet(t *testing.T) {
	g := sitDown(t, "gurps", "pc Kyle")
	g.visit(partyTab)
	g.click("+ Own skill")
	g.types("Sabacc")
	g.Stage.Focus("own/level")
	g.types("13")
	g.press(enter)
	g.click("Sabacc", "Remove")
	assert.Empty(t, g.character("Kyle").Own)
	g.chord(fyne.KeyZ)
	assert.Equal(t, 13, g.character("Kyle").Own[0].Values.Int("level"))
}

func TestASearchReachesTheStartOfALongLog(t *testing.T) {
	g := sitDown(t, "m20", "note the first gundark\n")
	path := g.campaign.desk.Path()
	g.leave()
	file, err := storage.Open(path)
	require.NoError(t, err)
	require.NoError(t, file.Amend(storage.Rows{Log: map[int64]*model.Entry{25_000: {Seq: 25_000, Night: 1, Kind: model.StoryEntry, Text: "the last gundark"}}}))
	require.NoError(t, file.Close())
	g = start(t, newApp(t), path)
	g.visit(notesTab)
	g.types("gundark")
	g.sees("Looking further back")
	g.awaits("1 the first gundark")
	g.sees("25000 the last gundark")
	g.doesNotSee("Looking further back")
}
