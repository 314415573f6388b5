package shell

import "holoscreen/storage/backup"

func (w *Window) Scheduler() *backup.Scheduler { return w.campaign.scheduler }

// Shortcut is an action that has a key.
type Shortcut struct{ Chord, Name string }

func (w *Window) Shortcuts() (all []Shortcut) {
	for _, a := range w.actions() {
		if a.key != "" {
			all = append(all, Shortcut{a.chord(), a.name})
		}
	}
	return all
}
