package table

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// settleThings brings the things of the open and the live scene into line with whatever a step has done to their owners and carriers.
func (d *draft) settleThings() error {
	for _, id := range slices.Compact([]model.ID{d.open(), d.campaign().Live}) {
		if scene := d.scene(id); scene == nil || scene.Map == "" {
			continue
		}
		err := d.playIn(id, func(f *fight.Fight) error {
			s, err := d.sceneMap(f)
			if s != nil {
				followCarriers(f, s)
				followOwners(f, s)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// canCarry is true of one who has fled, since they got away with it.
func canCarry(f *fight.Fight, who *rules.Figure) bool {
	return who != nil && who.Seated() && !f.Health(who).Down && !who.Has(rules.Surrendered)
}

// followCarriers keeps each objective with its carrier, and lets it fall when they do.
func followCarriers(f *fight.Fight, s *sceneMap) {
	for _, was := range f.Scene.Things {
		thing := was
		if thing.Objective && !thing.Lying() {
			who := f.Figure(thing.Carrier)
			if who != nil && who.Seat.Token.Placed {
				thing.At = who.Seat.Token.At
			}
			if !canCarry(f, who) {
				thing = letFall(f, s, thing)
			}
		}
		if thing.Objective && unplayed(&f.Scene) {
			thing.Opening = placement(thing)
		}
		if !reflect.DeepEqual(thing, was) {
			f.Scene.PutThing(thing)
		}
	}
}

func letFall(f *fight.Fight, s *sceneMap, thing model.Thing) model.Thing {
	if who := f.Figure(thing.Carrier); who != nil {
		f.Say(who, model.PlayEntry, "drops the "+thing.Name)
		entry := &f.Log[len(f.Log)-1]
		entry.Private = entry.Private || thing.Hidden
	}
	thing.At, thing.Carrier = s.cellAt(thing.At), ""
	return thing
}

// followOwners has one thing on the map for each weapon that the rules say has been knocked away.
// So the map follows a correction, and the end of the fight, as the sheets do.
func followOwners(f *fight.Fight, s *sceneMap) {
	owned := map[model.ID][]model.Thing{}
	for _, thing := range f.Scene.Things {
		if thing.Owner != "" {
			owned[thing.Owner] = append(owned[thing.Owner], thing)
		}
	}
	for _, who := range f.Combatants() {
		matchDropped(f, s, who, owned[who.ID])
		delete(owned, who.ID)
	}
	for _, things := range owned { // they have left the scene, and taken their sheet along
		for _, thing := range things {
			f.Scene.RemoveThing(thing.ID)
		}
	}
}

func matchDropped(f *fight.Fight, s *sceneMap, who *rules.Figure, things []model.Thing) {
	dropped := f.Rules.Dropped(who.Character)
	away := func(thing model.Thing) float64 { // of two alike, the one that has gone is the one that was taken, or else the nearer
		if !thing.Lying() {
			return -1
		}
		return thing.At.Minus(who.Seat.Token.At).Length()
	}
	slices.SortStableFunc(things, func(a, b model.Thing) int { return cmp.Compare(away(b), away(a)) })
	for _, thing := range things {
		if at := slices.Index(dropped, thing.Name); at >= 0 {
			dropped = slices.Delete(dropped, at, at+1)
		} else {
			f.Scene.RemoveThing(thing.ID)
		}
	}
	for _, weapon := range dropped {
		if s.Placed(who) {
			f.Scene.PutThing(rules.KnockedAway(who, weapon, s.cellAt(who.Seat.Token.At)))
		}
	}
}

// putBack returns a thing to where it lay before a line that is struck. One that has been moved since stays where it is.
func (d *draft) putBack(shift *model.Shift) error {
	was := shift.Was
	onSheet := shift.Taker != "" && !was.Objective
	if onSheet {
		if taker, err := d.character(shift.Taker); err != nil || taker.Quantity(was.Name) < was.Quantity {
			return fmt.Errorf("the %s has left the one who picked it up", was.Name)
		}
	}
	if scene := d.scene(shift.Scene); scene == nil || scene.Map == "" {
		if onSheet && was.Owner == "" {
			return fmt.Errorf("the map on which the %s lay is gone", was.Name)
		}
		return nil
	}
	return d.playIn(shift.Scene, func(f *fight.Fight) error {
		s, err := d.sceneMap(f)
		if err != nil {
			return err
		}
		now, found := lists.Find(f.Scene.Things, func(t model.Thing) bool { return t.ID == was.ID })
		switch {
		case onSheet:
			now = was
		case !found || now.Carrier != shift.Taker || (now.Lying() && now.At != shift.To):
			return nil
		}
		now.At, now.Carrier, now.Hidden = s.cellAt(was.At), "", was.Hidden
		f.Scene.PutThing(now)
		return nil
	})
}

// giveObjectives hands those that start carried to whoever has been seated in their place.
func (d *draft) giveObjectives(scene model.ID) error {
	return d.playIn(scene, func(f *fight.Fight) error {
		for _, thing := range f.Scene.Things {
			there := func(who *rules.Figure) bool { return who.Seat.Token == model.Token{Placed: true, At: thing.At} }
			if who, found := lists.Find(f.Combatants(), there); found && thing.Opening.Carried && !thing.Fixed {
				thing.Carrier = who.ID
				f.Scene.PutThing(thing)
			}
		}
		return nil
	})
}

// moveThings brings a scene's things over to a new grid.
func moveThings(scene *model.Scene, move func(model.Point) model.Point) {
	moved := func(things []model.Thing) (all []model.Thing) {
		for _, thing := range things {
			if thing.At = move(thing.At); thing.Objective {
				thing.Opening.At = move(thing.Opening.At)
			}
			all = append(all, thing)
		}
		return all
	}
	scene.Things, scene.ThingsSeen = moved(scene.Things), moved(scene.ThingsSeen)
}

// preparedThings are a scene's objectives as it begins.
func preparedThings(scene *model.Scene) (things []model.Thing) {
	for _, objective := range scene.Objectives() {
		things = append(things, objective.Thing())
	}
	return things
}

// watchThings records the things of the live scene that the party sees, and keeps the rest as they were last seen.
func (d *draft) watchThings(f *fight.Fight) error {
	if len(f.Scene.Things)+len(f.Scene.ThingsSeen) == 0 {
		return nil
	}
	inSight, err := d.groundInSight(f)
	if err != nil {
		return err
	}
	var seen []model.Thing
	settled := map[model.ID]bool{}
	for _, thing := range f.Scene.Things {
		shows := inSight(thing.At)
		if !thing.Lying() {
			who := f.Figure(thing.Carrier)
			shows = thing.Objective && who != nil && who.Seat.Token.Placed && !who.Unseen()
		}
		if settled[thing.ID] = shows || thing.Hidden; shows && !thing.Hidden {
			seen = append(seen, thing)
		}
	}
	for _, last := range f.Scene.ThingsSeen {
		if !settled[last.ID] && last.Lying() && !inSight(last.At) {
			seen = append(seen, last)
		}
	}
	f.Scene.ThingsSeen = seen
	return nil
}

func (d *draft) groundInSight(f *fight.Fight) (func(model.Point) bool, error) {
	fog, err := d.fog(f.Scene.ID)
	if fog == nil || err != nil {
		return func(model.Point) bool { return true }, err
	}
	s, err := d.sceneMap(f)
	if err != nil {
		return nil, err
	}
	if fog.BySight {
		return d.seenNow(f, s).Revealed, nil
	}
	return board.NewMask(s.Plane, fog.Seen).Revealed, nil
}

// gmThings leaves out a weapon that someone has taken, which is on their sheet.
func gmThings(f *fight.Fight) (shown []board.Thing) {
	for _, thing := range f.Scene.Things {
		drawn := board.Thing{ID: thing.ID, Name: thingName(thing), At: thing.At, Objective: thing.Objective, Fixed: thing.Fixed, Hidden: thing.Hidden}
		if who := f.Figure(thing.Carrier); !thing.Lying() && who != nil {
			drawn.Carrier = who.Name
		}
		if thing.Objective || thing.Lying() {
			shown = append(shown, drawn)
		}
	}
	return shown
}

// publicThings are in an order that tells nothing. fog may be nil.
func publicThings(f *fight.Fight, fog *board.Mask) (shown []board.Thing) {
	for _, thing := range f.Scene.ThingsSeen {
		drawn := board.Thing{Name: thingName(thing), At: thing.At, Objective: thing.Objective}
		if who := f.Figure(thing.Carrier); !thing.Lying() && who != nil {
			drawn.Carrier = f.PublicName(who)
		}
		if fog == nil || fog.Revealed(thing.At) {
			shown = append(shown, drawn)
		}
	}
	slices.SortFunc(shown, func(a, b board.Thing) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.At.Y, b.At.Y), cmp.Compare(a.At.X, b.At.X))
	})
	return shown
}
