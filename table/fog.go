package table

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

func (d *draft) fog(scene model.ID) (*model.Fog, error) {
	if fog, changed := d.rows.Fog[scene]; changed {
		return fog, nil
	}
	return d.table.storedFog(scene)
}

// unplayed reports whether all that has been done to a scene is preparation.
func unplayed(e *model.Scene) bool { return !e.Played && len(e.Lineup) == 0 }

// changeFog alters a scene's fog, which covers everything if it is new. Until the scene is played, that is preparation.
func (d *draft) changeFog(e *model.Scene, s *sceneMap, change func(*model.Fog, *board.Mask)) error {
	was, err := d.fog(e.ID)
	fog := model.Fog{Scene: e.ID}
	if was != nil {
		fog = *was
	}
	mask := s.revealed(&fog).Clone()
	change(&fog, mask)
	if fog.Seen = mask.Runs(); unplayed(e) {
		fog.Prepared = fog.Seen
	}
	s.sight.mask, s.sight.runs = mask, fog.Seen
	if !reflect.DeepEqual(was, &fog) {
		d.rows.Fog[e.ID] = &fog
	}
	return err
}

func (d *draft) removeFog(scene model.ID) error {
	fog, err := d.fog(scene)
	if fog != nil {
		d.rows.Fog[scene] = nil
	}
	return err
}

// prepareFog gives a scene the fog that one was prepared with.
func (d *draft) prepareFog(from, to model.ID) error {
	fog, err := d.fog(from)
	if fog != nil {
		d.rows.Fog[to] = &model.Fog{Scene: to, BySight: fog.BySight, Seen: fog.Prepared, Prepared: fog.Prepared}
	}
	return err
}

// fogNewMap covers a map that a scene has just been given, unless it has nothing to give away.
func (d *draft) fogNewMap(scene *model.Scene) error {
	m := d.battleMap(scene.Map)
	if m == nil || d.table.rules.About().Open {
		return d.removeFog(scene.ID)
	}
	marks, err := d.marksIn(scene)
	walled := slices.ContainsFunc(marks, model.Mark.Barrier)
	if !walled && m.Picture == "" {
		return cmp.Or(err, d.removeFog(scene.ID))
	}
	d.rows.Fog[scene.ID] = &model.Fog{Scene: scene.ID, BySight: walled}
	return err
}

// fogFirstWalls puts a map that has just got walls under fog by sight, in each scene where its fog is as it was given.
// The live scene is passed over, since one wall would not keep the party from seeing all the rest.
func (d *draft) fogFirstWalls(m *model.Map) error {
	for _, id := range d.scenesOn(m.ID) {
		fog, err := d.fog(id)
		if err != nil {
			return err
		}
		asGiven := fog == nil && unplayed(d.scene(id))
		if m.Picture != "" {
			asGiven = fog != nil && len(fog.Seen) == 0
		}
		if asGiven && id != d.campaign().Live && !d.table.rules.About().Open {
			d.rows.Fog[id] = &model.Fog{Scene: id, BySight: true}
		}
	}
	return nil
}

// watchDoors records how the doors of the live scene stand that the party can see, or has only now found.
func (d *draft) watchDoors(f *fight.Fight) error {
	fog, err := d.fog(f.Scene.ID)
	if fog == nil || !fog.BySight {
		return err
	}
	s, err := d.sceneMap(f)
	if err != nil || s == nil {
		return err
	}
	revealed := sync.OnceValue(func() board.Clipper { return s.revealed(fog).Clipper() })
	inSight := sync.OnceValue(func() board.Clipper { return d.seenNow(f, s).Clipper() })
	doors := map[model.ID]bool{}
	for _, door := range s.marks {
		switch open, known := fog.Doors[door.ID]; {
		case door.Kind != model.Door || door.Secret:
		case known && (open == door.Open || len(inSight().Clip(door.Points)) == 0):
			doors[door.ID] = open
		case known || len(revealed().Clip(door.Points)) > 0:
			doors[door.ID] = door.Open
		}
	}
	if !maps.Equal(doors, fog.Doors) {
		watched := *fog
		watched.Doors, d.rows.Fog[f.Scene.ID] = doors, &watched
	}
	return nil
}

// FogMode is how a scene's fog is lifted.
type FogMode string

