package table

import (
	"cmp"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
)

// PutEffect puts a condition or an effect of the GM's own on characters. Each one's effect counts separately.
type PutEffect struct {
	IDs  []model.ID
	Name string
	// Rounds is 0 for an effect that lasts until it is cleared.
	Rounds int
	// Anchor is the character whose turns are counted, if not whoever is acting.
	Anchor    model.ID
	AtTurnEnd bool
	// Modifiers have keys that Modifiable lists.
	Modifiers []model.Modifier
	// Damage, unless it is zero, is dealt as each of the bearer's turns begins.
	Damage dice.Expr
}

// Modifiable lists, by key, what an effect on a character can change: whole kinds of roll, then the numbers on their sheet.
func (q Characters) Modifiable(c *model.Character) []rules.Option {
	options := []rules.Option{
		{Name: rules.AllAttacks, Summary: "Every attack"}, {Name: rules.AllDefenses, Summary: "Every defence"}, {Name: rules.AllChecks, Summary: "Every check"},
	}
	if q.table.rules.Status(c).MaxHealth > 0 {
		options = append(options, rules.Option{Name: rules.AllDamage, Summary: "Damage dealt with any weapon"})
	}
	for _, stat := range q.table.rules.Sheet(c).Stats() {
		if !stat.Count && stat.Parts <= 1 && !slices.ContainsFunc(options, func(o rules.Option) bool { return o.Name == stat.Key }) {
			options = append(options, rules.Option{Name: stat.Key, Summary: stat.Label})
		}
	}
	return options
}

// OwnReason is the reason of each modifier in an effect that the GM has made up.
func OwnReason(effect string) string { return effect + narrate.OwnSuffix }

func (c PutEffect) effect(d *draft) (effect model.Effect, err error) {
	effect = model.Effect{Turns: c.Rounds}
	effect.Name, err = cleanName("an effect's name", c.Name)
	err = cmp.Or(err, checkRange("the rounds", c.Rounds, 0, MaxRounds))
	for _, modifier := range c.Modifiers {
		err = cmp.Or(err, checkRange("the modifier", modifier.Amount, -maxAmount, maxAmount))
		modifier.Reason = OwnReason(effect.Name)
		effect.Modifiers = append(effect.Modifiers, modifier)
	}
	if low, high := c.Damage.Bounds(); !c.Damage.IsZero() {
		effect.Damage, err = c.Damage.String(), cmp.Or(err, checkRange("the damage", max(-low, high), 1, maxAmount))
	}
	for _, condition := range slices.Concat(d.table.rules.Catalog(rules.Conditions), d.table.rules.Catalog(rules.VehicleConditions)) {
		if match.Same(condition.Name, effect.Name) {
			effect.Name = condition.Name
		}
	}
	switch {
	case c.Rounds > 0 && c.AtTurnEnd:
		effect.Ends = model.AtTurnEnd
	case c.Rounds > 0:
		effect.Ends = model.AtTurnStart
	}
	if err != nil || c.Anchor == "" {
		return effect, err
	}
	err = d.playCombatants([]model.ID{c.Anchor}, func(_ *fight.Fight, figures []*rules.Figure) error {
		effect.Anchor = figures[0].Seat.ID
		return nil
	})
	return effect, err
}

func (c PutEffect) apply(d *draft) error {
	effect, err := c.effect(d)
	if err != nil {
		return err
	}
	return d.resolveEach(c.IDs, effect.Name+" on", func(r *rules.Resolution, who *rules.Figure) {
		own := effect
		if i := slices.IndexFunc(who.Effects, func(e model.Effect) bool { return match.Same(e.Name, effect.Name) }); i >= 0 {
			own.Name = who.Effects[i].Name
		}
		if own.Damage != "" && own.Timed() && c.Anchor == "" { // so that three rounds hurt three times, whoever is acting now
			own.Anchor, own.Ends = who.Seat.ID, model.AtTurnEnd
		}
		r.Put(who, own)
	})
}

// ClearEffect takes an effect off characters.
type ClearEffect struct {
	IDs  []model.ID
	Name string
}

func (c ClearEffect) apply(d *draft) error {
	return d.resolveEach(c.IDs, "Clear "+c.Name+" from", func(r *rules.Resolution, who *rules.Figure) { r.Clear(who, c.Name) })
}

// SetDuration says how many rounds an effect has left. With 0 it lasts until it is cleared.
type SetDuration struct {
	ID     model.ID
	Name   string
	Rounds int
}

func (c SetDuration) apply(d *draft) error {
	if err := checkRange("the rounds", c.Rounds, 0, MaxRounds); err != nil {
		return err
	}
	d.Label = "Time left of " + c.Name
	return d.play([]model.ID{c.ID}, func(f *fight.Fight, figures []*rules.Figure) error {
		return f.SetDuration(figures[0], c.Name, c.Rounds)
	})
}
