package skirmish

import (
	"math"
	"slices"

	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The house rules that only a map uses.
const (
	houseMove       = "move_length"
	houseShoveRange = "shove_range"
	houseRecoil     = "recoil_bases"
)

// sticks are the three lengths in one unit, with the width of a model's base in the place of touch.
type sticks struct {
	unit  string
	sizes [long + 1]float64
}

var (
	metric   = sticks{"cm", [...]float64{touch: 2.5, short: 7.5, medium: 12, long: 18}}
	imperial = sticks{"in", [...]float64{touch: 1, short: 3, medium: 5, long: 7}}
)

func sticksUnder(house *book.House) sticks {
	if house.On(houseInches) {
		return imperial
	}
	return metric
}

func (s *set) span(l length) float64 { return s.sticks.sizes[min(max(touch, l), long)] }

func (s *set) scale() rules.Scale {
	scale := rules.Scale{Unit: s.sticks.unit, Cell: s.span(touch)}
	for l := short; l <= long; l++ {
		scale.Lengths = append(scale.Lengths, rules.Length{Name: lengthNames[l], Distance: s.span(l)})
	}
	return scale
}

func (s *set) stride() float64 { return s.span(length(s.house.Int(houseMove))) }

func (p profile) footprint() rules.Footprint {
	footprint := rules.Footprint{Cells: max(1+p.size(), book.Footprint(p.c, nil).Cells), Speed: p.stride()}
	if p.c.Knows(leader) && !p.has(confused) && !rules.Out(p.set, &rules.Figure{Character: p.c}) {
		footprint.Aura = p.span(long)
	}
	return footprint
}

func inContact(attempt) book.Reach { return book.Reach{Aim: rules.Aim{Touch: true}} }

// within leaves the measuring to surveyRange, since the core rounds to whole units.
func within(distance float64) book.Reach {
	return book.Reach{Aim: rules.Aim{Range: distance}, Unmeasured: true}
}

func (s *set) withinLong() book.Reach { return within(s.span(long)) }

// banded reaches so many times a length.
func (s *set) banded(l length, bands int) book.Reach {
	reach := within(float64(bands) * s.span(l))
	reach.Bands = slices.Grow(reach.Bands, max(0, bands-1))
	for band := 1; band < bands; band++ {
		reach.Bands = append(reach.Bands, float64(band)*s.span(l))
	}
	return reach
}

func (s *set) recoilDistance() float64 { return float64(s.house.Int(houseRecoil)) * s.span(touch) }

// gap is a distance to the tenth of a unit, as a tape would give it.
func gap(ground rules.Ground, a, b *rules.Figure) float64 {
	return math.Round(10*ground.Distance(a, b)) / 10
}

// measures reports whether a map has both models on it.
func (r *resolution) measures(a, b *rules.Figure) bool {
	return r.Situation.Ground != nil && r.Situation.Ground.Placed(a) && r.Situation.Ground.Placed(b)
}

// beyondLong is false without a map, where the GM judges it.
func (r *resolution) beyondLong(a, b *rules.Figure) bool {
	return r.measures(a, b) && gap(r.Situation.Ground, a, b) > r.span(long)
}
