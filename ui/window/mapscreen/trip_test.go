package mapscreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

const standoff = "pc Jo agility=3\nnpc Foe\ngive Foe Vibroblade\nscene Yard\nadd Jo\nadd Foe\nmap Yard size=20x10\ntoken Jo 2,4\nstart Jo=10 Foe=1\n"

func TestADragSaysItsCostAndAsksBeforeItBreaksTheRules(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", standoff+"token Foe 19,9")
	here, there := model.Pt(2.5, 4.5), model.Pt(17.5, 4.5)
	holds(g, 0, here, model.Pt(5.5, 4.5))
	g.Sees("3 paces: half action")
	g.Surface().Dragged(&fyne.DragEvent{PointEvent: g.On(there)})
	g.Sees("15 of 12 paces: too far")
	g.Surface().DragEnd()
	g.Sees("Jo can go 12 paces")
	assert.Equal(t, here, place(g, "Jo"))
	g.Click("Just place")
	assert.Equal(t, there, place(g, "Jo"))
	assert.Zero(t, g.Desk().Fight().Active().Seat.Spent)

	strokes(g, there, here)
	g.Click("Move anyway")
	assert.Equal(t, here, place(g, "Jo"))
	assert.Equal(t, 8, g.Desk().Fight().Active().Seat.Spent)
}

func TestADragOffersWhatItProvokes(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", standoff+"token Foe 3,4")
	here, there := model.Pt(2.5, 4.5), model.Pt(2.5, 0.5)
	holds(g, 0, here, there)
	g.Sees("Prompt Attack: Foe")
	g.Surface().DragEnd()
	g.Click("Prompt Attack (free)")
	g.Types("1")
	g.Press(fyne.KeyReturn)
	g.Sees("Miss")
	assert.Equal(t, here, place(g, "Jo"))
	g.Press(fyne.KeyReturn)
	assert.Equal(t, there, place(g, "Jo"))
}
