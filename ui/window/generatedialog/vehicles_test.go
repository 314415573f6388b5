package generatedialog_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/rules"
	"holoscreen/ui/window/windowtest"
)

func TestAVehicleIsGeneratedIntoTheScene(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Camp+"fight Dunes\nadd Ana")
	g.Click("Generate", "none")
	g.Types("Gun Skiff")
	g.Press(fyne.KeyReturn)
	g.Sees("Gun Skiff, Green crew", "Pintle gun")
	g.DoesNotSee("Species")
	g.Click("Keep and add")
	cast := g.Desk().Fight().Combatants()
	assert.True(t, cast[1].Vehicle)
	assert.Equal(t, "Green", cast[1].Choices.Text(rules.KeyCrew))
}
