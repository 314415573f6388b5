package table

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// watchers are those whose eyes are the players'. An ally counts once met, unless no player character is on the map.
func watchers(f *fight.Fight, s *sceneMap) []*rules.Figure {
	party := slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool {
		return !s.Placed(who) || who.Seat.Side != model.Party || (who.Concealed() && who.Kind != model.PC)
	})
	if !slices.ContainsFunc(party, func(who *rules.Figure) bool { return who.Kind == model.PC }) {
		return party
	}
	return slices.DeleteFunc(party, func(who *rules.Figure) bool { return who.Kind != model.PC && who.Unknown() })
}

// sight returns whether the party can see where someone stands in the live scene. One who has no token is in plain view.
func (d *draft) sight(f *fight.Fight) (func(*rules.Figure) bool, error) {
	everyone := func(*rules.Figure) bool { return true }
	if f.Scene.Map == "" {
		return everyone, nil
	}
	fog, err := d.fog(f.Scene.ID)
	if fog == nil || err != nil {
		return everyone, err
	}
	s, err := d.sceneMap(f)
	if err != nil {
		return nil, err
	}
	if !fog.BySight {
		mask := board.NewMask(s.Plane, fog.Seen)
		return func(who *rules.Figure) bool { return !s.Placed(who) || mask.Revealed(who.Seat.Token.At) }, nil
	}
	eyes := watchers(f, s)
	return func(who *rules.Figure) bool {
		return !s.Placed(who) || slices.ContainsFunc(eyes, func(eye *rules.Figure) bool { return eye == who || s.Sight(eye, who) != rules.Blocked })
	}, nil
}

// revealGround adds what the party can see now to what it has seen of the live scene's map.
func (d *draft) revealGround(f *fight.Fight) error {
	if f.Scene.Map == "" || (d.rows.Campaign == nil && len(d.rows.Combatants)+len(d.rows.Scenes)+len(d.rows.Marks)+len(d.rows.Fog) == 0) {
		return nil
	}
	if fog, err := d.fog(f.Scene.ID); fog == nil || !fog.BySight {
		return err
	}
	s, err := d.sceneMap(f)
	if err != nil {
		return err
	}
	return d.changeFog(&f.Scene, s, func(_ *model.Fog, mask *board.Mask) {
		for _, who := range watchers(f, s) {
			mask.Look(s.Walls, who.Seat.Token.At)
		}
	})
}

// seenNow is the ground that the watchers see at this moment. It is shared, and must not be changed.
func (d *draft) seenNow(f *fight.Fight, s *sceneMap) *board.Mask {
	mask := board.NewMask(s.Plane, nil)
	for _, who := range watchers(f, s) {
		mask.Look(s.Walls, who.Seat.Token.At)
	}
	return mask
}
