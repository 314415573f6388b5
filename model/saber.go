package model

import (
	"cmp"
	"slices"
	"strings"
)

// Saber is how one lightsaber is made. The zero Saber is a plain one, and so is any other item's.
type Saber struct {
	Name string `json:"name,omitempty"`
	// Colour is zero for the usual one.
	Colour Colour `json:"colour,omitzero"`
	// Hilt is empty for the game's usual one.
	Hilt string `json:"hilt,omitempty"`
	// Maker is a name, which the players may read.
	Maker string `json:"maker,omitempty"`
	// Parts are sorted, and each is there once. They are shared between clones.
	Parts []string `json:"parts,omitempty"`
}

// BladeColours are those that a lightsaber can be given by name.
var BladeColours = slices.Concat(Colours[1:], []NamedColour{{"orange", Colour{255, 132, 24}}, {"cyan", Colour{48, 230, 255}}})

// BladeName is what a lightsaber's colour is called.
func (c Colour) BladeName() string {
	if at := slices.IndexFunc(BladeColours, func(n NamedColour) bool { return n.Colour == c }); at >= 0 {
		named := BladeColours[at]
		return named.Name
	}
	digits, _ := c.MarshalText() // it cannot fail
	return string(digits)
}

func (s Saber) compare(other Saber) int {
	return cmp.Or(cmp.Compare(s.Name, other.Name), cmp.Compare(s.Maker, other.Maker), cmp.Compare(s.Hilt, other.Hilt), slices.Compare(s.Parts, other.Parts),
		cmp.Compare(s.Colour.R, other.Colour.R), cmp.Compare(s.Colour.G, other.Colour.G), cmp.Compare(s.Colour.B, other.Colour.B))
}

// Equal reports whether the two are made alike.
func (s Saber) Equal(other Saber) bool { return s.compare(other) == 0 }

// IsZero reports whether the lightsaber is a plain one.
func (s Saber) IsZero() bool { return s.Equal(Saber{}) }

// Has reports whether a part is fitted.
func (s Saber) Has(part string) bool { return slices.Contains(s.Parts, part) }

// With returns the lightsaber with more parts.
func (s Saber) With(parts ...string) Saber {
	s.Parts = slices.Concat(s.Parts, parts)
	slices.Sort(s.Parts)
	s.Parts = slices.Compact(s.Parts)
	return s
}

// Without returns the lightsaber with fewer parts.
func (s Saber) Without(parts ...string) Saber {
	s.Parts = slices.Concat(slices.DeleteFunc(slices.Clone(s.Parts), func(part string) bool { return slices.Contains(parts, part) })) // nil if none is left
	return s
}

// MadeBy reports whether c built the lightsaber. One without a maker is taken for its bearer's own if it is plain,
// or if that is an NPC, whose name on it could give them away.
func (s Saber) MadeBy(c *Character) bool {
	if s.Maker == "" {
		return s.IsZero() || c.Kind != PC
	}
	return s.Maker == c.Name || (c.Kind == Copy && strings.HasPrefix(c.Name, s.Maker+" "))
}

// sabers lists the different ways in which the items are made. No secret changes it.
func (i Item) sabers() []Saber {
	var sabers []Saber
	for _, stack := range i.Stacks() {
		sabers = append(sabers, stack.Saber)
	}
	return slices.CompactFunc(sabers, Saber.Equal)
}

// Saber is the one of the items that goes in the main hand.
func (i Item) Saber() Saber {
	if len(i.Described) == 0 {
		return Saber{}
	}
	sabers := i.sabers()
	if i.Drawn < 0 || i.Drawn >= len(sabers) {
		sabers, i.Drawn = append(sabers, Saber{}), 0
	}
	return sabers[i.Drawn]
}

// SecondSaber is the one for the other hand or, if there is no other, the first again.
func (i Item) SecondSaber() Saber {
	if len(i.Described) == 0 || i.Quantity < 1 {
		return Saber{}
	}
	return i.First(1)[0].Saber
}

// Draw puts one of the items in the main hand.
func (i *Item) Draw(saber Saber) { i.Drawn = max(0, slices.IndexFunc(i.sabers(), saber.Equal)) }

// Remake gives each of the items the particulars that change returns for it. The same one stays in hand.
func (i *Item) Remake(change func(Particulars) Particulars) {
	remade, held := Item{Name: i.Name, Stowed: i.Stowed}, i.Saber()
	drawn := held
	for _, stack := range i.Stacks() {
		now := change(stack.Particulars)
		if remade.change(now, stack.Quantity); stack.Saber.Equal(held) {
			drawn = now.Saber
		}
	}
	remade.Draw(drawn)
	*i = remade
}

// RemakeSabers changes each of the character's lightsabers that is not plain, and reports whether any is now different.
func (c *Character) RemakeSabers(change func(Saber) Saber) (changed bool) {
	for i := range c.Gear {
		if len(c.Gear[i].Described) == 0 {
			continue
		}
		c.Gear[i].Remake(func(p Particulars) Particulars {
			if was := p.Saber; !was.IsZero() {
				p.Saber = change(was)
				changed = changed || !p.Saber.Equal(was)
			}
			return p
		})
	}
	return changed
}

// RenameMaker follows a new name on the character's lightsabers, and reports whether any had the old one.
func (c *Character) RenameMaker(from, to string) bool {
	return from != "" && c.RemakeSabers(func(s Saber) Saber {
		if s.Maker == from {
			s.Maker = to
		}
		return s
	})
}

// BladeColour is that of the first lightsaber in the character's hand that has one, or zero.
func (c *Character) BladeColour() Colour {
	for _, item := range c.Gear {
		if colour := item.Saber().Colour; !item.Stowed && colour != (Colour{}) {
			return colour
		}
	}
	return Colour{}
}
