package mapscreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

func TestADropPastAWallIsRefusedWithoutShift(t *testing.T) {
	g := windowtest.OpenAtMap(t, "m20", windowtest.Hangar+"map Bay size=12x8\nwall 6,0 6,8\ntoken Kira 0,0\nend")
	here, there := model.Pt(0.5, 0.5), model.Pt(7.5, 0.5)
	strokes(g, here, there)
	g.Sees("Kira has no way there")
	assert.Equal(t, here, place(g, "Kira"))

	holds(g, fyne.KeyModifierShift, here, there)
	g.Sees("35 of 30 ft: too far, past a wall")
	g.Surface().DragEnd()
	assert.Equal(t, there, place(g, "Kira"))
}
