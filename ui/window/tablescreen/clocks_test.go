package tablescreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/ui/window/windowtest"
)

func TestAClockIsMadeAndTickedAtTheTableAndBesideTheMap(t *testing.T) {
	g := windowtest.Open(t, "m20", "pc Ana\nscene Vault\nmap Vault size=8x6\nlive")
	g.Click("Clock…")
	g.Types("Alarm")
	g.Press(fyne.KeyReturn)
	g.Click("0/6")
	g.Visit("Map")
	g.Click("1/6", "secret", "Show to the players")
	g.Sees("2/6", "shown")
	g.Visit("Scenes")
	g.Click("2/6", "For the whole campaign", "Save")
	assert.Equal(t, "2 of 6, shown, the campaign's", g.Desk().Table.Clocks()[0].Standing())
}

func TestARuleOpensBesideAHalfTypedRoll(t *testing.T) {
	g := windowtest.Open(t, "m20", "pc Ana\ngive Ana Lightsaber\nfight Vault\nadd Ana\nadd Thug\nmap Vault size=8x6\nstart Ana=20 Thug=1")
	for _, tab := range []string{"Table", "Map"} {
		g.Visit(tab)
		g.Types("17")
		before := g.ScreenText()
		g.Desk().ShowRule("Prone")
		g.Desk().Stage.Refresh()
		g.Sees("All the rules", "Next turn")
		g.Press(fyne.KeyEscape)
		assert.Equal(t, before, g.ScreenText())
	}
}
