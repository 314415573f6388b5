package table

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// liveElsewhere reports whether a map is the live scene's while another scene is open, from which it must not be changed.
func (d *draft) liveElsewhere(of model.ID) bool {
	live := d.scene(d.campaign().Live)
	return live != nil && of != "" && live.Map == of && d.open() != "" && d.open() != live.ID
}

// unshareMap gives the open scene a copy of its map, if that is also the live scene's. All on it stays as it is.
func (d *draft) unshareMap() error {
	scene := d.scene(d.open())
	if scene == nil || !d.liveElsewhere(scene.Map) {
		return nil
	}
	was := d.battleMap(scene.Map)
	m := *was
	m.ID, m.Name = model.NewID(), numbered(m.Name, func(name string) bool { return d.mapCalled(name) != nil })
	marks, err := d.marksIn(scene)
	if err = cmp.Or(err, d.keepMap(&m), d.removeSceneMarks(scene.ID)); err != nil {
		return err
	}
	became := map[model.ID]model.ID{}
	for _, mark := range marks {
		became[mark.ID] = model.NewID()
		mark.ID, mark.Map = became[mark.ID], m.ID
		d.rows.Marks[mark.ID] = &mark
	}
	scene = scene.Clone()
	renamed := func(doors []model.ID) (ids []model.ID) { // none stays nil, as it is read from the file
		for _, id := range doors {
			ids = append(ids, cmp.Or(became[id], id))
		}
		return ids
	}
	for _, doors := range []*model.DoorChanges{&scene.DoorChanges, &scene.DoorsAtFirst} {
		*doors = model.DoorChanges{Swung: renamed(doors.Swung), Turned: renamed(doors.Turned), Found: renamed(doors.Found)}
	}
	scene.Map = m.ID
	d.rows.Scenes[scene.ID] = scene
	d.say(model.EditEntry, scene.Name, fmt.Sprintf("now has its own copy of the live scene's map, called %s", m.Name))
	fog, err := d.fog(scene.ID)
	if fog != nil && len(fog.Doors) > 0 {
		moved := *fog
		moved.Doors, d.rows.Fog[scene.ID] = map[model.ID]bool{}, &moved
		for id, open := range fog.Doors {
			moved.Doors[cmp.Or(became[id], id)] = open
		}
	}
	return err
}

// EditMap changes a map. What is zero stays as it is. From another scene, the live one's map can only be renamed: any more is done to a copy.
type EditMap struct {
	ID   model.ID
	Name string
	Grid model.Grid
	Cell float64
	// Columns and Rows resize a map that has no picture.
	Columns, Rows int
	// Pixels lines the grid up with the picture: a cell is that many across, and one has its corner at the pixel Corner.
	// All that is on the map keeps its place on the picture.
	Pixels float64
	Corner model.Point
	// Settled accepts a grid that was guessed.
	Settled bool
}

func (c EditMap) apply(d *draft) error {
	was := d.battleMap(c.ID)
	if was == nil {
		return errMapGone
	}
	m := *was
	m.Name, m.Grid, m.Cell = cmp.Or(c.Name, m.Name), cmp.Or(c.Grid, m.Grid), cmp.Or(c.Cell, m.Cell)
	m.Columns, m.Rows = cmp.Or(c.Columns, m.Columns), cmp.Or(c.Rows, m.Rows)
	switch {
	case m.Picture != "" && (m.Columns != was.Columns || m.Rows != was.Rows):
		return errors.New("this map is the size of its picture. Line up its grid to change the number of cells")
	case c.Pixels == 0:
	case m.Picture == "":
		return errors.New("this map has no picture to line up")
	case !(c.Pixels >= 2 && c.Pixels <= float64(m.Pixels)):
		return fmt.Errorf("a cell must be from 2 to %d pixels across", m.Pixels)
	default:
		board.LineUp(&m, c.Pixels, c.Corner)
	}
	m.Guessed = m.Guessed && c.Pixels == 0 && !c.Settled
	if scale := d.table.Rules().Scale(); d.liveElsewhere(m.ID) && (m.Frame != was.Frame || !reflect.DeepEqual(board.PlaneOf(&m, scale), board.PlaneOf(was, scale))) {
		return c.applyToCopy(d, was)
	}
	if err := d.keepMap(&m); err != nil {
		return err
	}
	if d.Label = "Edit " + m.Name; m.Frame == was.Frame && m.Columns == was.Columns && m.Rows == was.Rows && m.Grid == was.Grid {
		return nil
	}
	return d.moveToNewGrid(was, &m)
}

// applyToCopy gives the open scene a copy of a map, and edits that.
func (c EditMap) applyToCopy(d *draft, of *model.Map) error {
	if err := cmp.Or(UseMap{of.ID}.apply(d), d.unshareMap()); err != nil {
		return err
	}
	if c.ID = d.scene(d.open()).Map; c.Name == of.Name {
		c.Name = ""
	}
	return c.apply(d)
}

// gridMapping returns where each place on one version of a map is on another, going by the picture.
func gridMapping(from, to *model.Map) func(model.Point) model.Point {
	if from.Frame == to.Frame {
		return func(p model.Point) model.Point { return p }
	}
	return func(p model.Point) model.Point {
		return p.Minus(from.Frame.Min).Times(to.Frame.Size().X / from.Frame.Size().X).Plus(to.Frame.Min)
	}
}

// moveToNewGrid brings marks, tokens and fog over to a map whose grid has changed.
func (d *draft) moveToNewGrid(was, now *model.Map) error {
	move := gridMapping(was, now)
	marks, err := d.marks(now.ID)
	for _, mark := range marks {
		if was.Frame != now.Frame {
			mark.Points, mark.Light.Radius = slices.Clone(mark.Points), min(board.MaxRadius, mark.Light.Radius*now.Frame.Size().X/was.Frame.Size().X)
			for i, p := range mark.Points {
				mark.Points[i] = move(p)
			}
			d.rows.Marks[mark.ID] = &mark
		}
	}
	before, after := board.PlaneOf(was, d.table.Rules().Scale()), board.PlaneOf(now, d.table.Rules().Scale())
	carried := func(runs []int) []int {
		return board.NewMask(before, runs).Carried(after, gridMapping(now, was)).Runs()
	}
	for _, scene := range d.scenesOn(now.ID) {
		err = cmp.Or(err, d.playIn(scene, func(f *fight.Fight) error {
			s, err := d.sceneMap(f)
			if err != nil {
				return err
			}
			moveTokens(f, func(t model.Token) model.Token {
				t.At = after.Bounds().Clamp(move(t.At))
				return t
			})
			moveThings(&f.Scene, func(at model.Point) model.Point { return s.cellAt(move(at)) })
			s.settle(f)
			f.Scene.Shown = model.Rect{}
			fog, err := d.fog(scene)
			if fog != nil {
				d.rows.Fog[scene] = &model.Fog{Scene: scene, BySight: fog.BySight, Seen: carried(fog.Seen), Prepared: carried(fog.Prepared), Doors: fog.Doors}
			}
			return err
		}))
	}
	return err
}
