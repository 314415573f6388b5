package rules

import "holoscreen/model"

// Hooks are the parts that a game may leave out. NewSet has a default for each nil function.
type Hooks struct {
	// Equip is told when an item is taken up, so that it can stow what the item replaces.
	Equip func(c *model.Character, item string)
	// Retrieval is the action, with its inputs, by which c takes up a dropped item. It reports false if that costs nothing.
	Retrieval func(c *model.Character, item string) (Attempt, bool)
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
	// Tactics are advice for those who play without a GM, as a forecast does.
	Tactics Tactics

	// Repertoire is what Generate can make: nothing, by default.
	Repertoire func() Repertoire
	// Generate builds and equips c, which has only its kind. The same recipe and dice give the same character.
	Generate func(c *model.Character, recipe Recipe)
	// PowerCards describes for printing each power that the character has, with their own numbers.
	PowerCards func(c *model.Character) []PowerCard
	// Crib is for the GM's printed page: by default, all the Topics.
	Crib func() Crib
	// Importer is nil for a game without a format of its own.
	Importer Importer
}

// NewSet puts a game's rules together.
func NewSet(game Game, referee Referee, h Hooks) *Set {
	if h.Equip == nil {
		h.Equip = func(*model.Character, string) {}
	}
	if h.Retrieval == nil {
		h.Retrieval = func(*model.Character, string) (Attempt, bool) { return Attempt{}, false }
	}
	if h.Settle == nil {
		h.Settle = func(*Resolution, *Figure) {}
	}
	if h.CannotGain == nil {
		h.CannotGain = func(*model.Character, string) string { return "" }
	}
	if h.NextLevel == nil {
		h.NextLevel = func(*model.Character) Form { return Form{} }
	}
	if h.Experience == nil {
		h.Experience = func([]*model.Character) model.Total { return nil }
	}
	if h.Reactions == nil {
		h.Reactions = func(*model.Character) []string { return nil }
	}
	if h.BeginTurn == nil {
		h.BeginTurn = func(*Resolution, *Figure) {}
	}
	if h.EndPeriod == nil {
		h.EndPeriod = func(*Resolution, *Figure, model.Period) {}
	}
	if h.CountLosses == nil {
		h.CountLosses = func(*Resolution, []*Figure) {}
	}
	if h.TieBreak == nil {
		h.TieBreak = func(f *Figure) int {
			_, bonus := referee.Initiative(f)
			return bonus.Value()
		}
	}
	if h.Repertoire == nil {
		h.Repertoire = func() Repertoire { return Repertoire{} }
	}
	if h.PowerCards == nil {
		h.PowerCards = func(*model.Character) []PowerCard { return nil }
	}
	if h.Crib == nil {
		h.Crib = func() Crib { return Crib{Topics: game.Catalog(Topics)} }
	}
	return &Set{game, referee, h}
}
