package m20

import (
	"fmt"
	"strings"
	"sync"

	"holoscreen/rules/dice"
	"holoscreen/rules/sets/internal/book"
)

// tables is the contents of assets/rules/m20.
type tables struct {
	Class      []class
	Ability    []ability
	Affinity   []affinityField
	Species    []species
	Template   []trait
	Weapon     []weapon
	Armor      []armor
	Item       []item
	Power      []power
	Condition  []condition
	Antagonist []antagonist
	Rule       []book.HouseRow
}

// trait is what a class, a species or a template point gives.
type trait struct {
	book.Entry
	Bonuses   map[string]int
	Abilities []string
}

type class struct {
	trait
	// Focus is the bonus to the skill that an expert picks.
	Focus   int
	Credits dice.Expr
	Droids  bool
}

type species struct {
	trait
	Affinity  string
	OnceATurn bool `toml:"once_a_turn"`
	Custom    bool
}

type ability struct {
	book.Entry
	Special bool
}

// The abilities that the rules ask about.
const (
	combatBonus        = "Combat Bonus"
	sneakAttack        = "Sneak Attack"
	classAffinity      = "Affinity"
	lightsaberTraining = "Lightsaber Training"
	forceUser          = "Force User"
	naturalSwimmer     = "Natural Swimmer"
	twoAttacks         = "Two Attacks"
	extraMount         = "Extra Mount"
	alternateForm      = "Alternate Form"
	droid              = "Droid"
)

type affinityField struct {
	book.Entry
	Credits dice.Expr
}

type reach string

const (
	melee   reach = "melee"
	pistol  reach = "pistol"
	gun     reach = "gun"
	grenade reach = "grenade"
)

type harm string

const (
	energy  harm = "energy"
	kinetic harm = "kinetic"
	slug    harm = "slug"
	ion     harm = "ion"
	stun    harm = "stun"
)

type weapon struct {
	book.Entry
	Damage                      dice.Expr
	Reach                       reach
	Harm                        harm
	Stuns, Spray, Innate, House bool
}

type weight string

const (
	unarmored weight = "none"
	light     weight = "light"
	medium    weight = "medium"
	heavy     weight = "heavy"
	assault   weight = "assault"
)

func (w weight) aboveLight() bool { return w != unarmored && w != light }

type armor struct {
	book.Entry
	AC     int
	Weight weight
	Sealed bool
}

type itemUse string

const (
	care    itemUse = "care"
	repair  itemUse = "repair"
	shelter itemUse = "shelter"
)

type item struct {
	book.Entry
	Use itemUse
}

type powerKind string

const (
	contestPower    powerKind = "contest"
	taskPower       powerKind = "task"
	ionPower        powerKind = "ion"
	battlemindPower powerKind = "battlemind"
	negatePower     powerKind = "negate"
)

type power struct {
	book.Entry
	Kind powerKind
	// Resist is the key of a skill, or resistMind.
	Resist                  string
	Die, DC                 int
	Effect                  string
	Dark, Energy, Unlearned bool
}

const resistMind = "mind"

type condition struct {
	book.Entry
	AC int
	// Speed is a percentage.
	Speed                int
	Helpless, Down, Good bool
}

// The effects that the rules ask about.
const (
	prone       = "Prone"
	stunned     = "Stunned"
	shutDown    = "Shut down"
	unconscious = "Unconscious"
	ballForm    = "Ball form"
	negating    = "Negating"
	inCare      = "In care"
	canDeflect  = "Can deflect"
)

type antagonist struct {
	book.Entry
	Health     dice.Expr
	Numbers    map[string]int
	Weapon     string
	Damage     dice.Expr
	Armored    bool
	Abilities  []string
	Affinities []string
	Notes      string
}

// data is the tables, with each indexed by name.
type data struct {
	*tables
	classes     map[string]*class
	abilities   map[string]*ability
	affinities  map[string]*affinityField
	species     map[string]*species
	templates   map[string]*trait
	weapons     map[string]*weapon
	armors      map[string]*armor
	items       map[string]*item
	powers      map[string]*power
	conditions  map[string]*condition
	antagonists map[string]*antagonist
}

var loadData = sync.OnceValues(func() (*data, error) {
	t, err := book.Load[tables](ID)
	if err != nil {
		return nil, err
	}
	t.Template = append(numberTemplates(), t.Template...)
	for i := range t.Species {
		if s := &t.Species[i]; s.Summary == "" {
			s.Summary = s.describe()
		}
	}
	return &data{
		tables: t, classes: book.Index(t.Class), abilities: book.Index(t.Ability), affinities: book.Index(t.Affinity),
		species: book.Index(t.Species), templates: book.Index(t.Template), weapons: book.Index(t.Weapon),
		armors: book.Index(t.Armor), items: book.Index(t.Item), powers: book.Index(t.Power),
		conditions: book.Index(t.Condition), antagonists: book.Index(t.Antagonist),
	}, nil
})

// numberTemplates are the template points spent on one stat or on two skill points.
func numberTemplates() (templates []trait) {
	add := func(name string, bonuses map[string]int) {
		templates = append(templates, trait{Entry: book.Entry{Name: name}, Bonuses: bonuses})
	}
	for _, s := range stats {
		add("+1 "+s.label, map[string]int{s.key: 1})
	}
	for _, s := range skills {
		add("+2 "+s.label, map[string]int{s.key: 2})
	}
	for i, first := range skills {
		for _, second := range skills[i+1:] {
			add("+1 "+first.label+", +1 "+second.label, map[string]int{first.key: 1, second.key: 1})
		}
	}
	return templates
}

func (s *species) describe() string {
	var parts []string
	bonus := func(key, label string) {
		if n := s.Bonuses[key]; n != 0 {
			parts = append(parts, fmt.Sprintf("%+d %s", n, label))
		}
	}
	for _, stat := range stats {
		bonus(stat.key, stat.label)
	}
	for _, skill := range skills {
		bonus(skill.key, skill.label)
	}
	bonus(keyAC, "AC")
	if s.Affinity != "" {
		parts = append(parts, s.Affinity+" affinity")
	}
	return strings.Join(append(parts, s.Abilities...), ", ")
}
