package table

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// resolveEach runs a rule for each character, with a line in the log for each.
func (d *draft) resolveEach(ids []model.ID, verb string, rule func(*rules.Resolution, *rules.Figure)) error {
	return d.play(ids, func(f *fight.Fight, figures []*rules.Figure) error {
		d.Label = verb + " " + nameOrCount(figures)
		for _, who := range figures {
			if err := f.ResolveHarm(model.Entry{Kind: model.PlayEntry}, []*rules.Figure{who}, func(r *rules.Resolution) { rule(r, who) }); err != nil {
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
}

func (c Hurt) apply(d *draft) error {
	if err := checkRange("the damage", c.Amount, 0, maxAmount); err != nil {
		return err
	}
	return d.resolveEach(c.IDs, "Hurt", func(r *rules.Resolution, who *rules.Figure) {
		r.Strike(0, who, func() {
			r.Verdict(model.Ungraded, "Hurt")
			r.Deal(c.Amount, func(amount int) { r.ChangeHealth(d.table.rules, who, model.Hurt, amount) })
		})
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
	return d.resolveEach(c.IDs, "Heal", func(r *rules.Resolution, who *rules.Figure) {
		r.Strike(0, who, func() {
			r.Verdict(model.Ungraded, "Healed")
			r.Heal(c.Amount, func(amount int) { r.ChangeHealth(d.table.rules, who, model.Heal, amount) })
		})
	})
}
