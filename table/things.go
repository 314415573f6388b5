package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
)

const maxObjectives = 200

var errThingGone = errors.New("that is no longer on the map")

// AddObjective puts an objective on the open scene's map.
type AddObjective struct {
	Name string
	// With is made to it at once, and has to give it a place or a carrier.
	With EditThing
}

func (c AddObjective) apply(d *draft) error {
	return d.onMap(c.With.named(), func(f *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		if c.With.At == nil && c.With.Carrier == "" {
			return fmt.Errorf("say where %s lies, or who carries it", c.Name)
		}
		if len(f.Scene.Objectives()) >= maxObjectives {
			return fmt.Errorf("a scene can have at most %d objectives", maxObjectives)
		}
		thing := model.Thing{ID: model.NewID(), Objective: true}
		c.With.Name = &c.Name
		if err := c.With.edit(f, s, &thing); err != nil {
			return err
		}
		thing.Opening = placement(thing)
		f.Scene.PutThing(thing)
		d.Label = "Place " + thing.Name
		return nil
	})
}

func placement(thing model.Thing) model.Placement {
	return model.Placement{At: thing.At, Hidden: thing.Hidden, Carried: !thing.Lying()}
}

// EditThing changes what is set of a thing, at no cost to anyone. Gear can only be moved and hidden.
type EditThing struct {
	ID            model.ID
	Name          *string
	Hidden, Fixed *bool
	// At lays it in the cell there. Carrier gives it to a combatant.
	At      *model.Point
	Carrier model.ID
}

func (c EditThing) named() []model.ID {
	if c.Carrier == "" {
		return nil
	}
	return []model.ID{c.Carrier}
}

func (c EditThing) apply(d *draft) error {
	return d.onThing(c.ID, c.named(), func(f *fight.Fight, s *sceneMap, thing model.Thing) error {
		if !thing.Objective && (c.Name != nil || c.Fixed != nil || c.Carrier != "") {
			return fmt.Errorf("the %s is gear, and not an objective", thing.Name)
		}
		if d.Label = "Change " + thing.Name; c.At != nil {
			d.Label = "Move " + thing.Name
		}
		err := c.edit(f, s, &thing)
		f.Scene.PutThing(thing)
		return err
	})
}

func (c EditThing) edit(f *fight.Fight, s *sceneMap, thing *model.Thing) (err error) {
	if c.Name != nil {
		if thing.Name, err = objectiveName(f.Scene.Things, thing.ID, *c.Name); err != nil {
			return err
		}
	}
	thing.Hidden, thing.Fixed = *cmp.Or(c.Hidden, &thing.Hidden), *cmp.Or(c.Fixed, &thing.Fixed)
	switch {
	case c.At != nil && c.Carrier != "":
		return errors.New("give a place or a carrier, not both")
	case c.At != nil && !s.Bounds().Has(*c.At):
		return fmt.Errorf("%s would be off the map, which is %d × %d", thing.Name, s.Columns, s.Rows)
	case c.At != nil:
		thing.At, thing.Carrier = s.cellAt(*c.At), ""
	case c.Carrier != "":
		who := f.Figure(c.Carrier)
		if !who.Seat.Token.Placed || !canCarry(f, who) {
			return fmt.Errorf("%s has to be up, and on the map, to carry %s", who.Name, thing.Name)
		}
		thing.At, thing.Carrier = who.Seat.Token.At, who.ID
	}
	if thing.Fixed && !thing.Lying() {
		return fmt.Errorf("%s cannot be both fixed and carried", thing.Name)
	}
	return nil
}

func (s *sceneMap) cellAt(place model.Point) model.Point {
	return s.Snap(board.Piece{At: place, Size: 1})
}

// objectiveName checks a name for one of some things.
func objectiveName(things []model.Thing, of model.ID, name string) (string, error) {
	name, err := cleanName("an objective's name", name)
	if slices.ContainsFunc(things, func(t model.Thing) bool { return t.Objective && t.ID != of && match.Same(t.Name, name) }) {
		return "", fmt.Errorf("there is already an objective called %s", name)
	}
	return name, err
}

// onThing is onMap for one of the scene's things.
func (d *draft) onThing(id model.ID, named []model.ID, play func(*fight.Fight, *sceneMap, model.Thing) error) error {
	return d.onMap(named, func(f *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		thing, found := lists.Find(f.Scene.Things, func(t model.Thing) bool { return t.ID == id })
		if !found {
			return errThingGone
		}
		return play(f, s, thing)
	})
}

// RemoveThing takes a thing off the map for good.
type RemoveThing struct{ ID model.ID }

func (c RemoveThing) apply(d *draft) error {
	return d.onThing(c.ID, nil, func(f *fight.Fight, _ *sceneMap, thing model.Thing) error {
		if owner := f.Figure(thing.Owner); thing.Owner != "" && owner != nil {
			return fmt.Errorf("the %s is still on the sheet of %s. Drop it from there first", thing.Name, owner.Name)
		}
		d.Label = "Take " + thing.Name + " off the map"
		f.Scene.RemoveThing(c.ID)
		return nil
	})
}

