package table

import (
	"errors"
	"reflect"
	"slices"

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

// changeFog alters a scene's fog, which covers everything if it is new. Until the scene is played, that is preparation.
func (d *draft) changeFog(e *model.Scene, s *sceneMap, change func(*model.Fog, *board.Mask)) error {
	was, err := d.fog(e.ID)
	fog := model.Fog{Scene: e.ID}
	if was != nil {
		fog = *was
	}
	mask := board.NewMask(s.Plane, fog.Seen)
	change(&fog, mask)
	if fog.Seen = mask.Runs(); !e.Played && len(e.Lineup) == 0 {
		fog.Prepared = fog.Seen
	}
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
		return d.changeFog(&f.Scene, s, func(fog *model.Fog, _ *board.Mask) { fog.BySight = c.Mode == FogBySight })
	})
}

// PaintFog reveals or hides ground: all within Radius of a line through Points, or else the rectangle between two, or else everything.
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
	case c.Radius == 0 && !slices.Contains([]int{0, 2}, len(c.Points)):
		return errors.New("give two corners of a rectangle, or a radius for the brush")
	}
	if d.Label = "Hide ground"; c.Reveal {
		d.Label = "Reveal ground"
	}
	return d.onMap(nil, func(f *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		was, err := d.fog(f.Scene.ID)
		if err != nil {
			return err
		}
		return d.changeFog(&f.Scene, s, func(_ *model.Fog, mask *board.Mask) {
			if was == nil {
				mask.Rect(s.Bounds(), !c.Reveal)
			}
			switch {
			case len(c.Points) == 0:
				mask.Rect(s.Bounds(), c.Reveal)
			case c.Radius > 0:
				mask.Brush(c.Points, c.Radius, c.Reveal)
			default:
				mask.Rect(model.Between(c.Points[0], c.Points[1]), c.Reveal)
			}
		})
	})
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
