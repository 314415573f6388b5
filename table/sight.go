package table

import (
	"slices"
	"sync"

	"holoscreen/internal/crash"
	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// watchers are those whose eyes are the players'. An ally counts once met, unless no player character is on the map.
func watchers(f *fight.Fight, s *sceneMap) []*rules.Figure {
	party := slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool {
		return !s.Placed(who) || (who.Seat.Side != model.Party && !carriesPlayers(f, who)) || (who.Concealed() && who.Kind != model.PC)
	})
	if !slices.ContainsFunc(party, func(who *rules.Figure) bool { return who.Kind == model.PC }) {
		return party
	}
	return slices.DeleteFunc(party, func(who *rules.Figure) bool { return who.Kind != model.PC && who.Unknown() && !carriesPlayers(f, who) })
}

// sight returns whether the party can see where someone stands in the live scene. One who has no token is in plain view.
func (d *draft) sight(f *fight.Fight) (func(*rules.Figure) bool, error) {
	everyone := func(*rules.Figure) bool { return true }
	if f.Scene.Map == "" {
		return everyone, nil
	}
	fog, err := d.fog(f.Scene.ID)
	if err != nil || (fog == nil && (!f.Scene.Dark || d.table.rules.About().Open)) {
		return everyone, err
	}
	s, err := d.sceneMap(f)
	if err != nil {
		return nil, err
	}
	g := s.gaze(f)
	if fog != nil && fog.BySight {
		scan := s.scan(g)
		return func(who *rules.Figure) bool { return !s.Placed(who) || s.sees(scan, s.Piece(who)) }, nil
	}
	// Without fog by sight, walls hide nobody, and the party need not be on the map.
	revealed, anyone := s.revealed(fog), slices.Concat(g.eyes, []eye{{}})
	lit := func(who *rules.Figure) bool {
		return !g.dark || who.Seat.Side == model.Party || slices.ContainsFunc(anyone, func(e eye) bool { return s.Lit(g.sources, s.Piece(who), e.optics) })
	}
	return func(who *rules.Figure) bool {
		return !s.Placed(who) || (revealed.Revealed(who.Seat.Token.At) && lit(who))
	}, nil
}

// sightCache is what has been seen among one set of walls.
type sightCache struct {
	from map[model.Point]*outlook
	last *scan
	// holding is a fog that is known to reveal all of the ground that was last found to be seen.
	holding *model.Fog
	// mask is the fog last asked for, made from runs.
	mask *board.Mask
	runs []int
}

