package cli

import (
	"fmt"

	"holoscreen/rules/board"
)

type thingJSON struct {
	Name      string `json:"name"`
	At        string `json:"at"`
	Objective bool   `json:"objective,omitempty"`
	Carrier   string `json:"carrier,omitempty"`
	Fixed     bool   `json:"fixed,omitempty"`
	Hidden    bool   `json:"hidden,omitempty"`
}

// listThings takes a map, or nil.
func listThings(m *board.View) []thingJSON {
	things := []thingJSON{}
	if m == nil {
		return things
	}
	for _, thing := range m.Things {
		things = append(things, thingJSON{thing.Name, cellOf(thing.At), thing.Objective, thing.Carrier, thing.Fixed, thing.Hidden})
	}
	return things
}

func (t thingJSON) String() string {
	line := fmt.Sprintf("  %s lies at %s", t.Name, t.At)
	if t.Carrier != "" {
		line = fmt.Sprintf("  %s is carried by %s", t.Name, t.Carrier)
	}
	if t.Hidden {
		line += ", hidden"
	}
	return line
}
