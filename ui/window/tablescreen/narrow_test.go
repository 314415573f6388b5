package tablescreen_test

import (
	"testing"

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
