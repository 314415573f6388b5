package warbanddialog_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

func TestAWarbandIsBuiltAndFieldedByMouse(t *testing.T) {
	g := windowtest.Open(t, "skirmish", "house warband_points=40\n")
	g.Click("Warbands…", "New warband", "Heavy Droid", "Battle Droid")
	g.Sees("2 models, 60 of 40 points", "20 over", "Field as foes anyway")
	g.Click("Field as foes anyway")
	assert.Len(t, g.Desk().Fight().OnSide(model.Foes), 2)
}

func TestAGameIsChosenWonAndPlayedAgainAtTheTable(t *testing.T) {
	g := windowtest.Open(t, "skirmish", "warband Blues add Trooper\nwarband Reds add Pirate\n")
	g.Click("Party…", "Blues", "Foes…", "Reds")
	g.Command("start party=6 foes=1")
	g.Command("hurt Pirate 2")
	g.Sees("Victory for Blues", "20 pts")
	g.Click("End the game…")
	g.Press(fyne.KeyReturn)
	g.Click("Play again")
	assert.Nil(t, g.Desk().Fight().Scene.Victory)
	assert.Empty(t, g.Character("Pirate").Effects)
}

func TestALongHintLeavesRoomForItsName(t *testing.T) {
	g := windowtest.Open(t, "skirmish", "scene Yard\n")
	g.Click("Add…")
	g.Types("lord")
	g.Sees("Sith Lord")
}
