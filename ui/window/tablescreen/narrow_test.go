package tablescreen_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"holoscreen/ui/window/windowtest"
)

const onTheRamp = "pc Ana\nscene \"Vexis at the Ramp\"\nadd Ana\nadd Thug\nmap Bay size=30x18\ntoken Ana 1,1\ntoken Thug 3,3\nstart Ana=20 Thug=1\n"

func TestALongSceneNameIsWholeBesideTheMap(t *testing.T) {
	g := windowtest.Open(t, "m20", onTheRamp)
	g.Visit("Map")
	g.Sees("Vexis at the Ramp Next turn")
}

func TestALongLineOfTheLogWrapsUnderTheMap(t *testing.T) {
	const note = "The freighter lifts off with the crate still aboard, and the foreman swears that he saw it turn towards the ruins in sector 37"
	g := windowtest.Open(t, "m20", onTheRamp+"note "+note)
	g.Visit("Map")
	g.Sees(note)
}

func TestALongReactionIsWholeBesideTheMap(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", windowtest.TwoRooms+"set Rish power=4 dexterity=4\ngive Rish Lightsaber\nlearn Rish Deflect\nlearn Rish Redirect\nnext")
	g.Press(fyne.KeyReturn)
	g.Types("5")
	g.Press(fyne.KeyReturn)
	g.Sees("Rish may", "sends it back on", "or more)")
}
