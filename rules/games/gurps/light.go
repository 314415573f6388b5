package gurps

import (
	"slices"

	"holoscreen/rules"
	"holoscreen/rules/book"
)

// optics take the species from the concept, and know the two traits that need no light.
func (s *set) optics(f *rules.Figure) rules.Optics {
	p := s.Of(f)
	holdsSaber := slices.ContainsFunc(p.weaponsAtHand(), func(w *weapon) bool { return w.Saber && p.notInHand(w) == "" })
	optics := book.Optics(f.Character, holdsSaber, f.Choices.Text(keyConcept))
	optics.NeedsNoLight = optics.NeedsNoLight || p.has("Dark Vision") || p.has("Infravision")
	return optics
}
