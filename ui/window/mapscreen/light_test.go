package mapscreen_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

func TestLampsAreLitAndPutOutByMouse(t *testing.T) {
	g := windowtest.OpenAtMap(t, "m20", guardroom)
	carried := func() float64 {
		token, _ := g.Map().Token(g.Character("Ana").ID)
		return token.Lamp.Radius
	}
	g.Click("Light")
	g.Click("Dark")
	strokes(g, model.Pt(14.3, 6.8))
	assert.NotZero(t, g.Map().Light.At(model.Pt(18.5, 6.5)))
	strokes(g, model.Pt(14.5, 6.5), model.Pt(16.6, 6.5))
	assert.InDelta(t, 2, lastMark(g).Light.Radius, 0)
	assert.Zero(t, g.Map().Light.At(model.Pt(18.5, 6.5)))
	strokes(g, model.Pt(14.1, 6.1))
	assert.Len(t, g.Map().Marks, 1, "the door")

	strokes(g, place(g, "Ana"))
	assert.InDelta(t, 4, carried(), 0)
	rightClicks(g, place(g, "Ana"))
	g.Click("Put out their lamp")
	assert.Zero(t, carried())
}
