package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/board"
)

// editMarks stores the marks that edit returns. It is given those of the open scene's map, as they are stored.
func (d *draft) editMarks(edit func(stored []model.Mark) (changed []model.Mark, _ error)) error {
	scene := d.scene(d.open())
	if scene == nil || scene.Map == "" {
		return errNoMap
	}
	stored, err := d.ownMarks(scene.Map, "")
	if err != nil {
		return err
	}
	changed, err := edit(stored)
	if err != nil || len(changed) == 0 {
		return err
	}
	if d.liveElsewhere(scene.Map) {
		if err := d.unshareMap(); err != nil {
			return err
		}
		return d.editMarks(edit)
	}
	for _, mark := range changed {
		if mark, err = checkedMark(mark); err != nil {
			return err
		}
		d.rows.Marks[mark.ID] = &mark
	}
	return nil
}

// MoveCorner moves the corner that is nearest to a place, in all the walls, doors and areas that meet there.
type MoveCorner struct{ From, To model.Point }

func (c MoveCorner) apply(d *draft) error {
	d.Label = "Move a corner"
	return d.editMarks(func(stored []model.Mark) ([]model.Mark, error) {
		corner, found := board.NearestCorner(stored, c.From, MarkReach)
		if !found {
			return nil, fmt.Errorf("there is no corner near %g,%g", c.From.X, c.From.Y)
		}
		if corner == c.To {
			return nil, nil
		}
		moved := board.MoveCorner(stored, corner, c.To)
		for _, mark := range moved {
			if !slices.ContainsFunc(mark.Points, func(at model.Point) bool { return at != c.To }) {
				return nil, fmt.Errorf("that would leave nothing of %s. Erase it instead", mark.Kind.Traits().Name)
			}
		}
		return moved, nil
	})
}

// Rebuild makes the wall, door, window or low wall that is nearest to a place into another of these.
type Rebuild struct {
	At model.Point
	// As is what it becomes, but for its points.
	As model.Mark
	// All takes every one of its kind on the map.
	All bool
}

func (c Rebuild) apply(d *draft) error {
	if !c.As.Built() {
		return errors.New("it can become a wall, a door, a window or a low wall")
	}
	d.Label = "Rebuild as " + c.As.Kind.Traits().Name
	var rebuilt []model.Mark
	err := d.editMarks(func(stored []model.Mark) ([]model.Mark, error) {
		nearest, found := board.Nearest(slices.DeleteFunc(slices.Clone(stored), func(mark model.Mark) bool { return !mark.Built() }), c.At, MarkReach)
		if !found {
			return nil, fmt.Errorf("there is no wall, door or window near %g,%g", c.At.X, c.At.Y)
		}
		rebuilt = nil
		for _, was := range stored {
			if was.ID == nearest.ID || (c.All && was.Kind == nearest.Kind) {
				now := c.As
				now.ID, now.Map, now.Order, now.Points, now.Drawn = was.ID, was.Map, was.Order, was.Points, cmp.Or(now.Drawn, was.Drawn)
				rebuilt = append(rebuilt, now)
			}
		}
		return rebuilt, nil
	})
	for _, mark := range rebuilt { // a new ID leaves behind how each scene had it standing
		d.rows.Marks[mark.ID], mark.ID = nil, model.NewID()
		d.rows.Marks[mark.ID] = &mark
	}
	return err
}
