package table

import (
	"holoscreen/model"
	"holoscreen/rules"
)

// StockCharacter returns a stock antagonist to look at. It is not part of the campaign.
func (t *Table) StockCharacter(name string) *model.Character {
	who := &rules.Figure{Character: &model.Character{Name: name, Kind: model.NPC}}
	t.rules.Stock(rules.NewResolution(&rules.Scene{}, t.dice, rules.Choices{}), who, name, false)
	return who.Character
}

// Imagine returns a character as a command would leave them, and changes nothing.
func (t *Table) Imagine(command Command, id model.ID) (*model.Character, error) {
	d := t.scratchDraft()
	if err := command.apply(d); err != nil {
		return nil, err
	}
	return d.character(id)
}
