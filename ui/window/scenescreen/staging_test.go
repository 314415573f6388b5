package scenescreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

func TestTheForecastFollowsTheStaging(t *testing.T) {
	g := windowtest.Open(t, "d20", "pc Ana\nscene Hall\nadd Trooper\nscene Hall side=party manner=reckless\n")
	g.Visit("Scenes")
	g.Awaits("The party is reckless, and its foes are trained. Everyone starts in reach.")
	g.Click("Trained", "Cunning")
	g.Sees("gangs up on the most dangerous")
	g.Click("Set", "in reach")
	g.Types("60")
	g.Press(fyne.KeyReturn)
	g.Awaits("its foes are cunning. They start 60 ft apart")
	g.Click("Nobody", "Foes")
	assert.Equal(t, model.Foes, g.Desk().Fight().Scene.Staging.Surprised)
}
