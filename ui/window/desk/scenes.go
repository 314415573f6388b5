package desk

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/table"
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

// OpenScene puts a scene on the table, with the party if nobody of it has been chosen, and reports whether it could.
func (d *Desk) OpenScene(id model.ID) bool {
	f := d.FightIn(id)
	commands := []table.Command{table.OpenFight{Name: f.Scene.Name}}
	if Prepared(&f.Scene) && !HasParty(f) {
		for _, c := range d.Present(model.PC) {
			commands = append(commands, table.Add{ID: c.ID})
		}
	}
	if Prepared(&f.Scene) && f.Scene.Map != "" {
		commands = append(commands, table.Deploy{})
	}
	return d.Run(table.Together{Label: "Open " + f.Scene.Name, Commands: commands})
}

// Prepared reports whether a scene has yet to start.
func Prepared(e *model.Scene) bool { return !e.Running() && !e.Ended }

// HasParty reports whether a player character takes part in a fight.
func HasParty(f *fight.Fight) bool {
	return slices.ContainsFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Kind == model.PC })
}
