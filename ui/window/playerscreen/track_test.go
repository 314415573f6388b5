package playerscreen_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/ui/window/windowtest"
)

func TestTheTrackShowsGapsAndNoEnemysNumbers(t *testing.T) {
	const start = "start Ana=20 Bo=15 \"Light Fighter\"=1"
	g := windowtest.Open(t, "m20", windowtest.Belt+start)
	shown := g.PlayerScreen()

	secret := windowtest.Open(t, "m20", windowtest.Belt+"set \"Light Fighter 1\" max_hull=90 speed=9 crew=ace\nadd Swoop hidden\nset Swoop position=20\n"+start)
	assert.True(t, samePicture(shown, secret.PlayerScreen()))

	g.Command("set Kestrel position=4")
	assert.False(t, samePicture(shown, g.PlayerScreen()))
}
