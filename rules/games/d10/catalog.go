package d10

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const languageRanks = 3

var fluency = [languageRanks]string{"A few phrases.", "Holds a conversation.", "Nearly native."}

func (s *set) Catalog(kind rules.CatalogKind) []rules.Option {
	switch kind {
	case rules.Gear:
		return s.gearCatalog()
	case rules.Learnable:
		return slices.Concat(s.rankedCatalog(groupTalents, s.Talent), s.rankedCatalog(groupForms, s.Form), s.powerCatalog(), s.languageCatalog())
	case rules.Conditions:
		options := book.Options("Conditions", s.Condition)
		for i, c := range s.Condition {
			if options[i].Tone = rules.Warning; c.Good {
				options[i].Tone = rules.Info
			}
		}
		return options
	case rules.Antagonists:
		return book.Map(s.Antagonist, func(a antagonist) rules.Option { return a.Option(a.Group) })
	default:
		return s.topics()
	}
}

var bonusLabels = map[string]string{
	keyAttack: "attack", keyDamage: "damage", keyThreshold: "threshold", keyDeflect: "to deflect", keyDisarm: "to disarm", keyRolls: "on every roll",
	keyUpperHealth: "on each of the first three health levels", keyLastHealth: "on the last health level",
	string(attributePoints): "attribute points", string(derivedPoints): "derived attribute points", string(skillPoints): "skill points",
	string(talentRanks): "talent", string(formRanks): "form rank", string(powerPicks): "power",
}

// describeBonuses writes what something gives, such as "+2 Defense, +1 attack".
func describeBonuses(bonuses book.Bonuses) string {
	gives := map[string]int{}
	for _, b := range bonuses {
		for _, key := range b.To {
			gives[key] = bonuses.Sum(key)
		}
	}
	maps.DeleteFunc(gives, func(_ string, amount int) bool { return amount == 0 })
	var parts []string
	for _, key := range sortedKeys(gives) {
		label, amount := bonusLabels[key], gives[key]
		if v := valueOf(key); v != nil {
			label = v.label
		} else if amount > 1 && slices.Contains([]perk{talentRanks, formRanks, powerPicks}, perk(key)) {
			label += "s"
		}
		if key == keySpeedTimes {
			parts = append(parts, fmt.Sprintf("Speed ×%d", amount))
		} else if label != "" {
			parts = append(parts, book.TrueSigned(amount)+" "+label)
		}
	}
	return strings.Join(parts, ", ")
}

func (s *set) gearCatalog() (options []rules.Option) {
	for _, w := range s.Weapon {
		if !w.Natural {
			options = append(options, w.Described("Weapons (house list)", w.Damage.String(), w.reach(), describeBonuses(w.Bonus),
				book.If(w.Energy, "energy"), book.If(w.TwoHands, "two hands"), book.If(w.Stuns, "can stun"), book.If(w.Grenade, s.burstNote())))
		}
	}
	for _, a := range s.Armor {
		options = append(options, a.Described("Armour (house list)", fmt.Sprintf("%d off weapon damage", a.Protection), describeBonuses(a.Bonus)))
	}
	for _, u := range s.Upgrade {
		options = append(options, u.Described("Lightsaber parts (house list)", u.facts()))
	}
	return book.WithHouseGear(append(options, s.CustomGear...))
}

// isInnate holds for claws, and the armour that stands for a beast's hide or a droid's plating.
func (s *set) isInnate(c *model.Character, item string) bool {
	return (s.weapons[item] != nil && s.weapons[item].Natural) || (s.armors[item] != nil && slices.Contains(model.Bodies, c.Origin))
}

func (s *set) rankedCatalog(group string, rows []ranked) []rules.Option {
	options := book.Options(group, rows)
	for i, row := range rows {
		parts := make([]string, len(row.Rank))
		for j, rank := range row.Rank {
			parts[j] = book.If(len(row.Rank) > 1, fmt.Sprintf("Rank %d: ", j+1)) + s.house.WriteIn(rank.Summary)
		}
		options[i].Summary, options[i].Ranks = strings.Join(parts, " "), row.ranks()
	}
	return options
}

func (s *set) powerCatalog() []rules.Option {
	options := book.Options(book.GroupPowers, s.Power)
	for i := range s.Power {
		pw := &s.Power[i]
		facts := book.JoinGiven(" · ", pw.timing(), pw.reach(), pw.test(), book.If(pw.Held, "Concentration"), pw.Side.cost().Text, book.If(pw.Innate, "Innate"))
		options[i].Summary, options[i].Ranks = pw.Summary+" ("+facts+")", pw.Repeats
	}
	return options
}

func (s *set) languageCatalog() []rules.Option {
	options := book.Options(groupLanguages, s.Language)
	for i := range options {
		options[i].Ranks = languageRanks
		options[i].Summary = "A skill point a rank: a few phrases, then conversation, then nearly native."
	}
	return options
}

func (s *set) classOptions() []rules.Option {
	options := book.Options("", s.Class)
	for i, c := range s.Class {
		options[i].Summary = fmt.Sprintf("%s %s: %s.", c.Summary, c.Caste, describeBonuses(c.Bonus))
		for _, special := range c.Special {
			options[i].Summary += fmt.Sprintf(" Level %d: %s", special.Level, special.Summary)
		}
	}
	return options
}

func (s *set) topics() []rules.Option {
	options := s.house.Reference(s.Topic)
	for _, c := range s.Caste {
		options = append(options, c.Described("Castes", fmt.Sprintf("Starts with %s. Levels 2 and 4: %s. Levels 3 and 5: %s.",
			describeBonuses(c.Level[0].Bonus), describeBonuses(c.Level[1].Bonus), describeBonuses(c.Level[2].Bonus))))
	}
	rungs := book.Map(s.Difficulty, func(d difficulty) string { return fmt.Sprintf("%s %d", d.Name, d.TN) })
	ladder := "Roll d10 + the skill, and meet the TN: " + strings.Join(rungs, ", ") + "."
	return append(options, rules.Option{Name: "Difficulty ladder", Group: "Checks", Summary: ladder})
}
