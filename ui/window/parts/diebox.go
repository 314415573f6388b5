package parts

import (
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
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
	picked *dieQuestion
	typed  typedDie
	// standing is how the roll stood when the box last followed it.
	standing string
}

// dieQuestion is a roll that the box is for, with its name.
type dieQuestion struct {
	roll rules.RollKey
	name string
}

func newDieQuestion(roll rules.RollKey, who, target string) dieQuestion {
	name := who + ": " + roll.Label + " " + roll.Dice
	if roll.Attempt > 0 {
		name += " again"
	}
	if target != "" && roll.Owner != roll.Target {
		name += " on " + target
	}
	return dieQuestion{roll, name}
}

// typedDie is half-typed text, with the roll that it is meant for and why it was refused.
type typedDie struct {
	dieQuestion
	text    string
	problem error
}

// NewDieBox returns the box, with a key, for a pending roll.
func NewDieBox(d *desk.Desk, key string, roll *table.PendingRoll) *DieBox {
	return &DieBox{desk: d, key: key, roll: roll, standing: standing(roll.State())}
}

// Follow is called before the roll is drawn. If a phone has moved it on, a half-typed die stays with the roll that it is for,
// and otherwise there is a lull, since Enter no longer does what it did.
func (b *DieBox) Follow() {
	was := b.standing
	switch b.standing = standing(b.roll.State()); {
	case b.standing == was || !b.desk.FromPhone || b.Picked():
	case b.typed.text == "":
		b.desk.Lull.Begin()
	case b.typed.roll != b.question().roll:
		b.picked = new(b.typed.dieQuestion)
	}
}

func standing(state table.RollState) string {
	var awaited rules.RollKey
	if state.Awaited != nil {
		awaited = state.Awaited.RollKey
	}
	return fmt.Sprint(awaited, lists.Map(state.Outcome().Rolls, narrate.Sum), lists.Map(state.Offers, func(o rules.Offer) bool { return o.Taken }))
}

// Asking reports whether the box is there to type in.
func (b *DieBox) Asking() bool { return b.Picked() || b.roll.State().Awaited != nil }

// Picked reports whether the box is for a roll that was already made.
func (b *DieBox) Picked() bool { return b.picked != nil }

// Pick asks again for a roll that was already made.
func (b *DieBox) Pick(roll model.Roll) {
	b.picked, b.typed = new(newDieQuestion(rules.KeyOf(roll), roll.Who, "")), typedDie{}
	b.desk.Stage.Focus(b.key)
}

// Unpick leaves a picked roll as it was.
func (b *DieBox) Unpick() { b.picked, b.typed = nil, typedDie{} }

// Empty reports whether nothing is typed in the box.
func (b *DieBox) Empty() bool { return strings.TrimSpace(b.current().text) == "" }

func (b *DieBox) question() dieQuestion {
	switch awaited := b.roll.State().Awaited; {
	case b.Picked():
		return *b.picked
	case awaited != nil:
		return newDieQuestion(awaited.RollKey, awaited.Who, awaited.TargetName)
	default:
		return dieQuestion{}
	}
}

// current leaves out what was typed for another roll than is asked for now.
func (b *DieBox) current() typedDie {
	if asked := b.question(); asked.roll != b.typed.roll {
		return typedDie{dieQuestion: asked}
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
	asked := b.question()
	box := kit.Entry{
		Key: b.key, Text: b.current().text, Hint: hint, Width: 84, Short: true, TakesTab: true,
		Changed: func(text string) { b.typed = typedDie{dieQuestion: asked, text: text} },
		Keys:    kit.OnKey(fyne.KeyTab, b.desk.Lull.After(answer)),
	}
	row := kit.Row(kit.Gap, kit.Grow(kit.Wrap(kit.Long(asked.name).Bold())), box)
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
