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
	Condition  []book.Condition
	Antagonist []book.Antagonist
	Rule       []book.HouseRow
	Topic      []book.TopicRow
}

var loadTables = sync.OnceValues(func() (*tables, error) { return book.Load[tables](ID) })

type trait = book.Trait

type weapon struct {
	book.Entry
	Damage  dice.Expr `form:"damage" default:"1d6"`
	Ranged  bool      `form:"reach" label:"Reach" options:"Melee,Ranged"`
	Attack  int       `form:"attack" label:"To hit"`
	Saber   bool      `form:"lightsaber" label:"Is a lightsaber"`
	Pierces bool      `form:"ignores_dr" label:"Ignores DR"`
	Grenade bool      `form:"grenade" label:"Is a grenade" empty:"no"`
	Innate  bool
	// House is the key of the house rule that sets the damage, if one does.
	House string
}

// targetKind is whom a power is used on.
type targetKind string

const (
	passive targetKind = ""
	foe     targetKind = "Foe"
	foes    targetKind = "Foes"
	ally    targetKind = "Ally"
	allies  targetKind = "Allies"
	self    targetKind = "Self"
)

func (a targetKind) hostile() bool { return a == foe || a == foes }

// power is a Force power or a talent.
type power struct {
	book.Entry
	// Needs is the least of each stat that it takes to pick the power.
	Needs  []int      `form:"needs" label:"Needs STR, AGI, WILL, CHA" range:"0,30" default:"0, 0, 0, 0"`
	Target targetKind `form:"target" label:"Used on" options:"Foe,Foes,Ally,Allies,Self"`
	Cost   int        `form:"cost" label:"Cost in HP" range:"0,100"`
	DC     int        `form:"dc" label:"DC of a WILL check" range:"1,100" empty:"no roll"`
	// Save is the key of the stat that a foe saves with, if any.
	Save string    `form:"save" label:"A foe saves with" options:"WILL,AGI,WILL for half,AGI for half" empty:"no save"`
	Dice dice.Expr `form:"damage,healing" label:"Damage, or healing of friends" empty:"none"`
	book.Lasting
	Dark   bool `form:"dark"`
	Pushes bool `form:"pushes" label:"Pushes a foe back"`
	Once   bool `form:"once" label:"Once a fight for each friend" empty:"no"`

	Half, Pierces, Sustained, Talent bool

	// House holds the keys of the house rules that set the fields of the same names.
	House struct{ Needs, DC, Dice, Amount, Rounds, Half, Pierces, Once string }
}

// The entries that the rules ask about.
const (
	unarmed     = "Unarmed"
	deflect     = "Deflect"
	powerStrike = "Power Strike"
)

// withHouseRules returns a copy of the tables with the house rules' values in their places.
func (t tables) withHouseRules(house *book.House) tables {
	t.Weapon, t.Armor, t.Condition, t.Power = slices.Clone(t.Weapon), slices.Clone(t.Armor), slices.Clone(t.Condition), slices.Clone(t.Power)
	for i := range t.Weapon {
		book.Override(&t.Weapon[i].Damage, t.Weapon[i].House, house.Dice)
	}
	for i, suit := range t.Armor {
		t.Armor[i].Bonus = suit.Bonus.Under(house)
	}
	for i, c := range t.Condition {
		t.Condition[i].Bonus = c.Bonus.Under(house)
	}
	for i := range t.Power {
		pw := &t.Power[i]
		pw.Summary = house.WriteIn(pw.Summary)
		book.Override(&pw.Needs, pw.House.Needs, house.List)
		book.Override(&pw.DC, pw.House.DC, house.Int)
		book.Override(&pw.Dice, pw.House.Dice, house.Dice)
		book.Override(&pw.Amount, pw.House.Amount, house.Int)
		book.Override(&pw.Rounds, pw.House.Rounds, house.Int)
		book.Override(&pw.Half, pw.House.Half, house.On)
		book.Override(&pw.Pierces, pw.House.Pierces, house.On)
		book.Override(&pw.Once, pw.House.Once, house.On)
	}
	return t
}
