package table

import (
	"holoscreen/model"
	"holoscreen/rules/board"
)

// lightCache is what has been lit among one set of walls.
type lightCache struct {
	pools    map[board.Source]board.Patch
	lighting board.Lighting
	// scratch is cleared and used again, to spare the collector.
	scratch *board.Mask
	// public is the part of whole that was last found to fall on the ground within.
	public, whole *board.Shine
	within        *board.Mask
}

// pool is the ground that a source lights, for any mask of the scene's plane.
func (s *sceneMap) pool(mask *board.Mask, source board.Source) board.Patch {
	const spare = 512 // for those that are carried about
	source.Colour = model.Colour{}
	patch, known := s.light.pools[source]
	if !known {
		if s.light.pools == nil || len(s.light.pools) >= spare+2*s.Lamps() {
			s.light.pools = map[board.Source]board.Patch{}
		}
		patch = mask.LitBy(s.Walls, source)
		s.light.pools[source] = patch
	}
	return patch
}

// revealLit reveals the lit ground in each eye's line of sight, and what it stands on.
func (s *sceneMap) revealLit(mask *board.Mask, g gaze) {
	lit := map[float64]*board.Mask{}
	for _, eye := range g.eyes {
		keen := eye.optics.Keen
		if mask.Reveal(mask.Under(s.Walls, eye.Piece)); eye.optics.NeedsNoLight {
			mask.Reveal(s.groundFrom(mask, eye.At))
			continue
		}
		if lit[keen] == nil {
			lit[keen] = s.blankMask(len(lit) == 0)
			for _, source := range g.sources {
				lit[keen].Reveal(s.pool(mask, source.To(keen)))
			}
		}
		mask.RevealWithin(s.groundFrom(mask, eye.At), lit[keen])
	}
}

func (s *sceneMap) blankMask(again bool) *board.Mask {
	if !again || s.light.scratch == nil {
		s.light.scratch = board.NewMask(s.Plane, nil)
	}
	clear(s.light.scratch.Specks)
	return s.light.scratch
}

// shine is the light on a dark map, as the keenest of the party sees it. It is shared, and must not be changed.
func (s *sceneMap) shine(g gaze) *board.Shine {
	beams, keenest, mask := make([]board.Beam, 0, len(g.sources)), 1.0, board.MaskShape(s.Plane)
	for _, eye := range g.eyes {
		if keenest = max(keenest, eye.optics.Keen); eye.optics.NeedsNoLight {
			beams = append(beams, board.Beam{Source: board.Source{At: eye.At}, Flood: true, Patch: s.groundFrom(mask, eye.At)})
		}
	}
	for _, source := range g.sources {
		source = source.To(keenest)
		beams = append(beams, board.Beam{Source: source, Patch: s.pool(mask, source)})
	}
	return s.light.lighting.Shine(mask, beams)
}

// shineWithin is the part of a shine that falls on a mask's revealed ground.
func (s *sceneMap) shineWithin(whole *board.Shine, mask *board.Mask) *board.Shine {
	if cache := &s.light; cache.whole != whole || cache.within != mask {
		cache.public, cache.whole, cache.within = whole.On(mask), whole, mask
	}
	return s.light.public
}
