package gurps

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/sets/internal/book"
)

// opposedBy adds a penalty that a target brings. Among several, each has only their own.
func (a attempt) opposedBy(d *demand, source string, penalty func(them profile) int) {
	for _, target := range a.Targets {
		switch amount := penalty(a.of(target.Character)); {
		case amount == 0:
		case len(a.Targets) == 1:
			d.modifiers = d.modifiers.Plus(source, amount)
		default:
			if d.against == nil {
				d.against = map[*rules.Figure]model.Total{}
			}
			d.against[target] = d.against[target].Plus(source, amount)
		}
	}
}

// towards is a roll made for all targets, as it counts against one.
func (d demand) towards(r *rules.Resolution, target *rules.Figure, made outcome) outcome {
	for _, term := range d.against[target] {
		r.Remark(target, term.Source+" "+book.Signed(term.Amount))
		made.skill += term.Amount
	}
	return made
}
