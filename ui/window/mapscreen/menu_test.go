package mapscreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

const guardroom = `pc Ana class=Soldier
fight Guardroom
add Ana
add Stormtrooper x2
map Guardroom size=20x12
wall 10,0 10,4 door
fog off
token Ana 2,2
token "Stormtrooper 1" 5,5
token "Stormtrooper 2" 7,5
start`

// rightClicks presses the other button at the first place, and drags through the rest.
func rightClicks(g windowtest.GM, places ...model.Point) {
	surface := g.Surface()
	surface.MouseDown(&desktop.MouseEvent{PointEvent: g.On(places[0]), Button: desktop.MouseButtonSecondary})
	for _, place := range places[1:] {
		surface.Dragged(&fyne.DragEvent{PointEvent: g.On(place)})
	}
	surface.DragEnd()
}

func TestARightClickActsOnTheTokenOrOnTheSelectionThatItIsIn(t *testing.T) {
	g := windowtest.OpenAtMap(t, "m20", guardroom)
	first, second := g.Character("Stormtrooper 1").ID, g.Character("Stormtrooper 2").ID
	play(g).Select([]model.ID{second})
	rightClicks(g, place(g, "Stormtrooper 1"))
	g.Click("Hurt…")
	g.Types("4")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, []int{5, 9}, []int{g.Value("Stormtrooper 1", "hp"), g.Value("Stormtrooper 2", "hp")})
	assert.Equal(t, []string{"Stormtrooper 2"}, selection(g))

	play(g).Select([]model.ID{first, second})
	rightClicks(g, place(g, "Stormtrooper 2"))
	g.Click("Take off the map")
	assert.Len(t, g.Map().Tokens, 1)
}

func TestARightClickOpensADoorAndARightDragOnlyPans(t *testing.T) {
	g := windowtest.OpenAtMap(t, "m20", guardroom)
	rightClicks(g, model.Pt(10, 2))
	g.Click("Open the door")
	assert.True(t, lastMark(g).Open)
	rightClicks(g, place(g, "Ana"), model.Pt(6, 8))
	g.DoesNotSee("Hurt…")
	assert.Equal(t, model.Pt(2.5, 2.5), place(g, "Ana"))
}

func TestTheCommandsOpenAtTheCursor(t *testing.T) {
	g := windowtest.OpenAtMap(t, "m20", guardroom)
	play(g).Select([]model.ID{g.Character("Stormtrooper 2").ID})
	g.Chord(fyne.KeyM)
	g.Types("c")
	g.Click("Hide from the players")
	assert.True(t, g.Desk().Fight().Figure(g.Character("Stormtrooper 2").ID).Seat.Hidden)
}

func TestALineOfTheLogOpensFromUnderTheMap(t *testing.T) {
	g := windowtest.OpenAtMap(t, "m20", guardroom+"\nnote The lights go out")
	g.Click("The lights go out")
	g.Sees("The players got all of this.")
}
