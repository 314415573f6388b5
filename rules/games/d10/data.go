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
	Rage       rage
	Caste      []caste
	Class      []class
	Talent     []ranked
	Form       []ranked
	Language   []book.Entry
	Power      []power
	Weapon     []weapon
	Armor      []armor
	Hilt       []hilt
	Slot       []slot
	Upgrade    []part
	Condition  []condition
	Antagonist []antagonist
	Difficulty []difficulty
	Topic      []book.TopicRow
}

// trait is anything that changes numbers: a species, a class special, a rank and so on.
type trait = book.Trait

type rage struct {
	book.Entry
	Effect map[string]int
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
	book.Entry
	Damage dice.Expr `form:"dice,damage" default:"2d6"`
	Paces  int       `form:"paces" label:"Range (0 for melee)" range:"0,100000"`
	// Bonus counts only for attacks with this weapon.
	Bonus    book.Bonuses
	TwoHands bool `form:"two_hands" label:"Two hands" toml:"two_hands"`
	Energy   bool `form:"energy"`
	Saber    bool `form:"lightsaber" label:"Is a lightsaber"`
	Stuns    bool `form:"stuns" label:"Can stun"`
	Grenade  bool `form:"grenade" label:"Is a grenade" empty:"no"`
	Natural  bool
	House    struct{ Damage, Paces, Energy string }
}

func (w *weapon) melee() bool { return w.Paces == 0 }

type armor struct {
	book.Entry
	Protection int `form:"protection" label:"Damage stopped" range:"0,99" default:"2"`
	Bonus      book.Bonuses
	House      string
}

type condition struct {
	trait
	Exposed bool `form:"no_agility" label:"No Agility in Defense"`
	// Helpless forbids reactions too.
	Helpless bool      `form:"no_actions" label:"No actions"`
	Harm     dice.Expr `form:"dice" label:"Harm each turn" empty:"none"`
	Cure     int       `form:"cure_tn" label:"TN to cure (0 for none)" range:"0,99"`
	Good     bool
	House    struct{ Exposed, Helpless, Cure string }
}

type power struct {
	trait
	Time   int       `form:"time" label:"Eighths of a turn" range:"1,8" default:"4"`
	Aim    aim       `form:"aim" label:"Used on" options:"one,arc,area,self,ally,allies"`
	Paces  int       `form:"paces" label:"Range in paces" range:"0,100000" default:"6"`
	TN     int       `form:"tn" label:"TN (0 for none)" range:"0,99"`
	Resist string    `form:"resist" label:"Resisted by" empty:"nothing"`
	Damage dice.Expr `form:"dice,damage" label:"Damage or healing" empty:"none"`
	Half   bool      `form:"half" label:"Half if resisted"`
	Energy bool      `form:"energy"`
	// Held powers last while their user concentrates.
	Held bool `form:"held" label:"Kept up on foes" empty:"no"`
	// Condition is put on the target, and Amount is added to what Modifies or the Rule names. Both last for Rounds.
	Condition string `form:"condition" empty:"none"`
	Modifies  string `form:"modifies" empty:"nothing"`
	Amount    int    `form:"amount" label:"By"`
	Rounds    int    `form:"rounds" label:"Rounds (0 for no limit)" range:"0,99"`
	Side      side   `form:"side" label:"Earns a point" options:"dark,light" empty:"no"`

	// Brief stands in for a long summary on the sheet.
	Brief string
	Rule  powerRule
	// Check is added to the Force check.
	Check, Daily, Repeats int
	Steps                 []struct {
		TN     int
		Damage dice.Expr
	}
	Innate bool
	House  struct{ Time, TN, Half string }
}

type antagonist struct {
	book.Antagonist
	Group string
	// Ranks are of what it has learned.
	Ranks map[string]int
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
	// A total names the level or the rank that a bonus comes from.
	for _, c := range d.Caste {
		for i := range c.Level {
			c.Level[i].Name = fmt.Sprintf("%s (level %d)", c.Name, i+1)
		}
	}
	for _, c := range d.Class {
		for j := range c.Special {
			c.Special[j].Name = fmt.Sprintf("%s (level %d)", c.Name, c.Special[j].Level)
		}
	}
	for _, r := range slices.Concat(d.Talent, d.Form) {
		for i := range r.Rank {
			r.Rank[i].Name = r.Name + book.If(len(r.Rank) > 1, fmt.Sprintf(" (%d)", i+1))
		}
	}
	return d, nil
})

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
