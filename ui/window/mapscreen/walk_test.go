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
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms+`turn "Trooper 3"`) // who is behind the door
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
