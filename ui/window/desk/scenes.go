package desk

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/keys"
)

// Fight returns the open scene's situation, to look at. It is empty if none is open.
func (d *Desk) Fight() *fight.Fight {
	return d.fight.Get(d, "", func() *fight.Fight { return d.orEmpty(d.Table.Scenes().OpenFight()) })
}

func (d *Desk) orEmpty(f *fight.Fight, err error) *fight.Fight {
	if !d.Check(err) {
		return &fight.Fight{Situation: &rules.Situation{}, Rules: d.Table.Rules()}
	}
	return f
}

// FightIn returns any scene's situation, to look at.
func (d *Desk) FightIn(scene model.ID) *fight.Fight {
	situations := d.situations.Get(d, "", func() map[model.ID]*fight.Fight { return map[model.ID]*fight.Fight{d.Table.Scenes().Open(): d.Fight()} })
	if situations[scene] == nil {
		situations[scene] = d.orEmpty(d.Table.Scenes().Fight(scene))
	}
	return situations[scene]
}

// GoLive puts a scene before the players, and reports whether it could.
func (d *Desk) GoLive(id model.ID) bool { return d.Run(d.GoingLive(id)) }

// GoingLive is the command for that. On a map, those who have no token get one first, since they would be met at once without.
func (d *Desk) GoingLive(id model.ID) table.Command {
	f := d.FightIn(id)
	var unplaced []model.ID
	for _, who := range f.Combatants() {
		if !who.Seat.Token.Placed && (!f.Scene.Played || who.Unknown()) {
			unplaced = append(unplaced, who.ID)
		}
	}
	if f.Scene.Map == "" || len(unplaced) == 0 {
		return table.GoLive{ID: id}
	}
	place := table.Within{Scene: id, Command: table.Deploy{IDs: unplaced}}
	return table.Together{Label: "Show " + f.Scene.Name, Commands: []table.Command{place, table.GoLive{ID: id}}}
}

// PlayScene is GoLive that also takes the GM to the scene. A fight that it pauses is named.
func (d *Desk) PlayScene(id model.ID) bool {
	left := d.Table.Scenes().Get(d.Table.Scenes().Live())
	if !d.GoLive(id) {
		return false
	}
	d.BackToLive()
	if left != nil && left.ID != id && left.Running() {
		d.Notice = Notice{Text: "The fight in " + left.Name + " is paused. Undo brings it back."}
	}
	return true
}

// NextScene plays the next scene of the night.
func (d *Desk) NextScene() {
	next := d.Table.Scenes().Next()
	if next == nil {
		where := "Scenes"
		if key := d.Stage.Keys.Name(keys.Screen(where)); key != "" {
			where += " (" + key + ")"
		}
		d.Notice = Notice{Text: "There is no next scene. Make one, or show an earlier one again, under " + where + "."}
		return
	}
	d.PlayScene(next.ID)
}

// BackToLive opens the live scene, on its map if it has one, or else on the Table.
func (d *Desk) BackToLive() {
	scenes := d.Table.Scenes()
	d.Table.Browse(scenes.Live())
	if live := scenes.Get(scenes.Live()); live != nil && live.Map != "" {
		d.ShowMap()
		return
	}
	d.ShowTable()
}

// Prepared reports whether a scene has yet to start.
func Prepared(e *model.Scene) bool { return !e.Running() && !e.Ended }

// HasParty reports whether a player character takes part in a fight.
func HasParty(f *fight.Fight) bool {
	return slices.ContainsFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Kind == model.PC })
}

// Progress says how far a scene has got, whether or not it has a fight.
func (d *Desk) Progress(scene *model.Scene) string {
	switch {
	case scene.Running():
		return narrate.Stage(scene)
	case scene.ID == d.Table.Scenes().Live():
		return "live"
	case scene.Played || scene.Ended:
		return "played"
	default:
		return "not played yet"
	}
}
