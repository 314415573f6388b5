package shell

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"holoscreen/internal/crash"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/view"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/playerscreen"
)

// playerScreen is the GM's side of the second window.
type playerScreen struct {
	// window is nil while it is closed.
	window   *playerscreen.Window
	settings playerscreen.Settings
	// unsubscribe is nil until it has been opened.
	unsubscribe func()
}

func (p *playerScreen) stopFollowing() {
	if p.unsubscribe != nil {
		p.unsubscribe()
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
	seen, err := c.desk.Table.ViewFor(view.Viewer{})
	if err != nil {
		seen = view.View{}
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
	c.players.window.Configure(c.players.settings)
	c.showPlayers()
	c.players.unsubscribe = c.desk.Table.Subscribe(func(change table.Change) {
		if change == table.CampaignChanged {
			c.showPlayers()
		}
	})
	blank := &desktop.CustomShortcut{KeyName: fyne.KeyB, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	c.players.window.Canvas().AddShortcut(blank, func(fyne.Shortcut) { // it has the keyboard once it has been dragged
		c.toggleBlank()
		stage.Refresh()
	})
	c.players.window.SetOnClosed(func() {
		c.players.stopFollowing()
		c.players.window = nil
		if c.window.campaign == c {
			stage.Refresh()
		}
	})
	c.desk.Notice = desk.Notice{Text: "Drag the player screen to the TV, then press F11 in it, or choose Full screen here."}
}

func (c *campaign) closePlayerScreen() {
	if open := c.players.window; open != nil {
		open.Close()
	}
}

// playerScreenButton opens the player screen, and then its list of views.
func (c *campaign) playerScreenButton() kit.Node {
	button := kit.Button{Key: "top/players", Label: "Player screen", Do: c.pickPlayerScreen}
	if c.players.window != nil {
		button.Color = kit.Good
		if c.players.settings.Blank {
			button.Label, button.Color = "Screen is blank", kit.Warning
		}
	}
	return button
}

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
		return kit.Option{Group: "Show", Label: label, Current: p.settings.Layout == layout, Do: func() { p.configure(playerscreen.Settings{Layout: layout}) }}
	}
	options := []kit.Option{
		layout("Turn order and map", playerscreen.OrderAndMap), layout("Map only", playerscreen.MapOnly), layout("Turn order only", playerscreen.OrderOnly),
		{Group: "Show", Label: "A picture…", Current: p.settings.Layout == playerscreen.Handout, Do: func() {
			parts.AskFile(c.desk, "A picture for the players", parts.PictureEndings, func(path string) { c.handOut(func() ([]byte, error) { return picture.ReadFile(path) }) })
		}},
	}
	for _, id := range c.subjects() {
		if who := c.desk.Find(id); who != nil && who.Portrait != "" {
			options = append(options, kit.Option{Group: "Show", Label: "The portrait of " + who.Name, Do: func() { c.handOutPortrait(who.Portrait) }})
		}
	}
	c.window.Stage.Pick(&kit.Picker{Width: 300, Options: append(options,
		kit.Option{Group: "Window", Label: "Blank", Hint: kit.Chord("Shift+B"), Current: p.settings.Blank, Do: c.toggleBlank},
		kit.Option{Group: "Window", Label: "Full screen", Current: p.window.FullScreen(), Do: func() {
			if p.window != nil {
				p.window.SetFullScreen(!p.window.FullScreen())
			}
		}},
		kit.Option{Group: "Window", Label: "Close", Do: c.closePlayerScreen})})
}

func (c *campaign) handOutPortrait(portrait model.Picture) {
	data, err := c.desk.Table.Picture(portrait)
	c.handOut(func() ([]byte, error) { return data, err })
}

// handOut shows the players a picture, which is read and decoded off the window's goroutine.
func (c *campaign) handOut(read func() ([]byte, error)) {
	const longestSide = 3840
	c.desk.Notice = desk.Notice{Text: "Loading the picture…"}
	crash.Go(func() {
		var fitted *image.RGBA
		data, err := read()
		if err == nil {
			fitted, err = picture.DecodeScaled(data, longestSide)
		}
		c.window.Stage.Post(func() {
			if c.desk.Notice = (desk.Notice{}); c.desk.Check(err) {
				c.players.configure(playerscreen.Settings{Layout: playerscreen.Handout, Picture: fitted})
			}
		})
	})
}
