package d20

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) Catalog(kind rules.CatalogKind) []rules.Option {
	switch kind {
	case rules.Gear:
		return s.gearCatalog()
	case rules.Learnable:
		return book.Map(s.Power, func(pw power) rules.Option { return pw.catalogOption() })
	case rules.Conditions:
		return book.ConditionOptions(s.Condition, conditionBonuses)
	case rules.Antagonists:
		return book.Map(s.Antagonist, s.stockOption)
	default:
		return s.house.Reference(s.Topic)
	}
}

func (s *set) gearCatalog() (options []rules.Option) {
	for _, w := range s.Weapon {
		if !w.Innate {
			options = append(options, w.Described("Weapons", w.Damage.String(), book.If(w.Attack != 0, book.Signed(w.Attack)+" to hit"), s.weaponNote(&w)))
		}
	}
	return book.WithHouseGear(slices.Concat(options, traitOptions("Armour", s.Armor, armorBonuses), s.CustomGear))
}

func traitOptions(group string, traits []trait, bonuses book.BonusForm) []rules.Option {
	return book.Map(traits, func(t trait) rules.Option { return t.Described(group, bonuses.Describe(t.Bonus)) })
}

func (s *set) stockOption(a book.Antagonist) rules.Option {
	p, option := s.OfCharacter(a.Fill(&model.Character{})), a.Option("Stock NPCs")
	first := p.attacks()[0]
	option.Summary = fmt.Sprintf("Level %d · Defense %d · %d HP · %s %s, %s",
		p.level(), p.defense(false).Value(), p.hp(), first.Name, first.Bonus.Text(), first.Damage.Text())
	return option
}

func (pw *power) group() string {
	if pw.Talent {
		return groupTalents
	}
	return book.GroupPowers
}

// catalogOption is the power as something to learn.
func (pw *power) catalogOption() rules.Option {
	option := pw.Option(pw.group())
	option.Summary = book.AsSentences(pw.explain(), book.If(pw.needs() != "", "Needs "+pw.needs()))
	return option
}

func (pw *power) needs() string {
	parts := make([]string, len(pw.Needs))
	for i, least := range pw.Needs {
		parts[i] = book.If(least > 0, fmt.Sprintf("%s %d", stats[i].label, least))
	}
	return book.JoinGiven(", ", parts...)
}

// explain is made from the power's numbers, so that it follows the house rules.
func (pw *power) explain() string {
	if pw.Target == passive {
		return pw.Summary
	}
	opening := map[targetKind]string{foe: "A foe ", foes: "Each foe ", ally: "The target ", allies: "Each ally ", self: "The user "}[pw.Target]
	if save, ok := statByKey(pw.Save); ok && pw.Target.hostile() {
		opening += "saves with " + save.label + ", or "
	}
	effect := pw.explainEffect()
	return book.AsSentences(pw.Summary,
		book.If(pw.Cost > 0, fmt.Sprintf("Costs %d HP", pw.Cost)),
		book.If(pw.DC > 0, fmt.Sprintf("Takes a WILL check against DC %d", pw.DC)),
		book.If(effect != "", opening+effect),
		book.If(pw.Half, "A save halves the damage"),
		book.If(pw.Sustained, "It goes on each turn that the user concentrates"),
		book.If(pw.Once, "Once a fight for each target"),
		book.If(pw.Dark, "Dark"))
}

func (pw *power) explainEffect() string {
	amount := fmt.Sprintf("heals %s + WILL", pw.Dice)
	if pw.Target.hostile() {
		amount = fmt.Sprintf("takes %s + WILL", pw.Dice) + book.If(pw.Pierces, ", ignoring DR")
	}
	lasting := book.JoinGiven(" and ",
		book.If(pw.Condition != "", "is "+pw.Condition),
		book.If(pw.Modifies != "", "has "+book.Signed(pw.Amount)+" to "+pw.Modifies))
	if lasting != "" && pw.Rounds > 0 {
		unit := "round"
		if pw.Target.hostile() {
			unit = "turn"
		}
		lasting += " for " + book.Plural(pw.Rounds, unit)
	}
	return book.JoinGiven(" and ", book.If(!pw.Dice.IsZero(), amount), lasting)
}
