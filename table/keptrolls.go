package table

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"maps"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table/view"
)

// keptRolls are pending rolls as they outlast the program. They hold only for the state of the campaign that Stamp names.
type keptRolls struct {
	Stamp string
	Rolls []keptRoll
	// Others is set if a roll was waiting that only the dialog which began it could finish.
	Others bool
}

// keptRoll has a PendingRoll's fields, and its command in one of Use, Volley and Move.
type keptRoll struct {
	Use    *Use
	Volley *Volley
	Move   *Go
	Dice   Dice

	Scene       model.ID
	Ask         Ask
	Skipped     []model.Role
	Typed, Next bool
	Asked       bool
	Waived      []keptGroup
	Left        map[rules.RollKey]bool
	From        *keptSender
	Title       string
	Private     bool
}

type keptGroup struct {
	Role   model.Role
	Player model.ID
	Reroll bool
}

type keptSender struct {
	Viewer        view.Viewer
	Actor         model.ID
	Rolled, Early bool
}

// KeepRolls returns the pending rolls with their dice, for RestoreRolls after a crash. It is nil if there are none.
func (t *Table) KeepRolls() ([]byte, error) {
	if len(t.pending) == 0 {
		return nil, nil
	}
	all := keptRolls{Stamp: t.file.Stamp()}
	for _, p := range t.pending {
		if kept, ok := p.keep(); ok {
			all.Rolls = append(all.Rolls, kept)
		} else {
			all.Others = true
		}
	}
	var data bytes.Buffer
	err := gob.NewEncoder(&data).Encode(all)
	return data.Bytes(), err
}

// keep takes any action, and a player's move.
func (p *PendingRoll) keep() (keptRoll, bool) {
	kept := keptRoll{
		Dice: *p.dice, Scene: p.scene, Ask: p.options.Ask, Skipped: p.options.Skipped, Typed: p.asking.typed, Next: p.asking.next,
		Asked: p.asked, Left: p.left, Title: p.title, Private: p.private,
	}
	for group := range p.waived {
		kept.Waived = append(kept.Waived, keptGroup{group.role, group.player, group.reroll})
	}
	if from := p.from; from != nil {
		kept.From = &keptSender{from.viewer, from.actor, from.rolled, from.early}
	}
	switch c := p.command.(type) {
	case *Use:
		kept.Use = new(*c)
		kept.Use.Dice = Dice{}
	case *Volley:
		kept.Volley = new(*c)
		kept.Volley.Dice = Dice{}
	case *WithDice:
		move, moves := c.Command.(Go)
		kept.Move = &move
		return kept, moves && p.from != nil
	}
	return kept, true
}

// RestoreRolls has the rolls that KeepRolls returned wait again, and reports whether all that were waiting do.
// None does if the campaign has changed since, as it has when one was applied. Call SetPlayers first.
func (t *Table) RestoreRolls(data []byte) (whole bool, err error) {
	if len(data) == 0 {
		return true, nil
	}
	var all keptRolls
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&all); err != nil {
		return false, fmt.Errorf("cannot read the rolls that were waiting: %w", err)
	}
	if all.Stamp != t.file.Stamp() {
		return false, nil
	}
	for _, kept := range all.Rolls {
		t.restoreRoll(kept)
	}
	t.notify(RollChanged)
	return !all.Others, nil
}

func (t *Table) restoreRoll(kept keptRoll) {
	p := &PendingRoll{scene: kept.Scene, options: RollOptions{Ask: kept.Ask, Typed: kept.Dice.Calls.ByRole, Skipped: kept.Skipped}, title: kept.Title}
	if from := kept.From; from != nil {
		p.from = &sender{from.Viewer, from.Actor, from.Rolled, from.Early}
	}
	switch {
	case kept.Use != nil:
		t.setUp(p, *kept.Use)
	case kept.Volley != nil:
		t.setUp(p, *kept.Volley)
	case kept.Move != nil:
		t.setUp(p, *kept.Move)
	default:
		return
	}
	p.asking, p.asked, p.private = asking{kept.Typed, kept.Next}, kept.Asked, kept.Private
	for _, group := range kept.Waived {
		p.waived[rollGroup{group.Role, group.Player, group.Reroll}] = true
	}
	maps.Copy(p.left, kept.Left)
	maps.Copy(p.dice.Calls.ByRoll, kept.Dice.Calls.ByRoll)
	maps.Copy(p.dice.Choices.Decided, kept.Dice.Choices.Decided)
	maps.Copy(p.dice.Choices.Amounts, kept.Dice.Choices.Amounts)
	p.dice.Cup.Recall(kept.Dice.Cup)
	_ = p.resolve() // it is in the state
	t.pending = append(t.pending, p)
}
