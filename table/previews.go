package table

import (
	"holoscreen/model"
	"holoscreen/rules"
)

// Stock returns a stock antagonist to look at. It is not part of the campaign.
func (q Characters) Stock(name string) *model.Character {
	who := &rules.Figure{Character: &model.Character{Name: name, Kind: model.NPC}}
	q.table.rules.Stock(rules.NewResolution(&rules.Scene{}, q.table.dice, rules.Choices{}), who, name, false)
	return who.Character
}

// After returns a character as a command would leave them, and changes nothing.
func (q Characters) After(command Command, id model.ID) (*model.Character, error) {
	d := q.table.scratchDraft()
	if err := command.apply(d); err != nil {
		return nil, err
	}
	return d.character(id)
}

// Blank returns a player character for whom nothing has been chosen. It is not part of the campaign.
func (q Characters) Blank() *model.Character {
	who := &rules.Figure{Character: &model.Character{Kind: model.PC}}
	q.table.rules.Create(rules.NewResolution(&rules.Scene{}, steadyDice(), rules.Choices{}), who, model.Values{})
	return who.Character
}
