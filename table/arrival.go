package table

import (
	"cmp"

	"holoscreen/model"
	"holoscreen/rules/fight"
)

// After returns the open scene as a command would leave it, with those whom the party would meet, and changes nothing.
func (q Scenes) After(command Command) (*fight.Fight, error) {
	d := q.table.newDraft(steadyDice())
	if err := cmp.Or(d.run(command), d.look()); err != nil {
		return nil, err
	}
	return d.fightIn(d.open())
}

// Fogged reports whether a scene has a map under fog.
func (q Scenes) Fogged(scene model.ID) (bool, error) {
	return q.table.newDraft(q.table.dice).fogged(scene)
}

func (d *draft) fogged(id model.ID) (bool, error) {
	if scene := d.scene(id); scene == nil || scene.Map == "" {
		return false, nil
	}
	fog, err := d.fog(id)
	return fog != nil, err
}

// Arrive carries out a command that adds to the open scene. Under fog the newcomers get tokens, since one without is in plain view.
type Arrive struct{ Command Command }

func (c Arrive) apply(d *draft) error {
	fogged, err := d.fogged(d.open())
	if err != nil {
		return err
	}
	if !fogged {
		return c.Command.apply(d)
	}
	before := d.scene(d.open()).Joined
	if err := c.Command.apply(d); err != nil {
		return err
	}
	f, err := d.fightIn(d.open())
	if err != nil {
		return err
	}
	var newcomers []model.ID
	for _, who := range f.Combatants() {
		if who.Seat.Joined > before {
			newcomers = append(newcomers, who.ID)
		}
	}
	if len(newcomers) == 0 {
		return nil
	}
	return Together{Label: d.Label, Commands: []Command{Deploy{IDs: newcomers}}}.apply(d)
}