// revealed is the ground that a fog reveals, or nil without one. It is shared, and must not be changed.
func (s *sceneMap) revealed(fog *model.Fog) *board.Mask {
	if fog == nil {
		return nil
	}
	if cache := &s.sight; cache.mask == nil || !slices.Equal(cache.runs, fog.Seen) {
		cache.mask, cache.runs = board.NewMask(s.Plane, fog.Seen), fog.Seen
	}
	return s.sight.mask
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

// groundFrom is the ground in the line of sight from a place, for any mask of the scene's plane.
func (s *sceneMap) groundFrom(mask *board.Mask, from model.Point) board.Patch {
	outlook := s.outlook(from)
	if outlook.ground == nil {
		outlook.ground = mask.SeenFrom(s.Walls, from)
	}
	return outlook.ground
}

// survey finds the ground from several places at once, as each step of a walk or a door that opens calls for.
func (s *sceneMap) survey(mask *board.Mask, scan *scan) {
	fresh := map[*outlook]model.Point{}
	for i, outlook := range scan.outlooks {
		if outlook.ground == nil {
			fresh[outlook] = scan.eyes[i].At
		}
	}
	if len(fresh) < 2 {
		return
	}
	var casting sync.WaitGroup
	for outlook, from := range fresh {
		casting.Go(func() {
			defer crash.Guard()
			outlook.ground = mask.SeenFrom(s.Walls, from)
		})
	}
	casting.Wait()
}

// gaze is all that decides what the party sees, but for the walls.
type gaze struct {
	eyes []eye
	// sources are none unless it is dark.
	dark    bool
	sources []board.Source
}

// eye is a watcher.
type eye struct {
	board.Piece
	optics rules.Optics
}

func (g gaze) equal(other gaze) bool {
	return g.dark == other.dark && slices.Equal(g.eyes, other.eyes) && slices.Equal(g.sources, other.sources)
}

func (s *sceneMap) gaze(f *fight.Fight) gaze {
	g := gaze{dark: f.Scene.Dark, eyes: lists.Map(watchers(f, s), func(who *rules.Figure) eye { return eye{s.Piece(who), s.Optics(who)} })}
	if g.dark {
		g.sources = append(s.Sources(f.Situation), s.passed.sources...)
	}
	g.eyes = append(g.eyes, s.passed.eyes...)
	return g
}

// scan is what a gaze sees. It is filled in as it is asked for.
type scan struct {
	gaze
	// outlooks are those of its eyes.
	outlooks []*outlook
	pieces   map[board.Piece]bool
	// ground was found with the pieces in view.
	ground *board.Mask
	inView []board.Piece
}

// scan is the last one again if the gaze is the same, as it is for the look that ends a step and for each view after it.
func (s *sceneMap) scan(g gaze) *scan {
	if last := s.sight.last; last == nil || !g.equal(last.gaze) {
		s.sight.last = &scan{gaze: g, pieces: map[board.Piece]bool{}, outlooks: lists.Map(g.eyes, func(e eye) *outlook { return s.outlook(e.At) })}
	}
	return s.sight.last
}

func (s *sceneMap) sees(scan *scan, piece board.Piece) bool {
	seen, asked := scan.pieces[piece]
	if asked {
		return seen
	}
	for i := 0; i < len(scan.eyes) && !seen; i++ {
		eye, known := scan.eyes[i], scan.outlooks[i].pieces
		inLine, asked := known[piece]
		if !asked {
			inLine = s.Sees(eye.At, piece)
			known[piece] = inLine
		}
		seen = inLine && (!scan.dark || piece == eye.Piece || s.Lit(scan.sources, piece, eye.optics))
	}
	scan.pieces[piece] = seen
	return seen
}

// seenNow is the ground that the watchers see at this moment. It is shared, and must not be changed.
// It takes in the ground under anyone who is only partly in sight, so that no token stands on black.
func (d *draft) seenNow(f *fight.Fight, s *sceneMap) *board.Mask {
	g := s.gaze(f)
	scan := s.scan(g)
	var pieces []board.Piece
	for _, who := range f.Combatants() {
		if s.Placed(who) && !who.Concealed() && s.sees(scan, s.Piece(who)) {
			pieces = append(pieces, s.Piece(who))
		}
	}
	if scan.ground != nil && slices.Equal(pieces, scan.inView) {
		return scan.ground
	}
	mask := board.NewMask(s.Plane, nil)
	if s.survey(mask, scan); g.dark {
		s.revealLit(mask, g)
	} else {
		for _, eye := range g.eyes {
			mask.Reveal(s.groundFrom(mask, eye.At))
		}
	}
	for _, piece := range slices.DeleteFunc(slices.Clone(pieces), func(piece board.Piece) bool { return mask.Revealed(piece.At) }) {
		mask.Reveal(mask.Under(s.Walls, piece))
	}
	scan.ground, scan.inView, s.sight.holding = mask, pieces, nil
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
	if s.sight.holding == fog || s.revealed(fog).Holds(now) {
		s.sight.holding = fog
		return nil
	}
	if err := d.changeFog(&f.Scene, s, func(_ *model.Fog, mask *board.Mask) { mask.Add(now) }); err != nil {
		return err
	}
	s.sight.holding, err = d.fog(f.Scene.ID)
	return err
}
