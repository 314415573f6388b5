package npc

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/rules"
)

// droid stands for any make, when only a name is wanted.
const droid = "Droid"

// NamedSpecies are those that names can be given for: the rules' own, and any other that has a style of name.
func (g *Generator) NamedSpecies() []rules.Species {
	all := g.allSpecies()
	add := func(species rules.Species) {
		if !slices.ContainsFunc(all, func(s rules.Species) bool { return s.Name == species.Name }) {
			all = append(all, species)
		}
	}
	for _, style := range g.words.Style {
		add(rules.Species{Option: rules.Option{Name: style.Species}})
	}
	add(rules.Species{Option: rules.Option{Name: droid}, Droid: true})
	return all
}

// Named is a name, and the species that it suits.
type Named struct{ Name, Species string }

// Names makes up names that are not taken: for one of NamedSpecies, or with none for a different species each.
func (g *Generator) Names(species string, count int, seed uint64, taken func(string) bool) ([]Named, error) {
	if count < 1 || count > MaxSquad {
		return nil, fmt.Errorf("from 1 to %d names can be given at once, not %d", MaxSquad, count)
	}
	random, from := rand.New(rand.NewPCG(seed, 0)), g.NamedSpecies()
	if species == "" {
		from = prefer(from, func(s rules.Species) bool { return !s.Droid })
		random.Shuffle(len(from), func(i, j int) { from[i], from[j] = from[j], from[i] })
	} else if one, found := lists.Find(from, func(s rules.Species) bool { return s.Name == species }); found {
		from = []rules.Species{one}
	} else {
		return nil, fmt.Errorf("there are no names for a species called %s", species)
	}
	var made []Named
	var names []string
	for i := range count {
		of := from[i%len(from)]
		name := g.words.styleOf(of).newName(random, func(name string) bool { return slices.Contains(names, name) || taken(name) }, names...)
		made, names = append(made, Named{name, of.Name}), append(names, name)
	}
	return made, nil
}
