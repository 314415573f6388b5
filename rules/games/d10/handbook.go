package d10

import (
	"cmp"
	"fmt"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) powerCards(c *model.Character) (cards []rules.PowerCard) {
	p := s.OfCharacter(c)
	for i := range p.Power {
		if pw := &p.Power[i]; p.knows(pw) {
			cards = append(cards, p.powerCard(pw))
		}
	}
	return cards
}

func (p profile) powerCard(pw *power) rules.PowerCard {
	time := cmp.Or(book.If(pw.Rule == passive, "always on"), book.If(pw.Time == 0, "free"), duration(pw.Time))
	card := rules.PowerCard{Name: pw.Name, Text: []string{pw.Summary, book.If(pw.Held, "It goes on while the user concentrates.")}, Facts: []rules.Fact{
		{Label: "Time", Text: time + book.If(pw.Rule == reaction, ", as a reaction")},
		{Label: "Range", Text: pw.reach()},
		{Label: "Roll", Text: book.If(p.rollFor(pw) != "", "d10 "+p.rollFor(pw))},
		{Label: "Damage", Text: book.If(!pw.Damage.IsZero(), pw.Damage.String())},
		book.Counted("Lasts", pw.Rounds, "round"),
	}}
	for _, step := range pw.Steps {
		card.Facts = append(card.Facts, rules.Fact{Label: fmt.Sprintf("TN %d", step.TN), Text: step.Damage.String()})
	}
	if pw.Side != "" {
		card.Facts = append(card.Facts, rules.Fact{Label: "Earns", Text: pw.Side.cost().Text})
	}
	return card
}

func (s *set) crib() rules.Crib {
	ladder := rules.RuleTable{Title: "Difficulty", Head: []string{"d10 + skill", "TN"}}
	for _, d := range s.Difficulty {
		ladder.Rows = append(ladder.Rows, []string{d.Name, strconv.Itoa(d.TN)})
	}
	topics := book.InGroups(s.Catalog(rules.Topics), "Turn and time", "Attacks", "Health", "The Force", "Light and dark side")
	return rules.Crib{Tables: []rules.RuleTable{ladder}, Topics: append(topics, book.ConditionTopics(s)...)}
}
