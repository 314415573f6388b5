// Package gurps is The Force for GURPS, with as much of GURPS as a fight needs. docs/gurps.md says how it is read.
package gurps

import (
	"slices"
	"time"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The rule set's names.
const (
	ID   = "gurps"
	Name = "The Force for GURPS"
)

// The keys of the house rules that no row of data names.
const (
	houseBudget         = "point_budget"
	houseRestHours      = "rest_hours"
	housePointCosts     = "point_costs"
	houseRuleOf16       = "rule_of_16"
	houseGaugeTimesTen  = "gauge_times_ten"
	houseDodgesPerFight = "dodges_per_fight"
	houseHealCost       = "heal_cost"
	houseFuryStep       = "fury_step"
	houseBoltRolls      = "lightning_rolls"
	houseBoltDodge      = "lightning_dodge"
	houseBoltWounding   = "lightning_wounding"
	houseBoltKnockback  = "lightning_knockback"
	houseProne          = "prone_penalties"
	houseFocusWound     = "focus_wound"
	houseDisarm         = "disarm_penalty"
	houseReactionBands  = "reaction_bands"
	houseSaberParries   = "saber_parries_shots"
)

// Groups of the catalogs and of the action list.
const (
	groupAttacks    = "Attacks"
	groupManoeuvres = "Manoeuvres"
	groupChecks     = "Checks"
	groupSkills     = "Skills"
	groupTraits     = "Traits"
	groupPaths      = "Paths"
	groupTechniques = "Techniques"
)

// quarters are the steps of Basic Speed.
const quarters rules.Parts = 4

type set struct {
	// tables are this campaign's own: house rules applied, and the GM's additions last.
	tables
	house               book.House
	templates, ownKinds []rules.Template
	fields              []rules.Field
	forms               []rules.Form

	traits     map[string]*trait
	skills     map[string]*skill
	weapons    map[string]*weapon
	armors     map[string]*armor
	conditions map[string]*condition
	// common are the actions that do not depend on the character, in the order they are listed.
	common []action
	named  map[string]action
}

// Open returns the rules with a campaign's house rules and custom content.
func Open(campaign *model.Campaign) (*rules.Set, error) {
	builtIn, err := loadTables()
	if err != nil {
		return nil, err
	}
	s := &set{house: book.NewHouse(builtIn.Rule, campaign.House)}
	s.tables = builtIn.under(s.house)
	s.addCustoms(campaign.Customs)
	s.index()
	s.fields, s.ownKinds = s.buildFields(), s.buildOwnKinds()
	s.forms = s.buildForms()
	return rules.NewSet(s, s, rules.Hooks{
		Equip: s.Equip, Experience: s.Experience, Repertoire: s.Repertoire, Generate: s.Generate, PowerCards: s.PowerCards, Crib: s.Crib,
		Reactions: s.Reactions, Tactics: s.Tactics(), CannotGain: s.CannotGain, BeginTurn: s.BeginTurn, TieBreak: s.TieBreak, Settle: s.Settle, EndPeriod: s.EndPeriod, Importer: s,
	}), nil
}

func (s *set) index() {
	for i := range s.Weapon {
		s.Weapon[i].setKeys()
	}
	s.traits, s.skills = book.Index(slices.Concat(s.Trait, s.Path, s.Technique)), book.Index(s.Skill)
	s.weapons, s.armors, s.conditions = book.Index(s.Weapon), book.Index(s.Armor), book.Index(s.Condition)
	s.common, s.named = s.commonActions(), map[string]action{}
	for _, a := range s.common {
		s.named[a.name()] = a
	}
}

func (s *set) About() rules.About {
	return rules.About{
		ID: ID, Name: Name, Budget: 1, InitiativeParts: quarters, Rest: time.Duration(s.house.Int(houseRestHours)) * time.Hour,
		Forms: s.forms, Pools: []string{keyHP, keyFP}, Awards: []string{keyPoints, keyCredits, keyForcePoints, keyDarkSide}, Purse: keyCredits,
		HouseRules: s.house.Rules, Templates: s.templates, OwnKinds: s.ownKinds, ReactionAliases: reactionAliases,
		Holds: holds, States: []string{reeling, tired, rules.Fallen, running, aiming, disarmed, feinted, gripping, guided, meditating, waiting},
	}
}

// Experience is nothing: character points are given for a night's play, and not for foes beaten.
func (*set) Experience([]*model.Character) model.Total { return nil }

// cite has the result name these house rules. An empty key is none.
func (s *set) cite(r *rules.Resolution, keys ...string) {
	for _, key := range keys {
		if key != "" {
			s.house.Cite(r, key)
		}
	}
}
