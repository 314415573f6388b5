package backupdialog

import (
	"holoscreen/internal/crash"
	"holoscreen/storage/backup"
	"holoscreen/ui/window/kit"
)

// Offer is the newest good backup of a campaign that cannot be used.
type Offer struct {
	// newest is nil if there is none, or until searched is set.
	newest   *backup.Backup
	searched bool
}

// Find starts the search, which reads whole backups, off the window's goroutine.
func Find(stage *kit.Stage, store backup.Store) *Offer {
	o := &Offer{}
	crash.Go(func() {
		all := store.List()
		good := backup.NewestGood(all)
		stage.Post(func() {
			if o.searched = true; good >= 0 {
				o.newest = &all[good]
			}
		})
	})
	return o
}

// Button passes the backup's path to show.
func (o *Offer) Button(show func(path string)) kit.Node {
	switch {
	case !o.searched:
		return kit.Caption("Looking for a backup…")
	case o.newest == nil:
		return kit.Caption("It has no good backup.")
	default:
		return kit.Button{Key: "offer/backup", Label: "Backup of " + o.newest.When() + "…", Primary: true, Do: func() { show(o.newest.Path) }}
	}
}
