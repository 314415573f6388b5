package tablescreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/window/windowtest"
)

func positions(g windowtest.GM) map[string]int {
	found := map[string]int{}
	for _, v := range g.Desk().Table.Vehicles().Track(g.Desk().Fight()).Vehicles {
		found[v.Name] = v.Position
	}
	return found
}

func TestAChaseIsSetUpAndPlayedWithoutACommand(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Belt)
	g.Click("Average terrain", "Easy", "Nobody flees", "The party flees")
	assert.Equal(t, model.Chase{Terrain: "Easy", Fleeing: model.Party}, g.Desk().Fight().Scene.Chase)
	g.Command(`start Ana=20 "Light Fighter"=10 Bo=1`)
	assert.Less(t, g.At("gunner").Y, g.At("Fighter frame, regular crew").Y, "Bo is listed under the Kestrel, though he acts last")

	g.Types("8") // Flee is chosen for her. It beats DC 5, and not DC 15
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	assert.Equal(t, 3+3, positions(g)["Kestrel"])

	g.Press(fyne.KeyReturn)
	require.Equal(t, "Light Fighter 1", g.Turn())
	g.Press(fyne.KeyReturn) // Close, on the Kestrel and not on anyone inside
	g.Types("5")
	g.Press(fyne.KeyReturn, fyne.KeyReturn)
	assert.Equal(t, 3, positions(g)["Light Fighter 1"])
}

func TestAnEscapeLeadsToTheEndOfTheFight(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Belt+"scene Belt fleeing=party\nstart Ana=20 Bo=15 \"Light Fighter\"=1\nset Kestrel position=6\nnext\nnext\nnext\nnext")
	g.Sees("End fight…")
	g.Press(fyne.KeyReturn)
	g.Sees("Escaped")
	g.DoesNotSee("Gave up")
}

func TestAVehicleIsDraggedAlongTheTrack(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Belt)
	surface, _ := windowtest.Under[windowtest.Surface](g, fyne.NewPos(700, 125))
	require.NotNil(t, surface)
	// The last lane is the second fighter's. Nine positions are drawn after the labels, from −1 to 7.
	size := surface.Size()
	labels := min(340, size.Width*0.46)
	at := func(position float32) fyne.PointEvent {
		return fyne.PointEvent{Position: fyne.NewPos(labels+(position+1.5)*(size.Width-labels)/9, size.Height-10)}
	}
	for _, to := range []float32{2, -1} {
		surface.MouseDown(&desktop.MouseEvent{PointEvent: at(0), Button: desktop.MouseButtonPrimary})
		surface.Dragged(&fyne.DragEvent{PointEvent: at(to)})
		surface.DragEnd()
		assert.Equal(t, map[string]int{"Kestrel": 3, "Light Fighter 1": 0, "Light Fighter 2": int(to)}, positions(g))
		g.Chord(fyne.KeyZ)
	}
	assert.Zero(t, positions(g)["Light Fighter 2"])
}

func TestAVehiclesTokenNamesItsRiders(t *testing.T) {
	g := windowtest.OpenAtMap(t, "m20", windowtest.Belt+"map Yard size=20x14\ntoken Kestrel 3,3\nstart Ana=20 Bo=15 \"Light Fighter\"=1")
	tokens := g.Map().Tokens
	require.Len(t, tokens, 1)
	assert.True(t, tokens[0].Up, "its pilot is")
	assert.Equal(t, []board.Rider{{Name: "Ana", Up: true}, {Name: "Bo"}}, tokens[0].Riders)
}
