package rules

import (
	"cmp"
	"slices"
	"strconv"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules/dice"
)

// Sheet describes a character for the window, the PDF and the command line alike.
// Gear, notes and effects are the same in every game, and are not part of it.
type Sheet struct {
	// Identity are the choices shown beside the name.
	Identity []Setting
	// Stances are choices that change in play, such as a lightsaber form. The Table shows them too.
	Stances  []Setting
	Sections []Section
	Attacks  []Attack
	// Glance are the keys of the few values that matter most in a fight.
	Glance []string
	// Extra are values that no block shows as a number of its own.
	Extra []Stat
	// Problems are the ways in which the build breaks the rules.
	Problems []string
	ToChoose ToChoose
	// Snippets are plain-text forms of the sheet, to copy into a chat.
	Snippets []Snippet
}

// Snippet is text to copy.
type Snippet struct{ Label, Text string }

// Setting is a field with the character's value for it, if there is one.
type Setting struct {
	Field
	Value  model.Value
	Chosen bool
}

// Stat is a derived value and its reasons.
type Stat struct {
	Key, Label string
	Total      model.Total
	Signed     bool
	Parts      Parts
	// Dice are rolled and added to the total, as in damage. DiceTerms say where they come from, if from several places.
	DiceTerms []DiceTerm
	Dice      dice.Expr
	Note      string
	// Count marks a plain count, such as experience, which is set and takes no modifiers.
	Count bool
	// Setting is the choice behind the value, if it can be edited in place.
	Setting *Setting
	// Action is the check that rolls this value.
	Action string
}

// DiceTerm is one source of a value's dice.
type DiceTerm struct {
	Source string
	Dice   dice.Expr
	// Idle says why the dice do not count.
	Idle  string
	House bool
}

// Text is the value as a sheet shows it. The zero Stat, such as the damage in a game that has none, has no text.
func (s Stat) Text() string {
	switch value := s.Total.Value(); {
	case s.Key == "" && s.Total == nil && s.Dice.IsZero():
		return ""
	case !s.Dice.IsZero():
		return s.Dice.Plus(value).String()
	case s.Signed:
		return s.Parts.Signed(value)
	default:
		return s.Parts.Format(value)
	}
}

// Attack is a weapon in a character's hands.
type Attack struct {
	Name          string
	Bonus, Damage Stat
	Note          string
}

// Column is where on the page a section goes.
type Column int

// The columns.
const (
	FullWidth Column = iota
	Left
	Right
)

// Section is a titled part of a sheet.
type Section struct {
	Title  string
	Badge  Badge
	Column Column
	Blocks []Block
	// Adds are the kinds of free entry that can be written here.
	Adds []string
}

// Block is one of Tiles, Track, Table, Chips, Pips and Settings. Each has one widget and one PDF drawing.
type Block interface{ block() }

// Tiles is a row of large values.
type Tiles []Stat

// Track is health, as segments that are lost from first to last.
type Track []Segment

// Segment is one stretch of a Track.
type Segment struct {
	Label    string
	Now, Max int
}

// Table is rows of values.
type Table []Row

// Row is one line of a Table.
type Row struct {
	Name  string
	Stats []Stat
	Note  string
	// Setting is a choice behind the row, such as the points spent on a skill.
	Setting *Setting
	// Action, if set, is what the row does at the table.
	Action string
	// Own is set when the row is the character's free entry of the same name.
	Own bool
}

// Chips are things learned, or traits that come with a choice.
type Chips struct {
	Items []Chip
	// Groups of the Learnable catalog can be added here.
	Groups []string
	// Brief chips are printed as a list of names and facts, without their summaries.
	Brief bool
}

// Chip is one entry of Chips.
type Chip struct {
	Name, Summary string
	// Facts are short notes for paper, such as a cost and a roll.
	Facts []string
	// Rank is shown after the name, unless it is 0.
	Rank int
	// Count is how many there are of it, and is shown if that is several.
	Count int
	// Learned chips can be removed.
	Learned bool
	// Own is set when the chip is the character's free entry of the same name.
	Own bool
	// Idle says why the entry has no effect just now.
	Idle string
}

// Title is the chip's name with its rank or its count.
func (c Chip) Title() string {
	if c.Count > 1 {
		return c.Name + " ×" + strconv.Itoa(c.Count)
	}
	if c.Rank == 0 {
		return c.Name
	}
	return c.Name + " " + strconv.Itoa(c.Rank)
}

// Pips is a small count, such as dark side points.
type Pips struct {
	Stat Stat
	Max  int
	Tone Tone
}

// Settings are choices that have no better place.
type Settings []Setting

func (Tiles) block()    {}
func (Track) block()    {}
func (Table) block()    {}
func (Chips) block()    {}
func (Pips) block()     {}
func (Settings) block() {}

// Blocks returns those of every section, in order.
func (s Sheet) Blocks() []Block {
	return slices.Concat(lists.Map(s.Sections, func(section Section) []Block { return section.Blocks })...)
}

// Stats returns every value on the sheet, in order.
func (s Sheet) Stats() []Stat { return slices.Concat(s.statRuns()...) }

func (s Sheet) statRuns() (runs [][]Stat) {
	for _, block := range s.Blocks() {
		switch block := block.(type) {
		case Tiles:
			runs = append(runs, block)
		case Table:
			for _, row := range block {
				runs = append(runs, row.Stats)
			}
		case Pips:
			runs = append(runs, []Stat{block.Stat})
		}
	}
	return append(runs, s.Extra)
}

// Stat finds a value by its key.
func (s Sheet) Stat(key string) (Stat, bool) {
	for _, stats := range s.statRuns() {
		if stat, ok := lists.Find(stats, func(stat Stat) bool { return stat.Key == key }); ok {
			return stat, true
		}
	}
	return Stat{}, false
}

// Chip finds a chip by its name.
func (s Sheet) Chip(name string) (Chip, bool) {
	for _, block := range s.Blocks() {
		chips, _ := block.(Chips)
		if chip, ok := lists.Find(chips.Items, func(chip Chip) bool { return chip.Name == name }); ok {
			return chip, true
		}
	}
	return Chip{}, false
}

// The keys by which a modifier reaches a whole kind of roll, in every rule set. A positive amount helps its bearer.
const (
	AllAttacks  = "attack"
	AllDamage   = "damage"
	AllDefenses = "defense"
	AllChecks   = "checks"
)

// Adjusted returns total with the modifiers that c's effects and the GM put on any of the keys.
func Adjusted(c *model.Character, total model.Total, keys ...string) model.Total {
	for i := range c.Effects {
		total = withModifiers(total, c.Effects[i].Modifiers, c.Effects[i].Name, keys)
	}
	return withModifiers(total, c.Modifiers, "GM", keys)
}

func withModifiers(total model.Total, modifiers []model.Modifier, source string, keys []string) model.Total {
	for _, m := range modifiers {
		if slices.Contains(keys, m.Key) {
			total = append(total, model.Term{Source: cmp.Or(m.Reason, source), Op: m.Op, Amount: m.Amount})
		}
	}
	return total
}
