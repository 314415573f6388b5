package skirmish

import (
	"math"

	"holoscreen/model"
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

func (s *set) sticks() *sticks {
	if s.house.On(houseInches) {
		return &imperial
	}
	return &metric
}

func (s *set) span(l length) float64 { return s.sticks().sizes[min(max(touch, l), long)] }

func (s *set) Scale() rules.Scale {
	scale := rules.Scale{Unit: s.sticks().unit, Cell: s.span(touch)}
	for l := short; l <= long; l++ {
		scale.Lengths = append(scale.Lengths, rules.Length{Name: lengthNames[l], Distance: s.span(l)})
	}
	return scale
}

func (s *set) stride() float64 { return s.span(length(s.house.Int(houseMove))) }

func (s *set) Footprint(c *model.Character) rules.Footprint {
	p := s.of(c)
	footprint := rules.Footprint{Cells: max(1+p.size(), book.Footprint(c, nil).Cells), Speed: s.stride()}
	if c.Knows(leader) && !c.Has(confused) && !rules.Out(s, &rules.Figure{Character: c}) {
		footprint.Aura = s.span(long)
	}
	return footprint
}

// banded aims a shot that reaches so many times a length.
func (s *set) banded(l length, bands int) rules.Aim {
	aim := rules.Aim{Range: float64(bands) * s.span(l)}
	for band := 1; band < bands; band++ {
		aim.Bands = append(aim.Bands, float64(band)*s.span(l))
	}
	return aim
}

func (s *set) Aim(_ *rules.Scene, a rules.Attempt) rules.Aim {
	switch w, pw := s.weapons[a.Action], s.powers[a.Action]; {
	case pw != nil:
		return s.aimPower(pw.Kind, length(a.Inputs.IntOr(inputPower, 1)))
	case w != nil && w.ranged():
		aim := s.banded(w.Range, maxWeaponBands)
		if w.Blast {
			aim.Shape, aim.Radius = rules.Burst, s.span(short)
		}
		return aim
	case w != nil && a.Inputs.On(inputRunning):
		return rules.Aim{Range: s.stride()}
	case w != nil, a.Action == saberCombat, a.Action == freeHack, a.Action == leaveMelee:
		return rules.Aim{Touch: true}
	case a.Action == groupOrder:
		return rules.Aim{Range: s.span(long)}
	default:
		return rules.Aim{}
	}
}

func (s *set) aimPower(kind powerKind, spent length) rules.Aim {
	switch kind {
	case strike:
		return s.banded(spent, maxPowerBands)
	case trick:
		return rules.Aim{Range: s.span(long)}
	case push, disarm:
		return rules.Aim{Range: s.span(length(s.house.Int(houseShoveRange)))}
	default:
		return rules.Aim{Range: s.span(spent)}
	}
}

func (s *set) recoilDistance() float64 { return float64(s.house.Int(houseRecoil)) * s.span(touch) }

// gap is a distance to the tenth of a unit, as a tape would give it.
func gap(ground rules.Ground, a, b *rules.Figure) float64 {
	return math.Round(10*ground.Distance(a, b)) / 10
}

// measures reports whether a map has both models on it.
func (g *ruling) measures(a, b *rules.Figure) bool {
	return g.ground != nil && g.ground.Placed(a) && g.ground.Placed(b)
}

// beyondLong is false without a map, where the GM judges it.
func (g *ruling) beyondLong(a, b *rules.Figure) bool {
	return g.measures(a, b) && gap(g.ground, a, b) > g.span(long)
}
