package d20

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) powerCards(c *model.Character) (cards []rules.PowerCard) {
	p := s.OfCharacter(c)
	for _, learned := range c.Learned {
		if pw := p.powers[learned.Name]; pw != nil {
			cards = append(cards, rules.PowerCard{Name: pw.Name, Facts: p.powerFacts(pw), Text: []string{pw.explain()}})
		}
	}
	return cards
}

func (p profile) powerFacts(pw *power) []rules.Fact {
	if pw.Target == passive {
		return nil
	}
	facts := []rules.Fact{
		{Label: "Target", Text: string(pw.Target)},
		{Label: "Range", Text: book.If(pw.Target != self, p.rangeText())},
		{Label: "Cost", Text: book.If(pw.Cost > 0, fmt.Sprintf("%d HP", pw.Cost))},
		{Label: "Roll", Text: book.If(pw.DC > 0, fmt.Sprintf("d20 %s vs DC %d", book.Signed(p.check(will).Value()), pw.DC))},
	}
	if save, ok := statByKey(pw.Save); ok {
		facts = append(facts, rules.Fact{Label: "Save", Text: fmt.Sprintf("%s, DC %d", save.label, p.powerDC.Value())})
	}
	if !pw.Dice.IsZero() {
		rolled, bonus := pw.amount(p)
		amount := rules.Fact{Label: "Heals", Text: rolled.Plus(bonus.Value()).String()}
		if pw.Target.hostile() {
			amount.Label = "Damage"
		}
		facts = append(facts, amount)
	}
	return facts
}

func (s *set) crib() rules.Crib {
	weapons := rules.RuleTable{Title: "Weapons"}
	for _, w := range s.Weapon {
		notes := book.JoinGiven(", ", book.If(w.Attack != 0, book.Signed(w.Attack)+" to hit"), book.If(w.Ranged, "ranged"), book.If(w.Pierces, "ignores DR"))
		weapons.Rows = append(weapons.Rows, []string{w.Name, w.Damage.String(), notes})
	}
	topics := book.InGroups(s.Catalog(rules.Topics), "Checks", "Combat", "Health", "The Force")
	for _, pw := range s.Power {
		topics = append(topics, rules.Option{Name: pw.Name, Group: "Powers and talents", Summary: pw.explain()})
	}
	return rules.Crib{Tables: []rules.RuleTable{weapons}, Topics: append(topics, book.ConditionTopics(s)...)}
}
