// Package d10 is Kees Kalonick's d10 Jedi game. docs/d10.md says how its gaps are filled.
package d10

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
	"holoscreen/rules/vehicles"
)

// The rule set's names.
const (
	ID   = "d10"
	Name = "d10 Jedi"
)

// Groups of the catalogs and of the action list.
const (
	groupHazards   = "Hazards"
	groupTalents   = "Talents"
	groupForms     = "Lightsaber forms"
	groupLanguages = "Languages"
)

var d10 = dice.D(1, 10)

type set struct {
	*book.Core[profile, attempt, book.NoCost]
	book.Base
	// data is this campaign's own copy, with its house rules and additions.
	data
	house *book.House

	species     map[string]*species
	castes      map[string]*caste
	classes     map[string]*class
	talents     map[string]*ranked
	forms       map[string]*ranked
	languages   map[string]*book.Entry
	powers      map[string]*power
	weapons     map[string]*weapon
	armors      map[string]*armor
	upgrades    map[string]*part
	conditions  map[string]*condition
	antagonists map[string]*antagonist

	workshop rules.Workshop
	// innate are the powers that every Force user has, and that work by themselves.
	innate []*trait
	// common are the actions that do not depend on what is carried, in the order they are listed.
	common []*action
}

// Open returns the rules with a campaign's house rules and additions.
func Open(campaign *model.Campaign) (*rules.Set, error) {
	d, err := loadData()
	if err != nil {
		return nil, err
	}
	s := &set{data: *d, house: book.NewHouse(d.Rule, campaign.House)}
	s.applyHouseRules()
	s.addCustoms(campaign.Customs)

	s.species, s.castes, s.classes = book.Index(s.Species), book.Index(s.Caste), book.Index(s.Class)
	s.talents, s.forms, s.languages = book.Index(s.Talent), book.Index(s.Form), book.Index(s.Language)
	s.powers, s.conditions, s.antagonists = book.Index(s.Power), book.Index(s.Condition), book.Index(s.Antagonist)
	s.weapons, s.armors, s.upgrades = book.Index(s.Weapon), book.Index(s.Armor), book.Index(s.Upgrade)

	for i := range s.Power {
		if pw := &s.Power[i]; pw.Innate && pw.Rule == passive {
			s.innate = append(s.innate, &pw.trait)
		}
	}
	s.FieldList, s.common = s.buildFields(), s.commonActions()
	s.Core = book.NewCore(rules.Scale{Unit: "paces", Cell: 1}, book.Rules[profile, attempt, book.NoCost]{
		Derive: s.derive, Actions: profile.actions,
		Attempt: func(p profile, made *rules.Attempt) attempt { return attempt{p, made} },
		Health:  profile.health, Status: profile.status, Sheet: profile.sheet, Initiative: profile.initiativeRoll, Speed: profile.speed,
		Helpless: attempt.helpless, Charge: attempt.checkSight, Show: showTime,
	})
	s.Info, s.workshop = s.about(), s.newWorkshop()
	return vehicles.Add(rules.NewSet(s, s, rules.Hooks{
		Equip: book.WearAlone(s.armors), Repertoire: s.repertoire, Generate: s.generate, TurnCost: 8, PowerCards: s.powerCards, Crib: s.crib, Optics: s.optics, Gait: s.gait, Travel: s.travel,
		Reactions: s.reactions, BeginTurn: s.beginTurn, Innate: s.isInnate, Retrieval: s.retrieval, Dropped: droppedBy, NextLevel: s.nextLevel, LevelUp: s.levelUp,
		Workshop: s.workshop,
	}), campaign, s.aboard())
}

func (s *set) about() rules.About {
	return rules.About{
		ID: ID, Name: Name, Budget: s.house.Int(houseTurnLength), Rest: s.house.Hours(houseRestHours),
		Forms: s.creationForms(), Pools: []string{keyHP}, Awards: []string{keyLightSide, book.KeyDarkSide, book.KeyCredits, book.KeyXP}, Purse: book.KeyCredits,
		HouseRules: s.house.Rules, Templates: s.Templates, Holds: holds, States: []string{"Down", "Wounded", rules.Fallen, concentrating, feinted},
	}
}

func (p profile) initiativeRoll() (dice.Expr, model.Total) {
	return p.house.Dice(houseInitiativeDice), p.check(initiative, occasion{})
}

// filter returns a new slice of the rows that are wanted.
func filter[T any](rows []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(rows), func(row T) bool { return !wanted(row) })
}
