package parts

import (
	"errors"
	"maps"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// RealDice asks for a command's rolls one at a time, in the order in which the table makes them.
type RealDice struct {
	// Key names the box in which they are typed.
	Key string
	// Cup holds those that were left to be rolled.
	Cup   *rules.Cup
	Typed map[rules.RollKey]rules.Call

	desk *desk.Desk
	// waived are the rolls for which the GM has typed nothing, and is not asked again.
	waived map[rollGroup]bool
	// question is the roll that the box is for, and text what has been typed in it.
	question *question
	text     string
	problem  error
}

// rollGroup is the rolls of one role by one player character, or by all the NPCs.
type rollGroup struct {
	role   model.Role
	player model.ID
	reroll bool
}

type question struct {
	key   rules.RollKey
	label string
	// settled is set when the GM has picked a roll that was already made.
	settled bool
}

// NewRealDice asks for the rolls that asks wants, and leaves the others to cup.
func NewRealDice(d *desk.Desk, key string, cup *rules.Cup, asks func(rules.RollKey) bool) *RealDice {
	r := &RealDice{Key: key, Cup: cup, Typed: map[rules.RollKey]rules.Call{}, desk: d, waived: map[rollGroup]bool{}}
	cup.Awaits = func(roll rules.RollKey) bool { return asks(roll) && !r.waived[r.group(roll)] }
	return r
}

func (r *RealDice) group(roll rules.RollKey) rollGroup {
	group := rollGroup{role: roll.Role, reroll: roll.Attempt > 0}
	if isPlayer(r.desk, roll.Owner) {
		group.player = roll.Owner
	}
	return group
}

func isPlayer(d *desk.Desk, id model.ID) bool {
	c := d.Find(id)
	return c != nil && c.Kind == model.PC
}

// Follow takes the error of a preview. If that only awaits a roll, the box asks for it, and Follow returns nil.
func (r *RealDice) Follow(err error) error {
	awaited, waiting := errors.AsType[*rules.Awaited](err)
	switch {
	case r.Picked():
	case !waiting:
		r.ask(nil)
	case r.question == nil || r.question.key != awaited.RollKey:
		r.ask(&question{key: awaited.RollKey, label: rollName(awaited.Who, awaited.RollKey, awaited.TargetName)})
	}
	if waiting {
		return nil
	}
	return err
}

func rollName(who string, roll rules.RollKey, target string) string {
	name := who + ": " + roll.Label + " " + roll.Dice
	if roll.Attempt > 0 {
		name += " again"
	}
	if target != "" && roll.Owner != roll.Target {
		name += " on " + target
	}
	return name
}

func (r *RealDice) ask(q *question) { r.question, r.text, r.problem = q, "", nil }

// Asking reports whether the box is there to type in.
func (r *RealDice) Asking() bool { return r.question != nil }

// Picked reports whether the box is for a roll that was already made.
func (r *RealDice) Picked() bool { return r.Asking() && r.question.settled }

// Pick asks again for a roll that was already made.
func (r *RealDice) Pick(roll model.Roll) {
	r.ask(&question{key: rules.KeyOf(roll), label: rollName(roll.Who, rules.KeyOf(roll), ""), settled: true})
	r.desk.Stage.Focus(r.Key)
}

// Unpick leaves a picked roll as it was.
func (r *RealDice) Unpick() { r.ask(nil) }

// Reopen asks again for the rolls to come, even of a kind that was left to be rolled.
func (r *RealDice) Reopen() { clear(r.waived) }

// Answer takes what is in the box, unless preview then fails, and reports whether a die was typed.
// An empty box has the roll made here, with the others of its group.
func (r *RealDice) Answer(preview func() error) (typed bool) {
	defer r.desk.Stage.Focus(r.Key)
	asked, earlier := r.question, maps.Clone(r.Typed)
	if r.Empty() {
		r.waived[r.group(asked.key)] = r.waived[r.group(asked.key)] || !asked.settled
		r.ask(nil)
		return false
	}
	call, err := Call(r.desk, r.text)
	if r.Typed[asked.key] = call; err == nil {
		err = preview()
	}
	if err != nil && !errors.As(err, new(*rules.Awaited)) {
		r.Typed, r.problem = earlier, InPlainWords(err)
		r.desk.Stage.Unfocus() // so that the text is selected again, to type over
		return false
	}
	r.ask(nil)
	return true
}

// Node is the box with the name of its roll, or nil if nothing is asked. Tab in it calls answer.
func (r *RealDice) Node(answer func()) kit.Node {
	if !r.Asking() {
		return nil
	}
	hint := "roll"
	if r.Picked() {
		hint = "keep"
	}
	box := kit.Entry{
		Key: r.Key, Text: r.text, Hint: hint, Width: 84, Short: true, TakesTab: true,
		Changed: func(text string) { r.text, r.problem = text, nil },
		Keys: func(key fyne.KeyName) bool {
			if key == fyne.KeyTab {
				answer()
			}
			return key == fyne.KeyTab
		},
	}
	row := kit.Row(kit.Gap, kit.Grow(kit.Wrap(kit.Long(r.question.label).Bold())), box)
	return kit.Box{Fill: kit.Accent.Tint(), X: 10, Y: 5, Node: kit.Column(kit.Tight, row, kit.Problem(r.problem))}
}

// Empty reports whether nothing is typed in the box.
func (r *RealDice) Empty() bool { return strings.TrimSpace(r.text) == "" }
