package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// DoorChange is something that is done to a door.
type DoorChange string

// The changes. SwingDoor opens a closed door, and closes an open one.
const (
	SwingDoor  DoorChange = ""
	OpenDoor   DoorChange = "open"
	CloseDoor  DoorChange = "close"
	LockDoor   DoorChange = "lock"
	UnlockDoor DoorChange = "unlock"
	RevealDoor DoorChange = "reveal"
	HideDoor   DoorChange = "hide"
)

var doorLabels = map[DoorChange]string{
	OpenDoor: "Open a door", CloseDoor: "Close a door", LockDoor: "Lock a door", UnlockDoor: "Unlock a door",
	RevealDoor: "Reveal a secret door", HideDoor: "Make a door secret",
}

// WorkDoor changes the door that is nearest to a place. A door is secret on its map; all else holds for the open scene alone.
type WorkDoor struct {
	At     model.Point
	Change DoorChange
}

func (c WorkDoor) apply(d *draft) error {
	if c.Change == HideDoor {
		if err := d.makeSecret(c.At); err != nil {
			return err
		}
	}
	return d.onMap(nil, func(f *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		doors, err := s.doorsAt(c.At)
		if c.Change == SwingDoor {
			if c.Change = CloseDoor; slices.ContainsFunc(doors, model.Mark.StopsFeet) {
				c.Change = OpenDoor
			}
		}
		for _, door := range doors {
			if c.Change == OpenDoor && door.Locked && !door.Open {
				return errors.New("the door is locked. Unlock it first")
			}
			f.Scene.DoorChanges = f.Scene.WithDoor(door, c.Change.madeTo(door))
		}
		if d.Label = doorLabels[c.Change]; unplayed(&f.Scene) {
			f.Scene.DoorsAtFirst = f.Scene.DoorChanges
		}
		return err
	})
}

func (c DoorChange) madeTo(door model.Mark) model.Mark {
	switch c {
	case LockDoor, UnlockDoor:
		door.Locked = c == LockDoor
	case RevealDoor, HideDoor:
		door.Secret = c == HideDoor
	default:
		door.Open = c == OpenDoor
	}
	return door
}

// doorsAt returns the nearest door and those that are one with it, as they stand.
func (s *sceneMap) doorsAt(at model.Point) ([]model.Mark, error) {
	door, found := board.Nearest(s.marks, at, MarkReach, model.Door)
	if !found {
		return nil, fmt.Errorf("there is no door near %g,%g", at.X, at.Y)
	}
	return board.SameDoors(s.marks, door), nil
}

func (d *draft) makeSecret(at model.Point) error {
	return d.editMarks(func(stored []model.Mark) (changed []model.Mark, _ error) {
		door, found := board.Nearest(stored, at, MarkReach, model.Door)
		if !found {
			return nil, nil
		}
		for _, door := range board.SameDoors(stored, door) {
			if !door.Secret {
				door.Secret = true
				changed = append(changed, door)
			}
		}
		return changed, nil
	})
}

// findSecretDoors has the players find each secret door of the live scene that they can see standing open.
func (d *draft) findSecretDoors(f *fight.Fight) error {
	s, err := d.sceneMap(f)
	if err != nil || s == nil {
		return err
	}
	ajar := func(mark model.Mark) bool { return mark.Kind == model.Door && mark.Secret && mark.Open }
	if !slices.ContainsFunc(s.marks, ajar) {
		return nil
	}
	view, _, err := d.mapView(f)
	if err != nil {
		return err
	}
	seen := cmp.Or(view.InSight, view.Fog).Clipper()
	for _, door := range s.marks {
		if ajar(door) && len(seen.Clip(door.Points)) > 0 {
			f.Scene.DoorChanges = f.Scene.WithDoor(door, RevealDoor.madeTo(door))
		}
	}
	return nil
}

// preparedDoors lists those of a map's marks that stand otherwise as a scene begins.
func preparedDoors(scene *model.Scene, marks []model.Mark) (doors []model.ExportedDoor) {
	for i, mark := range marks {
		if door := scene.DoorsAtFirst.Standing(mark); door.Open != mark.Open || door.Locked != mark.Locked || door.Secret != mark.Secret {
			doors = append(doors, model.ExportedDoor{Mark: i, Open: door.Open, Locked: door.Locked, Secret: door.Secret})
		}
	}
	return doors
}

// prepareDoors is the reverse of preparedDoors.
func (d *draft) prepareDoors(scene *model.Scene, doors []model.ExportedDoor) error {
	marks, err := d.ownMarks(scene.Map, "")
	for _, door := range doors {
		if door.Mark < 0 || door.Mark >= len(marks) || marks[door.Mark].Kind != model.Door {
			return cmp.Or(err, fmt.Errorf("mark %d of its map is not a door", door.Mark))
		}
		scene.DoorChanges = scene.WithDoor(scene.Standing(marks[door.Mark]), model.Mark{Open: door.Open, Locked: door.Locked, Secret: door.Secret})
	}
	scene.DoorsAtFirst = scene.DoorChanges
	return err
}
