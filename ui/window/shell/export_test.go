package shell

import (
	"holoscreen/internal/lists"
	"holoscreen/storage/backup"
	"holoscreen/ui/window/keys"
)

func (w *Window) Scheduler() *backup.Scheduler { return w.campaign.scheduler }

// Row is what the table of actions says of one's key.
type Row struct {
	ID      keys.Action
	Name    string
	Default keys.Chord
}

func (w *Window) Rows() []Row {
	return lists.Map(w.actions(), func(a action) Row { return Row{a.id, a.name, keys.Usual(a.key, a.shift)} })
}
