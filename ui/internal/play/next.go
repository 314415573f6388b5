package play

import (
	"slices"

	"holoscreen/internal/table"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/ui/internal/kit"
	"holoscreen/ui/internal/parts"
)

// passTurn first asks for real dice if the next turn begins with a roll that a player makes, as when concentrating.
func (s *Screen) passTurn() {
	next := table.Next{All: len(s.squad()) > 1}
	preview, err := s.Preview(next)
	if !s.Check(err) {
		return
	}
	var slots []rules.DiceSlot
	byPlayer := false
	for _, entry := range preview.Log {
		for _, roll := range entry.Rolls {
			owner := s.Find(roll.Key.Owner)
			byPlayer = byPlayer || (owner != nil && owner.Kind == model.PC)
			if !slices.ContainsFunc(slots, func(slot rules.DiceSlot) bool { return slot.Role == roll.Key.Role }) {
				slots = append(slots, rules.DiceSlot{Role: roll.Key.Role, Label: roll.Who + ": " + roll.Label + " " + roll.Dice})
			}
		}
	}
	if byPlayer {
		s.askTurnDice(slots)
	} else {
		s.Run(next)
	}
}

func (s *Screen) askTurnDice(slots []rules.DiceSlot) {
	typed := map[model.Role]string{}
	key := func(role model.Role) string { return "next/" + string(role) }
	row := func(slot rules.DiceSlot) kit.Node {
		return kit.Row(kit.Gap, kit.Grow(kit.Text(slot.Label)), kit.Entry{
			Key: key(slot.Role), Text: typed[slot.Role], Hint: "roll", Width: 64, Short: true,
			Changed: func(text string) { typed[slot.Role] = text },
		})
	}
	s.Stage.Show(kit.Dialog{
		Title: "As the turn begins", Focus: key(slots[0].Role), Confirm: "Next turn",
		Body: func() kit.Node {
			return kit.Column(6, append(kit.Each(slots, row), kit.Row(kit.Gap, kit.Grow(kit.Caption("Empty boxes are rolled.")), parts.TotalsSwitch(s.Desk, "next/totals")))...)
		},
		Do: func() error {
			calls, err := s.calls(typed)
			if err != nil {
				return err
			}
			return parts.InPlainWords(s.Confirm(table.Next{All: len(s.squad()) > 1, Dice: table.Dice{Calls: calls}}))
		},
	})
}
