package m20

import (
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) optics(f *rules.Figure) rules.Optics {
	return book.Optics(f.Character, s.Of(f).holdsSaber(), f.Choices.Text(keySpecies))
}
