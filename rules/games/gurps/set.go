// Package gurps is The Force for GURPS, with as much of GURPS as a fight needs. docs/gurps.md says how it is read.
package gurps

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/vehicles"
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
	groupManoeuvres = "Manoeuvres"
	groupSkills     = "Skills"
	groupTraits     = "Traits"
	groupPaths      = "Paths"
	groupTechniques = "Techniques"
)

// quarters are the steps of Basic Speed.
const quarters rules.Parts = 4

type set struct {
	*book.Core[profile, attempt, cost]
	book.Base
	// tables are this campaign's own: house rules applied, and the GM's additions last.
	tables
	house         *book.House
	ownKinds      []rules.Template
	ownWeaponForm book.Form[weapon]

	traits     map[string]*trait
	skills     map[string]*skill
	weapons    map[string]*weapon
	armors     map[string]*armor
	conditions book.Conditions
	powers     map[string]*ability
	// common are the actions that do not depend on the character, in the order they are listed.
	common []*action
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
	s.FieldList, s.ownKinds = s.buildFields(), s.buildOwnKinds()
	// The supplement's metres are taken as yards.
	s.Core = book.NewCore(rules.Scale{Unit: "yards", Cell: 1}, book.Rules[profile, attempt, cost]{
		Derive: s.derive, Actions: profile.actions,
		Attempt: func(p profile, made *rules.Attempt) attempt { return attempt{p, made} },
		Health:  profile.health, Status: profile.status, Sheet: profile.sheet, Initiative: profile.initiativeRoll, Speed: profile.move,
		Charge: attempt.addCommonCosts, Show: attempt.showCost, Pay: pay,
	})
	s.Info = s.about()
	return vehicles.Add(rules.NewSet(s, s, rules.Hooks{
		Workshop: book.Workshop(s.Weapon, func(w *weapon) bool { return w.Saber }),
		Equip:    book.WearAlone(s.armors), Dropped: dropped, Retrieval: retrieval, Settle: s.settle, CannotGain: s.cannotGain, Optics: s.optics,
		Reactions: s.reactions, BeginTurn: s.beginTurn, EndPeriod: s.endPeriod, TieBreak: s.tieBreak,
		Repertoire: s.repertoire, Generate: s.generate, TurnCost: 8, PowerCards: s.powerCards, Crib: s.crib, Importer: s, Gait: s.gait, Travel: s.travel,
	}), campaign, s.aboard())
}

func (s *set) index() {
	for i := range s.Weapon {
		s.Weapon[i].setKeys()
	}
	s.traits, s.skills = book.Index(slices.Concat(s.Trait, s.Path, s.Technique)), book.Index(s.Skill)
	s.weapons, s.armors, s.conditions = book.Index(s.Weapon), book.Index(s.Armor), book.Index(s.Condition)
	s.powers, s.common = book.Index(s.Power), s.commonActions()
}

func (s *set) about() rules.About {
	return rules.About{
		ID: ID, Name: Name, Budget: 1, InitiativeParts: quarters, Rest: s.house.Hours(houseRestHours),
		Forms: s.buildForms(), Pools: []string{keyHP, keyFP}, Awards: []string{keyPoints, book.KeyCredits, keyForcePoints, book.KeyDarkSide}, Purse: book.KeyCredits,
		HouseRules: s.house.Rules, Templates: s.Templates, OwnKinds: s.ownKinds, ReactionAliases: reactionAliases,
		Holds: holds, States: []string{reeling, tired, rules.Fallen, running, aiming, disarmed, feinted, gripping, guided, meditating, waiting},
	}
}
