package desk

import (
	"holoscreen/table/view"
)

// sight is a view, or why there is none.
type sight struct {
	view view.View
	err  error
}

// Seen is what the room sees. It is empty if it cannot be read.
func (d *Desk) Seen() (view.View, error) { return d.Table.ViewFor(view.Viewer{}) }

// Foreseen is what the room would see if the open scene were shown now.
func (d *Desk) Foreseen() (view.View, error) {
	seen := d.foreseen.Get(d, "", func() sight {
		room, err := d.Table.ViewAfter(d.GoingLive(d.Table.Scenes().Open()))
		return sight{room, err}
	})
	return seen.view, seen.err
}

// Preparing reports whether the open scene is one that the players do not see.
func (d *Desk) Preparing() bool {
	open := d.Table.Scenes().Open()
	return open != "" && open != d.Table.Scenes().Live()
}
