package shell

import (
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
	"holoscreen/ui/window/playerscreen"
)

const seenTitle = "What the players see"

// monitor is the GM's small picture of the player screen.
type monitor struct {
	small, large, preview *playerscreen.Picture
	// folded is set while it is put away, to leave the room to the map or the log.
	folded bool
}

func (c *campaign) newMonitor() monitor {
	picture := func(key string) *playerscreen.Picture {
		return playerscreen.NewPicture(c.window.Stage, key, c.desk.Pictures())
	}
	return monitor{small: picture("monitor/small"), large: picture("monitor/large"), preview: picture("monitor/preview")}
}

// Monitor implements desk.Router. In a low window, a wide place has the picture beside its title and not under it.
func (c *campaign) Monitor() kit.Node {
	const low, wide, small = 820, 280, 128
	fold := kit.Glyph("monitor/fold", "−", func() { c.monitor.folded = !c.monitor.folded })
	if c.monitor.folded {
		fold = kit.Glyph(fold.Key, "+", fold.Do)
	}
	fold.MouseOnly = true
	title := "The players see"
	if c.players.window == nil {
		title = "Player screen: closed"
	}
	head := kit.Tall(20, kit.Row(0, kit.Grow(kit.Pad(kit.Tight, 0, kit.Caption(title))), fold))
	return kit.Box{Fill: kit.PaneColor, X: 4, Y: 2, Node: kit.ByWidth(func(width float32) kit.Node {
		switch {
		case c.monitor.folded:
			return head
		case width > wide && c.window.Stage.Height() < low:
			return kit.Pad(0, 2, kit.Abreast(kit.Tight, kit.Wide(small, c.smallPicture()), kit.Grow(kit.Column(0, head, kit.Pad(kit.Tight, 0, kit.Caption("Click to enlarge"))))))
		default:
			return kit.Column(0, head, c.smallPicture(), kit.Space(0, 2))
		}
	})}
}

func (c *campaign) smallPicture() kit.Node {
	return kit.Layers(c.asSeen(c.monitor.small), kit.Press{Key: "monitor/enlarge", MouseOnly: true, Do: c.enlargeMonitor, Node: kit.Space(0, 0)})
}

func (c *campaign) asSeen(picture *playerscreen.Picture) kit.Node {
	seen, err := c.desk.Seen()
	if err != nil {
		return kit.Problem(err)
	}
	settings := c.players.settings
	settings.Mirror = c.players.window != nil
	return picture.Node(seen, settings)
}

// Preview implements desk.Router.
func (c *campaign) Preview() kit.Node {
	title, picture := seenTitle, c.asSeen
	if c.desk.Preparing() {
		title, picture = "As the players will see it", c.asForeseen
	}
	enlarge := func() { c.enlarge(title, picture) }
	return kit.Layers(picture(c.monitor.preview), kit.Press{Key: "monitor/enlarge-preview", Do: enlarge, Node: kit.Space(0, 0)})
}

// asForeseen is never blank, so that the GM can look ahead while the players wait.
func (c *campaign) asForeseen(picture *playerscreen.Picture) kit.Node {
	seen, err := c.desk.Foreseen()
	if err != nil {
		return kit.Problem(err)
	}
	ahead := mapview.Viewport{Framing: c.Viewport().Framing, Diagonal: c.Viewport().Diagonal}
	return picture.Node(seen, playerscreen.Settings{Layout: c.players.settings.Layout, Viewport: &ahead})
}

func (c *campaign) enlargeMonitor() { c.enlarge(seenTitle, c.asSeen) }

func (c *campaign) enlarge(title string, picture func(*playerscreen.Picture) kit.Node) {
	const frame, widest = 160, 1280
	width := min(widest, (c.window.Stage.Height()-frame)*16/9)
	c.window.Stage.Show(kit.Dialog{Title: title, Manual: "player-screen.md", Width: width, Body: func() kit.Node { return picture(c.monitor.large) }})
}
