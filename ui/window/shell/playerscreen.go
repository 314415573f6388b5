package shell

import (
	"time"

	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/guide"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/playerscreen"
)

// playerScreen is the GM's side of the second window.
type playerScreen struct {
	// window is nil while it is closed.
	window      *playerscreen.Window
	settings    playerscreen.Settings
	viewport    mapview.Viewport
	tv          tv
	unsubscribe func()
}

// followTable keeps the player screen up to date, and has pings fade.
func (c *campaign) followTable() {
	p, t := &c.players, c.desk.Table
	p.viewport.Framing, p.viewport.Diagonal = c.window.prefs.Framing()
	p.settings.Viewport = &p.viewport
	p.unsubscribe = t.Subscribe(func(change table.Change) {
		c.keeper.noteChange(change)
		if change == table.Pinged {
			time.AfterFunc(table.PingLife, func() { c.window.Stage.Post(func() { t.FadePings(time.Now()) }) })
		}
		if change != table.RollChanged && p.window != nil {
			c.showPlayers()
		}
	})
}

// gesture is what the GM is doing in the scene that is in view.
func (c *campaign) gesture() table.Gesture {
	switch c.tab {
	case mapTab:
		return c.onMap().Board.Gesture()
	case tableTab:
		return c.play().Declared()
	default:
		return table.Gesture{}
	}
}

func (p *playerScreen) configure(settings playerscreen.Settings) {
	p.settings = settings
	if p.window != nil {
		p.window.Configure(settings)
	}
}

// showPlayers gives the open player screen the room's view, or an empty one if that cannot be read.
func (c *campaign) showPlayers() {
	seen, err := c.desk.Seen()
	if err != nil {
		c.window.Stage.Post(func() { c.desk.Check(err) }) // after the command has cleared the notice
	}
	c.players.window.SetView(seen)
}

func (c *campaign) openPlayerScreen() {
	if c.players.window != nil {
		return
	}
	stage := c.window.Stage
	c.players.window = playerscreen.Open(c.window.app, c.desk.Pictures(), stage.Queue)
	c.window.crashes.StandBy()
	c.players.window.OnFullScreen = c.setFullScreen
	c.players.window.Configure(c.players.settings)
	c.showPlayers()
	c.bindPlayerScreen()
	c.players.window.SetOnClosed(func() {
		c.players.window, c.players.tv = nil, tv{}
		c.phones.TakeOffTV()
		if c.window.campaign == c {
			stage.Refresh()
		}
	})
	c.desk.Notice = desk.Notice{Text: dragToTV}
}

// bindPlayerScreen lets it be blanked while it has the keyboard, as it does once it has been dragged.
func (c *campaign) bindPlayerScreen() {
	if c.players.window == nil {
		return
	}
	c.players.window.Bind(c.window.Stage.Keys, func(action keys.Action) {
		if action == keys.Blank {
			c.toggleBlank()
			c.window.Stage.Refresh()
		}
	})
}

func (c *campaign) closePlayerScreen() {
	if open := c.players.window; open != nil {
		open.Close()
	}
}

// playerScreenButton opens the player screen, and then its list of views. While a handout is up, it takes that down.
func (c *campaign) playerScreenButton() kit.Node {
	button := kit.Button{Key: guide.PlayerScreenKey, Label: "Player screen", Do: c.pickPlayerScreen}
	if c.players.window != nil {
		button.Color = kit.Good
	}
	switch {
	case !c.hasPlayerScreen():
	case c.players.settings.Blank:
		if button.Label, button.Color = "Screen is blank", kit.Warning; c.players.window == nil {
			button.Do = c.toggleBlank
		}
	case c.players.window != nil && c.desk.Table.Campaign().Shown != (model.Shown{}):
		button.Label, button.Color, button.Do = "Take down", kit.Warning, c.desk.Runs(table.TakeDown{})
	}
	return button
}

// hasPlayerScreen reports whether the second window is open, or a TV may have the player screen as a page.
func (c *campaign) hasPlayerScreen() bool { return c.players.window != nil || c.phones.Serving() }

func (c *campaign) toggleBlank() {
	settings := c.players.settings
	settings.Blank = !settings.Blank
	c.players.configure(settings)
}

func (c *campaign) pickPlayerScreen() {
	p := &c.players
	if p.window == nil {
		c.openPlayerScreen()
		return
	}
	layout := func(label string, layout playerscreen.Layout) kit.Option {
		return kit.Option{Group: "Show", Label: label, Current: p.settings.Layout == layout, Do: func() {
			p.configure(playerscreen.Settings{Layout: layout, Viewport: &p.viewport})
		}}
	}
	options := []kit.Option{
		layout("Turn order and map", playerscreen.OrderAndMap), layout("Map only", playerscreen.MapOnly), layout("Turn order only", playerscreen.OrderOnly),
		{Group: "Show", Label: "A handout or a portrait…", Hint: c.desk.Stage.Keys.Name(keys.ShowHandout), Do: func() { parts.PickHandout(c.desk) }},
	}
	options = append(options, c.framingOptions()...)
	c.window.Stage.Pick(&kit.Picker{Width: 300, Height: 560, Options: append(options,
		kit.Option{Group: "Window", Label: "Blank", Hint: c.desk.Stage.Keys.Name(keys.Blank), Current: p.settings.Blank, Do: c.toggleBlank},
		kit.Option{Group: "Window", Label: "Full screen", Current: p.window.FullScreen(), Do: func() {
			if p.window != nil {
				c.setFullScreen(!p.window.FullScreen())
			}
		}},
		kit.Option{Group: "Window", Label: "Close", Do: c.closePlayerScreen})})
}
