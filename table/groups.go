package table

import (
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// Volley has the actor and the copies who act with them each make the same attempt, as one step.
// The targets are shared out in turn, one each, except where Aims gives a copy's own.
type Volley struct {
	Use
	Aims map[model.ID]model.ID
}

// Aim returns the target of the copy at a place in the squad, or nothing if there are no targets.
func (c Volley) Aim(place int, id model.ID) []model.ID {
	switch {
	case c.Aims[id] != "":
		return []model.ID{c.Aims[id]}
	case len(c.Targets) > 0:
		return []model.ID{c.Targets[place%len(c.Targets)]}
	default:
		return nil
	}
}

func (c Volley) apply(d *draft) error {
	between := d.dice
	if c.Dice.Cup != nil {
		between = c.Dice.Cup
	}
	between = rules.Calls{ByRoll: c.Dice.Calls.ByRoll}.Over(between, nil)
	c.Dice.Calls.InOrder = true
	if err := c.prepare(d, c.Targets); err != nil {
		return err
	}
	return c.attempt(d, func(f *fight.Fight, first rules.Attempt) error {
		var attempts []rules.Attempt
		for i, who := range f.Squad(first.Actor) {
			targets, err := d.figures(f, c.Aim(i, who.ID)...)
			if err != nil {
				return err
			}
			attempts = append(attempts, rules.Attempt{Actor: who, Action: c.Action, Targets: targets, Inputs: c.Inputs, Modifier: c.Modifier, StayHidden: c.StayHidden})
		}
		d.Label = fmt.Sprintf("%s ×%d", c.Action, len(attempts))
		return f.Volley(attempts, between, func(attempt rules.Attempt) error { return c.run(f, attempt) })
	})
}

// GroupCheck has several roll the same check: for its total, against a number, or against an opponent's roll.
type GroupCheck struct {
	IDs    []model.ID
	Action string
	Number *int
	// Stat, if set, is an option of StatOf the check.
	Stat string
	// Opponent rolls Against, or else the same check, once for all.
	Opponent model.ID
	Against  string
	Modifier int
	Secret   bool
	// Typed holds the real dice, by character.
	Typed map[model.ID]rules.Call
}

const statInput = "stat"

// StatOf is the input by which a check takes a stat of the GM's choice. It has no options if the check takes none.
func StatOf(check rules.Action) rules.Field {
	field, _ := lists.Find(check.Inputs, func(f rules.Field) bool { return f.Key == statInput })
	return field
}

// Inputs are those that each roller's attempt has, beside the number.
func (c GroupCheck) Inputs() model.Values {
	if c.Stat == "" {
		return model.Values{}
	}
	return model.Values{statInput: model.Text(c.Stat)}
}

func (c GroupCheck) apply(d *draft) error {
	switch {
	case len(c.IDs) == 0:
		return errors.New("nobody is there to roll")
	case slices.Contains(c.IDs, c.Opponent):
		return errors.New("the opponent is among those who roll")
	}
	if err := checkRange("the modifier", c.Modifier, -maxAmount, maxAmount); err != nil {
		return err
	}
	d.Label = c.Action
	return d.play(c.IDs, func(f *fight.Fight, figures []*rules.Figure) error {
		check := fight.Check{Action: c.Action, Number: c.Number, Against: c.Against, Inputs: c.Inputs(), Modifier: c.Modifier, Secret: c.Secret}
		check.Dice = func(who *rules.Figure) rules.Source {
			return rules.Calls{ByRole: map[model.Role]rules.Call{model.Check: c.Typed[who.ID]}}.Over(d.dice, nil)
		}
		if c.Opponent != "" {
			found, err := d.figures(f, c.Opponent)
			if err != nil {
				return err
			}
			check.Opponent = found[0]
		}
		return f.CheckAll(figures, check)
	})
}

// Checks lists the plain checks that any of the characters can roll.
func (q Actions) Checks(ids ...model.ID) (checks []rules.Action, err error) {
	for _, id := range ids {
		actions, err := q.table.Actions().Of(id)
		if err != nil {
			return nil, err
		}
		for _, action := range actions {
			if action.Beat != "" && !action.Unknown && !slices.ContainsFunc(checks, func(a rules.Action) bool { return a.Name == action.Name }) {
				checks = append(checks, action)
			}
		}
	}
	return checks, nil
}
