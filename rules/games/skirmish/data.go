package skirmish

import (
	"maps"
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
	Antagonist []antagonist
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
	book.Hindrance
	Points, Size int
	Bonuses      map[string]int
	// Worn rules can also be given as gear.
	Worn bool
	// House holds the keys of the house rules that set the points, and the amount of the one Bonus named.
	House struct{ Points, Bonus, Amount string }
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
	Bonus int
	Range length
	// Saber weapons deflect shots. Blast weapons hit all within Short of where they land.
	Saber, Blast, Innate bool
	// House holds the keys of the house rules that set the fields of the same names.
	House struct{ Bonus, Range string }
}

// powerKind says which rule resolves a Force power.
type powerKind string

const (
	leap   powerKind = "leap"
	push   powerKind = "push"
	disarm powerKind = "disarm"
	recall powerKind = "recall"
	trick  powerKind = "trick"
	strike powerKind = "strike"
)

type power struct {
	book.Entry
	Kind powerKind
	// Dark powers earn a dark side point for three failures. House is the switch that settles it, if one does.
	Dark  bool
	House string
}

type antagonist struct {
	book.Entry
	Quality, Combat int
	Rank, Notes     string
	Gear, Learned   []string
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
func (t tables) under(house book.House) tables {
	t.Special, t.Condition = traitsUnder(house, t.Special), traitsUnder(house, t.Condition)
	t.Weapon, t.Power = slices.Clone(t.Weapon), slices.Clone(t.Power)
	for i := range t.Weapon {
		w := &t.Weapon[i]
		if w.House.Bonus != "" {
			w.Bonus = house.Int(w.House.Bonus)
		}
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

func traitsUnder(house book.House, builtIn []trait) []trait {
	traits := slices.Clone(builtIn)
	for i := range traits {
		t := &traits[i]
		t.Summary = house.WriteIn(t.Summary)
		if t.House.Points != "" {
			t.Points = house.Int(t.House.Points)
		}
		if t.House.Bonus != "" {
			bonuses := map[string]int{t.House.Bonus: house.Int(t.House.Amount)}
			maps.Copy(bonuses, t.Bonuses)
			t.Bonuses = bonuses
		}
	}
	return traits
}
