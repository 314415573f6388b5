package m20

import (
	"slices"

	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// The keys of choices and sheet values.
const (
	keySpecies         = "species"
	keyClass           = "class"
	keyLevel           = "level"
	keyFocus           = "focus"
	keyAffinity        = "affinity"
	keySpeciesName     = "species_name"
	keySpeciesAffinity = "species_affinity"
	keyTemplate1       = "template_1"
	keyTemplate2       = "template_2"
	keyHPRolls         = "hp_rolls"
	keyHP              = "hp"
	keyStrLost         = "str_lost"
	keyHitDice         = "hit_dice"
	keyMaxHP           = "max_hp"
	keyAC              = "ac"
	keyWeapon          = "weapon"
	keyAttack          = "attack"
	keyDamage          = "damage"
	keyArmor           = "armor"
	keyInitiative      = "initiative"
	keySpeed           = "speed"
)

// The keys of tallies.
const (
	tallyWounds     = "wounds"
	tallyRested     = "minutes_rested"
	tallySecondWind = "second_wind"
	tallyAffinity   = "species_affinity_used"
	tallyAttacked   = "attacked"
	tallyExposed    = "minutes_exposed"
	tallyExposure   = "exposure"
)

type stat struct{ key, label, gainKey string }

var (
	strength  = stat{"str", "STR", "str_gain"}
	dexterity = stat{"dex", "DEX", "dex_gain"}
	mind      = stat{"mnd", "MND", "mnd_gain"}
	stats     = []stat{strength, dexterity, mind}
)

// skill has the stat that it is most often rolled with. The Force has none.
type skill struct {
	key, label string
	stat       stat
	aliases    []string
}

var (
	physical   = skill{"physical", "Physical", strength, nil}
	subterfuge = skill{"subterfuge", "Subterfuge", dexterity, nil}
	technology = skill{"technology", "Technology", mind, []string{"Tech", "Technical"}}
	education  = skill{"education", "Education", mind, nil}
	force      = skill{"force", "Force", stat{}, []string{"The Force"}}
	skills     = []skill{physical, subterfuge, technology, education, force}
)

func (s skill) option() rules.Option { return rules.Option{Name: s.label, Aliases: s.aliases} }

func statOptions() []rules.Option {
	return []rules.Option{
		{Name: strength.label, Aliases: []string{"Strength"}},
		{Name: dexterity.label, Aliases: []string{"Dexterity"}},
		{Name: mind.label, Aliases: []string{"Mind"}},
	}
}

// statLabelled returns the zero stat for any other label.
func statLabelled(label string) stat {
	if i := slices.IndexFunc(stats, func(s stat) bool { return s.label == label }); i >= 0 {
		return stats[i]
	}
	return stat{}
}

const (
	maxLevel  = 100
	maxHealth = 100_000
	// trooperArmor is the armour of the stock troopers, whose weight is a house rule.
	trooperArmor = "trooper"
)

func (s *set) buildFields() []rules.Field {
	affinities, templates := book.Options("", s.Affinity), book.Options("", s.Template)
	fields := []rules.Field{
		book.Choice(keySpecies, "Species", book.Options("", s.Species)),
		book.Choice(keyClass, "Class", book.Options("", s.Class)),
		book.Number(keyLevel, "Level", 1, maxLevel, 1),
		book.Optional(book.Choice(keyFocus, "Focus", []rules.Option{education.option(), technology.option()}), "none"),
		book.OptionalText(keyAffinity, "Affinity", affinities),
		book.OptionalText(keySpeciesName, "Species name", nil),
		book.OptionalText(keySpeciesAffinity, "Second affinity", affinities),
		book.Optional(book.Choice(keyTemplate1, "First point", templates), "none"),
		book.Optional(book.Choice(keyTemplate2, "Second point", templates), "none"),
		book.Optional(book.Number(keyHPRolls, "HP dice", 0, maxHealth, 0), "roll"),
		book.Number(keyHP, "HP", 0, maxHealth, 0),
		book.Number(keyStrLost, "STR lost", 0, maxLevel, 0),
		book.Number(book.KeyXP, "XP", 0, maxHealth, 0),
		book.Credits(), book.Size(), book.Job(),
		book.DarkSide(),
		book.Number(keyHitDice, "Hit dice", 1, maxLevel, 1),
		book.Optional(book.Number(keyMaxHP, "Max HP", 1, maxHealth, 0), "auto"),
		book.Optional(book.Number(keyAC, "AC", 0, maxLevel, 0), "auto"),
		book.OptionalText(keyWeapon, "Weapon", book.Options("", s.Weapon)),
		book.Optional(book.Number(keyAttack, "Attack", -maxLevel, maxLevel, 0), "auto"),
		{Key: keyDamage, Label: "Damage", Kind: rules.DiceField, Optional: true, Hint: "auto"},
		book.Choice(keyArmor, "Armour", book.Named(string(unarmored), string(light), string(medium), string(heavy), string(assault), trooperArmor)),
	}
	for _, stat := range stats {
		score := book.Number(stat.key, stat.label, 1, maxLevel, averageScore)
		score.Dice = dice.D(3, 6)
		fields = append(fields, score, book.Number(stat.gainKey, stat.label+" gained", 0, maxLevel, 0))
	}
	for _, skill := range skills {
		rank := book.Optional(book.Number(skill.key, skill.label, -maxLevel, maxLevel, 0), "auto")
		rank.Aliases = skill.aliases
		fields = append(fields, rank)
	}
	return fields
}

// npcIdentity says who an antagonist is, if anyone cares.
func (s *set) npcIdentity() []rules.Field {
	return []rules.Field{book.Optional(s.Field(keySpecies), "any species"), s.Field(book.KeyJob)}
}

func (s *set) forms() []rules.Form {
	return []rules.Form{
		{
			Title: "Full character", Summary: "Give the stats as rolled, before the species' bonus.",
			Fields: s.Pick(keySpecies, keyClass, keyLevel, strength.key, dexterity.key, mind.key, keyHPRolls),
		},
		{
			Title: "Quick NPC", Summary: "Whatever is left empty follows from the hit dice.", NPCOnly: true,
			Identity: s.npcIdentity(),
			Fields:   s.Pick(keyHitDice, keyMaxHP, keyAC, keyWeapon, keyAttack, keyDamage),
		},
	}
}
