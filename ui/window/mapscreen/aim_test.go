package mapscreen_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"holoscreen/ui/window/windowtest"
)

// inLine has Bo two paces east of Rish, whose Force Slam reaches six, and a trooper far beyond him.
const inLine = `
pc Rish class=Factotum spirit=4
learn Rish Force Slam
pc Bo
npc Trooper
npc Sentry
fight Hall
add Rish
add Bo
add Trooper
map Hall size=20x12
fog off
token Rish Bo Trooper 1,3 3,3 15,3
start Rish=10 Bo=5 Trooper=1
`

func TestEnterAimsNoAreaThatWouldCatchOnlyAFriend(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", inLine)
	g.Types("slam")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, []string{"Trooper"}, selection(g))
	assert.Nil(t, play(g).Aiming().Toward)
	g.Sees("Roll anyway")

	g.Command("token Bo 4,3")
	assert.Equal(t, []string{"Trooper"}, selection(g))
}

func TestEnterAimsAnAreaAtAFoeWhomItReaches(t *testing.T) {
	// The trooper is the nearer, but behind a wall.
	g := windowtest.OpenAtMap(t, "d10", inLine+"add Sentry\ntoken Trooper Sentry 5,3 1,8\nwall 4,0 4,6\n")
	g.Types("slam")
	g.Press(fyne.KeyReturn)
	assert.Equal(t, []string{"Sentry"}, selection(g))
}

func TestAnAttackAllAroundTakesNoTargetsUntilItWouldCatchAFoe(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", inLine+"learn Rish Force Scream\ntoken Bo 2,3")
	g.Types("scream")
	assert.Empty(t, selection(g))
	g.Press(fyne.KeyReturn)
	assert.Equal(t, []string{"Trooper"}, selection(g))
	g.Sees("Roll anyway")

	g.Command("token Trooper 1,4")
	assert.ElementsMatch(t, []string{"Bo", "Trooper"}, selection(g))
}

func TestAPowerThatHelpsStillTakesInFriendsAlone(t *testing.T) {
	g := windowtest.OpenAtMap(t, "d10", inLine+"learn Rish Battle Meditation\ntoken Bo 2,3\ntoken Trooper 19,11")
	g.Types("battle med")
	assert.Contains(t, selection(g), "Bo")
}
