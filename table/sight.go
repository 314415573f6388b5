package table

import (
	"slices"

	"holoscreen/internal/lists"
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
	eyes := s.eyes(f)
	return func(who *rules.Figure) bool { return !s.Placed(who) || s.sees(eyes, s.Piece(who)) }, nil
}

// sightCache is what has been seen among one set of walls.
type sightCache struct {
	from map[model.Point]*outlook
	// now is the ground last found to be seen, by eyes that had the pieces in view.
	now    *board.Mask
	eyes   []model.Point
	pieces []board.Piece
	// holding is a fog that is known to reveal all of now.
	holding *model.Fog
}

// outlook is what can be seen from one place. It is filled in as it is asked for.
type outlook struct {
	ground board.Patch
	pieces map[board.Piece]bool
}

func (s *sceneMap) outlook(from model.Point) *outlook {
	const kept = 256
	if s.sight.from[from] == nil {
		if s.sight.from == nil || len(s.sight.from) >= kept {
			s.sight.from = map[model.Point]*outlook{}
		}
		s.sight.from[from] = &outlook{pieces: map[board.Piece]bool{}}
	}
	return s.sight.from[from]
}

// eyes are where the watchers stand.
func (s *sceneMap) eyes(f *fight.Fight) []model.Point {
	return lists.Map(watchers(f, s), func(who *rules.Figure) model.Point { return who.Seat.Token.At })
}

func (s *sceneMap) sees(eyes []model.Point, piece board.Piece) bool {
	return slices.ContainsFunc(eyes, func(eye model.Point) bool {
		known := s.outlook(eye).pieces
		seen, asked := known[piece]
		if !asked {
			seen = s.Sees(eye, piece)
			known[piece] = seen
		}
		return seen
	})
}

// seenNow is the ground that the watchers see at this moment. It is shared, and must not be changed.
// It takes in the ground under anyone who is only partly in sight, so that no token stands in the dark.
func (d *draft) seenNow(f *fight.Fight, s *sceneMap) *board.Mask {
	eyes, cache := s.eyes(f), &s.sight
	var pieces []board.Piece
	for _, who := range f.Combatants() {
		if s.Placed(who) && !who.Concealed() && s.sees(eyes, s.Piece(who)) {
			pieces = append(pieces, s.Piece(who))
		}
	}
	if cache.now != nil && slices.Equal(eyes, cache.eyes) && slices.Equal(pieces, cache.pieces) {
		return cache.now
	}
	mask := board.NewMask(s.Plane, nil)
	for _, eye := range eyes {
		outlook := s.outlook(eye)
		if outlook.ground == nil {
			outlook.ground = mask.SeenFrom(s.Walls, eye)
		}
		mask.Reveal(outlook.ground)
	}
	for _, piece := range slices.DeleteFunc(slices.Clone(pieces), func(piece board.Piece) bool { return mask.Revealed(piece.At) }) {
		mask.Reveal(mask.Under(s.Walls, piece))
	}
	cache.now, cache.eyes, cache.pieces, cache.holding = mask, eyes, pieces, nil
	return mask
}

// revealGround adds what the party can see now to what it has seen of the live scene's map.
func (d *draft) revealGround(f *fight.Fight) error {
	if f.Scene.Map == "" {
		return nil
	}
	fog, err := d.fog(f.Scene.ID)
	if fog == nil || !fog.BySight {
		return err
	}
	s, err := d.sceneMap(f)
	if err != nil {
		return err
	}
	now := d.seenNow(f, s)
	if s.sight.holding == fog {
		return nil
	}
	if err := d.changeFog(&f.Scene, s, func(_ *model.Fog, mask *board.Mask) { mask.Add(now) }); err != nil {
		return err
	}
	s.sight.holding, err = d.fog(f.Scene.ID)
	return err
}
