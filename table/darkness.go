package table

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules/board"
)

// lightCache is what has been lit among one set of walls.
type lightCache struct {
	pools map[board.Source]board.Patch
	// shine is the light last found, of sources and for the floods of those who need none.
	shine   *board.Shine
	sources []board.Source
	floods  []model.Point
	// scratch is cleared and used again, to spare the collector.
	scratch *board.Mask
	// public is the part of it last found to fall on the ground within.
	public *board.Shine
	within *board.Mask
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
	var floods []model.Point
	keenest, sources, cache := 1.0, slices.Clone(g.sources), &s.light
	for _, eye := range g.eyes {
		if keenest = max(keenest, eye.optics.Keen); eye.optics.NeedsNoLight {
			floods = append(floods, eye.At)
		}
	}
	for i, source := range sources {
		sources[i] = source.To(keenest)
	}
	if cache.shine != nil && slices.Equal(sources, cache.sources) && slices.Equal(floods, cache.floods) {
		return cache.shine
	}
	mask := board.MaskShape(s.Plane)
	shine := board.NewShine(mask)
	for _, from := range floods {
		shine.Flood(s.groundFrom(mask, from))
	}
	for _, source := range sources {
		shine.Pool(source, s.pool(mask, source))
	}
	*cache = lightCache{pools: cache.pools, scratch: cache.scratch, shine: shine, sources: sources, floods: floods}
	return shine
}

// shineWithin is the part of the last shine that falls on a mask's revealed ground.
func (s *sceneMap) shineWithin(mask *board.Mask) *board.Shine {
	if cache := &s.light; cache.public == nil || cache.within != mask {
		cache.public, cache.within = cache.shine.On(mask), mask
	}
	return s.light.public
}
