package tablescreen

import (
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
	modifier := kit.Entry{Key: "play/modifier", Text: s.attempt.modifier, Hint: "+0", Width: 44, Short: true, Changed: func(text string) { s.attempt.modifier = text }}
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

// throw starts the roll with what is in the boxes, and reports whether that will do.
// A GM who has typed a die, or declared the result, is asked for each of the others.
func (s *Screen) throw(slots []rules.DiceSlot) bool {
	a := &s.attempt
	a.byHand, a.asking, a.skipped = false, a.declared != model.Ungraded, nil
	var last string
	for _, slot := range slices.Backward(slots) {
		if typed := strings.TrimSpace(a.dice[slot.Role]) != ""; typed && !a.byHand {
			a.byHand, last = true, diceKey(slot.Role)
		} else if !typed && a.byHand {
			a.skipped = append(a.skipped, slot.Role)
		}
	}
	a.rolls = parts.NewRealDice(s.Desk, dieKey, s.NewCup(), func(roll rules.RollKey) bool {
		return a.asking || (a.byHand && !slices.Contains(a.skipped, roll.Role))
	})
	_, err := s.preview()
	if a.misread = parts.InPlainWords(a.rolls.Follow(err)); a.misread == nil || !a.byHand {
		a.misread = nil
		s.Stage.Focus(dieKey)
		return true
	}
	if impossible, ok := errors.AsType[*rules.ImpossibleDice](err); ok {
		last = diceKey(model.Role(strings.TrimSuffix(impossible.Key, "_total")))
	}
	a.rolls, a.declared = nil, model.Ungraded
	s.Stage.Focus(last)
	return false
}

func (s *Screen) preview() (table.Result, error) {
	use, err := s.rolled()
	if err != nil {
		return table.Result{}, err
	}
	return s.Preview(use)
}

// answer takes the die that is asked for. A GM who has typed none is asked for no more.
func (s *Screen) answer() {
	a := &s.attempt
	picked, empty := a.rolls.Picked(), a.rolls.Empty()
	byHand := a.byHand
	a.byHand = byHand || !empty // so that the preview rolls nothing that is yet to be asked for
	typed := a.rolls.Answer(func() error {
		_, err := s.preview()
		return err
	})
	a.byHand = byHand || typed
	if !picked && (typed || empty) {
		a.asking = false
	}
}

// decide takes or declines an offer, and asks for any die that it needs.
func (s *Screen) decide(offer rules.Offer, taken bool) {
	a := &s.attempt
	a.decided[offer.Key], a.asking = taken, taken
	if taken {
		a.rolls.Reopen()
	}
	s.Stage.Focus(dieKey)
}

// typeDie sends a digit to the roll that is asked for, or else to the one that has the keyboard. It changes no other.
func (s *Screen) typeDie(digit rune) {
	a := &s.attempt
	for i, roll := range a.outcome.Rolls {
		if s.Stage.Focused(rollKey(i)) {
			a.rolls.Pick(roll)
		}
	}
	if a.rolls.Asking() {
		s.Stage.Type(dieKey, digit)
	} else {
		s.Notice = desk.Notice{Text: "All the dice are in. To change one, click it or go to it with Up"}
	}
}

// pickable lets the roll at a place in the outcome be picked, to type it anew.
func (s *Screen) pickable(i int, node kit.Node) kit.Node {
	roll := s.attempt.outcome.Rolls[i]
	if !changeable(roll) {
		return node
	}
	return kit.Press{Key: rollKey(i), SpaceOnly: true, Do: func() { s.attempt.rolls.Pick(roll) }, Node: node}
}

// changeable reports whether any dice were thrown for a roll.
func changeable(roll model.Roll) bool { return roll.Dice != "" && roll.Note != rules.AtMaximum }
