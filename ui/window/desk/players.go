package desk

import (
	"holoscreen/table/view"
)

// sight is a view, or why there is none.
type sight struct {
	view view.View
	err  error
}

// Seen is what the room sees, worked out once for all that show it. It is empty if it cannot be read.
func (d *Desk) Seen() (view.View, error) {
	seen := d.seen.Get(d, "", func() sight {
		room, err := d.Table.ViewFor(view.Viewer{})
		if err != nil {
			return sight{err: err}
		}
		return sight{view: room}
	})
	if seen.err != nil {
		return seen.view, seen.err
	}
	return d.Table.Repointed(seen.view)
}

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
