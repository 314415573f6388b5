package table

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// InRoster reports whether the roster has a character.
func (t *Table) InRoster(id model.ID) bool {
	if c := t.characters[id]; c != nil {
		return c.Kind != model.Copy
	}
	return slices.ContainsFunc(t.roster, func(l model.Listing) bool { return l.ID == id })
}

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
