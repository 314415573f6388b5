package table

import (
	"holoscreen/model"
	"holoscreen/rules"
)

// Printed returns the fingerprint that each character's sheet had when it was last printed.
func (t *Table) Printed() (map[model.ID]string, error) { return t.file.Printed() }

// NotePrinted records that sheets were printed. It changes nothing in the game, so it is no Command, and undo passes it by.
func (t *Table) NotePrinted(fingerprints map[model.ID]string) error {
	return t.file.NotePrinted(fingerprints)
}

// BlankCharacter returns a player character for whom nothing has been chosen. It is not part of the campaign.
func (t *Table) BlankCharacter() *model.Character {
	who := &rules.Figure{Character: &model.Character{Kind: model.PC}}
	t.rules.Create(rules.NewResolution(&rules.Scene{}, steadyDice(), rules.Choices{}), who, model.Values{})
	return who.Character
}
