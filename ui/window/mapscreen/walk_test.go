package mapscreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

func TestASuggestedWalkEndsOnAGreenCell(t *testing.T) {
	endsOnGreen(t, windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms+`turn "Trooper 3"`)) // who is behind the door
}

func TestAPilotsSuggestedMoveIsDrawnFromTheirVehicle(t *testing.T) {
	endsOnGreen(t, windowtest.OpenAtMap(t, "d20", `pc Ana
npc Ace
vehicle Blue from="Light Fighter"
board Ace Blue station=pilot
fight Duel
add Ana
add Blue
add Ace
map Plain size=24x14
wall 12,0 12,9
token Blue 4,2
token Ana 20,2
start Ace=20 Ana=1`))
}

func endsOnGreen(t *testing.T, g windowtest.GM) {
	g.Chord(fyne.KeyS)
	g.Awaits("Not that")
	route := play(g).Aiming().Route
	require.NotEmpty(t, route)
	point := fyne.NewPos(600, 300)
	_, inside := windowtest.Under[windowtest.Surface](g, point)
	corner := route[len(route)-1].Plus(model.Pt(-0.33, 0.33)) // clear of the arrow
	at := g.On(corner).Position.Add(point.Subtract(inside))
	red, green, blue, _ := g.Canvas().Capture().At(int(at.X), int(at.Y)).RGBA()
	assert.Greater(t, green, max(red, blue)+0x2000)
}
