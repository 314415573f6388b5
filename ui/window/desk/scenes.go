package desk

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/table"
)

// Fight returns the open encounter's scene, to look at. It is empty if none is open.
func (d *Desk) Fight() *fight.Fight {
	return d.fight.Get(d, "", func() *fight.Fight { return d.orEmpty(d.Table.Encounters().OpenFight()) })
}

func (d *Desk) orEmpty(f *fight.Fight, err error) *fight.Fight {
	if !d.Check(err) {
		return &fight.Fight{Scene: &rules.Scene{}, Rules: d.Table.Rules()}
	}
	return f
}

// Scene returns any encounter's scene, to look at.
func (d *Desk) Scene(encounter model.ID) *fight.Fight {
	scenes := d.scenes.Get(d, "", func() map[model.ID]*fight.Fight { return map[model.ID]*fight.Fight{d.Table.Campaign().Open: d.Fight()} })
	if scenes[encounter] == nil {
		scenes[encounter] = d.orEmpty(d.Table.Encounters().Fight(encounter))
	}
	return scenes[encounter]
}

// OpenEncounter puts an encounter on the table, with the party if nobody of it has been chosen, and reports whether it could.
func (d *Desk) OpenEncounter(id model.ID) bool {
	f := d.Scene(id)
	commands := []table.Command{table.OpenFight{Name: f.Encounter.Name}}
	if Prepared(&f.Encounter) && !HasParty(f) {
		for _, c := range d.InScene(model.PC) {
			commands = append(commands, table.Add{ID: c.ID})
		}
	}
	if Prepared(&f.Encounter) && f.Encounter.Map != "" {
		commands = append(commands, table.Deploy{})
	}
	return d.Run(table.Together{Label: "Open " + f.Encounter.Name, Commands: commands})
}

// Prepared reports whether an encounter has yet to start.
func Prepared(e *model.Encounter) bool { return !e.Running() && !e.Ended }

// HasParty reports whether a player character takes part in a fight.
func HasParty(f *fight.Fight) bool {
	return slices.ContainsFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Kind == model.PC })
}
