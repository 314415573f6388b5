package cli

import (
	"fmt"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/view"
)

type clockJSON struct {
	Name     string `json:"name"`
	Segments int    `json:"segments"`
	Filled   int    `json:"filled"`
	Shown    bool   `json:"shown"`
	// Scene is absent for one of the campaign's, and for the players.
	Scene string `json:"scene,omitempty"`
}

func (c clockJSON) String() string {
	text := fmt.Sprintf("Clock %s: %d of %d", c.Name, c.Filled, c.Segments)
	if !c.Shown {
		text += ", secret"
	}
	if c.Scene != "" {
		text += ", in " + c.Scene
	}
	return text
}

func listClocks(t *table.Table) []clockJSON {
	scenes := lists.Map(t.Scenes().All(), func(e *model.Scene) model.ID { return e.ID })
	return orEmpty(lists.Map(t.Clocks(scenes...), func(c table.ListedClock) clockJSON {
		clock := clockJSON{Name: c.Name, Segments: c.Segments, Filled: c.Filled, Shown: c.Shown}
		if scene := t.Scenes().Get(c.Scene); scene != nil {
			clock.Scene = scene.Name
		}
		return clock
	}))
}

func listShownClocks(seen view.View) []clockJSON {
	return orEmpty(lists.Map(seen.Clocks, func(c view.Clock) clockJSON {
		return clockJSON{Name: c.Name, Segments: c.Segments, Filled: c.Filled, Shown: true}
	}))
}
