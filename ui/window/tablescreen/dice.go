package tablescreen

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

func diceKey(role model.Role) string { return "play/dice/" + string(role) }

func rollKey(i int) string { return "play/roll/" + strconv.Itoa(i) }

// diceBoxes has a box for each roll that the action is known to call for. Once it is rolled, only the modifier is left.
func (s *Screen) diceBoxes(found assessment) (boxes []kit.Node) {
	if len(found.Dice) == 0 {
		return nil
	}
	if !s.Rolled() {
		boxes = kit.Each(found.Dice, s.diceBox)
	}
	modifier := kit.Entry{Key: "play/modifier", Text: s.attempt.modifier, Hint: "+0", Width: 44, Short: true, Changed: func(text string) {
		s.attempt.modifier = text
		s.adjust()
	}}
	return append(boxes, kit.Row(6, kit.Caption("Modifier"), modifier))
}

func (s *Screen) diceBox(slot rules.DiceSlot) kit.Node {
	width := float32(52)
	if len(s.squad()) > 1 {
		width = 110
	} else if slot.Role != model.Damage && len(s.attempt.targets) > 1 {
		width = 76
	}
	return kit.Row(6, kit.Caption(slot.Label), kit.Entry{
		Key: diceKey(slot.Role), Text: s.attempt.dice[slot.Role], Hint: "auto", Width: width, Short: true,
		Changed: func(text string) { s.attempt.dice[slot.Role], s.attempt.misread = text, nil },
	})
}

// begin starts the roll with the dice in the boxes, and reports whether they will do.
func (s *Screen) begin(command table.Command, slots []rules.DiceSlot) bool {
	a := &s.attempt
	if a.roll != nil {
		a.roll.Discard()
	}
	a.roll = nil
	options, box, err := s.typedDice(slots)
	if err == nil {
		a.roll, err = s.desk.Table.Begin(command, options)
	}
	if a.misread = parts.InPlainWords(err); err != nil {
		if impossible, ok := errors.AsType[*rules.ImpossibleDice](err); ok {
			box = diceKey(model.Role(strings.TrimSuffix(impossible.Key, "_total")))
		}
		s.desk.Stage.Focus(box)
		return false
	}
	a.die, a.amounts = parts.NewDieBox(s.desk, dieKey, a.roll), map[model.Strike]string{}
	s.desk.Stage.Focus(dieKey)
	return true
}

// typedDice reads the boxes. last is the key of the last one that is filled in, or of one that cannot be read.
func (s *Screen) typedDice(slots []rules.DiceSlot) (options table.RollOptions, last string, err error) {
	options.Typed = map[model.Role]rules.Call{}
	for _, slot := range slices.Backward(slots) {
		switch call, err := parts.Call(s.desk, s.attempt.dice[slot.Role]); {
		case err != nil:
			return options, diceKey(slot.Role), err
		case len(call.Values) > 0:
			options.Typed[slot.Role], last = call, cmp.Or(last, diceKey(slot.Role))
		case last != "":
			options.Skipped = append(options.Skipped, slot.Role)
		}
	}
	return options, last, nil
}

// decide takes or declines an offer, and goes to any die that it needs.
func (s *Screen) decide(offer rules.Offer, taken bool) {
	s.desk.Check(s.attempt.roll.Decide(offer.Key, taken))
	s.desk.Stage.Focus(dieKey)
}

// typeDie sends a digit to the roll that is asked for, or else to the one that has the keyboard. It changes no other.
func (s *Screen) typeDie(digit rune) {
	a := &s.attempt
	for i, roll := range s.rolled().Rolls {
		if s.desk.Stage.Focused(rollKey(i)) {
			a.die.Pick(roll)
		}
	}
	if a.die.Asking() {
		s.desk.Stage.Type(dieKey, digit)
	} else {
		s.desk.Notice = desk.Notice{Text: "All the dice are in. To change one, click it or go to it with Up"}
	}
}

// pickable lets the roll at a place in the outcome be picked, to type it anew.
func (s *Screen) pickable(i int, node kit.Node) kit.Node {
	roll := s.rolled().Rolls[i]
	if !changeable(roll) {
		return node
	}
	return kit.Press{Key: rollKey(i), SpaceOnly: true, Do: func() { s.attempt.die.Pick(roll) }, Node: node}
}

// changeable reports whether any dice were thrown for a roll.
func changeable(roll model.Roll) bool { return roll.Dice != "" && roll.Note != rules.AtMaximum }
