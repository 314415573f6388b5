package tablescreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

// behindADoor has Thug up, five paces and a door from Ana.
const behindADoor = "pc Ana\nnpc Thug speed=6 melee=8\ngive Thug Vibroblade\nscene Hall\nadd Ana\nadd Thug\n" +
	"map Hall size=20x3\nwall 3,0 3,3\nwall 3,1 3,2 door\ntoken Thug 1,1\ntoken Ana 6,1\nstart Thug=10 Ana=1\n"

func placeOf(g windowtest.GM, name string) model.Point {
	return g.Desk().Fight().Figure(g.Character(name).ID).Seat.Token.At
}

func TestASuggestedMoveIsWalkedAndThenRolled(t *testing.T) {
	g := windowtest.Open(t, "d10", behindADoor)
	g.Visit("Map")
	g.Chord(fyne.KeyS)
	g.Awaits("Trained: Thug opens the way, moves 4 paces and uses Vibroblade on Ana.")
	assert.Equal(t, model.Pt(1.5, 1.5), placeOf(g, "Thug"), "nothing is done yet")

	g.Press(fyne.KeyReturn)
	assert.Equal(t, model.Pt(5.5, 1.5), placeOf(g, "Thug"))
	g.DoesNotSee("not adjacent")
	g.Types("9")
	g.Press(fyne.KeyReturn)
	g.Sees("Hit")

	g.Press(fyne.KeyEscape)
	g.Chord(fyne.KeyZ)
	assert.Equal(t, model.Pt(1.5, 1.5), placeOf(g, "Thug"), "the door and the walk are one step")
}

func TestASuggestionGoesOnceTheGMDoesSomethingElse(t *testing.T) {
	g := windowtest.Open(t, "d10", behindADoor)
	g.Click("Suggest")
	g.Awaits("Move 4 paces")
	g.Command("token Thug 2,0")
	g.DoesNotSee("Move 4 paces")
}

func TestACowardIsOfferedTheirFlight(t *testing.T) {
	g := windowtest.Open(t, "d20", "pc Ana\nnpc Thug max_hp=10 manner=cowardly\nscene Hall\nadd Ana\nadd Thug\nstart Thug=10 Ana=1\nhurt Thug 6\n")
	g.Chord(fyne.KeyS)
	g.Awaits("Cowardly: Thug has had enough, and so flees.")
	g.Press(fyne.KeyReturn)
	assert.True(t, g.Character("Thug").Has("Fled"))
}
