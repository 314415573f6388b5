package gurps

import (
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) Catalog(kind rules.CatalogKind) []rules.Option {
	switch kind {
	case rules.Gear:
		return s.gearCatalog()
	case rules.Learnable:
		return slices.Concat(traitOptions(groupTraits, s.Trait), traitOptions(groupPaths, s.Path), traitOptions(groupTechniques, s.Technique))
	case rules.Conditions:
		return book.ConditionOptions(s.Condition, conditionBonuses)
	case rules.Antagonists:
		return book.Map(s.Antagonist, s.stockOption)
	default:
		return s.topics()
	}
}

func traitOptions(group string, traits []trait) []rules.Option {
	options := book.Options(group, traits)
	for i, t := range traits {
		options[i].Ranks = t.Ranks
		options[i].Summary = book.AsSentences(t.Summary, book.Plural(t.Cost, "point")+book.If(t.Ranks > 0, " a level"))
	}
	return options
}

func (s *set) gearCatalog() (options []rules.Option) {
	for _, w := range s.Weapon {
		if w.Innate {
			continue
		}
		option := w.Option("Weapons")
		damage := book.JoinGiven(" + ", strings.ToLower(string(w.Muscle)), diceText(w.Damage)) +
			book.If(w.Bonus != 0, book.Signed(w.Bonus))
		option.Summary = book.JoinGiven(" · ", damage+" "+w.note(), w.Skill, w.Summary)
		options = append(options, option)
	}
	for _, suit := range s.Armor {
		options = append(options, suit.Described("Armour", armorBonuses.Describe(suit.Bonus)))
	}
	return book.WithHouseGear(slices.Concat(options, book.Options("Armour", s.Shield), s.CustomGear))
}

func (s *set) stockOption(a antagonist) rules.Option {
	c := &model.Character{}
	s.fillFromStock(c, &a)
	p, option := s.OfCharacter(c), a.Option("Stock NPCs")
	first := p.attackLine(p.arsenal()[0])
	option.Summary = fmt.Sprintf("%d points · %d HP · Dodge %d · DR %d · %s %s, %s",
		p.points().Value(), p.hp(), p.dodge().Value(), p.dr.Value(), first.Name, first.Bonus.Text(), first.Damage.Text())
	return option
}

// topics also lists the manoeuvres and each level's powers, which are in no other catalog.
func (s *set) topics() []rules.Option {
	options := s.house.Reference(s.Topic)
	for _, f := range s.abilities() {
		if s.traits[f.Name] == nil {
			option := rules.Option{Name: f.Name, Group: f.group(s)}
			option.Summary = book.AsSentences(book.If(f.Level > 0, fmt.Sprintf("Level %d", f.Level)), f.Summary)
			options = append(options, option)
		}
	}
	return options
}
