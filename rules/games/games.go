// Package games lists the rule sets. Nothing outside it names one.
package games

import (
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games/d10"
	"holoscreen/rules/games/d20"
	"holoscreen/rules/games/gurps"
	"holoscreen/rules/games/m20"
	"holoscreen/rules/games/skirmish"
)

// Listing names a rule set without loading it.
type Listing struct {
	ID, Name, Summary string
	open              func(*model.Campaign) (*rules.Set, error)
}

var listings = []Listing{
	{d10.ID, d10.Name, "Jedi with talents, lightsaber forms and powers. A turn is eight eighths, and reactions borrow from the next.", d10.Open},
	{m20.ID, m20.Name, "Three stats, five skills and a d20. Force powers cost hit points.", m20.Open},
	{d20.ID, d20.Name, "Four stats and a d20, and little else. Powers are free, once learned.", d20.Open},
	{gurps.ID, gurps.Name, "Characters built on points, 3d6 under a skill and active defenses. Eight paths, Force Points and a real risk of falling.", gurps.Open},
	{skirmish.ID, skirmish.Name, "Squads of models with Quality and Combat. Sides take turns, and a greedy activation can lose yours.", skirmish.Open},
}

// All returns every rule set.
func All() []Listing { return slices.Clone(listings) }

// Open returns a campaign's rule set, with its house rules and the GM's own additions.
func Open(campaign *model.Campaign) (*rules.Set, error) {
	listing, err := match.Find("rule set", campaign.Rules, listings, func(l Listing) []string { return []string{l.ID} })
	if err != nil {
		return nil, err
	}
	set, err := listing.open(campaign)
	if err == nil {
		set.Customs = slices.Clone(campaign.Customs)
	}
	return set, err
}
