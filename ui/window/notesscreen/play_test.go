package notesscreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/ui/window/windowtest"
)

func TestATableIsRolledByAClickOrWithRealDice(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes+`
page Rumours text="| d6 | Rumour |\n|---|---|\n| 1-5 | Ships are late |\n| 6 | 7d1 have fled |\n\n| d4 | Broken |\n|-|-|\n| 1-3 | a |"`)
	g.Sees("This cannot be rolled yet: no row is for 4")
	g.Click("Roll d6")
	g.Types("6")
	g.Press(fyne.KeyReturn)
	g.Sees("7 have fled", "GM only")
	g.Click("Show players")
	g.Sees("The players see it")
}

func TestAChecksWordsInASceneOpenItsRollInEveryGame(t *testing.T) {
	for ruleSet, c := range map[string]struct{ words, check string }{
		"m20": {"Subterfuge DC 15", "Subterfuge"}, "d20": {"WILL DC 15", "WILL check"}, "d10": {"Notice TN 8", "Notice"}, "gurps": {"Will-2", "Will"},
	} {
		t.Run(ruleSet, func(t *testing.T) {
			g := windowtest.Open(t, ruleSet, "pc Ana\nscene Door notes=\"Locked: "+c.words+"\"\nlive")
			g.Click(c.words)
			g.Types("7")
			g.Press(fyne.KeyReturn)
			entries, err := g.Desk().Table.Log().Latest(1)
			require.NoError(t, err)
			assert.Equal(t, "rolls "+c.check, entries[0].Text)
			assert.Equal(t, 7, entries[0].Rolls[0].Sum)
			if ruleSet == "gurps" {
				assert.Equal(t, 8, entries[0].Rolls[0].Need.Value())
			} else {
				assert.NotNil(t, entries[0].Results[0].Contest)
			}
		})
	}
}

func TestDiceInAPageAreRolledInPrivateEvenWhereDiceAreOpen(t *testing.T) {
	g := windowtest.Open(t, "skirmish", `page Plan text="Send 2d6+1 more"`)
	g.Visit("Notes")
	g.Click("2d6+1")
	g.Sees("GM only", "Show players")
}

func TestAStockTableIsCopiedWithTheOneThatItNames(t *testing.T) {
	g := windowtest.Open(t, "m20", "")
	g.Visit("Notes")
	g.Click("Random tables…", "Space")
	g.Sees("Roll d12", "Cargo")
	g.Click("Cargo")
	g.Sees("WHAT LINKS HERE Space")
}

func TestEnterOnASearchWithNoMatchMakesNothing(t *testing.T) {
	for _, tab := range []string{"Scenes", "Party", "NPCs", "Notes"} {
		g := windowtest.Open(t, "m20", "")
		g.Visit(tab)
		g.Types("zzqx")
		before, revision := g.ScreenText(), g.Desk().Table.Revision()
		g.Press(fyne.KeyReturn)
		assert.Equal(t, before, g.ScreenText(), tab)
		assert.Equal(t, revision, g.Desk().Table.Revision(), tab)
	}
}

func TestACheckIsMadeWithTheStatThatThePageNames(t *testing.T) {
	g := windowtest.Open(t, "m20", "pc Ana str=10 dex=16\npage Plan text=\"Jump: Physical + DEX DC 15\"\ncheck Physical stat=str check=7\ncheck Physical stat=dex check=7")
	g.Click("Physical + DEX DC 15")
	g.Types("7")
	g.Press(fyne.KeyReturn)
	entries, err := g.Desk().Table.Log().Latest(3)
	require.NoError(t, err)
	withStrength := entries[2].Rolls[0].Total
	assert.Equal(t, withStrength+3, entries[1].Rolls[0].Total)
	assert.Equal(t, withStrength+3, entries[0].Rolls[0].Total)
}

func TestARollThatIsTypedAndThenClickedIsDrawnOnce(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes+`
page Finds text="| d1000 | Find |\n|-|-|\n| 1 | gem |\n| 2+ | dust |"`)
	box, _ := windowtest.Under[fyne.Focusable](g, g.At("or type it"))
	g.Canvas().Focus(box)
	g.Types("1")
	g.Click("Roll d1000")
	entries, err := g.Desk().Table.Log().Latest(2)
	require.NoError(t, err)
	assert.Equal(t, "gem", entries[0].Text)
	assert.Empty(t, entries[1].Table)
}

func TestTickingABoxKeepsWhatWasJustTyped(t *testing.T) {
	g := windowtest.Open(t, "m20", `page Plan text="- [ ] Pay"`)
	g.Visit("Notes")
	g.Click("Edit")
	g.Press(fyne.KeyEnd)
	g.Types(" now")
	box, _ := windowtest.Under[fyne.Tappable](g, g.At("Pay").SubtractXY(24, 0))
	box.Tapped(&fyne.PointEvent{})
	assert.Equal(t, "- [x] Pay now", g.Desk().Table.Pages().All()[0].Text)
}
