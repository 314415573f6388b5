package npc

import (
	"math"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// MaxSquad is the most characters made at once.
const MaxSquad = 50

// The keys of a brief's fields.
const (
	KeyKind    = "kind"
	KeyThreat  = "threat"
	KeyRole    = "role"
	KeySpecies = "species"
	KeyLevel   = "level"
	KeyForce   = "force"
	KeyName    = "name"
	KeySeed    = "seed"
)

// Seeds is how many seeds there are. They are short enough to note down.
const Seeds = 1_000_000

// Brief is what the GM asks for. Whatever is left empty is rolled.
type Brief struct {
	Kind model.Kind
	// Threat is nil for one that follows from the level.
	Threat *rules.Threat
	// Role is the name of a role, or of a class.
	Role, Species string
	Level         int
	Side          rules.ForceSide
	// Name is the character's, or the squad's.
	Name  string
	Count int
	// Escort is how many minions come with them, beyond the count. The rest of the brief is not about those.
	Escort int
	// Vehicle, if set, asks for vehicles: that stock one, or AnyVehicle.
	Vehicle string
}

// Fields are the parts of a brief, and the seed.
func (g *Generator) Fields() []rules.Field {
	choice := func(key, label string, options []rules.Option, aliases ...string) rules.Field {
		return rules.Field{Key: key, Aliases: aliases, Label: label, Kind: rules.ChoiceField, Options: options, Optional: true, Hint: "any"}
	}
	named := func(names ...string) []rules.Option {
		return lists.Map(names, func(name string) rules.Option { return rules.Option{Name: name} })
	}
	species := lists.Map(g.allSpecies(), func(s rules.Species) rules.Option { return s.Option })
	sides := []rules.Option{{Name: string(rules.NoForce), Aliases: []string{"no"}}, {Name: string(rules.LightSide)}, {Name: string(rules.DarkSide)}}
	return []rules.Field{
		choice(KeyThreat, "Threat", named(rules.ThreatNames[:]...)),
		choice(KeyRole, "Role or class", g.roleOptions(), "class"),
		choice(KeySpecies, "Species", species),
		{Key: KeyLevel, Label: "Level", Kind: rules.NumberField, Min: 1, Max: g.repertoire.Levels.Max, Optional: true, Hint: "auto"},
		choice(KeyForce, "Side of the Force", sides),
		choice(KeyKind, "Kind", named(string(model.NPC), string(model.PC))),
		{Key: KeyName, Label: "Name", Kind: rules.TextField, Optional: true, Hint: "any"},
		g.vehicleField(),
		{Key: KeySeed, Label: "Seed", Kind: rules.NumberField, Max: math.MaxInt32, Optional: true, Hint: "any"},
	}
}

// roleOptions lists the roles, the trades, and then the classes that no role is named after.
func (g *Generator) roleOptions() []rules.Option {
	options := lists.Map(g.repertoire.Roles, func(role rules.Role) rules.Option { return role.Option })
	options = append(options, g.tradeOptions()...)
	for _, role := range g.repertoire.Roles {
		if role.Class != "" && !slices.ContainsFunc(options, func(o rules.Option) bool { return o.Name == role.Class }) {
			options = append(options, rules.Option{Name: role.Class, Group: "Classes", Summary: "Any role of this class."})
		}
	}
	return options
}

// LevelNote says what a level stands for, in a game that has none.
func (g *Generator) LevelNote() string { return g.repertoire.Levels.Note }

// BriefOf reads values that Fields have parsed.
func BriefOf(values model.Values, count int) Brief {
	brief := Brief{
		Kind: model.Kind(values.Text(KeyKind)), Role: values.Text(KeyRole), Species: values.Text(KeySpecies), Level: values.Int(KeyLevel),
		Side: rules.ForceSide(values.Text(KeyForce)), Name: values.Text(KeyName), Count: count, Vehicle: values.Text(KeyVehicle),
	}
	if at := slices.Index(rules.ThreatNames[:], values.Text(KeyThreat)); at >= 0 {
		brief.Threat = new(rules.Threat(at))
	}
	return brief
}
