// Package skirmish is the Jedi skirmish game. docs/skirmish.md says how its gaps are filled.
package skirmish

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// The rule set's names.
const (
	ID   = "skirmish"
	Name = "Jedi skirmish"
)

// The keys of the house rules that no row of data names.
const (
	houseInches       = "inches"
	houseWeaponPoints = "weapon_points"
	houseXP           = "xp_percent"
	houseEvenShakes   = "even_shakes"
	houseShakenOut    = "shaken_out"
	houseOutAt        = "out_multiple"
	houseDeadAt       = "dead_multiple"
	houseRecoverFirst = "recover_first"
	houseBand         = "shoot_band"
	houseCover        = "shoot_cover"
	houseIntoMelee    = "shoot_into_melee"
	houseSaberAlways  = "saber_always"
	houseControlRange = "control_range"
	housePickUp       = "pick_up_actions"
	houseSaberDice    = "saber_combat_dice"
	houseSaberActions = "saber_combat_actions"
	houseMultipleFoes = "multiple_foes"
	housePanache      = "panache_dice"
	houseRunningBlow  = "running_blow_actions"
	houseRiposteTie   = "riposte_on_tie"
	houseFiend        = "fiend_attacks"
	houseMainGauche   = "main_gauche"
	houseMurderous    = "murderous_multiple"
)

// Groups of the catalogs and of the action list.
const (
	groupActivation = "Activation"
	groupSpecial    = "Special rules"
	groupForms      = "Lightsaber forms"
)

const (
	// maxDice is the most dice in an activation, and so the most actions.
	maxDice   = 3
	nightRest = 8 * time.Hour
)

var d6 = dice.D(1, 6)

type set struct {
	*book.Core[profile, attempt, usage]
	book.Base
	// tables are this campaign's own: house rules applied, and the GM's additions last.
	tables
	house  *book.House
	sticks sticks

	ranks                map[string]*rank
	specials, conditions map[string]*trait
	forms                map[string]*form
	weapons              map[string]*weapon
	powers               map[string]*power
	// houseOf gives the house rule behind the terms that come from a named source.
	houseOf map[string]string
	// activations are listed before the weapons, and common after them.
	activations, common []*action
}

// Open returns the rules with a campaign's house rules and custom content.
func Open(campaign *model.Campaign) (*rules.Set, error) {
	builtIn, err := loadTables()
	if err != nil {
		return nil, err
	}
	s := &set{house: book.NewHouse(builtIn.Rule, campaign.House)}
	s.tables, s.sticks = builtIn.under(s.house), sticksUnder(s.house)
	s.addCustoms(campaign.Customs)
	s.index()
	s.FieldList = s.buildFields()
	s.activations, s.common = []*action{&activation, requiring(leader, groupOrder)}, s.commonActions()
	s.Info = rules.About{
		ID: ID, Name: Name, Budget: maxDice, BySide: true, Open: true, Warbands: s.warbands(), Rest: nightRest, Forms: s.creationForms(),
		Awards: []string{book.KeyXP, book.KeyCredits, book.KeyDarkSide}, Purse: book.KeyCredits, Experience: book.KeyXP, HouseRules: s.house.Rules, Templates: s.Templates,
		Holds: []rules.Hold{s.control()}, States: []string{rules.Fallen},
		ReactionAliases: map[string][]string{returnShot: {deflection, "Deflection"}},
	}
	s.Core = book.NewCore(s.scale(), book.Rules[profile, attempt, usage]{
		Derive: s.derive, Actions: profile.actions,
		Attempt: func(p profile, made *rules.Attempt) attempt { return attempt{p, made} },
		Health:  profile.health, Status: profile.status, Sheet: profile.sheet, Initiative: sideRoll, Footprint: profile.footprint,
		Charge: attempt.checkUsage, Pay: countAttack,
	})
	return rules.NewSet(s, s, rules.Hooks{
		Workshop: book.Workshop(s.Weapon, isSaber),
		Dropped:  s.droppedBy, Retrieval: s.retrieval, Optics: s.optics,
		Experience: s.experience, Repertoire: s.repertoire, Generate: s.generate, TurnCost: 6, PowerCards: s.powerCards, Crib: s.crib,
		Reactions: s.reactions, CannotGain: s.cannotGain, CountLosses: s.countLosses, Gait: s.gait, Travel: s.travel,
	}), nil
}

func (s *set) index() {
	s.ranks, s.specials, s.conditions = book.Index(s.Rank), book.Index(s.Special), book.Index(s.Condition)
	s.forms, s.weapons, s.powers = book.Index(s.Form), book.Index(s.Weapon), book.Index(s.Power)
	s.houseOf = map[string]string{termBand: houseBand, termCover: houseCover, mainGauche: houseMainGauche, multipleFoes: houseMultipleFoes}
	for _, t := range slices.Concat(s.Special, s.Condition) {
		s.houseOf[t.Name] = cmp.Or(s.houseOf[t.Name], t.Bonus.HouseRule())
	}
	for _, w := range s.Weapon {
		s.houseOf[w.Name] = w.House.Bonus
	}
}

// sideRoll is for who starts.
func sideRoll(profile) (dice.Expr, model.Total) { return d6, nil }

// measure names a length, with its size on the table.
func (s *set) measure(l length) string {
	return lengthNames[l] + " (" + strconv.FormatFloat(s.span(l), 'f', -1, 64) + " " + s.sticks.unit + ")"
}
