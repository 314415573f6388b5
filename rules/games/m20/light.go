package m20

import (
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) optics(f *rules.Figure) rules.Optics {
	return book.Optics(s.Of(f).holdsSaber(), f.Choices.Text(keySpecies))
}
