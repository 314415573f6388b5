package table

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table/view"
)

// vehicleOf returns the vehicle on which a player has a place, if they know its numbers: in the scene, or else the party's own wherever it is.
func (t *Table) vehicleOf(player model.ID, k *knownScene) (*rules.Figure, error) {
	if player == "" {
		return nil, nil
	}
	c, err := t.Character(player)
	if err != nil {
		return nil, err
	}
	if vehicle := k.Figure(c.Aboard.Vehicle); vehicle != nil && vehicle.Seated() {
		if !vehicle.PartyVehicle() {
			return nil, nil
		}
		return vehicle, nil
	}
	for _, ours := range t.Vehicles().Ours() {
		if ours.ID != c.Aboard.Vehicle {
			continue
		}
		vehicle := &rules.Figure{}
		if vehicle.Character, err = t.Character(ours.ID); err != nil {
			return nil, err
		}
		rename(vehicle, cmp.Or(vehicle.Alias, vehicle.Name))
		return vehicle, nil
	}
	return nil, nil
}

// vehicleSheet has its cargo as a last section, since no player hands that over.
func (s *Snapshot) vehicleSheet(vehicle *rules.Figure) *view.Character {
	if vehicle == nil {
		return nil
	}
	sheet := s.sheet(vehicle)
	var cargo view.Block
	for _, item := range sheet.Gear {
		cargo.Chips = append(cargo.Chips, rules.Chip{Name: item.Name, Summary: item.Description, Count: item.Quantity})
	}
	if len(cargo.Chips) > 0 {
		sheet.Sections = append(slices.Clip(sheet.Sections), view.Section{Title: "Cargo", Blocks: []view.Block{cargo}})
	}
	if !vehicle.Ours { // the notes on any other are the GM's
		sheet.Notes = ""
	}
	return &sheet
}
