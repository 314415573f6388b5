package desk

import (
	"slices"

	"holoscreen/model"
	"holoscreen/table"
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

// NameOf names a character of the roster or of the live scene, whichever scene is open.
func (d *Desk) NameOf(id model.ID) string {
	if who := d.FightIn(d.Table.Scenes().Live()).Figure(id); who != nil {
		return who.Name
	}
	if c := d.Find(id); c != nil {
		return c.Name
	}
	return "Someone who is gone"
}

// Sent lists the rolls and moves that have come from phones and wait for the GM, oldest first.
func (d *Desk) Sent() []*table.PendingRoll {
	return slices.DeleteFunc(d.Table.PendingRolls(), func(roll *table.PendingRoll) bool { return roll.Sender() == "" })
}
