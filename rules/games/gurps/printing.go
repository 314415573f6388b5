package gurps

import (
	"fmt"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) powerCards(c *model.Character) (cards []rules.PowerCard) {
	p := s.OfCharacter(c)
	for _, f := range p.knownPowers() {
		cards = append(cards, rules.PowerCard{Name: f.Name, Text: []string{f.Summary}, Facts: []rules.Fact{
			{Label: "From", Text: f.Needs},
			{Label: "Time", Text: map[timing]string{wholeTurn: "a turn", free: "free", concentrate: "concentrate", sustain: "concentrate", attacking: "an attack"}[f.Timing]},
			{Label: "Roll", Text: book.If(f.Roll == checkRoll || f.Roll == contestRoll, fmt.Sprintf("%d or less", p.forceRoll().Value())) + book.If(f.Roll == contestRoll, ", resisted")},
			{Label: "Cost", Text: book.JoinGiven(", ", book.If(f.Points > 0, book.Plural(f.Points, "Force Point")), book.If(f.Fatigue > 0, fmt.Sprintf("%d FP", f.Fatigue)))},
			{Label: "Gives", Text: f.facts(p)},
		}})
	}
	return cards
}

func (s *set) crib() rules.Crib {
	topics := book.InGroups(s.Catalog(rules.Topics), "Rolls", "Combat", "Wounds", "The Force")
	return rules.Crib{
		Tables: []rules.RuleTable{rangeChart(), s.reactionChart(), damageChart()},
		Topics: append(topics, book.ConditionTopics(s, "Shock", "Stunned", "Prone")...),
	}
}

func rangeChart() rules.RuleTable {
	chart := rules.RuleTable{Title: "Range", Head: []string{"Yards", "", "Yards", ""}}
	steps := []int{2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150}
	for i, near := range steps[:len(steps)/2] {
		far := steps[i+len(steps)/2]
		chart.Rows = append(chart.Rows, []string{strconv.Itoa(near), strconv.Itoa(rangePenalty(near)), strconv.Itoa(far), strconv.Itoa(rangePenalty(far))})
	}
	return chart
}

func (s *set) reactionChart() rules.RuleTable {
	chart, bands := rules.RuleTable{Title: "Reactions"}, s.house.List(houseReactionBands)
	for i, highest := range bands {
		chart.Rows = append(chart.Rows, []string{fmt.Sprintf("up to %d", highest), reactionNames[i].name})
	}
	chart.Rows = append(chart.Rows, []string{"higher", reactionNames[len(bands)].name})
	return chart
}

func damageChart() rules.RuleTable {
	const weakest, strongest = 8, 16
	chart := rules.RuleTable{Title: "Damage by ST", Head: []string{"ST", "Thrust", "Swing"}}
	written := func(d diceAndAdds) string {
		return strconv.Itoa(d.dice) + "d" + book.If(d.add != 0, book.Signed(d.add))
	}
	for strength := weakest; strength <= strongest; strength++ {
		chart.Rows = append(chart.Rows, []string{strconv.Itoa(strength), written(thrust(strength)), written(swing(strength))})
	}
	return chart
}
