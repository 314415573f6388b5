package table

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// UsualRadius is a lamp's, in cells, unless another is given.
const UsualRadius = 4

// maxLamps is for one map or scene. docs/map.md lists it.
const maxLamps = 2000

func checkLight(light model.Light) error {
	if !(light.Radius > 0 && light.Radius <= board.MaxRadius) {
		return fmt.Errorf("a light's radius must be above 0, and at most %d cells", board.MaxRadius)
	}
	return nil
}

func isLamp(mark model.Mark) bool { return mark.Kind == model.Lamp }

// lightNewMap gives a scene the darkness of the map that it has just been given, and lamps of its own like the map's.
func (d *draft) lightNewMap(scene *model.Scene) error {
	m := d.battleMap(scene.Map)
	if scene.Dark = m != nil && m.Dark; m == nil {
		return nil
	}
	marks, err := d.ownMarks(m.ID, "")
	return cmp.Or(err, d.addSceneMarks(scene, slices.DeleteFunc(marks, func(mark model.Mark) bool { return !isLamp(mark) })))
}

// SetDark makes the open scene's map dark, or not.
type SetDark struct{ Dark bool }

func (c SetDark) apply(d *draft) error {
	if d.Label = "Dark off"; c.Dark {
		d.Label = "Dark on"
	}
	return d.onMap(nil, func(f *fight.Fight, _ *sceneMap, _ []*rules.Figure) error {
		f.Scene.Dark = c.Dark
		return nil
	})
}

// LampReach is how near to a lamp a place must be to stand for it.
const LampReach = 0.6

// SetLamp puts a lamp in the open scene, or changes the one that is there. What is zero in Light stays as it is.
type SetLamp struct {
	At    model.Point
	Light model.Light
}

func (c SetLamp) apply(d *draft) error {
	return d.onMap(nil, func(f *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		lamp, found := board.Nearest(s.marks, c.At, LampReach, model.Lamp)
		light := changedLight(lamp.Light, c.Light)
		switch {
		case found && light == lamp.Light:
			return nil
		case found:
			lamp.Light = light
			d.Label, d.rows.Marks[lamp.ID] = "Change a lamp", &lamp
			return checkLight(light)
		case !s.Bounds().Has(c.At):
			return fmt.Errorf("the lamp would be off the map, which is %d × %d", s.Columns, s.Rows)
		}
		d.Label = "Light a lamp"
		return d.addMarks(s.ID, f.Scene.ID, s.marks, []model.Mark{{Kind: model.Lamp, Points: []model.Point{c.At}, Light: light}})
	})
}

func changedLight(was, change model.Light) model.Light {
	return model.Light{Radius: cmp.Or(change.Radius, was.Radius, UsualRadius), Colour: cmp.Or(change.Colour, was.Colour)}
}

// RemoveLamp takes away the open scene's lamp at a place.
type RemoveLamp struct{ At model.Point }

func (c RemoveLamp) apply(d *draft) error {
	return d.onMap(nil, func(_ *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		lamp, found := board.Nearest(s.marks, c.At, MarkReach, model.Lamp)
		if !found {
			return fmt.Errorf("there is no lamp near %g,%g", c.At.X-0.5, c.At.Y-0.5)
		}
		d.Label, d.rows.Marks[lamp.ID] = "Put out a lamp", nil
		return nil
	})
}

// CarryLight changes what light tokens carry. What is zero stays as it is.
type CarryLight struct {
	IDs []model.ID
	// Lamp gives them one, or changes theirs as SetLamp does. Out takes it away.
	Lamp  *model.Light
	Out   bool
	Blade model.Blade
}

func (c CarryLight) apply(d *draft) error {
	return d.onMap(c.IDs, func(_ *fight.Fight, _ *sceneMap, figures []*rules.Figure) error {
		if d.Label = "Light for " + nameOrCount(figures); c.Lamp == nil && c.Blade != model.LitBlade {
			d.Label = "Put out the light of " + nameOrCount(figures)
		}
		for _, who := range figures {
			token := &who.Seat.Token
			switch {
			case !token.Placed:
				return fmt.Errorf("%s has no token to carry a light: place them first", who.Name)
			case c.Blade == model.LitBlade && d.table.rules.Optics(who).Glow.Radius == 0:
				return fmt.Errorf("%s has no lightsaber in hand", who.Name)
			case c.Out:
				token.Lamp = model.Light{}
			case c.Lamp != nil:
				token.Lamp = changedLight(token.Lamp, *c.Lamp)
				if err := checkLight(token.Lamp); err != nil {
					return err
				}
			}
			token.Blade = cmp.Or(c.Blade, token.Blade)
		}
		return nil
	})
}

// opticsOf works out how figures glow and see on a map, but for those that its ground knows as they are.
func (t *Table) opticsOf(figures []*rules.Figure, built *builtMap) map[model.ID]rules.Optics {
	all := make(map[model.ID]rules.Optics, len(figures))
	for _, who := range figures {
		if built.dark && built.rules == t.rules && slices.Contains(built.cast, who.Character) {
			all[who.ID] = built.ground.Optics(who)
			continue
		}
		optics := t.rules.Optics(who)
		if optics.Glow.Radius == 0 || rules.Out(t.rules, who) {
			optics.Glow = model.Light{}
		} else {
			optics.Glow.Radius = min(board.MaxRadius, optics.Glow.Radius*t.rules.Scale().Cell/built.walls.Scale.Cell)
			optics.Glow.Colour = cmp.Or(optics.Glow.Colour, t.bladeColour(who.Character))
		}
		all[who.ID] = optics
	}
	return all
}

// bladeColour goes by the emblem, but not by one that the GM has chosen behind an alias.
func (t *Table) bladeColour(c *model.Character) model.Colour {
	plain := *c
	plain.Emblem = ""
	if t.Emblems().Of(&plain) == model.Sith || (c.Alias == "" && c.Emblem == model.Sith) {
		return model.RedLight
	}
	return model.BlueLight
}
