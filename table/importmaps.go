package table

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/rules/board"
)

// exportMap copies out a scene's map with the fog that it was prepared with. It is nil if there is no map.
func (d *draft) exportMap(e *model.Scene) (*model.ExportedMap, error) {
	m := d.battleMap(e.Map)
	if m == nil {
		return nil, nil
	}
	exported := &model.ExportedMap{Shown: e.Shown, SceneDark: e.Dark, Objectives: e.Objectives(), Gear: e.LooseGear()}
	fog, err := d.fog(e.ID)
	if err != nil {
		return nil, err
	}
	if fog != nil {
		exported.Fog = &model.Fog{BySight: fog.BySight, Seen: fog.Prepared}
	}
	own, err := d.ownMarks(e.Map, e.ID)
	if err != nil {
		return nil, err
	}
	exported.SceneMarks = bareMarks(own)
	if own, err = d.ownMarks(e.Map, ""); err != nil {
		return nil, err
	}
	exported.Doors = preparedDoors(e, own)
	exported.Map, exported.Marks, err = d.withoutIDs(*m)
	return exported, err
}

func (d *draft) withoutIDs(m model.Map) (model.Map, []model.Mark, error) {
	marks, err := d.ownMarks(m.ID, "")
	m.ID = ""
	return m, bareMarks(marks), err
}

func bareMarks(marks []model.Mark) []model.Mark {
	for i := range marks {
		marks[i].ID, marks[i].Map, marks[i].Scene, marks[i].Order = "", "", "", 0
	}
	return marks
}

// bundleOtherMaps adds the maps that none of some scenes uses.
func (t *Table) bundleOtherMaps(b *model.Bundle, scenes []model.ID) error {
	used := map[model.ID]bool{}
	for _, id := range scenes {
		used[t.scenes[id].Map] = true
	}
	for _, m := range t.Maps().All() {
		if used[m.ID] {
			continue
		}
		bare, marks, err := t.newDraft(t.dice).withoutIDs(*m)
		if err != nil {
			return err
		}
		b.Maps = append(b.Maps, model.ExportedMap{Map: bare, Marks: marks})
	}
	return nil
}

// mapFor returns the campaign's map that equals an imported one, adding it if there is none.
func (a *importer) mapFor(exported *model.ExportedMap, lineup []model.Contingent) (model.ID, error) {
	add := AddMap{Map: exported.Map, Image: a.pictures[exported.Picture], Marks: exported.Marks}
	if err := checkImportedMap(exported, add.Image, lineup); err != nil {
		return "", err
	}
	if add.Map.ID, add.Map.Picture = "", ""; add.Image != nil {
		add.Map.Picture = a.rows.AddPicture(add.Image)
	}
	same, err := a.sameMap(add.Map, add.Marks)
	if err != nil || same != "" {
		return same, err
	}
	return a.addMap(add)
}

// importSceneMap gives an imported scene its map.
func (a *importer) importSceneMap(e *model.Scene, exported *model.ExportedMap, lineup []model.Contingent) error {
	same, err := a.mapFor(exported, lineup)
	if err != nil {
		return err
	}
	if err := a.removeSceneMarks(e.ID); err != nil {
		return err
	}
	e.Map, e.Shown, e.Dark = same, exported.Shown, exported.SceneDark
	before := e.LooseGear()
	if e.Things, err = importObjectives(exported); err != nil {
		return err
	}
	if err := cmp.Or(a.importLooseGear(e, exported, before), a.addSceneMarks(e, exported.SceneMarks), a.prepareDoors(e, exported.Doors)); err != nil {
		return err
	}
	if exported.Fog != nil {
		runs := board.NewMask(board.PlaneOf(a.battleMap(same), a.table.Rules().Scale()), exported.Fog.Seen).Runs()
		a.rows.Fog[e.ID] = &model.Fog{Scene: e.ID, BySight: exported.Fog.BySight, Seen: runs, Prepared: runs}
		return nil
	}
	return a.removeFog(e.ID)
}

// sameMap finds the map that an earlier scene, or an earlier import, has brought already. If its name was taken, it has been numbered.
func (d *draft) sameMap(wanted model.Map, wantedMarks []model.Mark) (model.ID, error) {
	namesake := d.mapCalled(wanted.Name)
	if namesake == nil {
		return "", nil
	}
	for _, m := range append([]*model.Map{namesake}, d.allMaps()...) {
		if m != namesake && !strings.HasPrefix(m.Name, wanted.Name+" (") {
			continue
		}
		bare, marks, err := d.withoutIDs(*m)
		bare.Name = wanted.Name
		if err != nil || (bare == wanted && slices.EqualFunc(marks, wantedMarks, func(a, b model.Mark) bool { return reflect.DeepEqual(a, b) })) {
			return m.ID, err
		}
	}
	return "", nil
}

// checkImportedMap checks what no command could have got wrong, but an edited file can.
func checkImportedMap(exported *model.ExportedMap, image []byte, lineup []model.Contingent) error {
	bounds := model.Rect{Max: model.Pt(float64(exported.Columns), float64(exported.Rows))}
	inside := func(part model.Rect) bool {
		return min(part.Size().X, part.Size().Y) > 0.001 && bounds.Has(part.Min) && bounds.Has(part.Max)
	}
	if !slices.Contains([]model.Grid{"", model.Squares, model.Hexes, model.NoGrid}, exported.Grid) {
		return fmt.Errorf("a map's grid is square, hex or none, not %.20q", exported.Grid)
	}
	if exported.Picture != "" || exported.Frame != (model.Rect{}) {
		size, err := picture.Measure(image)
		if err != nil || size.X != exported.Pixels || !inside(exported.Frame) {
			return errors.New("its map's picture is missing, or does not fit the frame and the pixels given")
		}
	}
	if exported.Shown != (model.Rect{}) && !inside(exported.Shown) {
		return errors.New("the part that is shown must be on its map")
	}
	for _, mark := range slices.Concat(exported.Marks, exported.SceneMarks) {
		if _, err := checkedMark(mark); err != nil {
			return err
		}
	}
	for _, contingent := range lineup {
		if slices.ContainsFunc(contingent.Tokens, func(t model.Token) bool { return !bounds.Has(t.At) }) {
			return errors.New("a token is off its map")
		}
		if at := slices.IndexFunc(contingent.Tokens, func(t model.Token) bool { return t.Lamp.Radius != 0 && checkLight(t.Lamp) != nil }); at >= 0 {
			return checkLight(contingent.Tokens[at].Lamp)
		}
	}
	return nil
}
