package phonedialog_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/table"
	"holoscreen/table/script"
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

// shut closes the window in good order, and returns the campaign's path.
func (g gm) shut() string {
	path := g.Desk().Table.Path()
	require.NoError(g.T, g.Release())
	return path
}

// meanwhile changes a campaign that is closed.
func meanwhile(t *testing.T, path, line string) {
	closed, err := table.Open(path)
	require.NoError(t, err)
	_, err = script.Do(closed, line)
	require.NoError(t, err)
	require.NoError(t, closed.Close())
}

func TestAPlayersRollOutlastsQuitsAndIsAppliedOnce(t *testing.T) {
	g, phone := hangar(t)
	swing(phone)
	for range 2 {
		g = timed(windowtest.Start(t, g.App, g.shut()))
		g.Sees("Still waiting from last time: Kira’s Lightsaber.", "From the phone", "17 vs AC 16", "Off until you invite the players")
	}
	g.pause()
	g.Click("Later")
	g.Sees("Kira: Lightsaber")
	g.Chord(enter)
	g.Press(enter)
	assert.Equal(t, 2, g.health("Stormtrooper 1"))
	g.DoesNotSee("Phones…")

	g = timed(windowtest.Start(t, g.App, g.shut()))
	assert.Empty(t, g.Desk().Table.PendingRolls())
	assert.Empty(t, g.Desk().Notice.Text)
}

func TestAHalfMadeRollWaitsForItsPlayerAfterTheCampaignWasLeft(t *testing.T) {
	g, phone := hangar(t)
	phone.Do("act", "who=Kira&action=Lightsaber&target=Stormtrooper A&dice=own")
	phone.Do("answer", "dice=own&typed=12")
	path := g.Desk().Table.Path()
	g.Leave()

	g = timed(windowtest.Start(t, g.App, path))
	require.Len(t, g.Desk().Sent(), 1)
	require.NotNil(t, g.Desk().Sent()[0].State().Awaited, "the table must not roll the damage for her")
	g.Menu("Invite players")
	g.Press(esc)
	phone.With(g.GM).Do("answer", "dice=own&typed=5")
	*g.now = g.now.Add(time.Hour)
	g.Press(enter)
	assert.Equal(t, 2, g.health("Stormtrooper 1"))
}

func TestARollThatAQuitLeftOutlastsAChangeAndThenAKill(t *testing.T) {
	g, phone := hangar(t)
	swing(phone)
	path := g.shut()
	meanwhile(t, path, `hurt "Stormtrooper 1" 1`)
	windowtest.Start(t, g.App, path).Kill()

	g = timed(windowtest.Start(t, g.App, path))
	require.Len(t, g.Desk().Sent(), 1)
	*g.now = g.now.Add(time.Hour)
	g.Press(enter)
	assert.Equal(t, 1, g.health("Stormtrooper 1")) // 9 − 1 − 7
}

func TestARollThatNoLongerAppliesIsDroppedWithANotice(t *testing.T) {
	for _, line := range []string{"next", `remove "Stormtrooper 1"`, "end"} {
		g, phone := hangar(t)
		swing(phone)
		path := g.shut()
		meanwhile(t, path, line)
		g = timed(windowtest.Start(t, g.App, path))
		assert.Equal(t, "No longer waiting, as the game has moved on since: Kira’s Lightsaber.", g.Desk().Notice.Text, line)
		assert.Empty(t, g.Desk().Table.PendingRolls(), line)
	}
}

func TestQuittingAsksFirstIfAPlayerHasRolledForADialog(t *testing.T) {
	g := open(t, "m20", windowtest.Camp+"fight Yard\nadd Ana\nadd Bo\nadd Stormtrooper\n")
	ana := g.seat("Ana")
	g.Chord(fyne.KeyT)
	g.Click("Ask the phones")
	assert.False(t, g.Desk().Table.PhoneDiceAtRisk())
	ana.Do("answer", "dice=own&typed=17")
	g.Quit()
	g.Click("Back to the roll")
	g.pause()
	g.Press(enter)
	assert.Equal(t, 17, g.Desk().Fight().Figure(g.Character("Ana").ID).Seat.Initiative)
}
