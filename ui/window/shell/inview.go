package shell

import (
	"holoscreen/model"
	"holoscreen/ui/window/generatedialog"
	"holoscreen/ui/window/mapscreen"
	"holoscreen/ui/window/parts"
)

// The actions here depend on what is in view.

func (c *campaign) onCharacters(do func(characterScreen)) {
	if s, ok := c.screen().(characterScreen); ok {
		do(s)
	}
}

// inScenes reports whether the Scenes screen is in view, with a scene on it.
func (c *campaign) inScenes() bool { return c.tab == scenesTab && c.scenes.HasScene() }

// fighting reports whether a fight runs in the scene that the Table's keys act on.
func (c *campaign) fighting() bool {
	id := c.tableScene()
	if c.playing() {
		id = c.desk.Table.Scenes().Open()
	}
	scene := c.desk.Table.Scenes().Get(id)
	return scene != nil && scene.Running()
}

func (c *campaign) askNew() {
	switch c.tab {
	case mapTab:
		mapscreen.PickMap(c.desk, c.desk.Table.Scenes().Open())
	case npcsTab:
		c.npcs.AskNew()
	case scenesTab:
		c.scenes.NewScene()
	case notesTab:
		c.notes.NewPage()
	default:
		c.NewCharacter()
	}
}

func (c *campaign) askAdd() {
	if c.inScenes() {
		c.scenes.AskAdd()
		return
	}
	c.showPlay()
	c.play().AskAdd()
}

func (c *campaign) pickClock() {
	if c.inScenes() {
		parts.AskClock(c.desk)
		return
	}
	c.showPlay()
	parts.PickClock(c.desk)
}

func (c *campaign) askGenerate() {
	switch {
	case c.tab == tableTab || c.tab == mapTab:
		generatedialog.AskAtTable(c.desk)
	case c.tab == partyTab:
		generatedialog.AskForRoster(c.desk, model.PC)
	case c.inScenes():
		generatedialog.Ask(c.desk, c.desk.Table.Scenes().Open())
	default:
		generatedialog.Ask(c.desk, "")
	}
}

func (c *campaign) pickMore() {
	if c.inScenes() {
		c.scenes.PickMore()
		return
	}
	c.onCharacters(characterScreen.PickMore)
}

func (c *campaign) workTheMap() {
	if c.inScenes() {
		c.scenes.WorkOnMap()
	} else {
		c.ShowMap()
	}
	if c.tab == mapTab {
		c.onMap().Board.TakeKeys()
	}
}

// nextTurn is for the live scene, however often it is pressed out of habit. Only with none does it start the one in view.
func (c *campaign) nextTurn() {
	if scenes := c.desk.Table.Scenes(); c.inScenes() && scenes.Live() == "" {
		c.StartFight(scenes.Open())
		return
	}
	c.showPlay()
	c.play().NextTurn()
}

func (c *campaign) showRecap() {
	c.show(notesTab)
	c.notes.ShowRecap()
}
