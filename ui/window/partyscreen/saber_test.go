package partyscreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

func TestTheBuilderAddsUpALightsaberAndSavesItInOneStep(t *testing.T) {
	g := windowtest.Open(t, "d10", "pc Jo class=Scholar power=3 intellect=3 dexterity=2 credits=9000\ngive Jo Lightsaber")
	g.Click("Party")
	sheet, _ := windowtest.Under[fyne.Scrollable](g, g.At("ATTRIBUTES"))
	sheet.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -300)})
	g.Click("Build…")
	g.Types("Ember")
	g.Click("red", "Barab Ore Ingot", "Rubat Crystal")
	g.Sees("2d8+2d6+3", "Too many upgrade points, 6 of 5.")
	g.Click("Rubat Crystal", "Lens 0 of 1", "Dragite Lens", "Pay 6500 cr for new parts")
	g.Sees("2d8+2d6+5", "0 of 5 upgrade points left")
	g.Press(fyne.KeyReturn)
	want := model.Saber{Name: "Ember", Colour: model.RedLight, Maker: "Jo", Parts: []string{"Barab Ore Ingot", "Dragite Lens"}}
	assert.Equal(t, want, g.Character("Jo").Item("Lightsaber").Saber())
	assert.Equal(t, 2500, g.Value("Jo", "credits"))
	g.Sees("“Ember”, red, made by Jo, with Barab Ore Ingot and Dragite Lens")
}
