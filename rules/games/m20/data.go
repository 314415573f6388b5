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
	Bonus     book.Bonuses
	Abilities []string `form:"ability" label:"Ability" empty:"none"`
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
	Affinity  string `form:"affinity" text:"free" empty:"none"`
	OnceATurn bool   `toml:"once_a_turn" form:"once_a_turn" label:"Affinity only once a turn"`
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
	Damage dice.Expr `form:"damage" label:"Damage, or ion or stun DC" default:"1d6"`
	Reach  reach     `form:"reach" options:"melee,pistol,gun,grenade"`
	Harm   harm      `form:"harm" options:"kinetic,energy,slug,ion,stun"`
	Stuns  bool      `form:"stuns" label:"Has a stun setting"`
	Spray  bool      `form:"spray" label:"Cannot be deflected"`
	Saber  bool      `form:"lightsaber" label:"Is a lightsaber"`
	// House is set if a house rule gives the damage.
	Innate, House bool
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
	AC     int    `form:"ac"`
	Weight weight `form:"weight" options:"light,medium,heavy,assault"`
	Sealed bool   `form:"sealed" label:"Keeps out heat and cold"`
}

type itemUse string

const (
	care    itemUse = "medical care"
	repair  itemUse = "droid repair"
	shelter itemUse = "heat and cold"
)

type item struct {
	book.Entry
	Use itemUse `form:"use" label:"Good for" options:"medical care,droid repair,heat and cold" empty:"nothing in the rules"`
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
	// The data leaves Cost out, since every built-in power costs the same.
	Cost int `form:"cost" label:"Cost in HP" range:"0,100" default:"4"`
	// Resist is the key of a skill, resistMind or resistNone. Without it the power takes no target.
	Resist string    `form:"resist" label:"Resisted by" options:"Physical,Force,Mind" empty:"the DC"`
	DC     int       `form:"dc" range:"1,100" empty:"10, or none if resisted"`
	Die    int       `form:"die" label:"Damage die for each level" range:"2,100" empty:"none"`
	Damage dice.Expr `form:"damage" label:"Or fixed damage" empty:"none"`
	Energy bool      `form:"energy" label:"Is energy"`
	book.Lasting
	Dark   bool `form:"dark"`
	Pushes bool `form:"pushes" label:"Pushes the target back"`
	// Throws is Pushes in whichever direction the user likes.
	Throws bool `form:"throws" label:"Throws the target any way" empty:"no"`

	Unlearned bool
}

const (
	resistMind = "mind"
	// resistNone is for a power that is rolled against its DC even when it has targets.
	resistNone = "none"
)

type condition struct {
	book.Trait
	// Speed is 0 if it is unchanged.
	Speed int `form:"speed" label:"Speed, in percent" range:"1,1000" default:"100"`
	book.Hindrance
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
	book.Antagonist
	Health     dice.Expr
	Weapon     string
	Damage     dice.Expr
	Armored    bool
	Affinities []string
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

// numberTemplates are the template points spent on one stat or on two skill points.
func numberTemplates() (templates []trait) {
	add := func(name string, amount int, keys ...string) {
		templates = append(templates, trait{Entry: book.Entry{Name: name}, Bonus: book.Bonuses{{To: keys, Add: amount}}})
	}
	for _, s := range stats {
		add("+1 "+s.label, 1, s.key)
	}
	for _, s := range skills {
		add("+2 "+s.label, 2, s.key)
	}
	for i, first := range skills {
		for _, second := range skills[i+1:] {
			add("+1 "+first.label+", +1 "+second.label, 1, first.key, second.key)
		}
	}
	return templates
}

func (s *species) describe() string {
	return book.JoinGiven(", ", speciesBonuses.Describe(s.Bonus), book.If(s.Affinity != "", s.Affinity+" affinity"), strings.Join(s.Abilities, ", "))
}
