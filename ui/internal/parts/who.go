package parts

import (
	"holoscreen/model"
	"holoscreen/ui/internal/kit"
)

// Who is a choice of some characters from a few.
type Who struct {
	characters []*model.Character
	Ticked     map[model.ID]bool
}

// NewWho offers the characters, all ticked or none.
func NewWho(characters []*model.Character, all bool) *Who {
	w := &Who{characters: characters, Ticked: map[model.ID]bool{}}
	for _, c := range characters {
		w.Ticked[c.ID] = all
	}
	return w
}

// Chosen returns those who are ticked.
func (w *Who) Chosen() (ids []model.ID) {
	for _, c := range w.characters {
		if w.Ticked[c.ID] {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// Node returns a switch for each character.
func (w *Who) Node(prefix string) kit.Node {
	return kit.Grid(2, 0, kit.Each(w.characters, func(c *model.Character) kit.Node {
		return kit.Toggle(prefix+string(c.ID), c.Name, w.Ticked[c.ID], func(on bool) { w.Ticked[c.ID] = on })
	})...)
}
