// Package sets lists the rule sets. Nothing outside it names one.
package sets

import (
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/sets/internal/m20"
)

// Listing names a rule set without loading it.
type Listing struct {
	ID, Name, Summary string
	open              func(house model.Values) (rules.Set, error)
}

// All returns every rule set.
func All() []Listing {
	return []Listing{
		{m20.ID, m20.Name, "Three stats, five skills and a d20. Force powers cost hit points.", m20.Open},
	}
}

// Open returns the rule set with the given ID, with the house rules that differ from their defaults.
func Open(id string, house model.Values) (rules.Set, error) {
	listing, err := match.Find("rule set", id, All(), func(l Listing) []string { return []string{l.ID} })
	if err != nil {
		return nil, err
	}
	return listing.open(house)
}
