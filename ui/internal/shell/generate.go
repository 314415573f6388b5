package shell

import (
	"holoscreen/model"
	"holoscreen/ui/internal/generate"
)

// askGenerate opens the generator for the screen that is showing.
func (c *campaign) askGenerate() {
	switch c.tab {
	case tableTab, mapTab:
		generate.AskAtTable(c.desk)
	case partyTab:
		generate.AskForRoster(c.desk, model.PC)
	case encountersTab:
		id := c.encounters.Chosen()
		if id != "" && c.desk.Scene(id).Encounter.Ended {
			id = ""
		}
		generate.Ask(c.desk, id)
	default:
		generate.Ask(c.desk, "")
	}
}
