package phonedialog_test

import (
	"net"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"holoscreen/ui/phones"
	"holoscreen/ui/window/windowtest"
)

const (
	enter = fyne.KeyReturn
	esc   = fyne.KeyEscape
)

// gm has a clock that stands still until they pause.
type gm struct {
	windowtest.GM
	now *time.Time
}

func open(t *testing.T, ruleSet, setup string) gm { return timed(windowtest.Open(t, ruleSet, setup)) }

func timed(window windowtest.GM) gm {
	g := gm{window, new(time.Now())}
	g.Desk().Lull.Now = func() time.Time { return *g.now }
	return g
}

func (g gm) pause() { *g.now = g.now.Add(2 * time.Second) }

// invite keeps off the usual port, which tests in other packages compete for.
func (g gm) invite() {
	if usual, err := net.Listen("tcp", phones.Loopback+":7447"); err == nil {
		defer func() { require.NoError(g.T, usual.Close()) }()
	}
	g.Menu("Invite players")
}

// link is that of the code in the open dialog.
func (g gm) link() string {
	g.Click("Copy link")
	return g.App.Clipboard().Content()
}

// seat has a phone join under a name, and take the seat that is suggested.
func (g gm) seat(player string) *windowtest.Phone {
	g.invite()
	phone := g.Phone(g.link())
	phone.Join(player)
	g.pause()
	g.Press(enter, esc)
	return phone
}

func (g gm) health(name string) int { return g.Desk().Table.Status(g.Character(name)).Health }
