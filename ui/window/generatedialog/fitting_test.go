package generatedialog_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

const vault = "generate kind=pc x3 seed=1\nscene Vault\n"

func TestFoesAreFittedInTheDialogAndKeptInOneStep(t *testing.T) {
	g := windowtest.Open(t, "m20", vault)
	g.Visit("Scenes")
	g.Click("Generate…")
	g.Press(fyne.KeyB, fyne.KeyD, fyne.KeyD)
	g.Sees("Fitting them to the party: Easy")
	g.Press(fyne.KeyReturn)
	assert.Empty(t, g.Desk().Table.Roster().List(model.NPC), "there is nobody to keep yet")
	g.Awaits("the party wins")
	g.Press(fyne.KeyReturn)
	assert.NotEmpty(t, g.Desk().Table.Roster().List(model.NPC))
	assert.True(t, g.Desk().Fight().Hostile())
	g.Chord(fyne.KeyZ)
	assert.Empty(t, g.Desk().Table.Roster().List(model.NPC))
}

func TestStoppingAFitGoesBackToAPlainRoll(t *testing.T) {
	g := windowtest.Open(t, "m20", vault)
	g.Visit("Scenes")
	g.Click("Generate…")
	g.Press(fyne.KeyD)
	g.Click("Stop fitting")
	g.Sees("not fitted")
	g.Press(fyne.KeyReturn)
	assert.Len(t, g.Desk().Table.Roster().List(model.NPC), 1)
}

func TestTheCommandBarFitsFoesOnlyAfterEnter(t *testing.T) {
	g := windowtest.Open(t, "m20", vault)
	g.Chord(fyne.KeyK)
	g.Types("generate threat=boss fight=yes seed=1 difficulty=Deadly")
	g.Sees("Fit foes to the party: Deadly")
	g.Press(fyne.KeyReturn)
	g.Awaits("Deadly: the party wins")
	assert.True(t, g.Desk().Fight().Hostile())
}
