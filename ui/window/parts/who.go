package parts

import (
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// selection is a choice of some characters from a few.
type selection struct {
	characters []*model.Character
	Ticked     map[model.ID]bool
}

// offerWho offers all who are in the scene, and those given. It ticks those given if there are several, and else the party.
func offerWho(d *desk.Desk, ids []model.ID) *selection {
	w := &selection{characters: d.Present(model.PC, model.NPC), Ticked: map[model.ID]bool{}}
	for _, who := range d.Fight().Combatants() {
		if who.Kind == model.NPC && !who.Unknown() && !who.Listing().Present() {
			w.characters = append(w.characters, who.Character)
		}
	}
	w.characters = slices.DeleteFunc(w.characters, func(c *model.Character) bool { return c.Vehicle })
	for _, id := range ids {
		if c := d.Find(id); c != nil && !slices.Contains(desk.IDs(w.characters), id) {
			w.characters = append(w.characters, c)
		}
	}
	playing := func(c *model.Character) bool {
		return d.Fight().Figure(c.ID) != nil || (c.Listing().Present() && !desk.HasParty(d.Fight()))
	}
	for _, c := range w.characters {
		if w.Ticked[c.ID] = c.Kind == model.PC && playing(c); len(ids) > 1 {
			w.Ticked[c.ID] = slices.Contains(ids, c.ID)
		}
	}
	return w
}

// PickCharacter offers the scene's cast, those who are present, then the rest of the roster.
func PickCharacter(d *desk.Desk, prompt string, offered func(model.Listing) bool, current []model.ID, take func(model.ID)) {
	d.Stage.Pick(characterPicker(d, prompt, offered, current, take))
}

// PickReceiver offers the stash and every character, but for the giver.
func PickReceiver(d *desk.Desk, prompt string, giver model.ID, take func(model.ID)) {
	picker := characterPicker(d, prompt, func(l model.Listing) bool { return l.ID != giver }, nil, take)
	if giver != model.StashID {
		picker.Options = slices.Insert(picker.Options, 0, kit.Option{Label: d.Table.Stash().Name, Do: func() { take(model.StashID) }})
	}
	d.Stage.Pick(picker)
}

func characterPicker(d *desk.Desk, prompt string, offered func(model.Listing) bool, current []model.ID, take func(model.ID)) *kit.Picker {
	cast, err := d.Table.Roster().Cast()
	d.Check(err)
	groups := []string{"In the scene", "With the party", "Roster"}
	picker := &kit.Picker{Prompt: prompt}
	for _, listing := range cast {
		option := kit.Option{Group: groups[2], Label: listing.Name, Hint: listing.Alias, Current: slices.Contains(current, listing.ID), Do: func() { take(listing.ID) }}
		if d.Fight().Figure(listing.ID) != nil {
			option.Group = groups[0]
		} else if listing.Present() {
			option.Group = groups[1]
		}
		if offered(listing) && listing.Presence != model.Retired {
			picker.Options = append(picker.Options, option)
		}
	}
	slices.SortStableFunc(picker.Options, func(a, b kit.Option) int { return slices.Index(groups, a.Group) - slices.Index(groups, b.Group) })
	return picker
}

// Knows names all that a character has learned.
func Knows(c *model.Character) string {
	return strings.Join(lists.Map(c.Learned, func(l model.Learned) string { return l.Name }), ", ")
}

// Chosen returns those who are ticked.
func (w *selection) Chosen() []model.ID {
	return slices.DeleteFunc(desk.IDs(w.characters), func(id model.ID) bool { return !w.Ticked[id] })
}

// Node returns a switch for each character.
func (w *selection) Node(prefix string) kit.Node {
	return kit.Grid(2, 0, kit.Each(w.characters, func(c *model.Character) kit.Node {
		return kit.Toggle(prefix+string(c.ID), c.Name, w.Ticked[c.ID], func(on bool) { w.Ticked[c.ID] = on })
	})...)
}