// The modes.
const (
	NoFog      FogMode = "off"
	FogByHand  FogMode = "on"
	FogBySight FogMode = "sight"
)

// SetFog puts fog on the open scene's map, or takes it off.
type SetFog struct{ Mode FogMode }

func (c SetFog) apply(d *draft) error {
	d.Label = map[FogMode]string{NoFog: "Fog off", FogByHand: "Fog on", FogBySight: "Fog by sight"}[c.Mode]
	return d.onMap(nil, func(f *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		if c.Mode == NoFog {
			return d.removeFog(f.Scene.ID)
		}
		return d.changeFog(&f.Scene, s, func(fog *model.Fog, _ *board.Mask) {
			if fog.BySight = c.Mode == FogBySight; !fog.BySight {
				fog.Doors = nil
			}
		})
	})
}

// PaintFog reveals or hides ground: all within Radius of a line through Points, or else the rectangle between two,
// the room around one, or everything.
// On a map without fog, revealing a part hides the rest.
type PaintFog struct {
	Reveal bool
	Points []model.Point
	Radius float64
}

func (c PaintFog) apply(d *draft) error {
	if err := checkPoints(c.Points); err != nil {
		return err
	}
	switch {
	case c.Radius < 0 || c.Radius > board.MaxCells:
		return errors.New("the brush cannot be that size")
	case c.Radius == 0 && len(c.Points) > 2:
		return errors.New("give a place in a room, two corners of a rectangle, or a radius for the brush")
	}
	if d.Label = "Hide ground"; c.Reveal {
		d.Label = "Reveal ground"
	}
	return d.onMap(nil, func(f *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		was, err := d.fog(f.Scene.ID)
		if err != nil {
			return err
		}
		if err := c.checkRoom(s); err != nil {
			return err
		}
		err = d.changeFog(&f.Scene, s, func(_ *model.Fog, mask *board.Mask) {
			if was == nil {
				mask.Rect(s.Bounds(), !c.Reveal)
			}
			switch {
			case len(c.Points) == 0:
				mask.Rect(s.Bounds(), c.Reveal)
			case c.Radius > 0:
				mask.Brush(c.Points, c.Radius, c.Reveal)
			case len(c.Points) == 2:
				mask.Rect(model.Between(c.Points[0], c.Points[1]), c.Reveal)
			case c.Reveal:
				mask.Reveal(mask.Room(s.Walls, c.Points[0]))
			default:
				mask.Hide(mask.Room(s.Walls, c.Points[0]))
			}
		})
		if err != nil || f.Scene.ID != d.campaign().Live {
			return err
		}
		return d.keepInSight(f)
	})
}

// keepInSight reveals again what the party sees just now, so that hiding only that is no step to undo.
func (d *draft) keepInSight(f *fight.Fight) error {
	if err := d.revealGround(f); err != nil {
		return err
	}
	stored, err := d.table.storedFog(f.Scene.ID)
	if reflect.DeepEqual(stored, d.rows.Fog[f.Scene.ID]) {
		delete(d.rows.Fog, f.Scene.ID)
	}
	return err
}

func (c PaintFog) checkRoom(s *sceneMap) error {
	switch {
	case c.Radius > 0 || len(c.Points) != 1:
		return nil
	case !s.Bounds().Has(c.Points[0]):
		return fmt.Errorf("%g,%g is off the map", c.Points[0].X, c.Points[0].Y)
	case !slices.ContainsFunc(s.marks, model.Mark.Encloses):
		return errors.New("this map has no walls to make rooms. Give two corners of a rectangle, or a radius for the brush")
	default:
		return nil
	}
}

// ShowPart turns the players' screen to a part of the map or, if that is zero, to all that is revealed.
type ShowPart struct{ Part model.Rect }

func (c ShowPart) apply(d *draft) error {
	d.Label = "Players’ view"
	return d.onMap(nil, func(f *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		f.Scene.Shown = model.Rect{Min: s.Bounds().Clamp(c.Part.Min), Max: s.Bounds().Clamp(c.Part.Max)}
		if size := f.Scene.Shown.Size(); c.Part != (model.Rect{}) && min(size.X, size.Y) < 1 {
			return errors.New("the players’ view must take in at least one cell of the map")
		}
		return nil
	})
}
