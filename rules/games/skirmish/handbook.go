package skirmish

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) powerCards(c *model.Character) (cards []rules.PowerCard) {
	p := s.OfCharacter(c)
	for i := range s.Power {
		if pw := &s.Power[i]; p.lacksPower(pw) == "" {
			cards = append(cards, rules.PowerCard{Name: pw.Name, Facts: p.powerFacts(pw), Text: []string{pw.Summary}})
		}
	}
	return cards
}

func (p profile) powerFacts(pw *power) (facts []rules.Fact) {
	switch pw.Like {
	case push, disarm:
		return []rules.Fact{{Label: "Time", Text: "1 action"}, {Label: "Against", Text: "a Quality die"}}
	case trick:
		return []rules.Fact{{Label: "Range", Text: p.measure(long)}, {Label: "Roll", Text: "d6 " + book.Signed(pw.plusBonus(p.combatScore).Value())}}
	default:
		for actions := 1; actions <= maxDice; actions++ {
			text := p.measure(length(actions))
			if pw.Like == strike {
				text = fmt.Sprintf("d6 %s, %s", book.Signed(p.strikeBonus(pw, actions).Value()), text)
			}
			facts = append(facts, rules.Fact{Label: book.Plural(actions, "action"), Text: text})
		}
		return facts
	}
}

func (s *set) crib() rules.Crib {
	weapons := rules.RuleTable{Title: "Weapons"}
	for i := range s.Weapon {
		w := &s.Weapon[i]
		weapons.Rows = append(weapons.Rows, []string{w.Name, book.Signed(w.Bonus), s.weaponNote(w)})
	}
	topics := book.InGroups(s.Catalog(rules.Topics), "Basics", "Turns", "Combat", "Jedi")
	return rules.Crib{
		Tables: []rules.RuleTable{weapons},
		Topics: append(topics[1:], book.ConditionTopics(s)...), // the first tells where the rules come from
		Harms:  []string{grounded, prone, shaken, outOfFight},
	}
}
