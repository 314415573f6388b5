package table

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"holoscreen/internal/board"
	"holoscreen/internal/picture"
	"holoscreen/model"
)

// chart copies out an encounter's map with the fog that it was prepared with. It is nil if there is no map.
func (d *draft) chart(e *model.Encounter) (*model.Chart, error) {
	m := d.battleMap(e.Map)
	if m == nil {
		return nil, nil
	}
	chart := &model.Chart{Shown: e.Shown}
	fog, err := d.fog(e.ID)
	if err != nil {
		return nil, err
	}
	if fog != nil {
		chart.Fog = &model.Fog{BySight: fog.BySight, Seen: fog.Prepared}
	}
	chart.Map, chart.Marks, err = d.withoutIDs(*m)
	return chart, err
}

func (d *draft) withoutIDs(m model.Map) (model.Map, []model.Mark, error) {
	marks, err := d.marks(m.ID)
	for i := range marks {
		marks[i].ID, marks[i].Map, marks[i].Order = "", "", 0
	}
	m.ID = ""
	return m, marks, err
}

// admitChart gives an imported encounter its map.
func (a *admission) admitChart(e *model.Encounter, chart *model.Chart, lineup []model.Contingent) error {
	add := AddMap{Map: chart.Map, Image: a.pictures[chart.Picture], Marks: chart.Marks}
	if err := vetChart(chart, add.Image, lineup); err != nil {
		return err
	}
	if add.Map.ID, add.Map.Picture = "", ""; add.Image != nil {
		add.Map.Picture = a.rows.AddPicture(add.Image)
	}
	same, err := a.sameMap(add)
	if err == nil && same == "" {
		same, err = a.admitMap(add)
	}
	e.Map, e.Shown = same, chart.Shown
	if err == nil && chart.Fog != nil {
		runs := board.NewMask(board.PlaneOf(&add.Map, a.table.Scale()), chart.Fog.Seen).Runs()
		a.rows.Fog[e.ID] = &model.Fog{Encounter: e.ID, BySight: chart.Fog.BySight, Seen: runs, Prepared: runs}
		return nil
	}
	return cmp.Or(err, a.liftFog(e.ID))
}

// sameMap finds the map that an earlier encounter, or an earlier import, has brought already. Its name may have been numbered.
func (a *admission) sameMap(add AddMap) (model.ID, error) {
	for _, m := range a.allMaps() {
		if m.Name != add.Map.Name && !strings.HasPrefix(m.Name, add.Map.Name+" (") {
			continue
		}
		bare, marks, err := a.withoutIDs(*m)
		bare.Name = add.Map.Name
		if err != nil || (bare == add.Map && slices.EqualFunc(marks, add.Marks, func(a, b model.Mark) bool { return reflect.DeepEqual(a, b) })) {
			return m.ID, err
		}
	}
	return "", nil
}

// vetChart checks what no command could have got wrong, but an edited file can.
func vetChart(chart *model.Chart, image []byte, lineup []model.Contingent) error {
	bounds := model.Rect{Max: model.Pt(float64(chart.Columns), float64(chart.Rows))}
	inside := func(part model.Rect) bool {
		return min(part.Size().X, part.Size().Y) > 0.001 && bounds.Has(part.Min) && bounds.Has(part.Max)
	}
	if !slices.Contains([]model.Grid{"", model.Squares, model.Hexes, model.NoGrid}, chart.Grid) {
		return fmt.Errorf("a map's grid is square, hex or none, not %.20q", chart.Grid)
	}
	if chart.Picture != "" || chart.Frame != (model.Rect{}) {
		size, err := picture.Measure(image)
		if err != nil || size.X != chart.Pixels || !inside(chart.Frame) {
			return errors.New("its map's picture is missing, or does not fit the frame and the pixels given")
		}
	}
	if chart.Shown != (model.Rect{}) && !inside(chart.Shown) {
		return errors.New("the part that is shown must be on its map")
	}
	for _, mark := range chart.Marks {
		if !slices.Contains([]model.MarkKind{model.Wall, model.Door, model.Stroke, model.Label}, mark.Kind) {
			return fmt.Errorf("a mark is a wall, a door, a stroke or a label, not %.20q", mark.Kind)
		}
	}
	for _, contingent := range lineup {
		if slices.ContainsFunc(contingent.Tokens, func(t model.Token) bool { return !bounds.Has(t.At) }) {
			return errors.New("a token is off its map")
		}
	}
	return nil
}
