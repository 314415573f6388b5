package table

import (
	"errors"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// Dice are the rolls and the choices that come with a command.
type Dice struct {
	Calls   rules.Calls
	Choices rules.Choices
	// Cup, if set, rolls what is not typed, so that a preview and the command itself agree.
	Cup *rules.Cup
}

func (d *draft) useDice(dice Dice, targets []model.ID) {
	if dice.Cup != nil {
		d.dice = dice.Cup
	}
	d.dice, d.chooser = dice.Calls.Over(d.dice, targets), dice.Choices
}

// WithDice gives real dice to whatever rolls a command leads to.
type WithDice struct {
	Command Command
	Dice    Dice
	// Targets are those among whom the typed values are shared out, in order.
	Targets []model.ID
}

func (c WithDice) apply(d *draft) error {
	d.useDice(c.Dice, c.Targets)
	return c.Command.apply(d)
}

// Use resolves and applies an attack, a power or a check.
type Use struct {
	Actor    model.ID
	Action   string
	Targets  []model.ID
	Inputs   model.Values
	Modifier int
	Dice     Dice
	// Declared, if set, is the grade that the GM gives in place of the deciding dice.
	Declared model.Grade
	// Anyway goes ahead with what the rules forbid.
	Anyway bool
	// Toward is where on the map the Targets were picked by an area, or zero. A burst that has it needs none.
	Toward model.Point
	// NoMap has the map fill in nothing, forbid nothing and move nobody.
	NoMap bool
	// StayHidden keeps an attack from giving a hidden actor away.
	StayHidden bool
}

func (c Use) attempt(d *draft, run func(*fight.Fight, rules.Attempt) error) error {
	if err := checkRange("the modifier", c.Modifier, -maxAmount, maxAmount); err != nil {
		return err
	}
	return d.play(append([]model.ID{c.Actor}, c.Targets...), func(f *fight.Fight, figures []*rules.Figure) error {
		if !c.NoMap {
			if err := d.supplyGround(f); err != nil {
				return err
			}
		}
		return run(f, rules.Attempt{Actor: figures[0], Action: c.Action, Targets: figures[1:], Inputs: c.Inputs, Modifier: c.Modifier, StayHidden: c.StayHidden, Toward: c.Toward})
	})
}

func (c Use) apply(d *draft) error {
	if err := c.prepare(d, c.Targets); err != nil {
		return err
	}
	return c.attempt(d, c.run)
}

func (c Use) run(f *fight.Fight, attempt rules.Attempt) error {
	if c.Declared != model.Ungraded {
		return f.Declare(attempt, c.Declared, c.Anyway)
	}
	return f.Use(attempt, c.Anyway)
}

func (c Use) prepare(d *draft, targets []model.ID) error {
	for _, amount := range c.Dice.Choices.Amounts {
		if err := checkRange("an amount", amount, 0, maxAmount); err != nil {
			return err
		}
	}
	d.Label, c.Dice.Choices.Anyway = c.Action, c.Anyway
	if c.Declared != model.Ungraded {
		c.Dice.Choices.NoHabits, c.Dice.Choices.None = true, true
	}
	d.useDice(c.Dice, targets)
	return nil
}

// Odds works out the exact chances of a use, and changes nothing. It counts only the reactions named.
type Odds struct{ Use }

func (c Odds) apply(d *draft) error {
	d.Label = "Odds of " + c.Action
	return c.attempt(d, func(f *fight.Fight, attempt rules.Attempt) error {
		assessment, err := f.Consider(&attempt)
		if err != nil {
			return err
		}
		if assessment.Incomplete != "" {
			return errors.New(assessment.Incomplete)
		}
		d.Lines = assessment.Survey.Facts
		if assessment.Survey.Barred != "" {
			d.Lines = append(d.Lines, assessment.Survey.Barred)
		}
		d.Lines = append(d.Lines, assessment.Warnings...)
		choices := rules.Choices{Named: c.Dice.Choices.Named, Rerolls: c.Dice.Choices.Rerolls, NoHabits: true, None: c.Dice.Choices.None, Anyway: c.Anyway}
		d.Odds, err = rules.Weigh(f.Rules, f.Situation, attempt, choices)
		return err
	})
}

// Consider says what a use would cost and whether the rules allow it.
func (q Actions) Consider(use Use) (assessment fight.Assessment, err error) {
	d := q.table.newDraft(q.table.dice)
	err = use.attempt(d, func(f *fight.Fight, attempt rules.Attempt) error {
		assessment, err = f.Consider(&attempt)
		return err
	})
	return assessment, err
}

// Caught lists, nearest first, those whom a use's arc or burst would have as targets when it is aimed toward a place.
func (q Actions) Caught(use Use, toward model.Point) (ids []model.ID, err error) {
	use.Targets, use.NoMap = nil, false
	err = use.attempt(q.table.newDraft(q.table.dice), func(f *fight.Fight, attempt rules.Attempt) error {
		caught, err := f.Caught(attempt, toward)
		ids = lists.Map(caught, figureID)
		return err
	})
	return ids, err
}

// Of lists what a character might do.
func (q Actions) Of(id model.ID) (actions []rules.Action, err error) {
	err = q.table.newDraft(q.table.dice).play([]model.ID{id}, func(f *fight.Fight, figures []*rules.Figure) error {
		actions = f.Rules.Actions(f.Situation, figures[0])
		return nil
	})
	return actions, err
}
