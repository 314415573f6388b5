package table

import (
	"cmp"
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

// marksIn lists the marks that a scene shows: its own, and its map's but for the lamps, oldest first.
func (d *draft) marksIn(scene *model.Scene) ([]model.Mark, error) {
	marks, err := d.marks(scene.Map)
	return slices.DeleteFunc(marks, func(mark model.Mark) bool { return mark.Scene != scene.ID && (mark.Scene != "" || isLamp(mark)) }), err
}

// ownMarks lists the marks on a map that belong to a scene or, with none, to the map itself.
func (d *draft) ownMarks(of, scene model.ID) ([]model.Mark, error) {
	marks, err := d.marks(of)
	return slices.DeleteFunc(marks, func(mark model.Mark) bool { return mark.Scene != scene }), err
}

// removeSceneMarks takes away a scene's own labels and drawings.
func (d *draft) removeSceneMarks(id model.ID) error {
	scene := d.scene(id)
	if scene == nil || scene.Map == "" {
		return nil
	}
	marks, err := d.ownMarks(scene.Map, id)
	for _, mark := range marks {
		d.rows.Marks[mark.ID] = nil
	}
	return err
}

// copySceneMarks gives a scene the labels and drawings of another on the same map.
func (d *draft) copySceneMarks(from model.ID, to *model.Scene) error {
	marks, err := d.ownMarks(to.Map, from)
	return cmp.Or(err, d.addSceneMarks(to, marks))
}

// addSceneMarks draws in a scene.
func (d *draft) addSceneMarks(scene *model.Scene, marks []model.Mark) error {
	if len(marks) == 0 {
		return nil
	}
	has, err := d.marksIn(scene)
	return cmp.Or(err, d.addMarks(scene.Map, scene.ID, has, marks))
}

// addMarks draws on a map, over the marks that it has. Those that are not the map's by their kind belong to the scene, if one is given.
func (d *draft) addMarks(of, scene model.ID, has, marks []model.Mark) (err error) {
	points, order, lamps := 0, 0, 0
	for _, mark := range slices.Concat(has, marks) {
		points, order = points+len(mark.Points), max(order, mark.Order)
		if isLamp(mark) {
			lamps++
		}
	}
	if lamps > maxLamps {
		return fmt.Errorf("a map can have at most %d lamps", maxLamps)
	}
	if points > maxPoints {
		return fmt.Errorf("a map's walls and drawings can have at most %d points", maxPoints)
	}
	for i, mark := range marks {
		if mark, err = checkedMark(mark); err != nil {
			return err
		}
		mark.ID, mark.Map, mark.Scene, mark.Order = model.NewID(), of, scene, order+i+1
		if mark.Kind.Traits().OfMap {
			mark.Scene = ""
		}
		d.rows.Marks[mark.ID] = &mark
	}
	return nil
}

// checkedMark returns a mark as it is stored, if it is of a known kind and has the points for it.
func checkedMark(mark model.Mark) (_ model.Mark, err error) {
	traits, count := mark.Kind.Traits(), len(mark.Points)
	if traits.Outline == model.Polygon && count > 0 && mark.Points[0] != mark.Points[count-1] {
		mark.Points = append(slices.Clone(mark.Points), mark.Points[0])
	}
	switch {
	case traits.Outline == 0:
		err = fmt.Errorf("%.20q is not a kind of mark", mark.Kind)
	case traits.Outline == model.Spot && count != 1:
		err = fmt.Errorf("%s stands at one place", traits.Name)
	case traits.Outline == model.Line && count < 2:
		err = fmt.Errorf("%s needs at least two points", traits.Name)
	case traits.Outline == model.Polygon && len(mark.Points) < 4:
		err = fmt.Errorf("%s needs at least three corners", traits.Name)
	case traits.Outline == model.Polygon && flat(mark.Points):
		err = fmt.Errorf("%s cannot have all its corners in a line", traits.Name)
	case isLamp(mark):
		err = checkLight(mark.Light)
	case mark.Kind == model.Label:
		mark.Text, err = cleanText("a label", mark.Text)
	}
	return mark, errors.Join(err, checkPoints(mark.Points))
}

// flat reports whether points all lie on one straight line.
func flat(points []model.Point) bool {
	var way model.Point
	for _, at := range points {
		if at = at.Minus(points[0]); way == (model.Point{}) {
			way = at
		} else if way.X*at.Y != way.Y*at.X {
			return false
		}
	}
	return true
}

// Draw adds a mark to the open scene's map.
type Draw struct{ Mark model.Mark }

func (c Draw) apply(d *draft) error {
	if d.Label = "Draw " + c.Mark.Kind.Traits().Name; c.Mark.Kind.Traits().OfMap {
		if err := d.unshareMap(); err != nil {
			return err
		}
	}
	return d.onMap(nil, func(f *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		err := d.addMarks(s.ID, f.Scene.ID, s.marks, []model.Mark{c.Mark})
		if err != nil || !c.Mark.Barrier() || slices.ContainsFunc(s.marks, model.Mark.Barrier) {
			return err
		}
		return d.fogFirstWalls(s.Map)
	})
}

// nearestMark returns the mark of the open scene that is nearest to a place, or nil. It can be changed without harm to the live scene.
func (d *draft) nearestMark(at model.Point, kinds ...model.MarkKind) (nearest *model.Mark, err error) {
	err = d.onMap(nil, func(_ *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		if mark, found := board.Nearest(s.marks, at, MarkReach, kinds...); found {
			nearest = &mark
		}
		return nil
	})
	if nearest == nil || nearest.Scene != "" || !d.liveElsewhere(nearest.Map) {
		return nearest, err
	}
	if err := d.unshareMap(); err != nil {
		return nil, err
	}
	return d.nearestMark(at, kinds...)
}

// Erase takes away the mark that is nearest to a place.
type Erase struct{ At model.Point }

func (c Erase) apply(d *draft) error {
	mark, err := d.nearestMark(c.At)
	if mark == nil {
		return cmp.Or(err, fmt.Errorf("nothing is drawn near %g,%g", c.At.X, c.At.Y))
	}
	d.Label, d.rows.Marks[mark.ID] = "Erase "+mark.Kind.Traits().Name, nil
	return err
}

// ShareLabel lets the players see the label that is nearest to a place, or keeps it from them.
type ShareLabel struct {
	At     model.Point
	Public bool
}

func (c ShareLabel) apply(d *draft) error {
	label, err := d.nearestMark(c.At, model.Label)
	if label == nil {
		return cmp.Or(err, fmt.Errorf("there is no label near %g,%g. To write one, give its text", c.At.X, c.At.Y))
	}
	if d.Label = "Make a label secret"; c.Public {
		d.Label = "Make a label public"
	}
	if label.Secret == c.Public {
		label.Secret, d.rows.Marks[label.ID] = !c.Public, label
	}
	return err
}
