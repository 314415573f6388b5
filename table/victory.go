package table

import (
	"holoscreen/model"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
)

// judge announces the winner of a live game between warbands as soon as only one side is left, and takes that back if another stands up again.
func (d *draft) judge() error {
	live := d.scene(d.campaign().Live)
	if live == nil || !live.Running() || !live.Fielded() {
		return nil
	}
	return d.playIn(live.ID, func(f *fight.Fight) error {
		victory := f.Victory()
		if victory != nil && (!f.Decided() || victory.Scores[1].Standing > 0) {
			victory = nil
		}
		declare(f, victory)
		return nil
	})
}

// declare records a game's result, or that it has none, and logs a change of winner.
func declare(f *fight.Fight, victory *model.Victory) {
	switch was := f.Scene.Victory; {
	case victory == nil && was != nil:
		f.Log = append(f.Log, model.Entry{Kind: model.StoryEntry, Text: "The game goes on after all"})
	case victory != nil && (was == nil || was.Winner != victory.Winner):
		f.Log = append(f.Log, model.Entry{Kind: model.StoryEntry, Text: narrate.Victory(victory)})
	}
	f.Scene.Victory = victory
}
