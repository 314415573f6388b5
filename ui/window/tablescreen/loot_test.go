package tablescreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

func TestEndingAFightOffersTheLootAndWhatIsLeftCanBeTakenLater(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.TwoHeroes+"\nscene Docks\nadd Stormtrooper x2\nstart\nhurt \"Stormtrooper 1\" \"Stormtrooper 2\" 30")
	g.Click("End…", "40 credits")
	g.Press(fyne.KeyReturn)
	rifles := []model.Item{{Name: "Blaster Rifle", Quantity: 2}}
	assert.Equal(t, model.Goods{Gear: rifles}, g.Desk().Table.Stashed())

	g.Click("Loot…")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, model.Goods{Credits: 40, Gear: rifles}, g.Desk().Table.Stashed())
	g.DoesNotSee("Loot…")
}
