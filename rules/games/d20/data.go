package d20

import (
	"slices"
	"sync"

	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// tables is the contents of assets/rules/d20.
type tables struct {
	book.Roles
	Species    []trait
	Weapon     []weapon
	Armor      []trait
	Power      []power
	Condition  []condition
	Antagonist []antagonist
	Rule       []book.HouseRow
	Topic      []book.TopicRow
}

var loadTables = sync.OnceValues(func() (*tables, error) { return book.Load[tables](ID) })

// trait is something that adds to sheet values: a species, a suit of armour or a condition.
type trait struct {
	book.Entry
	Bonuses map[string]int
	// House is the key of the house rule that sets the bonus, if one does.
	House string
	// Narrative entries change no number and no state.
	Narrative bool
}

type condition struct {
	trait
	book.Hindrance
}

type weapon struct {
	book.Entry
	Damage                         dice.Expr
	Attack                         int
	Ranged, Saber, Pierces, Innate bool
	// House is the key of the house rule that sets the damage, if one does.
	House string
}

// aim is whom a power is used on.
type aim string

const (
	passive aim = ""
	foe     aim = "Foe"
	foes    aim = "Foes"
	ally    aim = "Ally"
	allies  aim = "Allies"
	self    aim = "Self"
)

func (a aim) hostile() bool { return a == foe || a == foes }

// power is a Force power or a talent.
type power struct {
	book.Entry
	Target aim
	// Needs is the least of each stat that it takes to pick the power, in the order of stats.
	Needs []int
	// Cost is in hit points. With a DC, the user has to pass a WILL check.
	Cost, DC int
	// Save is the key of the stat that a foe saves with, if any.
	Save string
	Dice dice.Expr
	// Condition is put on the target, and Amount is added to what Modifies names. Both last for Rounds, or at 0 for the fight.
	Condition, Modifies string
	Amount, Rounds      int

	Half, Pierces, Pushes, Once, Sustained, Dark, Talent, Narrative bool

	// House holds the keys of the house rules that set the fields of the same names.
	House struct{ Needs, DC, Dice, Amount, Rounds, Half, Pierces, Once string }
}

// The entries that the rules ask about.
const (
	unarmed     = "Unarmed"
	deflect     = "Deflect"
	powerStrike = "Power Strike"
)

type antagonist struct {
	book.Entry
	Numbers      map[string]int
	Texts        map[string]string
	Gear, Powers []string
	Notes        string
}

// under returns a copy of the tables with the house rules' values in their places.
func (t tables) under(house book.House) tables {
	t.Weapon, t.Armor, t.Condition, t.Power = slices.Clone(t.Weapon), slices.Clone(t.Armor), slices.Clone(t.Condition), slices.Clone(t.Power)
	for i := range t.Weapon {
		override(&t.Weapon[i].Damage, t.Weapon[i].House, house.Dice)
	}
	for i, suit := range t.Armor {
		if suit.House != "" {
			t.Armor[i].Bonuses = map[string]int{keyDR: house.Int(suit.House)}
		}
	}
	for i, c := range t.Condition {
		if c.House != "" {
			t.Condition[i].Bonuses = map[string]int{keyDefense: -house.Int(c.House)}
		}
	}
	for i := range t.Power {
		pw := &t.Power[i]
		pw.Summary = house.WriteIn(pw.Summary)
		override(&pw.Needs, pw.House.Needs, house.List)
		override(&pw.DC, pw.House.DC, house.Int)
		override(&pw.Dice, pw.House.Dice, house.Dice)
		override(&pw.Amount, pw.House.Amount, house.Int)
		override(&pw.Rounds, pw.House.Rounds, house.Int)
		override(&pw.Half, pw.House.Half, house.On)
		override(&pw.Pierces, pw.House.Pierces, house.On)
		override(&pw.Once, pw.House.Once, house.On)
	}
	return t
}

func override[T any](field *T, key string, value func(key string) T) {
	if key != "" {
		*field = value(key)
	}
}
