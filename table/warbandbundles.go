package table

import (
	"cmp"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
)

// bundleWarbands also returns the characters of the roster that they have.
func (t *Table) bundleWarbands(b *model.Bundle, ids []model.ID) (members []model.ID, err error) {
	for _, id := range ids {
		m, err := t.Warbands().Muster(id)
		if err != nil {
			return nil, err
		}
		band := model.Warband{Name: m.Name, Limit: m.Limit}
		for _, line := range m.Lines {
			if line.Character != "" {
				members, line.Character = append(members, line.Character), model.ID(line.Model.Name)
			}
			band.Members = append(band.Members, line.Recruit)
		}
		b.Warbands = append(b.Warbands, band)
	}
	return members, nil
}

func (t *Table) warbandNames() nameIndex {
	names := nameIndex{}
	for _, band := range t.campaign.Warbands {
		names.enter(band.Name, band.ID)
	}
	return names
}

func (t *Table) warbandItems(bands []model.Warband) []ImportItem {
	names := t.warbandNames()
	return lists.Map(bands, func(band model.Warband) ImportItem {
		defer names.enter(band.Name, model.NewID())
		return ImportItem{Name: band.Name, Warband: &band, Clash: names.find(band.Name) != ""}
	})
}

// importWarband leaves out the characters who are neither imported nor in the roster, and says so.
func (a *importer) importWarband(bundled model.Warband, onClash OnClash) (name string, err error) {
	game, err := a.warbandRules()
	if err != nil {
		return "", err
	}
	band := model.Warband{Limit: cmp.Or(bundled.Limit, game.Limit)}
	if band.Name, band.ID, err = a.place(a.warbands, bundled.Name, onClash); err != nil {
		return "", err
	}
	for _, recruit := range slices.Clone(bundled.Members) {
		if named := recruit.Character; named != "" {
			if recruit.Character, recruit.Stock = a.characterCalled(named), ""; recruit.Character == "" {
				a.Lines = append(a.Lines, band.Name+" is without "+string(named)+", who is not in the campaign")
				continue
			}
		}
		recruit.Count = cmp.Or(recruit.Count, 1)
		if err := cmp.Or(checkRange("the number of models", recruit.Count, 1, MaxModels), a.enlist(&band, recruit)); err != nil {
			return "", err
		}
	}
	return band.Name, a.keepWarband(band)
}

// importForces checks what a scene says of its sides.
func (a *importer) importForces(scene *model.Scene, forces []model.Force) (err error) {
	if len(forces) == 0 {
		return nil
	}
	if _, err := a.warbandRules(); err != nil {
		return err
	}
	if err := checkRange("the number of forces", len(forces), 1, maxWarbands); err != nil {
		return err
	}
	for _, force := range forces {
		if force.Side, err = fightingSide(force.Side); err == nil && force.Warband != "" {
			force.Warband, err = cleanName("a warband's name", force.Warband)
		}
		if err = cmp.Or(err, checkPoints([]model.Point{force.Zone.Min, force.Zone.Max})); err != nil {
			return err
		}
		scene.SetForce(force)
	}
	return nil
}
