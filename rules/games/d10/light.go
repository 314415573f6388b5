package d10

import (
	"holoscreen/model"
	"holoscreen/rules"
)

// optics go by the sheet's Light, which is how far the character sees by a lightsaber.
func (s *set) optics(f *rules.Figure) rules.Optics {
	p := s.Of(f)
	optics := rules.Optics{Keen: float64(max(1, p.light().Value())) / saberLight, NeedsNoLight: p.has(forceSight) && !f.Has(cutOff)}
	if p.mainWeapon.Saber {
		optics.Glow = model.Light{Radius: saberLight, Colour: f.BladeColour()}
	}
	return optics
}
