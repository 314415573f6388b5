package table

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// Limits, set well above real use. docs/map.md lists them.
const (
	maxPoints = 200_000
	// maxCoordinate leaves room for walls that lie beside the picture.
	maxCoordinate = 10 * board.MaxCells
)

// MarkReach is how near to a mark a place must be to stand for it.
const MarkReach = 0.75

func checkPoints(points []model.Point) error {
	for _, p := range points {
		if !(math.Abs(p.X) <= maxCoordinate && math.Abs(p.Y) <= maxCoordinate) {
			return fmt.Errorf("%g,%g is far off the map", p.X, p.Y)
		}
	}
	return nil
}

// addMarks draws on a map, over the marks that it has.
func (d *draft) addMarks(of model.ID, has, marks []model.Mark) (err error) {
	points, order := 0, 0
	for _, mark := range slices.Concat(has, marks) {
		points, order = points+len(mark.Points), max(order, mark.Order)
	}
	if points > maxPoints {
		return fmt.Errorf("a map's walls and drawings can have at most %d points", maxPoints)
	}
	for i, mark := range marks {
		switch {
		case mark.Kind == model.Label && len(mark.Points) != 1:
			err = errors.New("a label stands at one place")
		case mark.Kind == model.Label:
			mark.Text, err = cleanText("a label", mark.Text)
		case len(mark.Points) < 2:
			err = fmt.Errorf("a %s needs at least two points", markName(mark))
		}
		if err = errors.Join(err, checkPoints(mark.Points)); err != nil {
			return err
		}
		mark.ID, mark.Map, mark.Order = model.NewID(), of, order+i+1
		d.rows.Marks[mark.ID] = &mark
	}
	return nil
}

// markName is what the GM knows a mark as.
func markName(mark model.Mark) string {
	if mark.Kind == model.Stroke {
		return "line"
	}
	return string(mark.Kind)
}

// Draw adds a wall, a door, a stroke or a label to the open scene's map.
type Draw struct{ Mark model.Mark }

func (c Draw) apply(d *draft) error {
	d.Label = "Draw a " + markName(c.Mark)
	return d.onMap(nil, func(_ *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		return d.addMarks(s.ID, s.marks, []model.Mark{c.Mark})
	})
}

// Erase takes away the mark that is nearest to a place.
type Erase struct{ At model.Point }

func (c Erase) apply(d *draft) error {
	return d.onMap(nil, func(_ *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		mark, found := board.Nearest(s.marks, c.At, MarkReach)
		if !found {
			return fmt.Errorf("nothing is drawn near %g,%g", c.At.X, c.At.Y)
		}
		d.Label, d.rows.Marks[mark.ID] = "Erase a "+markName(mark), nil
		return nil
	})
}

// ToggleDoor opens the door that is nearest to a place, or closes it if it is open.
type ToggleDoor struct{ At model.Point }

func (c ToggleDoor) apply(d *draft) error {
	return d.onMap(nil, func(f *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		door, found := board.Nearest(s.marks, c.At, MarkReach, model.Door)
		if !found {
			return fmt.Errorf("there is no door near %g,%g", c.At.X, c.At.Y)
		}
		if d.Label = "Open a door"; door.Open {
			d.Label = "Close a door"
		}
		swung := slices.DeleteFunc(slices.Clone(f.Scene.Swung), func(id model.ID) bool { return id == door.ID })
		if len(swung) == len(f.Scene.Swung) {
			swung = append(swung, door.ID)
		}
		f.Scene.Swung = swung
		return nil
	})
}
