package d20

import (
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The keys of choices and sheet values.
const (
	keySpecies       = "species"
	keyLevel         = "level"
	keyHP            = "hp"
	keyLocation      = "location"
	keyMaxHP         = "max_hp"
	keyDefense       = "defense"
	keyRangedDefense = "ranged_defense"
	keyDR            = "dr"
	keyWeapon        = "weapon"
	keyReach         = "reach"
	keyAttack        = "attack"
	keyDamage        = "damage"
	keyInitiative    = "initiative"
	keySpeed         = "speed"
	keyPowerDC       = "power_dc"
	keySaves         = "saves"
	keyChecks        = "checks"
)

// statLineKeys are the choices that stand in place of the formulas, for a quick NPC.
var statLineKeys = []string{keyMaxHP, keyDefense, keyDR, keyWeapon, keyReach, keyAttack, keyDamage, book.KeySize}

const (
	reachMelee  = "Melee"
	reachRanged = "Ranged"

	maxLevel  = 100
	maxStat   = 30
	maxDC     = 100
	maxHealth = 100_000
	maxXP     = 10_000_000
)

type stat struct {
	index            int
	key, label, name string
}

var (
	strength = stat{0, "str", "STR", "Strength"}
	agility  = stat{1, "agi", "AGI", "Agility"}
	will     = stat{2, "will", "WILL", "Willpower"}
	charisma = stat{3, "cha", "CHA", "Charisma"}
	stats    = []stat{strength, agility, will, charisma}
)

func statByKey(key string) (stat, bool) {
	if i := slices.IndexFunc(stats, func(s stat) bool { return s.key == key }); i >= 0 {
		return stats[i], true
	}
	return stat{}, false
}

// giftKey is the switch that marks a power as given by a master or a relic.
func giftKey(power string) string { return "gift_" + strings.ReplaceAll(match.Fold(power), " ", "_") }

func (s *set) buildFields() []rules.Field {
	fields := []rules.Field{
		book.Optional(book.Choice(keySpecies, "Species", book.WithOtherSpecies(traitOptions("", s.Species, speciesBonuses))), "any species"),
		book.Number(keyLevel, "Level", 1, maxLevel, 1),
		book.Number(book.KeyXP, "XP", 0, maxXP, 0),
		book.Credits(), book.Size(), book.Job(),
		book.Number(keyHP, "HP", 0, maxHealth, 0),
		book.OptionalText(keyLocation, "Location", nil),
		book.DarkSide(),
		book.Optional(book.Number(keyMaxHP, "Max HP", 1, maxHealth, 0), "auto"),
		book.Optional(book.Number(keyDefense, "Defense", 0, maxDC, 0), "auto"),
		book.Optional(book.Number(keyDR, "DR", 0, maxDC, 0), "auto"),
		book.OptionalText(keyWeapon, "Weapon", book.Options("", s.Weapon)),
		book.Optional(book.Choice(keyReach, "Reach", book.Named(reachMelee, reachRanged)), "auto"),
		book.Optional(book.Number(keyAttack, "Attack", -maxDC, maxDC, 0), "auto"),
		{Key: keyDamage, Label: "Damage", Kind: rules.DiceField, Optional: true, Hint: "auto"},
	}
	for _, stat := range stats {
		fields = append(fields, book.Number(stat.key, stat.label, 0, maxStat, s.lowestStat()))
	}
	for _, pw := range s.Power {
		fields = append(fields, book.Switch(giftKey(pw.Name), pw.Name+" is a gift"))
	}
	return fields
}

func (s *set) forms() []rules.Form {
	return []rules.Form{
		{
			Title: "Full character", Summary: s.house.WriteIn("Spread {stat_points} points over the stats, and one more for each level after the first."),
			Fields: s.Pick(keyLevel, strength.key, agility.key, will.key, charisma.key, keySpecies, keyLocation),
		},
		{
			Title: "Quick NPC", Summary: "Whatever is left empty follows from the level and the stats.", NPCOnly: true,
			Identity: s.Pick(keySpecies, book.KeyJob),
			Fields:   s.Pick(keyLevel, keyMaxHP, keyDefense, keyDR, keyWeapon, keyAttack, keyDamage, will.key),
		},
	}
}
