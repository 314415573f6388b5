package m20

import (
	"cmp"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) powerCards(c *model.Character) (cards []rules.PowerCard) {
	p := s.OfCharacter(c)
	for i := range p.Power {
		pw := &p.Power[i]
		if !p.knowsPower(pw) {
			continue
		}
		cards = append(cards, rules.PowerCard{Name: pw.Name, Text: []string{pw.Summary}, Facts: []rules.Fact{
			{Label: "Cost", Text: fmt.Sprintf("%d HP", pw.Cost) + book.If(pw.Dark, ", and a dark side point")},
			{Label: "Roll", Text: book.If(pw.Kind != negatePower, "d20 "+book.Signed(p.rank(force).Value()))},
			{Label: "Against", Text: cmp.Or(resistLabels[pw.Resist], book.If(pw.DC > 0, fmt.Sprintf("DC %d", pw.DC)))},
			{Label: "Range", Text: book.If(pw.Resist != "", fmt.Sprintf("%d ft", p.house.Int(houseForceRange)))},
			{Label: "Damage", Text: book.If(!pw.damage(p).IsZero(), pw.damage(p).String())},
			book.Counted("Lasts", pw.Rounds, "round"),
		}})
	}
	return cards
}

func (s *set) crib() rules.Crib {
	ladder := rules.RuleTable{Title: "Difficulty", Head: []string{"Task", "DC"}, Rows: [][]string{
		{"Easy", "5"}, {"Average", "10"}, {"Hard", "15"}, {"Difficult", "20"}, {"Very difficult", "25"}, {"Epic", "30"},
	}}
	weapons, suits := rules.RuleTable{Title: "Weapons"}, rules.RuleTable{Title: "Armour"}
	for _, w := range s.Weapon {
		if !w.Damage.IsZero() && !w.Innate {
			weapons.Rows = append(weapons.Rows, []string{w.Name, book.If(w.Harm == ion, "DC ") + w.Damage.String()})
		}
	}
	for _, a := range s.Armor {
		suits.Rows = append(suits.Rows, []string{a.Name, book.Signed(a.AC), string(a.Weight)})
	}
	topics := book.InGroups(s.Catalog(rules.Topics), "Checks", "Combat", "Health", "The Force", "Hazards")
	return rules.Crib{Tables: []rules.RuleTable{ladder, weapons, suits}, Topics: append(topics, book.ConditionTopics(s)...)}
}
