package table

import (
	"cmp"

	"holoscreen/model"
	"holoscreen/rules/fight"
)

// importScene adds a scene after all the others, or in the place of the one that it replaces. It arrives in preparation.
func (a *importer) importScene(prepared model.Prepared, onClash OnClash) (name string, err error) {
	if name, err = cleanName("a scene's name", prepared.Name); err != nil {
		return "", err
	}
	name, id, err := a.place(a.scenes, name, onClash)
	if err != nil {
		return "", err
	}
	a.lastOrder++
	scene := &model.Scene{ID: id, Name: name, Order: a.lastOrder, PartyChosen: prepared.NoParty, Staging: prepared.Staging}
	edit := EditScene{Notes: &prepared.Notes, Title: &prepared.Title, Text: &prepared.Text, Rest: &prepared.Rest, Image: new(a.pictures[prepared.Picture])}
	edit.Terrain, edit.Fleeing = &prepared.Chase.Terrain, &prepared.Chase.Fleeing
	if err := cmp.Or(edit.edit(a.draft, scene), a.importForces(scene, prepared.Forces)); err != nil {
		return "", err
	}
	scene.Chase.Starts = repointStarts(prepared.Chase.Starts, a.characterCalled)
	for _, position := range scene.Chase.Starts {
		if err := checkRange("a vehicle's start", position, -maxAmount, maxAmount); err != nil {
			return "", err
		}
	}
	if old := a.scene(id); old != nil {
		if err := a.replaceScene(old, scene); err != nil {
			return "", err
		}
	}
	if prepared.Map != nil {
		if err := a.importSceneMap(scene, prepared.Map, prepared.Lineup); err != nil {
			return "", err
		}
	}
	a.rows.Scenes[id] = scene
	if err := a.importSceneClocks(id, prepared.Clocks); err != nil {
		return "", err
	}
	return name, a.importLineup(id, prepared)
}

func (a *importer) importLineup(id model.ID, prepared model.Prepared) (err error) {
	var lineup []model.Contingent
	for _, contingent := range prepared.Lineup {
		if prepared.Map == nil {
			contingent.Tokens = nil
		}
		if contingent.Copy != nil {
			contingent.Copy = contingent.Copy.Clone()
			if err := CheckImported(contingent.Copy); err != nil {
				return err
			}
			if contingent.Called != "" {
				if contingent.Called, err = cleanName("a name", contingent.Called); err != nil {
					return err
				}
			}
			a.keepPortrait(contingent.Copy)
			repoint(contingent.Copy, a.characterCalled)
		} else if contingent.Character = a.characterCalled(contingent.Character); contingent.Character == "" {
			continue
		}
		lineup = append(lineup, contingent)
	}
	return a.seatLineup(id, lineup)
}

// replaceScene empties a scene for another to take its place, and its map unless that one brings its own.
func (a *importer) replaceScene(old, scene *model.Scene) error {
	scene.Order, scene.Map, scene.Shown, scene.Dark, scene.Things = old.Order, old.Map, old.Shown, old.Dark, looseThings(old)
	err := a.playIn(old.ID, func(f *fight.Fight) error { return a.emptyScene(f, "is replaced") })
	if old.ID == a.campaign().Live {
		a.editCampaign().Live = ""
		a.Lines = append(a.Lines, old.Name+" is no longer live")
	}
	return err
}
