package table

import (
	"fmt"
	"reflect"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
)

// isIssued reports whether a reset would give a copy some plain gear again.
func isIssued(scene *model.Scene, who *rules.Figure, item model.Item) bool {
	return who.Kind == model.Copy && len(item.Described) == 0 && slices.ContainsFunc(scene.Lineup, func(c model.Contingent) bool {
		return c.Copy != nil && c.Copy.Name == who.Seat.Group && c.Copy.Quantity(item.Name) >= item.Quantity
	})
}

func looseThings(scene *model.Scene) []model.Thing {
	return lists.Map(scene.LooseGear(), model.LooseGear.Thing)
}

func itemsOf(gear []model.LooseGear) []model.Item {
	return lists.Map(gear, func(loose model.LooseGear) model.Item { return loose.Item })
}

func lostGearText(gear []model.LooseGear) string {
	return "loses what lay on its map: " + narrate.Goods(model.Goods{Gear: itemsOf(gear)})
}

// noteLostGear tells the GM what goes with a scene's map, since it is on no sheet.
func (d *draft) noteLostGear(scene *model.Scene) {
	if gear := scene.LooseGear(); len(gear) > 0 {
		d.Log = append(d.Log, model.Entry{Kind: model.EditEntry, Subject: scene.Name, Text: lostGearText(gear), Private: true})
	}
}

// importLooseGear checks the gear that lies on a scene's map, and puts it there beside the objectives. It names what lay there before, and is now gone.
func (a *importer) importLooseGear(scene *model.Scene, exported *model.ExportedMap, before []model.LooseGear) error {
	bounds := model.Rect{Max: model.Pt(float64(exported.Columns), float64(exported.Rows))}
	for _, loose := range exported.Gear {
		heap := &model.Character{Gear: []model.Item{loose.Item}}
		heap.Gear[0].Described = slices.Clone(loose.Described)
		if err := checkGear(heap); err != nil {
			return err
		}
		if loose.Item = heap.Gear[0]; !bounds.Has(loose.At) {
			return fmt.Errorf("the %s is off its map", loose.Name)
		}
		scene.Things = append(scene.Things, loose.Thing())
		if at := slices.IndexFunc(before, func(was model.LooseGear) bool { return reflect.DeepEqual(was.Item, loose.Item) }); at >= 0 {
			before = slices.Delete(before, at, at+1)
		}
	}
	if len(before) > 0 {
		a.Lines = append(a.Lines, scene.Name+" "+lostGearText(before))
	}
	return nil
}

// followMakerOnMaps is followMaker for the lightsabers that lie on maps. It cannot run inside an edit, which writes its own copy of the scene back.
func (d *draft) followMakerOnMaps(from, to string) {
	for _, scene := range d.allScenes() {
		for _, thing := range scene.Things {
			heap := &model.Character{Gear: []model.Item{{Name: thing.Name, Quantity: max(1, thing.Quantity), Described: thing.Described}}}
			if heap.RenameMaker(from, to) {
				thing.Described, d.rows.Scenes[scene.ID] = heap.Gear[0].Described, d.scene(scene.ID).Clone()
				d.rows.Scenes[scene.ID].PutThing(thing)
			}
		}
	}
}
