package desk

import (
	"holoscreen/model"
	"holoscreen/rules/narrate"
)

// Told returns what the players get of a line of the log, or nil if they get none of it.
func (d *Desk) Told(e *model.Entry) *model.Entry {
	known := d.known.Get(d, "", func() narrate.Knowledge {
		known, err := d.Table.Log().Knowledge()
		d.Check(err)
		return known
	})
	if public := narrate.Public([]*model.Entry{e}, known); len(public) > 0 {
		return public[0]
	}
	return nil
}
