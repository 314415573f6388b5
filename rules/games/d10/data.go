package d10

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// data is what the files in assets/rules/d10 hold. It is shared between campaigns, and never changed once loaded.
type data struct {
	book.Roles
	Rule       []book.HouseRow
	Species    []species
	Rage       power
	Caste      []caste
	Class      []class
	Talent     []ranked
	Form       []ranked
	Language   []book.Entry
	Power      []power
	Weapon     []weapon
	Armor      []armor
	Upgrade    []trait
	Condition  []condition
	Antagonist []antagonist
	Difficulty []difficulty
	Topic      []book.TopicRow
}

// trait is anything that changes numbers: a species, a class special, a rank and so on.
type trait struct {
	book.Entry
	Gives map[string]int
	Bonus []bonus

	// source names the trait in a total, if it has no name of its own.
	source string
}

// bonus is an addition that has a condition, or is not a fixed number.
type bonus struct {
	To    []string
	Add   int
	Dice  dice.Expr
	Half  string
	House string
	When  circumstance
	Only  []string
}

type species = trait

type caste struct {
	book.Entry
	// Health is the key of the house rule with its health levels.
	Health string
	Level  []trait
}

type class struct {
	trait
	Caste   string
	Special []special
}

type special struct {
	trait
	Level int
}

// ranked is a talent or a form. One that Repeats has a single rank, which can be bought that many times.
type ranked struct {
	book.Entry
	Rank    []trait
	Repeats int
}

func (r *ranked) ranks() int { return max(len(r.Rank), r.Repeats) }

type weapon struct {
	trait
	Damage dice.Expr
	// Paces is the range. A melee weapon has none.
	Paces                         int
	Saber, Energy, Stuns, Natural bool
	TwoHands                      bool `toml:"two_hands"`
	House                         struct{ Damage, Paces, Energy string }
}

func (w *weapon) melee() bool { return w.Paces == 0 }

type armor struct {
	trait
	Protection int
	House      string
}

type condition struct {
	trait
	// Exposed takes Agility out of Defense. Helpless forbids actions and reactions.
	Exposed, Helpless, Good bool
	// Harm is taken as each turn begins. Cure is the TN for Aid or Purify.
	Harm  dice.Expr
	Cure  int
	House struct{ Exposed, Helpless, Cure string }
}

type power struct {
	trait
	// Brief stands in for a long summary on the sheet.
	Brief                          string
	Rule                           powerRule
	Aim                            aim
	Side                           side
	Time, Paces, TN, Rounds, Daily int
	// Check is added to the Force check.
	Check, Repeats    int
	Resist, Condition string
	Damage            dice.Expr
	Steps             []struct {
		TN     int
		Damage dice.Expr
	}
	Effect map[string]int
	// Half is the damage of one who resists. Held powers last while their user concentrates.
	Half, Energy, Held bool
	Innate, Narrative  bool
	House              struct{ Time, TN, Half string }
}

type antagonist struct {
	book.Entry
	Group   string
	Numbers map[string]int
	Choices map[string]string
	Learned map[string]int
	Gear    []string
}

type difficulty struct {
	book.Entry
	TN int
}

var loadData = sync.OnceValues(func() (*data, error) {
	d, err := book.Load[data](ID)
	if err != nil {
		return nil, err
	}
	for _, c := range d.Caste {
		for i := range c.Level {
			c.Level[i].source = fmt.Sprintf("%s (level %d)", c.Name, i+1)
		}
	}
	for _, c := range d.Class {
		for j := range c.Special {
			c.Special[j].source = fmt.Sprintf("%s (level %d)", c.Name, c.Special[j].Level)
		}
	}
	for _, r := range slices.Concat(d.Talent, d.Form) {
		for i := range r.Rank {
			r.Rank[i].source = r.Name + book.If(len(r.Rank) > 1, fmt.Sprintf(" (%d)", i+1))
		}
	}
	return d, nil
})

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
