package phonedialog_test

import (
	"net"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/ui/phones"
	"holoscreen/ui/window/windowtest"
)

func requireFree(t *testing.T, link string) {
	t.Helper()
	listener, err := net.Listen("tcp", strings.TrimPrefix(link, "http://"))
	require.NoError(t, err, "something still listens")
	require.NoError(t, listener.Close())
}

func TestOneKeySeatsAPlayerAsTheCharacterThatTheyName(t *testing.T) {
	g := open(t, "m20", windowtest.Camp)
	g.DoesNotSee("Phones…")
	g.Sees("Invite players")
	g.invite()
	g.Sees("not encrypted", "No phone can reach this address")
	phone := g.Phone(g.link())
	phone.Join("Pat (bo)")
	g.Sees("“Pat (bo)” asks to join", "Seat as Bo")
	g.Press(enter)
	assert.NotContains(t, phone.Page(), "data-step", "that Enter came too soon to be meant for it")
	g.pause()
	g.Press(enter, esc)
	assert.True(t, g.Desk().Table.OnPhone(g.Character("Bo").ID))
	g.Sees("Bo · offline")
	hangUp := phone.Connect()
	g.DoesNotSee("offline")
	hangUp()
	g.Awaits("Bo · offline")
}

func TestARequestToJoinWaitsInTheStripAndCanBeTurnedAway(t *testing.T) {
	g := open(t, "m20", windowtest.Camp)
	g.invite()
	link := g.link()
	g.Press(esc)
	stranger, tv := g.Phone(link), g.Phone(link)
	stranger.Join("Eve")
	tv.Join("Lounge TV")
	g.Sees("“Eve” asks to join", "“Lounge TV” asks to join")
	g.Chord(enter)
	g.Click("Turn away")
	assert.NotContains(t, stranger.Page(), "data-step")
	g.Chord(enter)
	g.Press(enter)
	g.DoesNotSee("asks to join")
	assert.False(t, g.Desk().Table.OnPhone(g.Character("Ana").ID))
	assert.Contains(t, tv.Page(), "Ana")

	g.ShiftChord(fyne.KeyB)
	assert.NotContains(t, tv.Page(), "Ana")
	g.Click("Screen is blank")
	assert.Contains(t, tv.Page(), "Ana")
}

func TestAnOwnCodeStaysOffTheTVAndEndsWithItsSeat(t *testing.T) {
	g := open(t, "m20", windowtest.Camp)
	game := g.PlayerScreen()
	g.invite()
	g.Click("Show it on the TV")
	openCode := g.PlayerScreen()
	assert.NotEqual(t, game, openCode)
	g.Click("Own code")
	assert.Equal(t, openCode, g.PlayerScreen())
	link := g.link()
	phone := g.Phone(link)
	assert.Contains(t, phone.Page(), "data-step")
	g.Click("End seat")
	assert.NotContains(t, phone.Page(), "data-step")
	assert.NotContains(t, g.Phone(link).Page(), "data-step")
	g.Press(esc)
	g.Click("Take the code off the TV")
	assert.Equal(t, game, g.PlayerScreen())
}

func TestTheInvitationClosesWithTheCampaignAndItsSeatsLastUntilItIsStopped(t *testing.T) {
	g := open(t, "m20", windowtest.Camp)
	path, phone := g.Desk().Table.Path(), g.seat("Ana")
	g.invite()
	link := g.link()
	g.Press(esc)
	g.Leave()
	requireFree(t, link)

	g = timed(windowtest.Start(t, g.App, path))
	g.DoesNotSee("Phones…")
	requireFree(t, link)
	g.Click("Invite players")
	g.Press(esc)
	g.Sees("Ana · offline")
	require.Empty(t, g.Desk().Notice.Text)
	assert.Contains(t, phone.With(g.GM).Page(), "data-step")
	g.Click("Phones…", "Stop inviting…", "Stop")
	g.Sees("Invite players")
	requireFree(t, link)
	g.Leave()

	g = timed(windowtest.Start(t, g.App, path))
	g.invite()
	g.Press(esc)
	g.Sees("Nobody has joined yet")
}

func TestAnAddressThatIsGoneGivesWayToTheBest(t *testing.T) {
	g := open(t, "m20", windowtest.Camp)
	path := g.Desk().Table.Path()
	*g.Addresses = append(*g.Addresses, phones.Address{IP: "localhost", Network: "attic"})
	g.invite()
	g.Click("this computer only", "localhost")
	g.Sees("localhost:", "Nobody has connected yet", "firewall")
	assert.Contains(t, g.Phone(g.link()).Page(), "Ask to join")
	g.Press(esc)
	g.Leave()
	g = timed(windowtest.Start(t, g.App, path))
	g.invite()
	g.Press(esc)
	g.Sees("address is now 127.0.0.1:")
}

func TestAPrivateNoteIsUnreadUntilItIsOpenedAndCanBeAnswered(t *testing.T) {
	g := open(t, "m20", windowtest.Camp)
	phone := g.seat("Ana")
	phone.Do("tell", "text=I pocket the key")
	g.Sees("Ana: 1 unread note")
	g.DoesNotSee("pocket")
	g.Chord(enter)
	g.Sees("I pocket the key")
	g.Types("Nobody ")
	phone.Do("tell", "text=Quietly")
	g.Types("notices")
	g.Press(enter, esc)
	g.DoesNotSee("unread")
	assert.Contains(t, phone.Page(), "Nobody notices")
}