// PickUp has someone take a thing by the rules: from within reach, and for what it costs of their turn.
type PickUp struct {
	Actor, Thing model.ID
	Anyway       bool
}

func (c PickUp) apply(d *draft) error {
	var attempt rules.Attempt
	err := d.onThing(c.Thing, []model.ID{c.Actor}, func(f *fight.Fight, _ *sceneMap, thing model.Thing) error {
		who := f.Figure(c.Actor)
		switch {
		case thing.Fixed:
			return fmt.Errorf("%s is fixed in its place", thing.Name)
		case !thing.Lying():
			return fmt.Errorf("%s is being carried", thing.Name)
		case !who.Seat.Token.Placed:
			return fmt.Errorf("%s is not on the map", who.Name)
		case thing.Owner == who.ID:
			attempt, _ = f.Rules.Retrieval(who.Character, thing.Name)
		default:
			attempt = rules.Attempt{Action: rules.PickUp, Inputs: model.Values{rules.InputThing: model.Text(thing.Name)}}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return Use{Actor: c.Actor, Action: attempt.Action, Inputs: attempt.Inputs, Anyway: c.Anyway}.apply(d)
}

// PutDown has an objective's carrier lay it where they stand, which takes no time.
type PutDown struct{ Thing model.ID }

func (c PutDown) apply(d *draft) error {
	return d.onThing(c.Thing, nil, func(f *fight.Fight, s *sceneMap, thing model.Thing) error {
		if thing.Lying() {
			return fmt.Errorf("nobody carries %s", thing.Name)
		}
		d.Label = "Drop " + thing.Name
		f.Scene.PutThing(letFall(f, s, thing))
		return nil
	})
}

// LayDown is Drop that leaves the gear in the character's cell, if they stand on the live scene's map.
type LayDown struct{ Drop }

func (c LayDown) apply(d *draft) error {
	if d.open() != d.campaign().Live || d.open() == "" || d.scene(d.open()).Map == "" {
		return c.Drop.apply(d)
	}
	before, err := d.character(c.ID)
	if err == nil {
		err = c.Drop.apply(d)
	}
	if err != nil {
		return err
	}
	before = before.Clone()
	c.Some = d.whole(before, c.Some)
	return d.onMap(nil, func(f *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		who := f.Figure(c.ID)
		if who == nil || !s.Placed(who) {
			return nil
		}
		item := model.Item{Name: c.Item, Quantity: before.Quantity(c.Item) - who.Quantity(c.Item)}
		dropped, _, _ := Some{Item: c.Item, Only: c.Only, Quantity: item.Quantity}.of(before) // Drop has found them
		var heap model.Character
		for _, stack := range dropped {
			heap.Put(stack)
		}
		if item.Quantity -= disown(f, who, &heap); item.Quantity > 0 {
			item.Described = heap.Gear[0].Described
			thing := model.LooseGear{Item: item, At: s.cellAt(who.Seat.Token.At), Hidden: who.Concealed()}.Thing()
			thing.Issued = isIssued(&f.Scene, who, item)
			f.Scene.PutThing(thing)
		}
		return nil
	})
}

// disown leaves where they lie those of a heap of one item that had been knocked away already, takes them off it, and counts them.
func disown(f *fight.Fight, who *rules.Figure, heap *model.Character) (count int) {
	item := heap.Gear[0]
	if slices.Contains(f.Rules.Dropped(who.Character), item.Name) {
		return 0
	}
	for _, thing := range f.Scene.Things {
		if count < item.Quantity && thing.Owner == who.ID && thing.Name == item.Name && thing.Lying() {
			one := heap.Gear[0].First(1)[0]
			if heap.Take(one); !one.Plain() {
				thing.Described = []model.Described{{Quantity: 1, Particulars: one.Particulars}}
			}
			thing.Owner, thing.Issued = "", isIssued(&f.Scene, who, model.Item{Name: item.Name, Quantity: 1, Described: thing.Described})
			f.Scene.PutThing(thing)
			count++
		}
	}
	return count
}

// thingName has the number of some gear.
func thingName(thing model.Thing) string {
	return narrate.Item(model.Item{Name: thing.Name, Quantity: max(1, thing.Quantity)})
}

// importObjectives checks a scene's objectives, and puts them in their places.
func importObjectives(exported *model.ExportedMap) (things []model.Thing, err error) {
	if len(exported.Objectives) > maxObjectives {
		return nil, fmt.Errorf("a scene can have at most %d objectives", maxObjectives)
	}
	bounds := model.Rect{Max: model.Pt(float64(exported.Columns), float64(exported.Rows))}
	for _, objective := range exported.Objectives {
		if objective.Name, err = objectiveName(things, "", objective.Name); err != nil {
			return nil, err
		}
		if !bounds.Has(objective.At) {
			return nil, fmt.Errorf("%s is off its map", objective.Name)
		}
		things = append(things, objective.Thing())
	}
	return things, nil
}
