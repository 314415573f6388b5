package table

import (
	"holoscreen/internal/fight"
	"holoscreen/model"
)

// ViewOf is View for any encounter, so that tests can see the paused ones.
func (t *Table) ViewOf(encounter model.ID) (*fight.Fight, error) {
	return t.newDraft(t.dice).scene(encounter)
}
