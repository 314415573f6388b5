// Package m20 is Microlite20 Star Wars. docs/m20.md says how its gaps are filled.
package m20

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
	"holoscreen/rules/vehicles"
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
	groupHazards   = "Hazards"
	groupAbilities = "Abilities"
)

var d20 = dice.D(1, 20)

type set struct {
	*book.Core[profile, attempt, hitPoints]
	book.Base
	// tables are this campaign's own, with the GM's additions last.
	tables
	house *book.House

	classes       map[string]*class
	abilities     map[string]*ability
	affinities    map[string]*affinityField
	species       map[string]*species
	templates     map[string]*trait
	weapons       map[string]*weapon
	armors        map[string]*armor
	items         map[string]*item
	powers        map[string]*power
	conditions    book.Conditions
	conditionRows map[string]*condition
	antagonists   map[string]*antagonist
	// common are the actions that do not depend on what is carried, in the order they are listed.
	common []*action
}

// Open returns the rules with a campaign's house rules and custom content.
func Open(campaign *model.Campaign) (*rules.Set, error) {
	builtIn, err := loadTables()
	if err != nil {
		return nil, err
	}
	s := &set{tables: *builtIn, house: book.NewHouse(builtIn.Rule, campaign.House)}
	s.addCustoms(campaign.Customs)
	s.index()
	s.FieldList, s.common = s.buildFields(), s.commonActions()
	s.Core = book.NewCore(rules.Scale{Unit: "ft", Cell: 5}, book.Rules[profile, attempt, hitPoints]{
		Derive: s.derive, Actions: profile.actions, Helpless: attempt.helpless,
		Attempt: func(p profile, made *rules.Attempt) attempt { return attempt{p, made} },
		Health:  profile.health, Status: profile.status, Sheet: profile.sheet, Initiative: profile.initiativeRoll, Speed: profile.speed,
	})
	s.Info = s.about()
	return vehicles.Add(rules.NewSet(s, s, rules.Hooks{
		Workshop: book.Workshop(s.Weapon, func(w *weapon) bool { return w.Saber }),
		Equip:    book.WearAlone(s.armors), Experience: s.experience, Repertoire: s.repertoire, Generate: s.generate, TurnCost: 4, Level: s.levelOf, Rescale: s.rescale,
		PowerCards: s.powerCards, Crib: s.crib, Optics: s.optics,
		Reactions: s.reactions, NextLevel: s.nextLevel, LevelUp: s.levelUp, Importer: s, Gait: s.gait, Travel: travel,
		// Negate Energy is shunned because it costs hit points and a turn to stop one shot.
	}), campaign, s.aboard())
}

func (s *set) index() {
	s.classes, s.abilities, s.affinities = book.Index(s.Class), book.Index(s.Ability), book.Index(s.Affinity)
	s.species, s.templates, s.antagonists = book.Index(s.Species), book.Index(s.Template), book.Index(s.Antagonist)
	s.weapons, s.armors, s.items = book.Index(s.Weapon), book.Index(s.Armor), book.Index(s.Item)
	s.powers, s.conditionRows = book.Index(s.Power), book.Index(s.Condition)
	s.conditions = book.Index(book.Map(s.Condition, func(c condition) book.Condition { return book.Condition{Trait: c.Trait, Hindrance: c.Hindrance} }))
}

func (s *set) about() rules.About {
	return rules.About{
		ID: ID, Name: Name, Budget: 1, Rest: s.house.Hours(houseRestHours),
		Forms: s.forms(), Pools: []string{keyHP}, Awards: []string{book.KeyXP, book.KeyCredits, book.KeyDarkSide}, Purse: book.KeyCredits, Experience: book.KeyXP,
		HouseRules: s.house.Rules, Templates: s.Templates, States: []string{"Dead", unconscious, rules.Fallen, canDeflect},
		Holds: []rules.Hold{{Holder: canDeflect}},
	}
}

func (s *set) Catalog(shelf rules.CatalogKind) []rules.Option {
	switch shelf {
	case rules.Gear:
		return s.gearCatalog()
	case rules.Learnable:
		learned := slices.DeleteFunc(slices.Clone(s.Power), func(p power) bool { return p.Unlearned })
		return append(book.Options(book.GroupPowers, learned), book.Options(groupAbilities, s.Ability)...)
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
			damage := w.Damage.String()
			if rolled, dc := w.Damage.Split(); rolled.IsZero() {
				damage = fmt.Sprintf("DC %d", dc)
			}
			options = append(options, w.Described("Weapons", damage, s.weaponNote(&w)))
		}
	}
	for _, a := range s.Armor {
		options = append(options, a.Described("Armour", book.Signed(a.AC)+" AC", string(a.Weight)))
	}
	uses := map[itemUse]string{care: "Allows Medical Care", repair: "Lets a droid heal", shelter: "Keeps out heat and cold"}
	for _, i := range s.Item {
		options = append(options, i.Described("Equipment", uses[i.Use]))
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
		if slices.Contains(a.Learned, droid) {
			options[i].Group = "Stock droids"
		}
	}
	return options
}
