package book

import (
	"slices"
	"sync"

	"github.com/BurntSushi/toml"

	"holoscreen/assets"
	"holoscreen/internal/match"
	"holoscreen/rules"
)

// GroupHouseGear heads the house list in a gear catalog.
const GroupHouseGear = "Equipment (house list)"

// houseList is the contents of equipment.toml.
type houseList struct {
	Equipment []Entry
	Prices    map[string]int
}

var loadHouseList = sync.OnceValue(func() (list houseList) {
	if _, err := toml.DecodeFS(assets.Rules, "rules/equipment.toml", &list); err != nil {
		panic(err) // it is built in
	}
	return list
})

// WithHouseGear completes the gear catalog of a game whose book has no general gear, with our list and our prices.
// An entry of the game's or the GM's takes the place of ours of the same name.
func WithHouseGear(catalog []rules.Option) []rules.Option {
	list, taken := loadHouseList(), map[string]bool{}
	catalog = slices.Clone(catalog)
	for i, option := range catalog {
		if taken[match.Fold(option.Name)] = true; option.Price == 0 {
			catalog[i].Price = list.Prices[option.Name]
		}
	}
	for _, entry := range list.Equipment {
		if option := entry.Option(GroupHouseGear); !taken[match.Fold(entry.Name)] {
			option.House = true
			catalog = append(catalog, option)
		}
	}
	return catalog
}
