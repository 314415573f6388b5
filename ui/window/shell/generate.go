package shell

import (
	"holoscreen/model"
	"holoscreen/ui/window/generatedialog"
)

// askGenerate opens the generator for the screen that is showing.
func (c *campaign) askGenerate() {
	switch c.tab {
	case tableTab, mapTab:
		generatedialog.AskAtTable(c.desk)
	case partyTab:
		generatedialog.AskForRoster(c.desk, model.PC)
	case encountersTab:
		id := c.encounters.Chosen()
		if id != "" && c.desk.Scene(id).Encounter.Ended {
			id = ""
		}
		generatedialog.Ask(c.desk, id)
	default:
		generatedialog.Ask(c.desk, "")
	}
}
