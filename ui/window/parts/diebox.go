package parts

import (
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// DieBox is where the real dice of a pending roll are typed, one roll at a time.
type DieBox struct {
	desk *desk.Desk
	key  string
	roll *table.PendingRoll
	// picked, if set, is a roll already made that the box is for, in place of the one awaited.
	picked *model.Roll
	typed  typedDie
}

// typedDie is half-typed text, with the roll that it is meant for and why it was refused.
type typedDie struct {
	roll    rules.RollKey
	text    string
	problem error
}

// NewDieBox returns the box, with a key, for a pending roll.
func NewDieBox(d *desk.Desk, key string, roll *table.PendingRoll) *DieBox {
	return &DieBox{desk: d, key: key, roll: roll}
}

// Asking reports whether the box is there to type in.
func (b *DieBox) Asking() bool { return b.Picked() || b.roll.State().Awaited != nil }

// Picked reports whether the box is for a roll that was already made.
func (b *DieBox) Picked() bool { return b.picked != nil }

// Pick asks again for a roll that was already made.
func (b *DieBox) Pick(roll model.Roll) {
	b.picked, b.typed = &roll, typedDie{}
	b.desk.Stage.Focus(b.key)
}

// Unpick leaves a picked roll as it was.
func (b *DieBox) Unpick() { b.picked, b.typed = nil, typedDie{} }

// Empty reports whether nothing is typed in the box.
func (b *DieBox) Empty() bool { return strings.TrimSpace(b.current().text) == "" }

// question is the roll that the box is for, with its name.
func (b *DieBox) question() (roll rules.RollKey, name string) {
	var who, target string
	if b.Picked() {
		roll, who = rules.KeyOf(*b.picked), b.picked.Who
	} else if awaited := b.roll.State().Awaited; awaited != nil {
		roll, who, target = awaited.RollKey, awaited.Who, awaited.TargetName
	}
	name = who + ": " + roll.Label + " " + roll.Dice
	if roll.Attempt > 0 {
		name += " again"
	}
	if target != "" && roll.Owner != roll.Target {
		name += " on " + target
	}
	return roll, name
}

// current leaves out what was typed for another roll than is asked for now.
func (b *DieBox) current() typedDie {
	if roll, _ := b.question(); roll != b.typed.roll {
		return typedDie{roll: roll}
	}
	return b.typed
}

// Answer gives the table what is in the box.
func (b *DieBox) Answer() {
	defer b.desk.Stage.Focus(b.key)
	b.typed = b.current()
	call, err := Call(b.desk, b.typed.text)
	if err == nil && b.Picked() {
		err = b.roll.ChangeDie(b.typed.roll, call)
	} else if err == nil {
		err = b.roll.Answer(call)
	}
	if err != nil {
		b.typed.problem = InPlainWords(err)
		b.desk.Stage.Unfocus() // so that the text is selected again, to type over
		return
	}
	b.Unpick()
}

// Node is the box with the name of its roll, or nil if nothing is asked. Tab in it calls answer.
func (b *DieBox) Node(answer func()) kit.Node {
	if !b.Asking() {
		return nil
	}
	hint := "roll"
	if b.Picked() {
		hint = "keep"
	}
	roll, name := b.question()
	box := kit.Entry{
		Key: b.key, Text: b.current().text, Hint: hint, Width: 84, Short: true, TakesTab: true,
		Changed: func(text string) { b.typed = typedDie{roll: roll, text: text} },
		Keys:    kit.OnKey(fyne.KeyTab, answer),
	}
	row := kit.Row(kit.Gap, kit.Grow(kit.Wrap(kit.Long(name).Bold())), box)
	return kit.Box{Fill: kit.Accent.Tint(), X: 10, Y: 5, Node: kit.Column(kit.Tight, row, kit.Problem(b.current().problem))}
}

// TotalsSwitch says whether the GM types what the dice show, or the totals that the players call out.
func TotalsSwitch(d *desk.Desk, key string) kit.Node {
	return kit.Row(6, kit.Shrink(kit.Caption("I type").Spare()), kit.Either(key, "dice", "totals", &d.Totals))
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
