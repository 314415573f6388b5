package table

import (
	"cmp"
	"errors"
	"maps"
	"math/rand/v2"
	"reflect"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/storage"
)

// Command is one change to the campaign. A button, the command bar and a script all build the same ones.
type Command interface {
	// apply makes the change in d, and sets its label.
	apply(d *draft) error
}

// Result is what a command did, or would do.
type Result struct {
	// Label names the command for undo.
	Label string
	Log   []model.Entry
	// Changed is set when the command is a step that can be undone.
	Changed bool
	// Lines are the answer of a command that only looks.
	Lines []string
	// Created is the character or the page that the command made, if any.
	Created model.ID
	Offers  []rules.Offer
	Odds    []rules.Odds
	Summary *fight.Summary
}

// Do carries out a command. When it returns, the change is on disk; if it fails, nothing has changed.
func (t *Table) Do(command Command) (Result, error) {
	result, rows, err := t.commit(command)
	if rows != nil {
		err = t.absorb(*rows)
	}
	return result, err
}

// commit writes what a command changes to the file, and returns the rows for absorb. They are nil if there are none.
func (t *Table) commit(command Command) (Result, *storage.Rows, error) {
	d := t.newDraft(t.dice)
	if err := d.run(command); err != nil {
		return Result{}, nil, err
	}
	if d.ping != nil {
		t.addPing(*d.ping)
	}
	if d.step != nil {
		rows, err := t.file.Step(*d.step)
		if err != nil {
			return Result{}, nil, err
		}
		return d.Result, &rows, nil
	}
	if err := d.endDistantHolds(); err != nil {
		return Result{}, nil, err
	}
	if d.Changed = !d.rows.Empty() || len(d.Log) > 0; d.Changed {
		if err := d.save(); err != nil {
			return Result{}, nil, err
		}
	}
	browsed := t.browsed
	if d.opened {
		t.browsed = nil
	}
	if !d.Changed && browsed == t.browsed {
		return d.Result, nil, nil
	}
	return d.Result, &d.rows, nil
}

// run applies a command. A live scene from format 1 has no record of who has been met, so the players look first.
func (d *draft) run(command Command) error {
	live := d.scene(d.campaign().Live)
	if live == nil || live.Played {
		return command.apply(d)
	}
	if probe := d.table.scratchDraft(); command.apply(probe) == nil && probe.rows.Empty() && len(probe.Log) == 0 {
		return command.apply(d) // it only looks, and must stay no step
	}
	return cmp.Or(d.look(), command.apply(d))
}

// save works out what the players learn from the draft, and writes it as one step.
func (d *draft) save() error {
	if open := d.open(); !d.opened && open != d.campaign().Open {
		d.editCampaign().Open = open
	}
	if err := d.settleThings(); err != nil {
		return err
	}
	if err := d.look(); err != nil {
		return err
	}
	if err := d.judge(); err != nil {
		return err
	}
	// Their look can take back all that the command did, as when a door that stands open before them is made secret again.
	maps.DeleteFunc(d.rows.Scenes, func(id model.ID, scene *model.Scene) bool {
		return len(d.Log) == 0 && reflect.DeepEqual(scene, d.table.scenes[id])
	})
	if d.Changed = !d.rows.Empty() || len(d.Log) > 0; !d.Changed {
		return nil
	}
	if err := d.stampLog(); err != nil {
		return err
	}
	return d.table.file.Commit(d.Label, d.rows)
}

// Extend makes an edit part of the last step, which must have been an edit of the same record.
func (t *Table) Extend(edit Command) error {
	d := t.newDraft(t.dice)
	if err := edit.apply(d); err != nil {
		return err
	}
	if err := t.file.Amend(d.rows); err != nil {
		return err
	}
	return t.absorb(d.rows)
}

// Preview says what a command would do, and changes nothing. Unless the command brings a cup, its dice are thrown away.
func (t *Table) Preview(command Command) (Result, error) {
	d := t.scratchDraft()
	err := command.apply(d)
	return d.Result, err
}

// scratchDraft has dice of its own, so that looking ahead does not disturb a seeded game.
func (t *Table) scratchDraft() *draft {
	return t.newDraft(rules.Random{Rand: rand.New(rand.NewPCG(rand.Uint64(), 0))})
}

// OpenFight returns a copy of the open scene's situation, to look at. It is empty if none is open.
func (q Scenes) OpenFight() (*fight.Fight, error) {
	return q.Fight(q.Open())
}

// Undo takes back the last command.
type Undo struct{}

func (Undo) apply(d *draft) error {
	return d.undoOrRedo(storage.Back, "Undo", "there is nothing to undo")
}

// Redo repeats the last command that was undone.
type Redo struct{}

func (Redo) apply(d *draft) error {
	return d.undoOrRedo(storage.Forward, "Redo", "there is nothing to redo")
}

func (d *draft) undoOrRedo(direction storage.Direction, verb, nothing string) error {
	label, err := d.table.file.NextStep(direction)
	if err == nil && label == "" {
		err = errors.New(nothing)
	}
	d.Label, d.step = verb+" "+label, &direction
	return err
}

// Together is several commands as one step. Without a label, it takes that of the last.
type Together struct {
	Label    string
	Commands []Command
}

func (c Together) apply(d *draft) error {
	dice, chooser := d.dice, d.chooser
	for _, command := range c.Commands {
		d.dice, d.chooser = dice, chooser // what was typed for one command is not meant for the next
		if err := command.apply(d); err != nil {
			return err
		}
	}
	d.Label = cmp.Or(c.Label, d.Label)
	return nil
}
