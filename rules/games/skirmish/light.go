package skirmish

import (
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// optics know no species, since a model has none.
func (s *set) optics(f *rules.Figure) rules.Optics {
	return book.Optics(f.Character, s.Of(f).best(isSaber) != nil, "")
}
