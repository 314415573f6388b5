package gurps

import (
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The keys of choices and sheet values.
const (
	keyConcept     = "concept"
	keySpecies     = "species"
	keyHP          = "hp"
	keyFP          = "fp"
	keyMaxHP       = "max_hp"
	keyMaxFP       = "max_fp"
	keyBasicSpeed  = "basic_speed"
	keyMove        = "move"
	keyDodge       = "dodge"
	keyParry       = "parry"
	keyBlock       = "block"
	keyDR          = "dr"
	keyInitiative  = "initiative"
	keyResistance  = "resistance"
	keyForcePoints = "force_points"
	keyBought      = "bought_force_points"
	keyFallen      = "fallen"
	keyDarkTrait   = "dark_trait"
	keySensing5    = "sensing_5"
	keySensing6    = "sensing_6"
	keyWeapon      = "weapon"
	keyNoPunch     = "no_punch"
	// As a choice, keyPoints holds the points earned in play. As a sheet value, it is the points spent.
	keyPoints = "points"
	// keyStarting is what the character was worth when they first earned points.
	keyStarting = "starting_points"
	// keyAwakened records that Force Sensitivity's free point has been given.
	keyAwakened = "awakened"

	// Effects can modify these as a whole.
	keyAttack  = rules.AllAttacks
	keyDamage  = rules.AllDamage
	keyDefense = rules.AllDefenses
	keyChecks  = rules.AllChecks
	// keyMelee is the key of what a condition adds to attacks other than shots.
	keyMelee = "melee"
)

const (
	maxLevel  = 100
	maxHealth = 100_000
	maxPoints = 100_000
)

// optionalNumber is a number that follows from others unless it is given.
func optionalNumber(key, label string, low, high int, hint string) rules.Field {
	return book.Optional(book.Number(key, label, low, high, 0), hint)
}

func (s *set) buildFields() []rules.Field {
	var fields []rules.Field
	for _, a := range attributes {
		field := book.Number(a.key, a.label, 1, maxLevel, average)
		if a.fromIQ {
			field = book.Optional(field, "as IQ")
		}
		field.Aliases = []string{a.name}
		fields = append(fields, field)
	}
	speed := optionalNumber(keyBasicSpeed, "Basic Speed", 0, quarters.Of(maxLevel), "auto")
	speed.Parts = quarters
	concept, species := book.OptionalText(keyConcept, "Concept", nil), book.OptionalText(keySpecies, "Species", book.OtherSpecies(nil))
	concept.Aliases, species.Hint = []string{book.KeyJob}, "any species"
	fields = append(fields,
		concept, species,
		book.Number(keyHP, "HP", -maxHealth, maxHealth, 0), book.Number(keyFP, "FP", -maxHealth, maxHealth, 0),
		optionalNumber(keyMaxHP, "Max HP", 1, maxHealth, "as ST"), optionalNumber(keyMaxFP, "Max FP", 1, maxHealth, "as HT"),
		speed, optionalNumber(keyMove, "Move", 0, maxLevel, "auto"), optionalNumber(keyDodge, "Dodge", 0, maxLevel, "auto"),
		optionalNumber(keyParry, "Parry", 1, maxLevel, "auto"), optionalNumber(keyBlock, "Block", 1, maxLevel, "auto"),
		book.Number(keyDR, "DR", 0, maxHealth, 0), book.Size(),
		book.Number(keyPoints, "Earned points", -maxPoints, maxPoints, 0), book.Credits(),
		optionalNumber(keyStarting, "Starting points", -maxPoints, maxPoints, "as built"),
		book.Number(keyForcePoints, "Force Points", 0, maxForcePoints, startingForcePoints),
		book.Number(keyBought, "Force Points bought", 0, maxPoints, 0),
		book.Number(book.KeyDarkSide, "Dark Side Points", 0, maxLevel, 0), book.Switch(keyFallen, "Fallen"),
		book.OptionalText(keyDarkTrait, "Dark disadvantage", book.Named("Sadism", "Powerlust", "Killjoy", "Megalomania", "Berserk")),
		book.ShownIf(false, book.Switch(keyAwakened, "Has had Force Sensitivity's point")),
		book.OptionalText(keySensing5, "Sensing 5", nil), book.OptionalText(keySensing6, "Sensing 6", nil),
		book.OptionalText(keyWeapon, "Weapon", s.carriedWeapons()), optionalNumber(keyAttack, "Weapon skill", 1, maxLevel, "auto"),
		rules.Field{Key: keyDamage, Label: "Damage", Kind: rules.DiceField, Optional: true, Hint: "auto", Parser: parseStatLineDamage},
		book.Optional(book.Switch(keyNoPunch, "Has no punch"), ""),
	)
	for _, sk := range s.Skill {
		fields = append(fields, optionalNumber(sk.Key, sk.Name, 1, maxLevel, "untrained"))
	}
	return fields
}

func (s *set) buildForms() []rules.Form {
	return []rules.Form{
		{
			Title: "Full character", Summary: "Give final levels, and the sheet adds up the points. Traits, paths and other skills go on the sheet.",
			Fields: s.Pick(keyConcept, st.key, dx.key, iq.key, ht.key, will.key, per.key, "force_use", "lightsaber", "beam_weapons"),
		},
		{
			Title: "Quick NPC", Summary: "Final numbers. Whatever is left empty follows from the attributes.", NPCOnly: true,
			Identity: s.Pick(keySpecies, keyConcept),
			Fields:   s.Pick(dx.key, ht.key, will.key, keyMaxHP, keyDodge, keyDR, keyWeapon, keyAttack, keyDamage, keyForcePoints),
		},
	}
}
