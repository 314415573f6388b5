package npc

import (
	"errors"
	"slices"
	"sync"

	"github.com/BurntSushi/toml"

	"holoscreen/assets"
	"holoscreen/model"
	"holoscreen/rules"
)

// KeyVehicle is the key of the field that asks for vehicles in place of people. It takes a stock vehicle, or AnyVehicle.
const (
	KeyVehicle = "vehicle"
	AnyVehicle = "Any"
)

// vehicleWords is the contents of assets/people/vehicles.toml.
type vehicleWords struct {
	nameStyle
	Secrets []string
}

var loadVehicleWords = sync.OnceValues(func() (w vehicleWords, err error) {
	_, err = toml.DecodeFS(assets.People, "people/vehicles.toml", &w)
	return w, err
})

// crewsByThreat are the unnamed crews that each threat may have.
var crewsByThreat = [len(rules.ThreatNames)][]string{{"Green"}, {"Regular", "Veteran"}, {"Ace"}}

func (g *Generator) vehicleField() rules.Field {
	options := append([]rules.Option{{Name: AnyVehicle}}, g.set.Catalog(rules.StockVehicles)...)
	return rules.Field{Key: KeyVehicle, Label: "Vehicle", Kind: rules.ChoiceField, Options: options, Optional: true, Hint: "none", Hidden: g.set.Vehicles == nil}
}

// vehicle makes a stock vehicle with a name, a crew and a secret. Those of one squad are of one make. Its Role is that stock.
func (r *squadBuilder) vehicle(tag string) (Member, error) {
	stocks := r.set.Catalog(rules.StockVehicles)
	words, err := loadVehicleWords()
	switch at := len(r.made); {
	case err != nil:
		return Member{}, err
	case len(stocks) == 0:
		return Member{}, errors.New("these rules have no vehicles")
	case r.Kind == model.PC:
		return Member{}, errors.New("a vehicle cannot be a player character. Generate it, and then set party=yes")
	case at < len(r.kept) && r.kept[at].Locked.Held() == Whole && r.kept[at].Character.Vehicle:
		return r.kept[at], nil
	}
	m := Member{Threat: r.threat(), Role: rules.Role{Option: pick(r.dice(Role), stocks)}}
	if at := slices.IndexFunc(stocks, func(o rules.Option) bool { return o.Name == r.Vehicle }); at >= 0 {
		m.Role.Option = stocks[at]
	} else if len(r.made) > 0 {
		m.Role = r.made[0].Role
	}
	who := &rules.Figure{Character: &model.Character{Kind: model.NPC, Name: r.Name, Secrets: pick(r.dice(Motive), words.Secrets)}}
	if r.Count > 1 || r.Name == "" {
		inSquad := r.used(Name, func(m Member) string { return m.Character.Name })
		who.Name = words.newName(r.dice(Name), func(name string) bool { return inSquad(name) || r.taken.Name(name) })
	}
	if tag != "" {
		who.Tags = []string{tag}
	}
	r.set.Stock(rules.NewResolution(&rules.Situation{}, rules.Random{Rand: r.dice(Build)}, rules.Choices{}), who, m.Role.Name, false)
	m.Character, who.Notes = who.Character, m.Role.Name+". "+who.Notes
	m.Character.Choose(rules.KeyCrew, model.Text(pick(r.dice(Level), crewsByThreat[m.Threat])))
	return m, nil
}
