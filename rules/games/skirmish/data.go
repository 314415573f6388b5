package skirmish

import (
	"slices"
	"sync"

	"holoscreen/rules/book"
)

// tables is the contents of assets/rules/skirmish.
type tables struct {
	book.Roles
	Rank       []rank
	Special    []trait
	Form       []form
	Power      []power
	Weapon     []weapon
	Condition  []trait
	Antagonist []book.Antagonist
	Rule       []book.HouseRow
	Topic      []book.TopicRow
}

var loadTables = sync.OnceValues(func() (*tables, error) { return book.Load[tables](ID) })

// rank is a Jedi's standing: the special rules that come with it, and how many forms.
type rank struct {
	book.Entry
	Grants []string
	Forms  int
}

// trait is a special rule or a condition.
type trait struct {
	book.Entry
	Points int `form:"points"`
	Size   int `form:"size" label:"Size (1 Big, 2 Huge)" range:"0,2"`
	Bonus  book.Bonuses
	book.Hindrance
	// Worn rules can also be given as gear.
	Worn bool
	// House is the key of the house rule that sets the points, if one does.
	House string
}

// form is a lightsaber form. It is worth what its special rule is worth.
type form struct {
	book.Entry
	Grants string
	// Dark forms earn a dark side point for a gory death.
	Dark bool
}

// length is one of the three measuring sticks.
type length int

const (
	touch length = iota
	short
	medium
	long
)

var lengthNames = []string{"Melee", "Short", "Medium", "Long"}

type weapon struct {
	book.Entry
	Bonus  int    `form:"bonus" range:"-6,6" default:"1"`
	Range  length `form:"range" options:"Melee,Short,Medium,Long"`
	Saber  bool   `form:"lightsaber" label:"Is a lightsaber"`
	Blast  bool   `form:"blast" label:"Hits all within Short"`
	Innate bool
	// House holds the keys of the house rules that set the fields of the same names.
	House struct{ Bonus, Range string }
}

// powerKind is the built-in power whose rule resolves a power.
type powerKind string

const (
	leap   powerKind = "Force Leap"
	push   powerKind = "Force Push"
	disarm powerKind = "Force Disarm"
	recall powerKind = "Lightsaber Recall"
	trick  powerKind = "Mind Trick"
	strike powerKind = "Telekinesis"
)

type power struct {
	book.Entry
	Like powerKind `form:"like" label:"Works like" options:"Telekinesis,Mind Trick,Force Push,Force Disarm,Force Leap,Lightsaber Recall"`
	// Bonus is added to the Jedi's combat roll, or taken off the target's Quality die.
	Bonus int `form:"bonus" label:"Bonus against a target" range:"-6,6"`
	// Dark powers earn a dark side point for three failures. House is the switch that settles it, if one does.
	Dark  bool `form:"dark"`
	House string
	// The Force gives all the built-in powers. A custom one has to be learned as well, for its Points.
	Points int `form:"points" label:"Points to learn it" range:"0,100" default:"5"`
	custom bool
}

// The special rules and the weapon that the code asks about.
const (
	leader       = "Leader"
	hero         = "Hero"
	artificial   = "Artificial"
	darkSider    = "Dark Side"
	saberCombat  = "Lightsaber Combat"
	deflection   = "Jedi Deflection"
	theForce     = "The Force"
	multipleFoes = "Multiple Foes"
	panache      = "Panache"
	runningBlow  = "Running Blow"
	riposte      = "Riposte"
	combatFiend  = "Combat Fiend"
	mainGauche   = "Main Gauche"
	murderous    = "Murderous"
	unarmed      = "Unarmed"
)

// The conditions that the code asks about.
const (
	grounded   = "Gone to ground"
	prone      = "Prone"
	shaken     = "Shaken"
	outOfFight = "Out of the fight"
	dead       = "Dead"
	fled       = "Fled"
	confused   = "Confused"
	controlled = "Controlled"
	disarmed   = "Disarmed"
	moraleDue  = "Morale due"
)

// under returns a copy of the tables with the house rules' values in their places.
func (t tables) under(house *book.House) tables {
	t.Special, t.Condition = traitsUnder(house, t.Special), traitsUnder(house, t.Condition)
	t.Weapon, t.Power = slices.Clone(t.Weapon), slices.Clone(t.Power)
	for i := range t.Weapon {
		w := &t.Weapon[i]
		book.Override(&w.Bonus, w.House.Bonus, house.Int)
		if w.House.Range != "" {
			w.Range = length(house.Int(w.House.Range))
		}
	}
	for i := range t.Power {
		pw := &t.Power[i]
		pw.Summary, pw.Dark = house.WriteIn(pw.Summary), pw.Dark || house.On(pw.House)
	}
	return t
}

func traitsUnder(house *book.House, builtIn []trait) []trait {
	traits := slices.Clone(builtIn)
	for i := range traits {
		t := &traits[i]
		t.Summary, t.Bonus = house.WriteIn(t.Summary), t.Bonus.Under(house)
		book.Override(&t.Points, t.House, house.Int)
	}
	return traits
}
