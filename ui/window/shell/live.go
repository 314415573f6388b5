package shell

import (
	"cmp"

	"holoscreen/model"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/tablescreen"
)

// place is a scene on one of the tabs.
type place struct {
	scene model.ID
	tab   string
}

// play is the Table for the open scene. The live scene has its own, where a half-made roll waits while the GM looks at another.
func (c *campaign) play() *tablescreen.Screen { return c.onMap().Screen }

func (c *campaign) onMap() *tablescreen.MapScreen {
	if c.desk.Preparing() {
		return c.backstage
	}
	return c.onstage
}

// tableScene is the one that the Table returns to.
func (c *campaign) tableScene() model.ID { return cmp.Or(c.desk.Table.Scenes().Live(), c.lastOpen) }

// followLive keeps a GM who is playing with the players, when undo changes what they see, and notes where to return to.
func (c *campaign) followLive() {
	scenes := c.desk.Table.Scenes()
	if started := scenes.Get(c.starting); started != nil && started.Running() {
		c.starting = ""
		c.desk.BackToLive()
	}
	if live := scenes.Live(); live != c.lastLive && live != "" && c.playing() {
		c.desk.Table.Browse(live)
	}
	if c.lastLive = scenes.Live(); !c.playing() {
		return
	}
	if c.lastOpen = scenes.Open(); !c.desk.Preparing() {
		c.playedOn = place{c.lastOpen, c.tab}
	}
}

// StartFight implements desk.Router.
func (c *campaign) StartFight(scene model.ID) {
	if c.desk.Table.Browse(scene); c.desk.Fight().Scene.Running() {
		c.desk.PlayScene(scene)
		return
	}
	c.starting = scene
	c.play().NextTurn()
}

func (c *campaign) showOpenScene() { c.desk.PlayScene(c.desk.Table.Scenes().Open()) }

// backToLive returns to the Table or the Map, whichever the live scene was last played on.
func (c *campaign) backToLive() {
	if c.playedOn.scene != c.desk.Table.Scenes().Live() {
		c.desk.BackToLive()
		return
	}
	c.desk.Table.Browse(c.playedOn.scene)
	c.visit(c.playedOn.tab)
}

// liveStatus says what the players see, and whether that is what the GM is working on.
func (c *campaign) liveStatus() kit.Node {
	scenes := c.desk.Table.Scenes()
	live, open := scenes.Get(scenes.Live()), scenes.Get(scenes.Open())
	named := func(scene *model.Scene) kit.Node { return kit.Shrink(kit.Text(scene.Name).Bold()) }
	switch {
	case live != nil && c.desk.Preparing():
		back := kit.Button{Key: "live/back", Label: "Back to live: " + live.Name, Hint: c.desk.Stage.Keys.Name(keys.BackToLive), Color: kit.Good, Do: c.backToLive}
		return kit.Row(6, kit.Chip("Preparing", kit.Warning), named(open), kit.Caption("The players do not see it").In(kit.Warning), kit.AtMost(270, back))
	case live != nil:
		return kit.Row(6, kit.Chip("Live", kit.Good), named(live), c.nextButton())
	case open != nil:
		show := kit.Button{Key: "live/show", Label: "Show it", Hint: c.desk.Stage.Keys.Name(keys.ShowScene), Do: c.showOpenScene}
		return kit.Row(6, kit.Chip("Preparing", kit.Warning), named(open), kit.Caption("No scene is live"), show)
	default:
		return kit.Row(6, kit.Caption("No scene is live"), c.nextButton())
	}
}

func (c *campaign) nextButton() kit.Node {
	next := c.desk.Table.Scenes().Next()
	if next == nil {
		return nil
	}
	return kit.AtMost(260, kit.Button{Key: "live/next", Label: "Next: " + next.Name, Hint: c.desk.Stage.Keys.Name(keys.NextScene), Do: c.desk.NextScene})
}
