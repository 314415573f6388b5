package parts

import (
	"errors"
	"fmt"

	"holoscreen/rules"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// TotalsSwitch says whether the GM types what the dice show, or the totals that the players call out.
func TotalsSwitch(d *desk.Desk, key string) kit.Node {
	chosen := 0
	if d.Totals {
		chosen = 1
	}
	return kit.Row(6, kit.Shrink(kit.Caption("I type").Spare()), kit.Segments(key, []string{"dice", "totals"}, chosen, func(i int) { d.Totals = i == 1 }))
}

// Call reads a box of real dice.
func Call(d *desk.Desk, text string) (rules.Call, error) {
	call, err := rules.ParseCall(text)
	call.Totals = len(call.Values) > 0 && (call.Totals || d.Totals)
	return call, err
}

// InPlainWords tells of impossible dice without the keys of a typed command.
func InPlainWords(err error) error {
	impossible := new(rules.ImpossibleDice)
	if !errors.As(err, &impossible) {
		return err
	}
	low, high := impossible.Dice.Bounds()
	return fmt.Errorf("%s gives %d to %d, not %d. A box takes the sum of the dice, their faces with spaces between, or the total with = before it", impossible.Dice, low, high, impossible.Value)
}
