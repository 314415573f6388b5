package parts

import (
	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// MannerName is what an NPC's own manner is called.
func MannerName(manner model.Manner) string {
	if manner == model.UsualManner {
		return "As their side"
	}
	return manner.Title()
}

// MannerOptions give some NPCs a manner of their own, or take it away.
func MannerOptions(d *desk.Desk, current model.Manner, ids []model.ID) []kit.Option {
	return lists.Map(append([]model.Manner{model.UsualManner}, model.Manners()...), func(manner model.Manner) kit.Option {
		edits := lists.Map(ids, func(id model.ID) table.Command { return table.Edit{ID: id, Details: table.Details{Manner: &manner}} })
		return kit.Option{Group: "Manner in a fight", Label: MannerName(manner), Current: manner == current, Do: d.Runs(table.Together{Label: "Manner of " + Names(d, ids), Commands: edits})}
	})
}
