// Package d20 is Quick d20. docs/d20.md says how its gaps are filled.
package d20

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
	"holoscreen/rules/vehicles"
)

// The rule set's names.
const (
	ID   = "d20"
	Name = "Quick d20"
)

// The keys of the house rules that no row of data names.
const (
	houseHPPerStr      = "hp_per_str"
	houseStatPoints    = "stat_points"
	houseStatRange     = "stat_range"
	houseXPPerLevel    = "xp_per_level"
	houseRestHealing   = "rest_healing"
	houseRestHours     = "rest_hours"
	houseMove          = "move"
	houseRange         = "range"
	houseDarkPoints    = "dark_points"
	houseConcentration = "concentration_dc"
	houseResave        = "choke_resave"
)

// Groups of the catalogs and of the action list.
const (
	groupTalents = "Talents"
	groupSaves   = "Saves"
)

var d20 = dice.D(1, 20)

type set struct {
	*book.Core[profile, attempt, book.NoCost]
	book.Base
	// tables are this campaign's own: house rules applied, and the GM's additions last.
	tables
	house *book.House

	species, armors map[string]*trait
	weapons         map[string]*weapon
	powers          map[string]*power
	// conditions also holds each power's timed modifier, under the power's name.
	conditions book.Conditions
	// houseOf gives the house rule behind the terms that come from a named source.
	houseOf map[string]string
	// common are the actions that do not depend on what is carried, in the order they are listed.
	common []*action
}

// Open returns the rules with a campaign's house rules and custom content.
func Open(campaign *model.Campaign) (*rules.Set, error) {
	builtIn, err := loadTables()
	if err != nil {
		return nil, err
	}
	s := &set{house: book.NewHouse(builtIn.Rule, campaign.House)}
	s.tables = builtIn.withHouseRules(s.house)
	s.addCustoms(campaign.Customs)
	s.index()
	s.FieldList, s.common = s.buildFields(), s.commonActions()
	s.Core = book.NewCore(rules.Scale{Unit: "ft", Cell: 5}, book.Rules[profile, attempt, book.NoCost]{
		Derive: s.derive, Actions: profile.actions,
		Attempt: func(p profile, made *rules.Attempt) attempt { return attempt{p, made} },
		Health:  profile.health, Status: profile.status, Sheet: profile.sheet, Initiative: profile.initiativeRoll, Speed: func(p profile) model.Total { return p.speed },
		Helpless: attempt.helpless, Charge: attempt.checkRange, Show: attempt.warnOfConcentration, Pay: begin,
	})
	s.Info = s.about()
	return vehicles.Add(rules.NewSet(s, s, rules.Hooks{
		Workshop: book.Workshop(s.Weapon, func(w *weapon) bool { return w.Saber }),
		Equip:    book.WearAlone(s.armors), NextLevel: s.nextLevel, LevelUp: s.levelUp, Experience: s.experience, BeginTurn: s.beginTurn,
		Repertoire: s.repertoire, Generate: s.generate, TurnCost: 3, Level: s.levelOf, Rescale: s.rescale,
		PowerCards: s.powerCards, Crib: s.crib, Optics: s.optics, Gait: s.gait, Travel: travel,
	}), campaign, s.aboard())
}

func (s *set) index() {
	s.species, s.armors, s.weapons = book.Index(s.Species), book.Index(s.Armor), book.Index(s.Weapon)
	s.powers, s.conditions, s.houseOf = book.Index(s.Power), book.Index(s.Condition), map[string]string{}
	for _, pw := range s.Power {
		s.houseOf[pw.Name] = pw.House.Amount
		if pw.Modifies != "" {
			bonus := book.Bonus{To: modifiables[pw.Modifies], Add: pw.Amount, House: pw.House.Amount}
			s.conditions[pw.Name] = &book.Condition{Trait: trait{Entry: pw.Entry, Bonus: book.Bonuses{bonus}}}
		}
	}
	for _, suit := range s.Armor {
		s.houseOf[suit.Name] = suit.Bonus.HouseRule()
	}
	for _, c := range s.Condition {
		s.houseOf[c.Name] = c.Bonus.HouseRule()
	}
}

func (s *set) about() rules.About {
	return rules.About{
		ID: ID, Name: Name, Budget: 1, Rest: s.house.Hours(houseRestHours), Forms: s.forms(),
		Pools: []string{keyHP}, Awards: []string{book.KeyXP, book.KeyCredits, book.KeyDarkSide}, Purse: book.KeyCredits, Experience: book.KeyXP, HouseRules: s.house.Rules, Templates: s.Templates,
		Holds: holds, States: []string{"Down", concentrating, choked},
	}
}

// cited returns total, and has the result name the house rules behind the terms that count.
func (s *set) cited(r *rules.Resolution, total model.Total) model.Total {
	return s.house.CiteTerms(r, total, s.houseOf)
}
