package rules

import (
	"cmp"
	"reflect"

	"holoscreen/model"
)

// Hooks are the parts that a game may leave out. NewSet has a default for each nil function,
// but for LevelUp, Generate and Rescale, which come with NextLevel, Repertoire and Level.
type Hooks struct {
	// Equip is told when an item is taken up, so that it can stow what the item replaces.
	Equip func(c *model.Character, item string)
	// Innate reports whether an item is part of its bearer, as claws are, and so cannot be looted.
	Innate func(c *model.Character, item string) bool
	// Retrieval is the action, with its inputs, by which c takes up a dropped item. It reports false if that costs nothing.
	Retrieval func(c *model.Character, item string) (Attempt, bool)
	// Dropped returns a new list of c's weapons that have been knocked away. It is asked of everyone on a map at every step.
	Dropped func(c *model.Character) []string
	// Settle draws the lasting consequences of an edit, such as a point that comes with something learned.
	// It must change nothing when called again.
	Settle func(r *Resolution, f *Figure)
	// CannotGain says why c gains none of one of the Awards, as a remark on them, or is empty.
	CannotGain func(c *model.Character, key string) string
	// NextLevel describes the next level and asks for its choices. Its title is empty if there is none.
	NextLevel func(c *model.Character) Form
	LevelUp   func(r *Resolution, f *Figure, choices model.Values)
	// Experience is what beating these foes is worth to the whole party.
	Experience func(beaten []*model.Character) model.Total

	// Reactions names those that the character can be offered.
	Reactions func(c *model.Character) []string
	BeginTurn func(r *Resolution, f *Figure)
	// EndPeriod comes before the period's tallies return to zero. Ending a period ends the shorter ones too.
	EndPeriod func(r *Resolution, f *Figure, period model.Period)
	// CountLosses is told of those who have gone out of the fight other than by one of the game's own actions.
	// One who is being removed is still seated.
	CountLosses func(r *Resolution, lost []*Figure)
	// TieBreak is higher for the one who goes first on equal initiatives. By default it is their bonus.
	TieBreak func(f *Figure) int
	// Gait is how a token can move in a fight, by a way that leaves a foe's reach or by one that does not. By default a move is one action.
	Gait func(situation *Situation, mover *Figure, leaving bool) Gait
	// Travel resolves what a move brings about. It returns the foe, if any, who stopped the mover as they left.
	Travel func(r *Resolution, move Move) (stopper *Figure)
	// Optics says how someone glows and sees on a dark map. By default they shed no light, and need it.
	Optics func(f *Figure) Optics
	// Workshop is how lightsabers are built.
	Workshop Workshop

	// Repertoire is what Generate can make: nothing, by default.
	Repertoire func() Repertoire
	// Generate builds and equips c, which has only its kind. The same recipe and dice give the same character.
	Generate func(c *model.Character, recipe Recipe)
	// TurnCost is about how many microseconds a simulated turn takes, by which a search keeps to its time without a clock.
	TurnCost int
	// Level is that of an NPC whom Rescale can take to another, or by default 0.
	Level func(c *model.Character) int
	// Rescale takes any NPC to another level, with the numbers that follow from it.
	Rescale func(c *model.Character, level int)
	// PowerCards describes for printing each power that the character has, with their own numbers.
	PowerCards func(c *model.Character) []PowerCard
	// Crib is for the GM's printed page: by default, all the Topics.
	Crib func() Crib
	// Importer is nil for a game without a format of its own.
	Importer Importer
	// Vehicles is nil for a game without them. vehicles.Add sets it.
	Vehicles VehicleRules
}

// NewSet puts a game's rules together.
func NewSet(game Game, referee Referee, h Hooks) *Set {
	setDefault(&h.Equip, func(*model.Character, string) {})
	setDefault(&h.Innate, func(*model.Character, string) bool { return false })
	setDefault(&h.Retrieval, func(*model.Character, string) (Attempt, bool) { return Attempt{}, false })
	setDefault(&h.Dropped, func(*model.Character) []string { return nil })
	setDefault(&h.Settle, func(*Resolution, *Figure) {})
	setDefault(&h.CannotGain, func(*model.Character, string) string { return "" })
	setDefault(&h.NextLevel, func(*model.Character) Form { return Form{} })
	setDefault(&h.Experience, func([]*model.Character) model.Total { return nil })
	setDefault(&h.Reactions, func(*model.Character) []string { return nil })
	setDefault(&h.BeginTurn, func(*Resolution, *Figure) {})
	setDefault(&h.EndPeriod, func(*Resolution, *Figure, model.Period) {})
	setDefault(&h.CountLosses, func(*Resolution, []*Figure) {})
	setDefault(&h.TieBreak, func(f *Figure) int {
		_, bonus := referee.Initiative(f)
		return bonus.Value()
	})
	setDefault(&h.Gait, func(_ *Situation, f *Figure, _ bool) Gait {
		return Gait{Legs: OneMove(f, referee.Footprint(f.Character).Speed)}
	})
	setDefault(&h.Travel, func(*Resolution, Move) *Figure { return nil })
	setDefault(&h.Optics, func(*Figure) Optics { return Optics{} })
	setDefault(&h.Repertoire, func() Repertoire { return Repertoire{} })
	setDefault(&h.Level, func(*model.Character) int { return 0 })
	setDefault(&h.PowerCards, func(*model.Character) []PowerCard { return nil })
	setDefault(&h.Crib, func() Crib { return Crib{Topics: game.Catalog(Topics)} })
	const dearTurn = 8
	h.TurnCost = cmp.Or(h.TurnCost, dearTurn)
	return &Set{Game: game, Referee: referee, Hooks: h}
}

func setDefault[F any](hook *F, usual F) {
	if reflect.ValueOf(*hook).IsNil() {
		*hook = usual
	}
}

// PowerCard is a power as its user needs to know it.
type PowerCard struct {
	Name string
	// Facts without a text are left out.
	Facts []Fact
	// Text is paragraphs.
	Text []string
}

// Fact is a short answer, such as a range.
type Fact struct{ Label, Text string }

// Crib is what the GM looks up during play. It should fit one page.
type Crib struct {
	Tables []RuleTable
	Topics []Option
	// Harms are the conditions to tick off in a game without health.
	Harms []string
}

// RuleTable is a small table of the rules.
type RuleTable struct {
	Title string
	Head  []string
	Rows  [][]string
}

// Importer reads characters in a game's own format.
type Importer interface {
	// Format names what is read, in the plural: "stat blocks".
	Format() string
	// Recognises reports whether text is meant to be in the format, even if it then cannot be read.
	Recognises(text string) bool
	// Import fails only if nothing in the text can be used. Lines end in "\n".
	Import(text string) (Imported, error)
}

// Imported is what an Importer made of a text.
type Imported struct {
	Characters []ImportedCharacter
	// Warnings tell of details that were left out or changed, and Faults of whole characters that were.
	Warnings, Faults []string
	// Reasons are those of all the modifiers that the Importer ever makes, to tell them from the GM's.
	Reasons []string
}

// ImportedCharacter is an imported character, without an ID and perhaps without a name.
type ImportedCharacter struct {
	*model.Character
	// Image is the portrait, in any size.
	Image []byte
}
