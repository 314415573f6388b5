package emblem

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// Index holds all that a rule set says of emblems.
type Index struct {
	set   *rules.Set
	stock []*model.Character
	// kinds are the names of emblems and stock antagonists, longest first.
	kinds []kind
	// described is by what the generator writes in the notes, such as "Rodian Sniper".
	described map[string]model.Emblem
	// choices are the fields, such as class, with options that have an emblem. owned is by the name of gear or something learned.
	choices []rules.Field
	owned   map[string]model.Emblem
}

type kind struct {
	words  string
	emblem model.Emblem
}

// NewIndex reads a rule set. stock makes one of its stock antagonists.
func NewIndex(set *rules.Set, stock func(name string) *model.Character) *Index {
	x := &Index{set: set, described: map[string]model.Emblem{}, owned: map[string]model.Emblem{}}
	for _, option := range set.Catalog(rules.Antagonists) {
		x.stock = append(x.stock, stock(option.Name))
		x.kinds = append(x.kinds, kind{words(option.Name), option.Emblem})
	}
	for _, emblem := range model.Emblems {
		if !slices.Contains(model.Hulls, emblem) { // Zed Walker is a person
			x.kinds = append(x.kinds, kind{words(string(emblem)), emblem})
		}
	}
	slices.SortStableFunc(x.kinds, func(a, b kind) int { return len(b.words) - len(a.words) })
	repertoire := set.Repertoire()
	for _, species := range repertoire.Species {
		for _, role := range repertoire.Roles {
			if !role.Force { // the side is not written down
				x.described[species.Name+" "+role.Name] = OfRole(role, species, rules.NoForce)
			}
		}
	}
	x.choices = slices.DeleteFunc(slices.Clone(set.Fields()), func(field rules.Field) bool {
		return !slices.ContainsFunc(field.Options, func(o rules.Option) bool { return o.Emblem != "" })
	})
	for _, option := range slices.Concat(set.Catalog(rules.Gear), set.Catalog(rules.Learnable)) {
		x.owned[option.Name] = cmp.Or(x.owned[option.Name], option.Emblem)
	}
	return x
}

// words folds a name, drops a copy's number, and sets a space before each word.
func words(name string) string { return " " + strings.TrimRight(match.Fold(name), "0123456789 ") }

// byName goes by how a name ends, since a Jedi Hunter is no Jedi.
func (x *Index) byName(name string) model.Emblem {
	name = words(name)
	for _, kind := range x.kinds {
		if strings.HasSuffix(name, kind.words) {
			return kind.emblem
		}
	}
	return ""
}

// byStock finds the stock antagonist with the same build or, failing that, the same notes.
func (x *Index) byStock(c *model.Character) model.Emblem {
	at := slices.IndexFunc(x.stock, func(stock *model.Character) bool { return sameBuild(stock, c) })
	if at < 0 && c.Notes != "" {
		at = slices.IndexFunc(x.stock, func(stock *model.Character) bool { return stock.Notes == c.Notes })
	}
	if at < 0 {
		return ""
	}
	return x.stock[at].Origin
}

// sameBuild leaves out the hit points, which may have been rolled, and the gear, which comes and goes.
func sameBuild(a, b *model.Character) bool {
	if len(a.Choices) != len(b.Choices) || !slices.Equal(a.Learned, b.Learned) {
		return false
	}
	for key, value := range a.Choices {
		if value != b.Choices[key] && key != "max_hp" {
			return false
		}
	}
	return true
}

// byBuild goes by the choices, what is learned and the gear, in that order. A body comes before all else.
func (x *Index) byBuild(c *model.Character) (found model.Emblem) {
	consider := func(emblem model.Emblem) {
		if found == "" || slices.Contains(model.Bodies, emblem) {
			found = emblem
		}
	}
	for _, field := range x.choices {
		if at := slices.IndexFunc(field.Options, func(o rules.Option) bool { return o.Name == c.Choices[field.Key].Text }); at >= 0 {
			consider(field.Options[at].Emblem)
		}
	}
	for _, learned := range c.Learned {
		consider(x.owned[learned.Name])
	}
	for _, item := range c.Gear {
		consider(x.owned[item.Name])
	}
	return found
}
