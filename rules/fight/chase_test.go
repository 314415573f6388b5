package fight_test

import (
	"testing"

	"holoscreen/internal/tabletest"
)

func TestARiderIsInReachWhereverTheirOpenVehicleIs(t *testing.T) {
	g := tabletest.New(t, "d20", "pc Ann reach=Melee damage=1", "npc Gun reach=Melee damage=1", `vehicle Ride from="Gun Skiff" party=yes`, "fight Test",
		"add Ann", "add Ride", "add Gun", "board Ann Ride station=passenger", "map Plain size=30x20", "token Ride 5,10", "token Gun 7,10")
	g.Do("use Gun Attack on Ann check=20", "use Ann Attack on Gun check=20", "token Gun 9,10")
	g.Refused("use Gun Attack on Ann", "not adjacent")
}
