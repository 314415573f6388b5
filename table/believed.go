package table

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// believed is the live scene's map as the players take it to be, until the campaign changes.
type believed struct {
	revision uint64
	walls    *board.Walls
	// trip is walker's.
	walker model.ID
	trip   *fight.Trip
	// lastMove is nil until it has been worked out.
	lastMove *board.Trail
}

// believe has the doors as they were last seen, and leaves out all that nothing shows: it is not drawn, is in no picture and casts no shadow.
func (d *draft) believe(f *fight.Fight, s *sceneMap) (*believed, error) {
	t := d.table
	if t.believed.walls != nil && t.believed.revision == t.revision {
		return &t.believed, nil
	}
	fog, err := d.fog(f.Scene.ID)
	if err != nil {
		return nil, err
	}
	fog = cmp.Or(fog, &model.Fog{})
	marks := slices.DeleteFunc(slices.Clone(s.marks), func(mark model.Mark) bool {
		plain := mark.Drawn || s.Picture != "" || (mark.Kind == model.Door && !mark.Disguised()) || (fog.BySight && mark.Barrier())
		return mark.Kind.Traits().OfMap && (!plain || (mark.Secret && !mark.Barrier()))
	})
	mistaken := len(marks) < len(s.marks)
	for i, mark := range marks {
		if open, seen := fog.Doors[mark.ID]; seen && open != mark.Open {
			marks[i].Open, mistaken = open, true
		}
	}
	if t.believed = (believed{revision: t.revision, walls: s.walls}); mistaken {
		t.believed.walls = board.NewWalls(s.Plane, marks)
	}
	return &t.believed, nil
}
