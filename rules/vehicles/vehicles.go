// Package vehicles adds starships, speeders and chases to a game. They are written once, and each game supplies only
// its checks and its scale. docs/vehicles.md has the rules.
package vehicles

import (
	"slices"
	"sync"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// The keys of the house rules that each game has rows of its own for.
const (
	houseSteps = "vehicle_steps"
	houseCrews = "vehicle_crews"
	houseScale = "vehicle_scale"
	// houseXP is left out by a game that gives nothing for a fight.
	houseXP = "vehicle_xp"
)

// The keys of the house rules that the games share.
const (
	houseOpeningGap  = "vehicle_gap"
	houseLead        = "vehicle_lead"
	houseGreatMove   = "vehicle_great_move"
	houseCrash       = "vehicle_crash"
	houseTailRange   = "vehicle_tail_range"
	houseSizeGap     = "vehicle_size_gap"
	houseBoost       = "vehicle_boost"
	housePatch       = "vehicle_patch"
	housePlots       = "vehicle_plots"
	houseInjury      = "vehicle_injury"
	houseLength      = "vehicle_length"
	houseCells       = "vehicle_cells"
	houseRepairPrice = "vehicle_repair_price"
	houseRepairRate  = "vehicle_repair_rate"
	houseSystemWorth = "vehicle_system_worth"
	houseAttackStep  = "vehicle_attack_step"
)

// Game is what a rule set supplies.
type Game struct {
	// House has the game's own numbers for the steps, for unnamed crews, and for harm between people and vehicles.
	House *book.House
	// Dice are those of a check. Number is what the game calls the number to reach, and is empty if it rolls under a skill.
	Dice   dice.Expr
	Number string
	// Skill is what a person rolls at a station.
	Skill func(f *rules.Figure, station model.Station) (name string, level model.Total)
	// Roll makes a check inside a strike, with any re-roll. Its actor may be a vehicle, who has no profile in the game.
	Roll func(r *rules.Resolution, check Check) Degree
	// Plan says what an attempt costs a person besides time, and why they cannot make it.
	Plan func(attempt *rules.Attempt) rules.Plan

	// The rest may be nil.

	// Inputs are those that a person has before every check.
	Inputs func(f *rules.Figure) []rules.Field
	// Pay takes what Plan has shown, and returns all that the attempt adds to its check, the GM's modifier too.
	Pay func(r *rules.Resolution, attempt *rules.Attempt) model.Total
}

// tables are the data files' contents.
type tables struct {
	Rule      []book.HouseRow
	Topic     []book.TopicRow
	Condition []book.Condition
	Frame     []frame
	Part      []part
	Stock     []stock
}

var loadTables = sync.OnceValues(func() (*tables, error) { return book.Load[tables]("vehicles") })

// set stands before a game's rules. It answers for vehicles and their crews, and passes all else on.
type set struct {
	rules.Game
	rules.Referee
	// people is the game as it is without vehicles.
	people *rules.Set
	game   Game
	// tables are this campaign's own, with the GM's additions last.
	tables
	house  *book.House
	about  rules.About
	fields book.Base

	frames map[string]*frame
	parts  map[string]*part
	stocks map[string]*stock
	// initiative is the roll of someone ordinary.
	initiative      dice.Expr
	initiativeBonus int
}

// Add returns a game's rules with vehicles in them.
func Add(people *rules.Set, campaign *model.Campaign, game Game) (*rules.Set, error) {
	builtIn, err := loadTables()
	if err != nil {
		return nil, err
	}
	s := &set{Game: people.Game, Referee: people.Referee, people: people, game: game, tables: *builtIn, about: people.About()}
	s.house = book.NewHouse(s.Rule, campaign.House)
	s.about.HouseRules, s.about.Templates = slices.Concat(s.about.HouseRules, s.house.Rules), slices.Clip(s.about.Templates)
	s.about.States = slices.Concat(s.about.States, []string{disabled, destroyed, rules.Escaped, assisted}, book.Map(s.Condition, func(c book.Condition) string { return c.Name }))
	s.Frame = frameKind.Merge(s.Frame, campaign.Customs, &s.about.Templates)
	s.Part = partKind.Merge(s.Part, campaign.Customs, &s.about.Templates)
	s.frames, s.parts, s.stocks = book.Index(s.Frame), book.Index(s.Part), book.Index(s.tables.Stock)
	s.fields.FieldList = s.buildFields()
	var bonus model.Total
	s.initiative, bonus = people.Initiative(&rules.Figure{Character: &model.Character{Kind: model.NPC}})
	s.initiativeBonus = bonus.Value()
	return &rules.Set{Game: s, Referee: s, Hooks: s.hooks()}, nil
}

func (s *set) People() *rules.Set { return s.people }

func (s *set) About() rules.About { return s.about }

func (s *set) Catalog(kind rules.CatalogKind) []rules.Option {
	switch kind {
	case rules.StockVehicles:
		return book.Map(s.tables.Stock, s.describeStock)
	case rules.VehicleFrames:
		return book.Map(s.Frame, frame.described)
	case rules.VehicleParts:
		return book.Map(s.Part, part.described)
	case rules.VehicleConditions:
		options := book.ConditionOptions(s.Condition, nil)
		for i := range options {
			options[i].Group, options[i].Summary = groupVehicles, s.house.WriteIn(options[i].Summary)
		}
		return options
	case rules.Topics:
		return slices.Concat(s.Game.Catalog(kind), s.topics())
	default:
		return s.Game.Catalog(kind)
	}
}

const groupVehicles = "Vehicles"

// topics are the rules of vehicles for the reference, and then each action.
func (s *set) topics() []rules.Option {
	topics := s.house.Reference(s.Topic)
	for i := range topics {
		topics[i].Summary = s.game.House.WriteIn(topics[i].Summary)
	}
	for _, a := range actions {
		topics = append(topics, rules.Option{Name: a.name + " (vehicles)", Group: groupVehicles, Summary: s.explain(a)})
	}
	return topics
}
