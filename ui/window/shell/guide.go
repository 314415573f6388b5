package shell

import (
	"holoscreen/table/demo"
	"holoscreen/ui/window/guide"
	"holoscreen/ui/window/kit"
)

// offerGuide starts it in a demo, unless the GM is done with it in that game.
func (c *campaign) offerGuide() {
	if !c.window.prefs.Guided(c.desk.Table.Campaign().Rules) && demo.AtOpeningFight(c.desk.Table) {
		c.toggleGuide()
	}
}

func (c *campaign) toggleGuide() {
	if c.guide == nil {
		c.guide = &guide.Guide{Keys: c.window.Stage.Keys, Close: c.toggleGuide}
		return
	}
	c.guide = nil
	c.window.prefs.SetGuided(c.desk.Table.Campaign().Rules)
}

// guideObject completes the menu's “Guided first turn”.
func (w *Window) guideObject() string {
	if w.campaign != nil && w.campaign.guide != nil {
		return "(close it)"
	}
	return ""
}

// guidance is the guide's card and its pointer, or nothing. The screen has to be built first.
func (c *campaign) guidance() (card, pointer kit.Node) {
	if c.guide == nil {
		return nil, nil
	}
	f, steps := c.desk.Fight(), c.steps()
	sight := guide.Sight{
		Playing: c.playing(), Fighting: f.Scene.Running(), BySide: !f.Turns().HasInitiative(),
		Turn: guide.Turn{Round: f.Scene.Round, Side: f.Scene.Side}, Revision: c.desk.Table.Revision(),
		Undo: steps.undo, Redo: steps.redo, PlayerScreen: c.players.window != nil,
	}
	if active := f.Active(); active != nil {
		sight.Turn.Active = active.ID
	}
	if sight.Playing {
		sight.Panel = c.play().Standing()
	}
	if c.guide.Follow(sight); c.guide.Finished() {
		c.window.prefs.SetGuided(c.desk.Table.Campaign().Rules)
	}
	return c.guide.Card(), c.guide.Pointer()
}
