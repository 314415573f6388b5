package desk

import "holoscreen/table"

// Spoils are what the beaten foes of the open scene still have.
func (d *Desk) Spoils() table.Spoils {
	return d.spoils.Get(d, "", func() table.Spoils {
		spoils, err := d.Table.Scenes().Spoils()
		d.Check(err)
		return spoils
	})
}
