// Package m20 is Microlite20 Star Wars. docs/m20.md says how its gaps are filled.
package m20

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// The rule set's names.
const (
	ID   = "m20"
	Name = "Microlite20"
)

// The keys of the house rules.
const (
	houseTiesFail      = "ties_fail"
	houseTiesDefend    = "ties_defend"
	houseOneDamageRoll = "one_damage_roll"
	houseOverspend     = "overspend"
	houseStrHealsFirst = "str_heals_first"
	houseTroopersArmor = "troopers_armored"
	houseOutAtZero     = "out_at_zero"
	houseStats         = "antagonist_stats"
	houseRepeated      = "repeated_attacks"
	houseUnarmedDie    = "unarmed_die"
	houseMove          = "move"
	housePistolRange   = "pistol_range"
	houseGunRange      = "gun_range"
	houseForceRange    = "force_range"
	houseGrenadeBurst  = "grenade_burst"
	houseRestHours     = "rest_hours"
	houseCover         = "cover"
	housePush          = "push_feet"
)

// Groups of the catalogs and of the action list.
const (
	groupAttacks   = "Attacks"
	groupPowers    = "Force powers"
	groupChecks    = "Checks"
	groupOther     = "Other actions"
	groupHazards   = "Hazards"
	groupAbilities = "Abilities"
)

var d20 = dice.D(1, 20)

type set struct {
	*book.Core[profile, attempt, hitPoints]
	*data
	house book.House
	// newCharacterForms are made when they are first asked for.
	newCharacterForms func() []rules.Form
	fields            []rules.Field
	customForms       []rules.Template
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
	s.newCharacterForms = sync.OnceValue(s.forms)
	s.data = index(builtIn.withCustoms(campaign.Customs, &s.customForms))
	s.fields, s.common = s.buildFields(), s.commonActions()
	s.Core = book.NewCore(rules.Scale{Unit: "ft", Cell: 5}, book.Rules[profile, attempt, hitPoints]{
		Derive: s.derive, Actions: profile.actions, Attempt: newAttempt, Helpless: attempt.helpless,
		Health: profile.health, Status: profile.status, Sheet: profile.sheet, Initiative: profile.initiativeRoll, Footprint: profile.footprint,
	})
	return rules.NewSet(s, s, rules.Hooks{
		Equip: s.equip, Experience: s.experience, Repertoire: s.repertoire, Generate: s.generate, PowerCards: s.powerCards, Crib: s.crib,
		Reactions: s.reactions, NextLevel: s.nextLevel, LevelUp: s.levelUp, Importer: s,
		// Negate Energy is shunned because it costs hit points and a turn to stop one shot.
		Tactics: rules.Tactics{Shunned: []string{negateEnergy}, Remedies: []rules.Remedy{{Effect: prone, Action: standUp.Name}}},
	}), nil
}

func (s *set) About() rules.About {
	return rules.About{
		ID: ID, Name: Name, Budget: 1, Rest: time.Duration(s.house.Int(houseRestHours)) * time.Hour,
		Forms: s.newCharacterForms(), Pools: []string{keyHP}, Awards: []string{keyXP, keyCredits, keyDarkSide}, Purse: keyCredits, Experience: keyXP,
		HouseRules: s.house.Rules, Templates: s.customForms, States: []string{"Dead", unconscious, rules.Fallen, canDeflect},
		Holds: []rules.Hold{{Holder: canDeflect}},
	}
}

func (s *set) Catalog(shelf rules.CatalogKind) []rules.Option {
	switch shelf {
	case rules.Gear:
		return s.gearCatalog()
	case rules.Learnable:
		learned := slices.DeleteFunc(slices.Clone(s.Power), func(p power) bool { return p.Unlearned })
		return append(book.Options(groupPowers, learned), book.Options(groupAbilities, s.Ability)...)
	case rules.Conditions:
		return s.conditionCatalog()
	case rules.Antagonists:
		return s.antagonistCatalog()
	case rules.Topics:
		return s.house.Reference(s.Topic)
	default:
		return nil
	}
}

func (s *set) gearCatalog() (options []rules.Option) {
	for _, w := range s.Weapon {
		if !w.Innate {
			option := w.Option("Weapons")
			option.Summary = w.Damage.String() + ", " + s.weaponNote(&w)
			if rolled, dc := w.Damage.Split(); rolled.IsZero() {
				option.Summary = fmt.Sprintf("DC %d, %s", dc, s.weaponNote(&w))
			}
			option.Summary = book.JoinGiven(" · ", option.Summary, w.Summary)
			options = append(options, option)
		}
	}
	for _, a := range s.Armor {
		option := a.Option("Armour")
		option.Summary = book.JoinGiven(" · ", fmt.Sprintf("%+d AC, %s", a.AC, a.Weight), a.Summary)
		options = append(options, option)
	}
	uses := map[itemUse]string{care: "Allows Medical Care", repair: "Lets a droid heal", shelter: "Keeps out heat and cold"}
	for _, i := range s.Item {
		option := i.Option("Equipment")
		option.Summary = book.JoinGiven(" · ", uses[i.Use], i.Summary)
		options = append(options, option)
	}
	return options
}

func (s *set) conditionCatalog() []rules.Option {
	options := book.Options("Conditions", s.Condition)
	for i, c := range s.Condition {
		options[i].Tone = c.Tone()
	}
	return options
}

func (s *set) antagonistCatalog() []rules.Option {
	options := book.Options("Stock antagonists", s.Antagonist)
	for i, a := range s.Antagonist {
		options[i].Summary = fmt.Sprintf("AC %d · %s HP", a.Numbers[keyAC], a.Health)
		if a.Weapon != "" {
			options[i].Summary += fmt.Sprintf(" · %s %+d, %s", a.Weapon, a.Numbers[keyAttack], a.Damage)
		}
		if slices.Contains(a.Abilities, droid) {
			options[i].Group = "Stock droids"
		}
	}
	return options
}
