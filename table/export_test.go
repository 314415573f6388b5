package table

import "holoscreen/model"

// FogOf returns any scene's fog, where the program only ever asks for the open one's.
func (t *Table) FogOf(scene model.ID) (*model.Fog, error) { return t.storedFog(scene) }
