package m20

import (
	"strings"
	"sync"

	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// tables is the contents of assets/rules/m20.
type tables struct {
	book.Roles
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
	Topic      []book.TopicRow
}

// trait is what a class, a species or a template point gives.
type trait struct {
	book.Entry
	Bonuses   map[string]int
	Abilities []string
	// Narrative entries change no number and no state by themselves.
	Narrative bool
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

// setsDC reports whether the dice give the DC of a save, and no damage.
func (h harm) setsDC() bool { return h == ion || h == stun }

type weapon struct {
	book.Entry
	Damage                             dice.Expr
	Reach                              reach
	Harm                               harm
	Stuns, Spray, Saber, Innate, House bool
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
	Use       itemUse
	Narrative bool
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
	// Cost is in hit points. The data leaves it out, since every built-in power costs the same.
	Cost int
	// Resist is the key of a skill, resistMind or resistNone. Without it the power takes no target.
	Resist string
	// Die is the sides of the damage die rolled for each level, unless Damage gives fixed dice.
	Die, DC int
	Damage  dice.Expr
	// Effect is a condition, and Amount is added to what Modifies names. Both last for Rounds, or at 0 for the fight.
	Effect, Modifies string
	Amount, Rounds   int

	Dark, Energy, Pushes, Unlearned, Narrative bool
}

const (
	resistMind = "mind"
	// resistNone is for a power that is rolled against its DC even when it has targets.
	resistNone = "none"
)

type condition struct {
	book.Entry
	book.Hindrance
	Bonuses map[string]int
	// Speed is a percentage.
	Speed     int
	Narrative bool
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

// loadTables returns the built-in tables, which every campaign shares.
var loadTables = sync.OnceValues(func() (*tables, error) {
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
	for i := range t.Power {
		t.Power[i].Cost = powerCost
	}
	return t, nil
})

func index(t *tables) *data {
	return &data{
		tables: t, classes: book.Index(t.Class), abilities: book.Index(t.Ability), affinities: book.Index(t.Affinity),
		species: book.Index(t.Species), templates: book.Index(t.Template), weapons: book.Index(t.Weapon),
		armors: book.Index(t.Armor), items: book.Index(t.Item), powers: book.Index(t.Power),
		conditions: book.Index(t.Condition), antagonists: book.Index(t.Antagonist),
	}
}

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
	return book.JoinGiven(", ", speciesBonuses.Describe(s.Bonuses), book.If(s.Affinity != "", s.Affinity+" affinity"), strings.Join(s.Abilities, ", "))
}
