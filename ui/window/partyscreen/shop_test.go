package partyscreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

func TestTheShopStaysOpenAndEnterDoesWhatItsButtonSays(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes)
	g.Click("Party", "Buy…")
	g.Types("medpac")
	g.Press(fyne.KeyTab)
	g.Types("3")
	g.Sees("Buy 3 for 300 cr")
	g.Press(fyne.KeyReturn)
	g.Types("knife")
	g.Press(fyne.KeyReturn)
	g.Sees("Medpac +3 Knife +1", "Spent 325", "Credits left 275")
	g.Types("blaster pi")
	g.Press(fyne.KeyReturn)
	g.Sees("That costs 500 credits, and Ana has 275")

	g.Click("Give")
	g.Sees("Give 1, free")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, []model.Item{{Name: "Medpac", Quantity: 3}, {Name: "Knife", Quantity: 1}, {Name: "Blaster Pistol", Quantity: 1}}, g.Character("Ana").Gear)

	g.Click("Sell")
	g.Sees("Sell 1 for 250 cr")
	g.Press(fyne.KeyReturn)
	g.Sees("Spent 75")
	assert.Equal(t, 525, g.Value("Ana", "credits"))
}

func TestTheStashIsSharedOutAndItsGearDescribedAndHandedOn(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes+"\naward stash credits=101\ngive stash Datapad x2")
	g.Click("Party", "Party stash", "Share out…")
	g.Sees("50 Credits each, and 1 for the stash")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 650, g.Value("Ana", "credits"))
	g.Sees("2 items · 1 credit")

	g.Click("Datapad")
	g.Types("Scorched")
	g.Press(fyne.KeyTab)
	g.Types("Bugged")
	g.Press(fyne.KeyReturn)
	g.Sees("Scorched", "Secret: Bugged")
	g.Click("→")
	g.Types("Ana")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, []model.Stack{{Name: "Datapad", Quantity: 1, Particulars: model.Particulars{Description: "Scorched", Secret: "Bugged"}}}, g.Character("Ana").Stacks())
}
