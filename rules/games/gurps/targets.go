package gurps

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// opposedBy adds a penalty that a target brings. Among several, each has only their own.
func (a attempt) opposedBy(d *demand, source string, penalty func(them profile) int) {
	for _, target := range a.Targets {
		switch amount := penalty(a.Of(target)); {
		case amount == 0:
		case len(a.Targets) == 1:
			d.Cost.modify(source, amount)
		default:
			d.Cost.addAgainst(target, source, amount)
		}
	}
}

func (c *cost) addAgainst(target *rules.Figure, source string, amount int) {
	if amount == 0 {
		return
	}
	if c.against == nil {
		c.against = map[*rules.Figure]model.Total{}
	}
	c.against[target] = c.against[target].Plus(source, amount)
}

// towards is a roll made for all targets, as it counts against one.
func (c cost) towards(r *rules.Resolution, target *rules.Figure, made outcome) outcome {
	for _, term := range c.against[target] {
		r.Remark(target, term.Source+" "+book.Signed(term.Amount))
		made.skill += term.Amount
	}
	return made
}

// barIfFled keeps those who have fled out of reach.
func (a attempt) barIfFled(d *demand, reach func(attempt) book.Reach) {
	for _, target := range a.Targets {
		if target.Has(rules.Fled) && (reach(a).Touch || reach(a).Sighted) {
			d.Bar(target.Name + " has fled")
		}
	}
}
