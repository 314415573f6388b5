package vehicledialog_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

func TestAVehicleIsBuiltFromAFrameWithItsSlotsPriceAndProblemsInView(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Camp)
	g.Visit("Party")
	g.Click("Vehicle…")
	g.Types("Dart")
	g.Press(fyne.KeyReturn)
	g.Sees("Build Dart", "0 of 3 slots", "3000 cr", "A legal design.")
	fit := func(part string) {
		g.Desk().Stage.Focus("build/part/" + part + "+")
		g.Desk().Stage.Refresh()
		g.Press(fyne.KeyReturn)
	}
	fit("Racing engine")
	g.Sees("2 of 3 slots", "12000 cr")
	fit("Vector thrusters")
	g.Sees("4 of 3 slots", "19000 cr", "The parts take 4 slots")
	g.Press(fyne.KeyEscape)
	assert.Equal(t, "Party", g.Tab())
	assert.True(t, g.Character("Dart").Ours)

	g.Click("Board the party")
	assert.Equal(t, model.Pilot, g.Character("Ana").Aboard.Station)
	assert.Equal(t, model.Passenger, g.Character("Bo").Aboard.Station)
}

func TestTakingAStationThatIsFilledSwapsTheTwoInOneStep(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Belt)
	g.Click("Crew…")
	g.Types("Kestrel")
	g.Press(fyne.KeyReturn)
	g.Desk().Stage.Focus("crew/gunner/" + string(g.Character("Bo").ID))
	g.Desk().Stage.Refresh()
	g.Press(fyne.KeyReturn)
	g.Click("swap with Ana")
	assert.Equal(t, model.Pilot, g.Character("Bo").Aboard.Station)
	assert.Equal(t, model.Gunner, g.Character("Ana").Aboard.Station)
	g.Press(fyne.KeyEscape)
	g.Chord(fyne.KeyZ)
	assert.Equal(t, model.Pilot, g.Character("Ana").Aboard.Station)
	assert.Equal(t, model.Gunner, g.Character("Bo").Aboard.Station)
}

func TestARepairIsOfferedToWhoeverCanPay(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Belt+"hurt Kestrel 10")
	g.Visit("Party")
	g.Click("Kestrel", "Repair…")
	g.Sees("Ana: 1000 credits", "5 hours")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, 36, g.Value("Kestrel", "hull"))
	assert.Equal(t, 1000-10*50, g.Value("Ana", "credits"))
	g.DoesNotSee("Repair…")
}

func TestThePartysVehicleIsAddedOnItsSideWhateverTheDialogSays(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Belt+"remove Kestrel")
	g.Click("Add…")
	g.Types("Kestrel")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, model.Party, g.Desk().Fight().Figure(g.Character("Kestrel").ID).Side())
}

func TestAGameWithoutVehiclesOffersNone(t *testing.T) {
	g := windowtest.Open(t, "skirmish", "pc Obi")
	g.Visit("Party")
	g.DoesNotSee("Vehicle…")
}

func TestTheRulesScreenAddsAPartToTheBuilder(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Belt)
	g.Visit("Rules")
	g.Sees("+ frame")
	g.Click("+ part", "Start from nothing")
	g.Types("Galley")
	g.Press(fyne.KeyReturn)
	g.Visit("Party")
	g.Click("Kestrel", "Build…")
	g.Desk().Stage.Focus("build/part/Galley+")
	g.Desk().Stage.Refresh()
	g.Press(fyne.KeyReturn)
	g.Sees("5 of 12 slots")
}
