package shell

import (
	"fyne.io/fyne/v2"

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

// PlayerWindow is nil while the player screen is closed.
func (w *Window) PlayerWindow() fyne.Window {
	if open := w.campaign.players.window; open != nil {
		return open.Window
	}
	return nil
}
