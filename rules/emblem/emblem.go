// Package emblem says which emblem stands for a character, and which one the players may see.
package emblem

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
)

// OfRole is the emblem of a generated character.
func OfRole(role rules.Role, species rules.Species, side rules.ForceSide) model.Emblem {
	switch {
	case species.Droid:
		return cmp.Or(species.Emblem, model.Droid)
	case side == rules.DarkSide:
		return model.Sith
	default:
		return role.Emblem
	}
}

// Of is the emblem that the GM sees.
func (x *Index) Of(c *model.Character) model.Emblem {
	if c.Vehicle && x.set.Vehicles != nil {
		return cmp.Or(c.Emblem, x.set.Vehicles.Outline(&rules.Figure{Character: c}).Emblem)
	}
	if known := cmp.Or(c.Emblem, x.Origin(c)); known != "" {
		return known
	}
	built := cmp.Or(x.byBuild(c), model.Person)
	if built == model.Jedi && slices.ContainsFunc(x.set.Status(c).States, func(b rules.Badge) bool { return b.Text == rules.Fallen }) {
		return model.Sith
	}
	return built
}

// Public is the emblem that the players see. Of an NPC it tells only what the GM has chosen, what anyone could see,
// or what the name says already: never a class, gear or the dark side.
func (x *Index) Public(c *model.Character) model.Emblem {
	switch {
	case c.Kind == model.PC || c.Vehicle:
		return x.Of(c)
	case c.Alias != "":
		return model.Person
	case c.Emblem != "":
		return c.Emblem
	}
	origin := x.Origin(c)
	if slices.Contains(model.Bodies, origin) || slices.Contains(model.Outfits, origin) {
		return origin
	}
	if named := x.byName(c.Name); named != "" { // whether or not it is true
		return named
	}
	title, _, _ := strings.Cut(strings.TrimSpace(words(c.Name)), " ")
	return cmp.Or(titles[title], model.Person)
}

// titles are the first words of a name that tell a calling.
var titles = map[string]model.Emblem{"jedi": model.Jedi, "sith": model.Sith, "darth": model.Sith}

// Origin is the emblem of what a character was made from. If they do not record it, it is told from their sheet or
// their name. It is empty if nothing tells.
func (x *Index) Origin(c *model.Character) model.Emblem {
	if c.Origin != "" || c.Vehicle {
		return c.Origin
	}
	if built := x.byBuild(c); slices.Contains(model.Bodies, built) {
		return cmp.Or(x.byStock(c), built)
	}
	description, _, _ := strings.Cut(c.Notes, ".")
	if c.Kind == model.PC { // Ana Hunter need not be one
		return x.described[description]
	}
	return cmp.Or(x.byStock(c), x.described[description], x.byName(c.Name))
}
