package table

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/internal/fight"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// resolveEach runs a rule for each character, with a line in the log for each.
func (d *draft) resolveEach(ids []model.ID, verb, text string, rule func(*fight.Fight, *rules.Resolution, *rules.Figure)) error {
	return d.play(ids, func(f *fight.Fight, figures []*rules.Figure) error {
		d.Label = verb + " " + several(figures)
		for _, who := range figures {
			entry := model.Entry{Kind: model.PlayEntry, Text: text}
			if text != "" {
				entry = fight.About(who, model.PlayEntry, text)
			}
			if err := f.Resolve(entry, func(r *rules.Resolution) { rule(f, r, who) }); err != nil {
				return err
			}
		}
		return nil
	})
}

// Hurt takes health directly. Armour does not count, but all that follows from a wound does.
type Hurt struct {
	IDs    []model.ID
	Amount int
	Dice   Dice
}

func (c Hurt) apply(d *draft) error {
	if err := checkRange("the damage", c.Amount, 0, maxAmount); err != nil {
		return err
	}
	d.useDice(c.Dice, c.IDs)
	return d.resolveEach(c.IDs, "Hurt", fmt.Sprintf("takes %d", c.Amount), func(f *fight.Fight, r *rules.Resolution, who *rules.Figure) {
		f.Rules.Hurt(r, who, c.Amount)
	})
}

// Heal gives health back directly.
type Heal struct {
	IDs    []model.ID
	Amount int
}

func (c Heal) apply(d *draft) error {
	if err := checkRange("the healing", c.Amount, 0, maxAmount); err != nil {
		return err
	}
	return d.resolveEach(c.IDs, "Heal", fmt.Sprintf("heals %d", c.Amount), func(f *fight.Fight, r *rules.Resolution, who *rules.Figure) {
		f.Rules.Heal(r, who, c.Amount)
	})
}

// PutEffect puts a condition or a free label on characters. Each one's effect counts separately.
type PutEffect struct {
	IDs  []model.ID
	Name string
	// Rounds is 0 for an effect that lasts until it is cleared.
	Rounds int
	// Anchor is the character whose turns are counted, if not whoever is acting.
	Anchor    model.ID
	AtTurnEnd bool
}

func (c PutEffect) apply(d *draft) error {
	name, err := cleanName("an effect's name", c.Name)
	if err = cmp.Or(err, checkRange("the rounds", c.Rounds, 0, MaxRounds)); err != nil {
		return err
	}
	for _, condition := range d.table.rules.Catalog(rules.Conditions) {
		if match.Same(condition.Name, name) {
			name = condition.Name
		}
	}
	effect := model.Effect{Name: name, Turns: c.Rounds}
	switch {
	case c.Rounds > 0 && c.AtTurnEnd:
		effect.Ends = model.AtTurnEnd
	case c.Rounds > 0:
		effect.Ends = model.AtTurnStart
	}
	if c.Anchor != "" {
		err := d.playCombatants([]model.ID{c.Anchor}, func(_ *fight.Fight, figures []*rules.Figure) error {
			effect.Anchor = figures[0].Seat.ID
			return nil
		})
		if err != nil {
			return err
		}
	}
	return d.resolveEach(c.IDs, name+" on", "", func(_ *fight.Fight, r *rules.Resolution, who *rules.Figure) {
		if i := slices.IndexFunc(who.Effects, func(e model.Effect) bool { return match.Same(e.Name, name) }); i >= 0 {
			effect.Name = who.Effects[i].Name
		}
		r.Put(who, effect)
	})
}

// ClearEffect takes an effect off characters.
type ClearEffect struct {
	IDs  []model.ID
	Name string
}

func (c ClearEffect) apply(d *draft) error {
	return d.resolveEach(c.IDs, "Clear "+c.Name+" from", "", func(_ *fight.Fight, r *rules.Resolution, who *rules.Figure) {
		r.Clear(who, c.Name)
	})
}
