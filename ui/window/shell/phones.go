package shell

import (
	"slices"

	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/phonedialog"
)

// followPhones keeps the two kinds of player screen alike, and lets an idle panel take up a player's roll.
func (c *campaign) followPhones() {
	if settings, code := c.players.settings, c.phones.OnTV(); settings.Invitation != code {
		if settings.Invitation = code; code != nil {
			c.openPlayerScreen()
		}
		c.players.configure(settings)
	}
	c.phones.SetBlank(c.players.settings.Blank)
	if c.seesLivePanel() && (c.tab != mapTab || !c.onstage.Board.InUse()) {
		c.onstage.TakeUpUnasked()
	}
}

func (c *campaign) seesLivePanel() bool {
	return c.playing() && c.desk.Table.Scenes().Open() == c.desk.Table.Scenes().Live()
}

// waitingRolls are the players' that are not in view. They begin after the one that is, so that one key goes round them all.
func (c *campaign) waitingRolls() []*table.PendingRoll {
	sent := c.desk.Sent()
	switch at := slices.IndexFunc(sent, c.onstage.Holds); {
	case at < 0:
		return sent
	case c.seesLivePanel():
		return slices.Concat(sent[at+1:], sent[:at])
	default:
		return slices.Concat(sent[at:], sent[:at])
	}
}

// waiting is all that the phones have sent, the most pressing first.
func (c *campaign) waiting() (all []phonedialog.Waiting) {
	for _, roll := range c.waitingRolls() {
		what := "Move"
		if use, isAction := roll.Use(); isAction {
			what = use.Action
		}
		if roll.Early() {
			what += ", ahead of the turn"
		}
		all = append(all, phonedialog.Waiting{Label: c.desk.NameOf(roll.Sender()) + ": " + what, TakeUp: func() { c.takeUp(roll) }})
	}
	return append(all, c.phones.Waiting()...)
}

// hasStrip holds while the players are invited, and while a roll of theirs waits from when they last were.
func (c *campaign) hasStrip() bool { return c.phones.Serving() || len(c.desk.Sent()) > 0 }

func (c *campaign) phoneStrip() kit.Node {
	if !c.hasStrip() {
		return nil
	}
	return c.phones.Strip(c.waiting())
}

func (c *campaign) takeUpNext() {
	if waiting := c.waiting(); len(waiting) > 0 {
		waiting[0].TakeUp()
	}
}

func (c *campaign) takeUp(roll *table.PendingRoll) {
	if !c.seesLivePanel() {
		c.backToLive()
		c.showPlay()
		c.desk.Table.Browse(c.desk.Table.Scenes().Live())
	}
	c.desk.Notice = desk.Notice{}
	c.desk.Lull.SinceArrival()
	c.onstage.TakeUp(roll)
}
