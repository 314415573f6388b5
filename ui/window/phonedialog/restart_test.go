package phonedialog_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"holoscreen/ui/window/windowtest"
)

func TestAfterAKillAPhoneHasItsSeatAndGoesOnWithItsRoll(t *testing.T) {
	g, phone := hangar(t)
	phone.Do("act", "who=Kira&action=Lightsaber&target=Stormtrooper A&dice=own")
	phone.Do("answer", "dice=own&typed=12")
	g.Kill()

	g = timed(windowtest.Start(t, g.App, ""))
	g.Sees("From the phone", "17 vs AC 16")
	phone.With(g.GM).Do("answer", "dice=own&typed=5")
	*g.now = g.now.Add(time.Hour)
	g.Press(enter)
	assert.Equal(t, 2, g.health("Stormtrooper 1"))
}

func TestAfterAKillPhonesThatWereOffStayOff(t *testing.T) {
	g, _ := hangar(t)
	path := g.Desk().Table.Path()
	g.Leave()
	g = timed(windowtest.Start(t, g.App, path))
	g.Click("Player screen")
	g.Kill()
	windowtest.Start(t, g.App, path).DoesNotSee("Phones…")
}
