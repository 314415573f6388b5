package table

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"maps"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table/view"
)

// keptRolls are pending rolls as they outlast the program. Stamp names the state of the campaign at the time.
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

	// Label names it for the GM, even once its actor is gone.
	Label string

	Scene       model.ID
	Turn        string
	Seated      []view.Viewer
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

// KeepRolls returns the pending rolls with their dice, for RestoreRolls or ResumeRolls. It is nil if there are none.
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
		Asked: p.asked, Left: p.left, Title: p.title, Private: p.private, Label: p.label(), Turn: p.turn, Seated: slices.Clone(p.seated),
	}
	for _, viewer := range p.table.players.viewers {
		if !slices.Contains(kept.Seated, viewer) {
			kept.Seated = append(kept.Seated, viewer)
		}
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

// label is such as "Kira’s Lightsaber".
func (p *PendingRoll) label() string {
	actor, what := p.Sender(), "move"
	if p.use != nil {
		actor, what = p.use.Actor, p.use.Action
	}
	if f, err := p.table.Scenes().Fight(p.scene); err == nil && f.Figure(actor) != nil {
		return f.Figure(actor).Name + "’s " + what
	}
	if c, err := p.table.Character(actor); err == nil {
		return c.Name + "’s " + what
	}
	return what
}

// PhoneDiceAtRisk reports whether someone on a phone has dice in a roll that KeepRolls cannot keep.
func (t *Table) PhoneDiceAtRisk() bool {
	return slices.ContainsFunc(t.pending, func(p *PendingRoll) bool {
		_, kept := p.keep()
		return !kept && slices.ContainsFunc(p.state.Outcome().Rolls, func(roll model.Roll) bool {
			return roll.Dice != "" && (p.only == "" || p.only == roll.Key.Owner) && t.OnPhone(roll.Key.Owner)
		})
	})
}

func readRolls(data []byte) (all keptRolls, err error) {
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&all); err != nil {
		return all, fmt.Errorf("cannot read the rolls that were waiting: %w", err)
	}
	return all, nil
}

// RestoreRolls has the rolls that KeepRolls returned before a crash wait again, and reports whether all that were waiting do.
// None does if the campaign has changed since, as it has when one was applied. Call SetPlayers first.
func (t *Table) RestoreRolls(data []byte) (whole bool, err error) {
	if len(data) == 0 {
		return true, nil
	}
	all, err := readRolls(data)
	if err != nil || all.Stamp != t.file.Stamp() {
		return false, err
	}
	for _, kept := range all.Rolls {
		if p := t.restoreRoll(kept); p != nil {
			_ = p.resolve() // it is in the state
		}
	}
	t.notify(RollChanged)
	return !all.Others, nil
}

// Resumed says what became of the rolls that were waiting when the campaign was closed.
type Resumed struct {
	// Waiting names those that wait again, and Outdated those that a change of the campaign has ended.
	Waiting, Outdated []string
	// Unfinished is set if there was one that could not be kept.
	Unfinished bool
}

// ResumeRolls is RestoreRolls for rolls that were kept as the campaign closed, of which none can have been applied.
// So they outlast any change since that they would have outlasted at the table.
func (t *Table) ResumeRolls(data []byte) (Resumed, error) {
	all, err := readRolls(data)
	if err != nil {
		return Resumed{}, err
	}
	resumed := Resumed{Unfinished: all.Others}
	for _, kept := range all.Rolls {
		p := t.restoreRoll(kept)
		if p != nil {
			p.turn = kept.Turn
			p.followCampaign()
		}
		if p != nil && p.Pending() {
			resumed.Waiting = append(resumed.Waiting, kept.Label)
		} else {
			resumed.Outdated = append(resumed.Outdated, kept.Label)
		}
	}
	t.notify(RollChanged)
	return resumed, nil
}

// restoreRoll leaves the roll to be resolved. It returns nil for one that has no command.
func (t *Table) restoreRoll(kept keptRoll) *PendingRoll {
	p := &PendingRoll{scene: kept.Scene, options: RollOptions{Ask: kept.Ask, Typed: kept.Dice.Calls.ByRole, Skipped: kept.Skipped}, title: kept.Title, seated: kept.Seated}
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
		return nil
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
	t.pending = append(t.pending, p)
	return p
}
